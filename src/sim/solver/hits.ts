import { rawDamageOf } from "../../combat/damage.ts";
import { isTurnedByHit } from "../../combat/emergency.ts";
import { landHit, newDefender } from "../../combat/hit.ts";
import { reached } from "../../combat/tolerance.ts";
import { LimitError, RUN_LIMITS } from "../errors.ts";
import { situationOf, victimsOf } from "./aiming.ts";
import type { Battle, Unit } from "./state.ts";
import { advanceTo, nextInstantS } from "./window.ts";

/** Starts the clock of each unit whose damage could land for the first time. It never stops or slips afterwards. */
function startClocks({ engaged, nowS }: Battle): void {
  for (const unit of engaged) {
    if (unit.hitClock || victimsOf(unit).length === 0) continue;
    unit.hitClock = { fromS: nowS, count: 0, nextS: nowS + 1 / unit.stats.HPS };
  }
}

/** Tells whether the hit cuts the window. */
function strike(battle: Battle, attacker: Unit, victim: Unit, hitId: string, factor: number): boolean {
  const defender = (victim.defender ??= newDefender(victim.hp, victim.card.cap ?? null));
  const rawDamage = rawDamageOf(attacker.stats, victim.stats, battle.config.K, factor);
  defender.hp = victim.hp;
  const row = landHit(defender, { hitId, sourceId: String(attacker.id), t_s: battle.nowS, rawDamage });
  if (row === null) return false;
  victim.hp = row.healthAfter;
  battle.someoneDied ||= victim.hp === 0;
  battle.recorder?.struck(attacker, victim, row);
  const shareBefore = row.healthBefore / victim.hpMax;
  return victim.emergencies.some((emergency) => isTurnedByHit(emergency, situationOf(battle, victim), shareBefore));
}

/** Lands the hits of this moment, also of those whom one of them kills. Tells whether they cut the window. */
export function landDueHits(battle: Battle): boolean {
  let cuts = false;
  for (const unit of battle.fielded) {
    const clock = unit.hitClock;
    while (clock && reached(battle.nowS, clock.nextS)) {
      clock.count++;
      clock.nextS = clock.fromS + (clock.count + 1) / unit.stats.HPS;
      const victims = victimsOf(unit);
      battle.hitCount += Math.max(1, victims.length);
      if (battle.hitCount > RUN_LIMITS.hits) throw new LimitError("hits");
      battle.recorder?.swings(unit);
      for (const victim of victims) {
        if (strike(battle, unit, victim, `${unit.id}.${clock.count}.${victim.id}`, 1 / victims.length)) cuts = true;
      }
    }
  }
  return cuts || battle.someoneDied;
}

/** Runs one window hit by hit. A hit that is due just at its end is left to the next window's values. */
export function runHits(battle: Battle, afterHit: () => void): void {
  startClocks(battle);
  for (;;) {
    const instantS = nextInstantS(battle);
    let hitS = Infinity;
    for (const unit of battle.fielded) hitS = Math.min(hitS, unit.hitClock?.nextS ?? Infinity);
    if (reached(hitS, instantS)) {
      advanceTo(battle, instantS);
      return;
    }
    advanceTo(battle, hitS);
    if (landDueHits(battle)) return;
    afterHit();
  }
}
