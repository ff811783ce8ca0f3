import type { Cap } from "../data/schemas/cap.ts";
import type { Phase } from "../data/schemas/move.ts";
import type { LedgerRow } from "./hit.ts";
import { phaseAt } from "./phases.ts";
import { reached } from "./tolerance.ts";

/** What one defender's ledger says about a fight. */
export interface Figures {
  rawDamage: number;
  appliedDamage: number;
  preventedDamage: number;
  /** Applied over raw; 1 when nothing was dealt. */
  appliedShare: number;
  timeAboveThresholdS: number;
  /** Null while the defender lives. */
  timeToKillS: number | null;
  phasesSkipped: number;
  /** The most that one hit on an empty window dealt. */
  largestOpeningHit: number;
  attackers: { sourceId: string; appliedDamage: number; share: number }[];
}

/** From `t_s` until the next point, the fullest window holds `pressure`. */
export interface PressurePoint {
  t_s: number;
  pressure: number;
}

/** Every change of pressure, as hits enter and leave the window, until the window is empty or the defender dead. */
export function pressureHistory(ledger: readonly LedgerRow[], cap: Cap): PressurePoint[] {
  const points: PressurePoint[] = [];
  const windows = new Map<string, { sum: number; hits: number }>();
  const change = (row: LedgerRow, t_s: number, sign: 1 | -1): void => {
    const key = cap.shared ? "" : row.sourceId;
    const { sum, hits } = windows.get(key) ?? { sum: 0, hits: 0 };
    if (hits + sign === 0) windows.delete(key);
    else windows.set(key, { sum: sum + sign * row.rawDamage, hits: hits + sign });
    let pressure = 0;
    for (const window of windows.values()) pressure = Math.max(pressure, window.sum);
    points.push({ t_s, pressure });
  };
  let oldest = 0;
  const drainUntil = (nowS: number): void => {
    for (let row = ledger[oldest]; row && reached(nowS, row.t_s + cap.window_s); row = ledger[++oldest]) {
      change(row, Math.min(nowS, row.t_s + cap.window_s), -1);
    }
  };
  for (const row of ledger) {
    drainUntil(row.t_s);
    change(row, row.t_s, 1);
  }
  if (ledger.at(-1)?.healthAfter !== 0) drainUntil(Infinity);
  return points;
}

function timeAboveThreshold(ledger: readonly LedgerRow[], cap: Cap, untilS: number): number {
  let total = 0;
  let previous: PressurePoint | undefined;
  for (const point of pressureHistory(ledger, cap)) {
    if (previous && previous.pressure > cap.threshold * (1 + 1e-12)) {
      total += Math.max(0, Math.min(untilS, point.t_s) - previous.t_s);
    }
    previous = point;
  }
  return total;
}

/** A phase is skipped when health passes through it and no hit leaves the defender alive in it. */
function phasesSkipped(ledger: readonly LedgerRow[], phases: readonly Phase[], hpMax: number): number {
  let current = 0;
  let skipped = 0;
  for (const row of ledger) {
    const next = row.healthAfter === 0 ? phases.length : phaseAt(phases, row.healthAfter / hpMax);
    skipped += Math.max(0, next - current - 1);
    current = Math.max(current, next);
  }
  return skipped;
}

/** `untilS` is when the fight ended, if pressure that drains after it should not count. */
export function figuresOf(
  ledger: readonly LedgerRow[],
  cap: Cap | null,
  hpMax: number,
  phases: readonly Phase[] = [],
  untilS = Infinity,
): Figures {
  let rawDamage = 0;
  let appliedDamage = 0;
  let largestOpeningHit = 0;
  const bySource = new Map<string, number>();
  for (const row of ledger) {
    rawDamage += row.rawDamage;
    appliedDamage += row.appliedDamage;
    if (row.recentSample === 0) largestOpeningHit = Math.max(largestOpeningHit, row.appliedDamage);
    bySource.set(row.sourceId, (bySource.get(row.sourceId) ?? 0) + row.appliedDamage);
  }
  const last = ledger.at(-1);
  return {
    rawDamage,
    appliedDamage,
    preventedDamage: rawDamage - appliedDamage,
    appliedShare: rawDamage > 0 ? appliedDamage / rawDamage : 1,
    timeAboveThresholdS: cap ? timeAboveThreshold(ledger, cap, untilS) : 0,
    timeToKillS: last?.healthAfter === 0 ? last.t_s : null,
    phasesSkipped: phasesSkipped(ledger, phases, hpMax),
    largestOpeningHit,
    attackers: [...bySource].map(([sourceId, dealt]) => ({
      sourceId,
      appliedDamage: dealt,
      share: appliedDamage > 0 ? dealt / appliedDamage : 0,
    })),
  };
}
