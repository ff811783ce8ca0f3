import { isActiveIn, type Situation } from "../../combat/emergency.ts";
import { pickTarget, ruleInForce } from "../../combat/targeting.ts";
import { reached } from "../../combat/tolerance.ts";
import type { TargetRule } from "../../data/schemas/card.ts";
import type { Aim, Battle, Shot, SimSide, Unit } from "./state.ts";

export function situationOf(battle: Battle, unit: Unit): Situation {
  return { hpShare: unit.hp / unit.hpMax, enemyCount: unit.foes.engaged.length, nowS: battle.nowS };
}

export function targetFor({ aims }: SimSide, rule: TargetRule): Aim {
  for (const aim of aims) if (aim.rule === rule) return aim;
  const aim = { rule, target: null, round: 0 };
  aims.push(aim);
  return aim;
}

export function turnEmergencies(battle: Battle): void {
  for (const unit of battle.engaged) {
    if (unit.emergencies.length === 0) continue;
    const situation = situationOf(battle, unit);
    let turned = false;
    for (const emergency of unit.emergencies) {
      if (isActiveIn(emergency, situation) === emergency.active) continue;
      emergency.active = !emergency.active;
      turned = true;
      battle.recorder?.emergencyTurned(unit, emergency);
    }
    if (turned) unit.aim = targetFor(unit.own, ruleInForce(unit.card, unit.emergencies, unit.entry.strategy));
  }
}

/** A unit's own distance from the front line is the same to every opponent, so only theirs decides who is nearest. */
function distanceOf(opponent: Unit): number {
  return opponent.entry.distance_m;
}

export function resolveTargets(battle: Battle): void {
  const round = ++battle.aimRound;
  for (const unit of battle.engaged) {
    const { aim } = unit;
    if (aim.round !== round) aim.target = pickTarget(aim.rule, unit.foes.engaged, distanceOf);
    aim.round = round;
    unit.target = aim.target;
  }
}

/** Holds the targets for the window that opens. A shooter's change of target takes its flight time to arrive. */
export function holdTargets(battle: Battle): void {
  for (const unit of battle.fielded) {
    if (unit.target === unit.heldTarget) continue;
    unit.heldTarget = unit.target;
    if (unit.flightS > 0) {
      const atS = battle.nowS + unit.flightS;
      unit.shots.push({ atS, target: unit.target });
      battle.shotS = Math.min(battle.shotS, atS);
    }
    battle.recorder?.switchedTarget(unit);
  }
}

export function nextShotS({ fielded }: Battle): number {
  let nextS = Infinity;
  for (const { shots } of fielded) if (shots.length > 0) nextS = Math.min(nextS, (shots[0] as Shot).atS);
  return nextS;
}

export function arriveShots(battle: Battle): void {
  if (!reached(battle.nowS, battle.shotS)) return;
  for (const unit of battle.fielded) {
    const { shots } = unit;
    while (shots.length > 0 && reached(battle.nowS, (shots[0] as Shot).atS))
      unit.shotAt = (shots.shift() as Shot).target;
  }
  battle.shotS = nextShotS(battle);
  battle.recorder?.cutBy("projectile_arrival");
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
