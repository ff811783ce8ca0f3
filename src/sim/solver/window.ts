// The simulator's solver. Start here: between two events every rate is constant, so a battle is a row of windows that
// are each solved exactly.
import { armourOf, damageThrough } from "../../combat/damage.ts";
import { nextTurnS } from "../../combat/emergency.ts";
import { dotDps } from "../../combat/environment.ts";
import { effectiveStats, type Modifier, type Stats } from "../../combat/stats.ts";
import { reached, SAME_AMOUNT, SAME_TIME_S } from "../../combat/tolerance.ts";
import { aimedAt, situationOf } from "./aiming.ts";
import { statsUnderMany } from "./modifier-list.ts";
import type { Battle, SimSide, Unit } from "./state.ts";

const PICOSECOND = 1e-12;

/**
 * A time that only rounding keeps from a whole microsecond is put back on it. Left alone, the rounding of thousands
 * of cooldowns adds up until one instant falls apart into two.
 */
function tidied(timeS: number): number {
  const roundS = Math.round(timeS * 1e6) / 1e6;
  return Math.abs(timeS - roundS) < 2 * PICOSECOND ? roundS : timeS;
}

function joined(first: readonly Modifier[], second: readonly Modifier[]): readonly Modifier[] {
  if (second.length === 0) return first;
  return first.length === 0 ? second : [...first, ...second];
}

export function modifiersOnSide({ gates, effects }: SimSide): readonly Modifier[] {
  return joined(gates.items, effects.items);
}

export function modifiersOn({ modifiers, own }: Unit): readonly Modifier[] {
  return joined(modifiers.items, modifiersOnSide(own));
}

/** Up to this many modifiers, going through them all is quicker than keeping their totals. */
const FEW_MODIFIERS = 48;

function statsOf(unit: Unit): Stats {
  const { card, modifiers, own } = unit;
  const count = modifiers.items.length + own.gates.items.length + own.effects.items.length;
  return count <= FEW_MODIFIERS
    ? effectiveStats(card.stats, modifiersOn(unit))
    : statsUnderMany(card.stats, [modifiers, own.gates, own.effects]);
}

/** What the environment takes from an engaged unit each second. */
export function dotOn(battle: Battle, unit: Unit): number {
  const dot = unit.own.burning && battle.config.environment.global_dot;
  return dot ? dotDps(dot, unit.hpMax) : 0;
}

/** Fixes every engaged unit's stats, and what the environment takes from it. */
export function fixStats(battle: Battle): void {
  let plain: Unit | null = null;
  for (const unit of battle.engaged) {
    unit.incoming = dotOn(battle, unit);
    if (!unit.statsStale && !unit.own.statsStale) continue;
    // Copies of a card that are under nothing but what covers their side have the same stats.
    const isPlain = unit.modifiers.items.length === 0;
    const twin: Unit | null = isPlain && plain?.card === unit.card && plain.own === unit.own ? plain : null;
    const stats = twin?.stats ?? statsOf(unit);
    if (isPlain) plain = unit;
    if (stats.def !== unit.stats.def) unit.armour = armourOf(stats.def, battle.config.K);
    unit.stats = stats;
    unit.statsStale = false;
  }
  battle.player.statsStale = false;
  battle.enemy.statsStale = false;
}

function dpsOn(victim: Unit, attacker: Unit): number {
  return damageThrough(attacker.stats, victim.stats, victim.armour).dpsFinal;
}

/** Adds every attack, as a steady flow, to what its victims take. */
export function fixFlows(battle: Battle): void {
  for (const unit of battle.engaged) {
    const aimed = aimedAt(unit);
    if (aimed === null) continue;
    if (unit.areaEffects > 0) {
      const victims = unit.foes.engaged;
      for (const victim of victims) victim.incoming += dpsOn(victim, unit) / victims.length;
    } else if (aimed.engaged) {
      aimed.incoming += dpsOn(aimed, unit);
    }
  }
}

/** The first moment that does not depend on anyone's health. */
export function nextScheduledS(battle: Battle): number {
  let nextS = Math.min(battle.deadlineS, battle.environmentS, battle.shotS);
  for (const { arrivals } of battle.swarms) nextS = Math.min(nextS, arrivals.nextS ?? Infinity);
  for (const { timerS, target, castS } of battle.fielded) {
    if (timerS < nextS) nextS = timerS;
    if (target !== null && castS < nextS) nextS = castS;
  }
  return reached(nextS, battle.deadlineS) ? battle.deadlineS : tidied(nextS);
}

/** The first death, or start or end of an emergency rule. */
function nextCrisisS(battle: Battle, units: readonly Unit[]): number {
  let nextS = Infinity;
  for (const unit of units) {
    const gain = unit.stats.regen_hps - unit.incoming;
    if (gain < 0) nextS = Math.min(nextS, battle.nowS - unit.hp / gain);
    if (unit.emergencies.length === 0) continue;
    const situation = situationOf(battle, unit);
    for (const emergency of unit.emergencies) {
      nextS = Math.min(nextS, nextTurnS(emergency, situation, gain / unit.hpMax));
    }
  }
  return nextS;
}

/** `units` are the engaged ones, of whom those with steady health and no emergency rules may be left out. */
export function nextInstantS(battle: Battle, scheduledS: number, units: readonly Unit[]): number {
  const crisisS = nextCrisisS(battle, units);
  // At absurd rates a step can be too small for a number to hold, and time must still move on.
  return Math.max(battle.nowS + PICOSECOND, reached(crisisS, scheduledS) ? scheduledS : crisisS);
}

/** An engaged unit's health after `elapsedS` more of this window. */
export function healthAfter({ hp, hpMax, stats, incoming }: Unit, elapsedS: number): number {
  return Math.min(hpMax, hp + (stats.regen_hps - incoming) * elapsedS);
}

/** Lets health run at this window's rates until `toS`. `units` is as for `nextInstantS`. */
export function advanceTo(battle: Battle, toS: number, units: readonly Unit[]): void {
  const elapsedS = toS - battle.nowS;
  battle.recorder?.passing(elapsedS);
  for (const unit of units) {
    const gain = unit.stats.regen_hps - unit.incoming;
    unit.hp = healthAfter(unit, elapsedS);
    if (gain < 0 && unit.hp <= Math.max(SAME_AMOUNT, -gain * SAME_TIME_S)) {
      unit.hp = 0;
      battle.someoneDied = true;
    }
  }
  battle.nowS = toS;
}
