import { castableAtS, refill } from "../../combat/abilities.ts";
import { damageOf } from "../../combat/damage.ts";
import { nextTurnS } from "../../combat/emergency.ts";
import { dotDps, isDotOn } from "../../combat/environment.ts";
import { effectiveStats, type Modifier } from "../../combat/stats.ts";
import { reached, SAME_AMOUNT, SAME_TIME_S } from "../../combat/tolerance.ts";
import type { Ability } from "../../data/schemas/effect.ts";
import { aimedAt, situationOf } from "./aiming.ts";
import type { Battle, Unit } from "./state.ts";

const PICOSECONDS = 1e12;

function modifiersOn({ modifiers, own: { gates, effects } }: Unit): readonly Modifier[] {
  return gates.length + effects.length === 0 ? modifiers : [...modifiers, ...gates, ...effects];
}

/** What the environment takes from an engaged unit each second. */
export function dotOn(battle: Battle, unit: Unit): number {
  const dot = battle.config.environment.global_dot;
  return dot && isDotOn(dot, unit.side, battle.nowS) ? dotDps(dot, unit.hpMax) : 0;
}

/** Fixes every engaged unit's stats, and what the environment takes from it. */
export function fixStats(battle: Battle): void {
  for (const unit of battle.engaged) {
    unit.incoming = dotOn(battle, unit);
    if (!unit.statsStale && !unit.own.statsStale) continue;
    unit.stats = effectiveStats(unit.card.stats, modifiersOn(unit));
    unit.statsStale = false;
    unit.dpsAgainst = null;
  }
  battle.player.statsStale = false;
  battle.enemy.statsStale = false;
}

/** Adds every attack, as a steady flow, to what its victims take. */
export function fixFlows(battle: Battle): void {
  const { K } = battle.config;
  for (const unit of battle.engaged) {
    const aimed = aimedAt(unit);
    if (aimed === null) continue;
    if (unit.areaEffects > 0) {
      const victims = unit.foes.engaged;
      for (const victim of victims) victim.incoming += damageOf(unit.stats, victim.stats, K).dpsFinal / victims.length;
    } else if (aimed.engaged) {
      if (unit.dpsAgainst !== aimed.stats) {
        unit.dpsAgainst = aimed.stats;
        unit.dps = damageOf(unit.stats, aimed.stats, K).dpsFinal;
      }
      aimed.incoming += unit.dps;
    }
  }
}

/** The first moment that does not depend on anyone's health. */
function nextScheduledS(battle: Battle): number {
  let nextS = Math.min(battle.deadlineS, battle.environmentS);
  for (const { arrivals } of battle.swarms) nextS = Math.min(nextS, arrivals.nextS ?? Infinity);
  for (const unit of battle.fielded) {
    nextS = Math.min(nextS, unit.timerS);
    if (unit.shots.length > 0) nextS = Math.min(nextS, unit.shots[0]?.atS ?? Infinity);
    if (unit.target === null) continue;
    const { card, reserves } = unit;
    for (let index = 0; index < card.abilities.length; index++) {
      nextS = Math.min(nextS, castableAtS(reserves, card, card.abilities[index] as Ability, index, battle.nowS));
    }
  }
  // Left alone, the rounding of thousands of cooldowns adds up until one instant falls apart into two.
  return reached(nextS, battle.deadlineS) ? battle.deadlineS : Math.round(nextS * PICOSECONDS) / PICOSECONDS;
}

/** The first death, or start or end of an emergency rule. */
function nextCrisisS(battle: Battle): number {
  let nextS = Infinity;
  for (const unit of battle.engaged) {
    const gain = unit.stats.regen_hps - unit.incoming;
    if (gain < 0) nextS = Math.min(nextS, battle.nowS - unit.hp / gain);
    for (const emergency of unit.emergencies) {
      nextS = Math.min(nextS, nextTurnS(emergency, situationOf(battle, unit), gain / unit.hpMax));
    }
  }
  return nextS;
}

export function nextInstantS(battle: Battle): number {
  const scheduledS = nextScheduledS(battle);
  const crisisS = nextCrisisS(battle);
  // At absurd rates a step can be too small for a number to hold, and time must still move on.
  return Math.max(battle.nowS + 1 / PICOSECONDS, reached(crisisS, scheduledS) ? scheduledS : crisisS);
}

/** Lets health, mana and stamina run at this window's rates until `toS`. */
export function advanceTo(battle: Battle, toS: number): void {
  const elapsedS = toS - battle.nowS;
  battle.recorder?.passing(elapsedS);
  for (const unit of battle.engaged) {
    const gain = unit.stats.regen_hps - unit.incoming;
    unit.hp = Math.min(unit.hpMax, unit.hp + gain * elapsedS);
    if (gain < 0 && unit.hp <= Math.max(SAME_AMOUNT, -gain * SAME_TIME_S)) {
      unit.hp = 0;
      battle.someoneDied = true;
    }
    refill(unit.reserves, unit.card, elapsedS);
  }
  battle.nowS = toS;
}
