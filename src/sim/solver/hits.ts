import { rawDamageOf } from "../../combat/damage.ts";
import { isTurnedByHit } from "../../combat/emergency.ts";
import { applyHit } from "../../combat/hit.ts";
import { reached } from "../../combat/tolerance.ts";
import { LimitError, RUN_LIMITS } from "../errors.ts";
import { situationOf, victimsOf } from "./aiming.ts";
import type { Battle, HitClock, Unit } from "./state.ts";
import { addTimer, dueTimers, firstDueS, moveTimer } from "./timers.ts";
import { advanceTo, nextInstantS, nextScheduledS } from "./window.ts";

/** Starts the clock of each unit whose damage could land for the first time. It never stops or slips afterwards. */
function startClocks({ engaged, hitClocks, nowS }: Battle): void {
  for (const unit of engaged) {
    if (unit.hitClock || victimsOf(unit).length === 0) continue;
    unit.hitClock = { unit, fromS: nowS, count: 0, dueS: nowS + 1 / unit.stats.HPS, heapIndex: 0 };
    addTimer(hitClocks, unit.hitClock);
  }
}

/** Tells whether the hit cuts the window. */
function strike(battle: Battle, { unit: attacker, count }: HitClock, victim: Unit, factor: number): boolean {
  if (victim.hp <= 0) return false;
  const { nowS, recorder } = battle;
  const sourceId = String(attacker.id);
  const hit = {
    // Only the log shows it.
    hitId: recorder ? `${sourceId}.${count}.${victim.id}` : "",
    sourceId,
    t_s: nowS,
    rawDamage: rawDamageOf(attacker.stats, victim.stats, battle.config.K, factor),
  };
  const defender = { hp: victim.hp, barrier: 0, cap: victim.card.cap ?? null };
  const row = applyHit(defender, hit, victim.tally?.pressureAt(nowS, sourceId) ?? 0);
  victim.tally?.add(row);
  victim.hp = row.healthAfter;
  battle.someoneDied ||= victim.hp === 0;
  recorder?.struck(attacker, victim, row);
  const shareBefore = row.healthBefore / victim.hpMax;
  return victim.emergencies.some((emergency) => isTurnedByHit(emergency, situationOf(battle, victim), shareBefore));
}

/** Lands the hits of this moment, also of those whom one of them kills. Tells whether they cut the window. */
export function landDueHits(battle: Battle, onStruck?: (victim: Unit) => void): boolean {
  let cuts = false;
  const clocks = dueTimers(battle.hitClocks, battle.nowS);
  if (clocks.length > 1) clocks.sort((a, b) => a.unit.id - b.unit.id);
  for (const clock of clocks) {
    const { unit } = clock;
    while (reached(battle.nowS, clock.dueS)) {
      clock.count++;
      clock.dueS = clock.fromS + (clock.count + 1) / unit.stats.HPS;
      const victims = victimsOf(unit);
      battle.hitCount += Math.max(1, victims.length);
      if (battle.hitCount > RUN_LIMITS.hits) throw new LimitError("hits");
      battle.recorder?.swings(unit);
      for (const victim of victims) {
        if (strike(battle, clock, victim, 1 / victims.length)) cuts = true;
        onStruck?.(victim);
      }
    }
    moveTimer(battle.hitClocks, clock);
  }
  return cuts || battle.someoneDied;
}

/** Runs one window hit by hit. A hit that is due just at its end is left to the next window's values. */
export function runHits(battle: Battle, afterHit: () => void): void {
  startClocks(battle);
  const scheduledS = nextScheduledS(battle);
  // Between two hits, time does nothing to most units. One at full health starts to heal only once it is struck.
  const watched: Unit[] = [];
  const unhurt = new Set<Unit>();
  for (const unit of battle.engaged) {
    const gain = unit.stats.regen_hps - unit.incoming;
    if (gain < 0 || unit.emergencies.length > 0 || (gain > 0 && unit.hp < unit.hpMax)) watched.push(unit);
    else if (gain > 0) unhurt.add(unit);
  }
  const watch = (victim: Unit): void => {
    if (unhurt.delete(victim)) watched.push(victim);
  };
  for (;;) {
    const instantS = nextInstantS(battle, scheduledS, watched);
    const hitS = firstDueS(battle.hitClocks);
    if (reached(hitS, instantS)) {
      advanceTo(battle, instantS, watched);
      return;
    }
    advanceTo(battle, hitS, watched);
    if (landDueHits(battle, watch)) return;
    afterHit();
  }
}
