import type { Cap } from "../data/schemas/cap.ts";
import type { Phase } from "../data/schemas/move.ts";
import { CapWindow } from "./cap-window.ts";
import type { LedgerRow } from "./hit.ts";
import { isLowEnoughFor } from "./phases.ts";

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
  const window: CapWindow = new CapWindow(cap, (t_s) => {
    let pressure = 0;
    for (const { sum } of window.groups.values()) pressure = Math.max(pressure, sum);
    points.push({ t_s, pressure });
  });
  for (const row of ledger) window.add(row);
  if (ledger.at(-1)?.healthAfter !== 0) window.drainUntil(Infinity);
  return points;
}

/** Works out one defender's figures as the hits land, so that nobody has to keep a ledger for them. */
export class HitTally {
  private readonly window: CapWindow | null;
  private readonly hpMax: number;
  /** For each phase, the highest share of health at which it or a later one starts. */
  private readonly phaseStarts: number[];
  private readonly appliedBySource = new Map<string, number>();
  private rawDamage = 0;
  private appliedDamage = 0;
  private largestOpeningHit = 0;
  private timeToKillS: number | null = null;
  private phase = 0;
  private phasesSkipped = 0;
  private timeAboveThresholdS = 0;
  /** How many groups of hits have been above the threshold since the window last changed, at `changedS`. */
  private groupsAbove = 0;
  private changedS = 0;
  private untilS = Infinity;

  constructor(cap: Cap | null, hpMax: number, phases: readonly Phase[] = []) {
    this.hpMax = hpMax;
    this.window = cap && new CapWindow(cap, (t_s, before, after) => this.windowChanged(cap, t_s, before, after));
    let highest = -Infinity;
    this.phaseStarts = phases
      .toReversed()
      .map(({ below_hp }) => (highest = Math.max(highest, below_hp)))
      .reverse();
  }

  private windowChanged({ threshold }: Cap, t_s: number, sumBefore: number, sumAfter: number): void {
    if (this.groupsAbove > 0) this.timeAboveThresholdS += Math.max(0, Math.min(this.untilS, t_s) - this.changedS);
    const limit = threshold * (1 + 1e-12);
    this.groupsAbove += Number(sumAfter > limit) - Number(sumBefore > limit);
    this.changedS = t_s;
  }

  /** A phase is skipped when health passes through it and no hit leaves the defender alive in it. */
  private passPhases(health: number): void {
    const { phaseStarts, hpMax } = this;
    let next = health === 0 ? phaseStarts.length : this.phase;
    while (next + 1 < phaseStarts.length && isLowEnoughFor(phaseStarts[next + 1] as number, health / hpMax)) next++;
    this.phasesSkipped += Math.max(0, next - this.phase - 1);
    this.phase = next;
  }

  /** The pressure that this attacker's next hit meets at `nowS`. */
  pressureAt(nowS: number, sourceId: string): number {
    return this.window?.pressureAt(nowS, sourceId) ?? 0;
  }

  add(row: LedgerRow): void {
    const { sourceId, appliedDamage, healthAfter } = row;
    this.rawDamage += row.rawDamage;
    this.appliedDamage += appliedDamage;
    if (row.recentSample === 0) this.largestOpeningHit = Math.max(this.largestOpeningHit, appliedDamage);
    this.appliedBySource.set(sourceId, (this.appliedBySource.get(sourceId) ?? 0) + appliedDamage);
    this.timeToKillS = healthAfter === 0 ? row.t_s : null;
    this.passPhases(healthAfter);
    this.window?.add(row);
  }

  /** Ends the tally. `untilS` is when the fight ended, if pressure that drains after it should not count. */
  finish(untilS = Infinity): Figures {
    this.untilS = untilS;
    if (this.timeToKillS === null) this.window?.drainUntil(Infinity);
    const { rawDamage, appliedDamage } = this;
    return {
      rawDamage,
      appliedDamage,
      preventedDamage: rawDamage - appliedDamage,
      appliedShare: rawDamage > 0 ? appliedDamage / rawDamage : 1,
      timeAboveThresholdS: this.timeAboveThresholdS,
      timeToKillS: this.timeToKillS,
      phasesSkipped: this.phasesSkipped,
      largestOpeningHit: this.largestOpeningHit,
      attackers: [...this.appliedBySource].map(([sourceId, dealt]) => ({
        sourceId,
        appliedDamage: dealt,
        share: appliedDamage > 0 ? dealt / appliedDamage : 0,
      })),
    };
  }
}

/** The figures of a whole ledger. `untilS` is as for `HitTally.finish`. */
export function figuresOf(
  ledger: readonly LedgerRow[],
  cap: Cap | null,
  hpMax: number,
  phases: readonly Phase[] = [],
  untilS = Infinity,
): Figures {
  const tally = new HitTally(cap, hpMax, phases);
  for (const row of ledger) tally.add(row);
  return tally.finish(untilS);
}
