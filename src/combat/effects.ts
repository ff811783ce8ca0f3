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

export function weakestAlly(caster: Combatant, engaged: readonly Combatant[]): Combatant {
  const shareOf = (unit: Combatant): number => unit.hp / unit.card.stats.hp_max;
  const allies = engaged.filter((unit) => unit.side === caster.side);
  const lowest = allies.reduce((least, unit) => Math.min(least, shareOf(unit)), Infinity);
  return allies.find((unit) => shareOf(unit) <= lowest + SAME_AMOUNT) ?? caster;
}

function changesOwnAttack(effect: Modifier): boolean {
  return effect.op === "penetrate_def" || effect.affects === "attack.atk";
}

/** Whom an effect is fixed on: the caster, its target, its weakest ally, or nobody when it covers a side. */
export function recipientOf(effect: Effect): "caster" | "target" | "ally" | null {
  if (changesOwnAttack(effect) || effect.target === "self") return "caster";
  if (effect.target === "enemy") return "target";
  return effect.target === "ally" ? "ally" : null;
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
  const recipientIdOf = (effect: Effect): number | null => {
    const recipient = recipientOf(effect);
    if (recipient === "ally") return weakestAlly(caster, engaged).id;
    return recipient && (recipient === "caster" ? caster.id : targetId);
  };
  return ability.effects.map((effect, effectIndex) => ({
    op: effect.op,
    affects: effect.affects,
    value: effect.value,
    casterId: caster.id,
    casterSide: caster.side,
    abilityIndex,
    effectIndex,
    target: effect.target,
    recipientId: recipientIdOf(effect),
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

/** Ends the effects that are over, then starts those that are due. One that starts ends its copy from an earlier cast. */
export function advanceEffects(effects: readonly CastEffect[], nowS: number): CastEffect[] {
  const due = effects.filter((effect) => isDue(effect, nowS));
  const isReplaced = (effect: CastEffect): boolean =>
    due.some((other) => other.startS > effect.startS && isCopyOf(other, effect));
  const kept = effects.filter((effect) => !reached(nowS, effect.endS) && !isReplaced(effect));
  for (const effect of kept) if (isDue(effect, nowS)) effect.started = true;
  return kept;
}

/** Drops all that a dead unit cast or that is fixed on it, started or not. */
export function withoutEffectsOf(effects: readonly CastEffect[], deadId: number): CastEffect[] {
  return effects.filter((effect) => effect.casterId !== deadId && effect.recipientId !== deadId);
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
