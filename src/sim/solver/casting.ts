import { canCast, castableAtS, payForCast, refill } from "../../combat/abilities.ts";
import {
  advanceEffects,
  coversSide,
  effectsOfCast,
  makesAreaAttack,
  withoutEffectsOf,
  type CastEffect,
} from "../../combat/effects.ts";
import { gateModifiers, isDotOn, nextEnvironmentChangeS } from "../../combat/environment.ts";
import type { Modifier } from "../../combat/stats.ts";
import { tauntOfCast } from "../../combat/targeting.ts";
import { reached } from "../../combat/tolerance.ts";
import type { Ability } from "../../data/schemas/effect.ts";
import type { Battle, Unit } from "./state.ts";

function addOrRemove(modifiers: Modifier[], effect: CastEffect, starts: boolean): void {
  if (starts) {
    modifiers.push(effect);
    return;
  }
  const last = modifiers.pop() as Modifier;
  if (last !== effect) modifiers[modifiers.indexOf(effect)] = last;
}

/** Puts an effect that starts on whom it changes, or takes off one that ends. */
export function placeEffect(battle: Battle, effect: CastEffect, starts: boolean): void {
  const caster = battle.units[effect.casterId - 1] as Unit;
  if (makesAreaAttack(effect)) caster.areaEffects += starts ? 1 : -1;
  if (effect.recipientId === null) {
    const side = coversSide(effect, caster.side) ? caster.own : caster.foes;
    addOrRemove(side.effects, effect, starts);
    side.statsStale = true;
    battle.recorder?.effectChanged(effect, starts, caster, side.name);
  } else {
    const recipient = battle.units[effect.recipientId - 1] as Unit;
    addOrRemove(recipient.modifiers, effect, starts);
    recipient.statsStale = true;
    battle.recorder?.effectChanged(effect, starts, caster, recipient);
  }
}

function setTimer(unit: Unit): void {
  let timerS = Infinity;
  for (const effect of unit.effects) timerS = Math.min(timerS, effect.started ? effect.endS : effect.startS);
  for (const taunt of unit.taunts) timerS = Math.min(timerS, taunt.endS);
  unit.timerS = timerS;
}

export function dropEffectsOf(battle: Battle, dead: Unit): void {
  for (const unit of battle.fielded) {
    if (unit.effects.length === 0) continue;
    unit.effects = withoutEffectsOf(unit.effects, dead.id, battle.watcher);
    setTimer(unit);
  }
}

function advanceTimers(battle: Battle, unit: Unit): void {
  const { nowS } = battle;
  unit.effects = advanceEffects(unit.effects, nowS, battle.watcher);
  if (unit.taunts.length > 0) unit.taunts = unit.taunts.filter((taunt) => !reached(nowS, taunt.endS));
  setTimer(unit);
  battle.recorder?.cutBy("ability_window");
}

/** Ends and starts the effects, the taunts and the parts of the environment that are due. */
export function advanceAllEffects(battle: Battle): void {
  const { nowS } = battle;
  for (const unit of battle.fielded) if (reached(nowS, unit.timerS)) advanceTimers(battle, unit);
  if (!reached(nowS, battle.environmentS)) return;
  const { environment } = battle.config;
  battle.environmentS = nextEnvironmentChangeS(environment, nowS);
  for (const side of [battle.player, battle.enemy]) {
    side.gates = gateModifiers(environment, side.name, nowS);
    side.burning = environment.global_dot !== undefined && isDotOn(environment.global_dot, side.name, nowS);
    side.statsStale ||= side.gates.length > 0;
  }
  battle.recorder?.environmentChanged();
}

function cast(battle: Battle, unit: Unit, target: Unit, ability: Ability, index: number): void {
  const { nowS } = battle;
  payForCast(unit.reserves, ability, index, nowS);
  for (const effect of effectsOfCast(unit, ability, index, target.id, unit.own.engaged, nowS))
    unit.effects.push(effect);
  if (ability.taunt) unit.taunts.push(tauntOfCast(ability, nowS));
  battle.recorder?.cast(unit, ability);
}

/** Brings an engaged unit's mana and stamina up to date. */
export function refillTo(unit: Unit, nowS: number): void {
  refill(unit.reserves, unit.card, nowS - unit.refilledS);
  unit.refilledS = nowS;
}

function nextCastS({ card, reserves }: Unit, nowS: number): number {
  let nextS = Infinity;
  for (let index = 0; index < card.abilities.length; index++) {
    nextS = Math.min(nextS, castableAtS(reserves, card, card.abilities[index] as Ability, index, nowS));
  }
  return nextS;
}

/** Every unit with a target casts all that it can. The answer is the most that the casts may have changed. */
export function castAbilities(battle: Battle): "nothing" | "effects" | "taunts" {
  let changed: "nothing" | "effects" | "taunts" = "nothing";
  for (const unit of battle.engaged) {
    if (unit.target === null || battle.nowS < unit.castS - unit.castSlackS) continue;
    refillTo(unit, battle.nowS);
    const { abilities } = unit.card;
    const effectCount = unit.effects.length;
    for (let index = 0; index < abilities.length; index++) {
      const ability = abilities[index] as Ability;
      if (!canCast(unit.reserves, ability, index, battle.nowS)) continue;
      cast(battle, unit, unit.target, ability, index);
      if (changed !== "taunts") changed = ability.taunt ? "taunts" : "effects";
    }
    if (unit.effects.length > effectCount) advanceTimers(battle, unit);
    unit.castS = nextCastS(unit, battle.nowS);
  }
  return changed;
}
