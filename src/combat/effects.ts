import type { Card } from "../data/schemas/card.ts";
import type { Ability, Effect } from "../data/schemas/effect.ts";
import type { Modifier } from "./stats.ts";
import { reached, SAME_AMOUNT } from "./tolerance.ts";

/** A unit as effects see it. */
export interface Combatant {
  readonly id: number;
  readonly side: string;
  readonly card: Card;
  readonly hp: number;
}

/** One effect of one cast, from the cast until it ends. */
export interface CastEffect extends Modifier {
  readonly casterId: number;
  readonly casterSide: string;
  readonly abilityIndex: number;
  readonly effectIndex: number;
  readonly target: Effect["target"];
  /** The unit that it is fixed on; null when it covers whoever is engaged on a side. */
  readonly recipientId: number | null;
  readonly startS: number;
  readonly endS: number;
  started: boolean;
}

function weakestAlly(caster: Combatant, engaged: readonly Combatant[]): Combatant {
  const shareOf = (unit: Combatant): number => unit.hp / unit.card.stats.hp_max;
  const allies = engaged.filter((unit) => unit.side === caster.side);
  const lowest = allies.reduce((least, unit) => Math.min(least, shareOf(unit)), Infinity);
  return allies.find((unit) => shareOf(unit) <= lowest + SAME_AMOUNT) ?? caster;
}

function changesOwnAttack(effect: Modifier): boolean {
  return effect.op === "penetrate_def" || effect.affects === "attack.atk";
}

function recipientOf(
  effect: Effect,
  caster: Combatant,
  targetId: number,
  engaged: readonly Combatant[],
): number | null {
  if (changesOwnAttack(effect) || effect.target === "self") return caster.id;
  if (effect.target === "enemy") return targetId;
  return effect.target === "ally" ? weakestAlly(caster, engaged).id : null;
}

/** The effects of one cast, none of them started yet. `engaged` is in id order. */
export function effectsOfCast(
  caster: Combatant,
  ability: Ability,
  abilityIndex: number,
  targetId: number,
  engaged: readonly Combatant[],
  nowS: number,
): CastEffect[] {
  return ability.effects.map((effect, effectIndex) => ({
    op: effect.op,
    affects: effect.affects,
    value: effect.value,
    casterId: caster.id,
    casterSide: caster.side,
    abilityIndex,
    effectIndex,
    target: effect.target,
    recipientId: recipientOf(effect, caster, targetId, engaged),
    startS: nowS + effect.window.start_s,
    endS: nowS + effect.window.start_s + effect.window.duration_s,
    started: false,
  }));
}

function isCopyOf(a: CastEffect, b: CastEffect): boolean {
  return a.casterId === b.casterId && a.abilityIndex === b.abilityIndex && a.effectIndex === b.effectIndex;
}

function isDue(effect: CastEffect, nowS: number): boolean {
  return !effect.started && reached(nowS, effect.startS);
}

function isReplaced(effect: CastEffect, effects: readonly CastEffect[], nowS: number): boolean {
  for (const other of effects) {
    if (other.startS > effect.startS && isDue(other, nowS) && isCopyOf(other, effect)) return true;
  }
  return false;
}

/** Hears of each effect that starts, and of each that had started and ends. */
export interface EffectWatcher {
  started(effect: CastEffect): void;
  ended(effect: CastEffect): void;
}

/** Ends the effects that are over, then starts those that are due. One that starts ends its copy from an earlier cast. */
export function advanceEffects(effects: readonly CastEffect[], nowS: number, watcher?: EffectWatcher): CastEffect[] {
  const kept: CastEffect[] = [];
  for (const effect of effects) {
    const over = reached(nowS, effect.endS) || (reached(nowS, effect.startS) && isReplaced(effect, effects, nowS));
    if (!over) kept.push(effect);
    else if (effect.started) watcher?.ended(effect);
  }
  for (const effect of kept) {
    if (!isDue(effect, nowS)) continue;
    effect.started = true;
    watcher?.started(effect);
  }
  return kept;
}

/** Drops all that a dead unit cast or that is fixed on it, started or not. */
export function withoutEffectsOf(
  effects: readonly CastEffect[],
  deadId: number,
  watcher?: EffectWatcher,
): CastEffect[] {
  return effects.filter((effect) => {
    const dropped = effect.casterId === deadId || effect.recipientId === deadId;
    if (dropped && effect.started) watcher?.ended(effect);
    return !dropped;
  });
}

/** Whether an effect that is fixed on no one covers the engaged units of this side. */
export function coversSide(effect: CastEffect, side: string): boolean {
  return (effect.casterSide === side) === (effect.target === "allies");
}

/** Whether the effect changes this engaged unit now. */
export function isOn(effect: CastEffect, unit: Combatant): boolean {
  if (!effect.started) return false;
  return effect.recipientId === null ? coversSide(effect, unit.side) : effect.recipientId === unit.id;
}

/** Whether the effect turns its caster's attack into an area attack now. */
export function makesAreaAttack(effect: CastEffect): boolean {
  return effect.started && effect.target === "area" && changesOwnAttack(effect);
}
