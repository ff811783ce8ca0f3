import { isActiveIn, type Situation } from "../../combat/emergency.ts";
import { pickTarget, ruleInForce } from "../../combat/targeting.ts";
import { reached } from "../../combat/tolerance.ts";
import { TARGET_RULES } from "../../data/schemas/card.ts";
import type { Battle, Side, Unit } from "./state.ts";

export function situationOf(battle: Battle, unit: Unit): Situation {
  return { hpShare: unit.hp / unit.hpMax, enemyCount: unit.foes.engaged.length, nowS: battle.nowS };
}

export function turnEmergencies(battle: Battle): void {
  for (const unit of battle.engaged) {
    for (const emergency of unit.emergencies) {
      if (isActiveIn(emergency, situationOf(battle, unit)) === emergency.active) continue;
      emergency.active = !emergency.active;
      unit.rule = ruleInForce(unit.card, unit.emergencies, unit.entry.strategy);
      battle.recorder?.emergencyTurned(unit, emergency);
    }
  }
}

/** A unit's own distance from the front line is the same to every opponent, so only theirs decides who is nearest. */
function distanceOf(opponent: Unit): number {
  return opponent.entry.distance_m;
}

function aim(side: Side, foes: Side): void {
  // All who follow one rule therefore pick the same target.
  const picks: (Unit | undefined)[] = TARGET_RULES.map(() => undefined);
  for (const unit of side.engaged) {
    const pick = (picks[TARGET_RULES.indexOf(unit.rule)] ??= pickTarget(unit.rule, foes.engaged, distanceOf));
    unit.target = pick ?? null;
  }
}

export function resolveTargets(battle: Battle): void {
  aim(battle.player, battle.enemy);
  aim(battle.enemy, battle.player);
}

/** Holds the targets for the window that opens. A shooter's change of target takes its flight time to arrive. */
export function holdTargets(battle: Battle): void {
  for (const unit of battle.fielded) {
    if (unit.target === unit.heldTarget) continue;
    unit.heldTarget = unit.target;
    if (unit.flightS > 0) unit.shots.push({ atS: battle.nowS + unit.flightS, target: unit.target });
    battle.recorder?.switchedTarget(unit);
  }
}

export function arriveShots(battle: Battle): void {
  for (const unit of battle.fielded) {
    while (unit.shots.length > 0 && reached(battle.nowS, unit.shots[0]?.atS ?? Infinity)) {
      unit.shotAt = unit.shots.shift()?.target ?? null;
      battle.recorder?.cutBy("projectile_arrival");
    }
  }
}

/** Whom the damage that a unit lands now was aimed at. */
export function aimedAt(unit: Unit): Unit | null {
  return unit.flightS > 0 ? unit.shotAt : unit.target;
}

/** Whom a unit's damage lands on now. */
export function victimsOf(unit: Unit): readonly Unit[] {
  const aimed = aimedAt(unit);
  if (aimed === null || !unit.engaged) return [];
  if (unit.areaEffects > 0) return unit.foes.engaged;
  return aimed.engaged ? [aimed] : [];
}
