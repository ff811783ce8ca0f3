import type { Card, EmergencyRule, EmergencyTest } from "../data/schemas/card.ts";
import { reached, SAME_AMOUNT } from "./tolerance.ts";

interface Test {
  readonly kind: keyof EmergencyTest;
  readonly value: number;
}

/** One emergency rule of one unit. */
export interface Emergency {
  readonly rule: EmergencyRule;
  readonly condition: Test;
  readonly until: Test | null;
  active: boolean;
}

/** All that the rules' tests read. */
export interface Situation {
  hpShare: number;
  /** Engaged opponents. */
  enemyCount: number;
  nowS: number;
}

function testOf(written: EmergencyTest): Test {
  for (const key in written) {
    const kind = key as keyof EmergencyTest;
    const value = written[kind];
    if (value !== undefined) return { kind, value };
  }
  throw new Error("An emergency rule needs a test");
}

/** In `until`, `time_lt_s: X` reads "while t < X", so it is met from X on. */
function untilOf(written: EmergencyTest): Test {
  const test = testOf(written);
  return test.kind === "time_lt_s" ? { kind: "time_gte_s", value: test.value } : test;
}

/** A card's rules, none of them active. */
export function emergenciesOf(card: Card): Emergency[] {
  return card.behavior.emergency_rules.map((rule) => ({
    rule,
    condition: testOf(rule.condition),
    until: rule.until ? untilOf(rule.until) : null,
    active: false,
  }));
}

function isMet({ kind, value }: Test, { hpShare, enemyCount, nowS }: Situation): boolean {
  switch (kind) {
    case "self_hp_lte_pct":
      return hpShare <= value + SAME_AMOUNT;
    case "self_hp_gt_pct":
      return hpShare >= value - SAME_AMOUNT;
    case "enemy_count_gte":
      return enemyCount >= value;
    case "enemy_count_lt":
      return enemyCount < value;
    case "time_lt_s":
      return !reached(nowS, value);
    case "time_gte_s":
      return reached(nowS, value);
  }
}

/** Whether an engaged unit's rule is active in this situation, given what it was before. */
export function isActiveIn({ condition, until, active }: Emergency, situation: Situation): boolean {
  return (active || isMet(condition, situation)) && !(until !== null && isMet(until, situation));
}

/** When a test that is not met now will be, as time passes and health moves at a steady rate. */
function metAtS({ kind, value }: Test, { hpShare, nowS }: Situation, sharePerS: number): number {
  if (kind === "time_gte_s") return value;
  const approaching = kind === "self_hp_lte_pct" ? sharePerS < 0 : kind === "self_hp_gt_pct" && sharePerS > 0;
  return approaching ? nowS + (value - hpShare) / sharePerS : Infinity;
}

/**
 * When the rule will next start or end, if health moves by `sharePerS` and the opponents stay; else Infinity. A rule
 * whose condition is already met, and that only its `until` holds back, has no moment of its own.
 */
export function nextTurnS(emergency: Emergency, situation: Situation, sharePerS: number): number {
  const { condition, until, active } = emergency;
  if (active) return until === null ? Infinity : metAtS(until, situation, sharePerS);
  if (isMet(condition, situation)) return Infinity;
  const startS = metAtS(condition, situation, sharePerS);
  if (until === null || startS === Infinity) return startS;
  const hpShare = Math.min(1, situation.hpShare + sharePerS * (startS - situation.nowS));
  return isMet(until, { hpShare, enemyCount: situation.enemyCount, nowS: startS }) ? Infinity : startS;
}

/** Whether a hit that took health down from `shareBefore` starts or ends the rule, by the same standard. */
export function isTurnedByHit(emergency: Emergency, situation: Situation, shareBefore: number): boolean {
  if (isActiveIn(emergency, situation) === emergency.active) return false;
  return emergency.active || !isMet(emergency.condition, { ...situation, hpShare: shareBefore });
}
