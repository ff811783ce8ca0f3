// The rules of combat that the simulator and the live world share: stats, effects, damage, targeting, the cap and the
// choice of a bundle. Start at `landHit`, through which all damage goes.
import type { Cap } from "../data/schemas/cap.ts";
import { cappedDamage, worthAt } from "./cap.ts";
import { reached, SAME_AMOUNT } from "./tolerance.ts";

export interface Hit {
  hitId: string;
  sourceId: string;
  t_s: number;
  rawDamage: number;
}

export interface LedgerRow extends Hit {
  recentSample: number;
  /** Null for a defender without a cap. */
  threshold: number | null;
  multiplier: number;
  appliedDamage: number;
  preventedDamage: number;
  healthBefore: number;
  healthAfter: number;
}

/** All that a hit reads and writes of whoever takes it. */
export interface Defender {
  hp: number;
  barrier: number;
  readonly cap: Cap | null;
  readonly ledger: LedgerRow[];
  /** The ids in the ledger, each behind a `#` so that none can meet a name that objects already have. */
  readonly seenHits: Record<string, true>;
}

export function newDefender(hp: number, cap: Cap | null): Defender {
  return { hp, barrier: 0, cap, ledger: [], seenHits: {} };
}

/** As much of a ledger's row as a cap's window needs. */
export type WindowHit = Pick<LedgerRow, "sourceId" | "t_s" | "rawDamage" | "recentSample">;

/** The index of the oldest hit that still counts at `nowS`. */
export function oldestAt(hits: readonly WindowHit[], cap: Cap, nowS: number): number {
  let low = 0;
  for (let high = hits.length; low < high;) {
    const middle = (low + high) >> 1;
    if (reached(nowS, (hits[middle] as WindowHit).t_s + cap.window_s)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Up to this many hits are summed afresh, which carries no rounding on from hits that have left. */
const SHORT_WINDOW = 64;

/**
 * The raw damage in the window at `nowS`: of all attackers, or of `sourceId` alone where the cap is not shared. A
 * caller whose `hits` leave out other attackers gives the number of everyone's hits in the window as `hitsInWindow`.
 */
export function pressureOf(
  hits: readonly WindowHit[],
  cap: Cap,
  nowS: number,
  sourceId?: string,
  hitsInWindow?: number,
): number {
  const counts = (hit: WindowHit): boolean => cap.shared || sourceId === undefined || hit.sourceId === sourceId;
  const sumOf = (from: number, to: number): number => {
    let sum = 0;
    for (let index = from; index < to; index++) {
      const hit = hits[index] as WindowHit;
      if (counts(hit)) sum += hit.rawDamage;
    }
    return sum;
  };
  const oldest = oldestAt(hits, cap, nowS);
  if ((hitsInWindow ?? hits.length - oldest) <= SHORT_WINDOW || (!cap.shared && sourceId === undefined))
    return sumOf(oldest, hits.length);
  // A crowd's window goes on from its last hit, so that a hit costs the same however many came before it.
  for (let index = hits.length - 1; index >= oldest; index--) {
    const last = hits[index] as WindowHit;
    if (!counts(last)) continue;
    return Math.max(last.rawDamage, last.recentSample + last.rawDamage - sumOf(oldestAt(hits, cap, last.t_s), oldest));
  }
  return 0;
}

/** `pressureOf` a defender's ledger; 0 without a cap. */
export function pressureOn({ cap, ledger }: Defender, nowS: number, sourceId?: string): number {
  return cap === null ? 0 : pressureOf(ledger, cap, nowS, sourceId);
}

/** Takes one hit, which meets the pressure `recentSample`, through the cap and the barrier to health. */
export function applyHit(
  defender: Pick<Defender, "hp" | "barrier" | "cap">,
  hit: Hit,
  recentSample: number,
): LedgerRow {
  const { cap } = defender;
  const { hitId, sourceId, t_s, rawDamage } = hit;
  const appliedDamage = cap ? cappedDamage(cap, recentSample, rawDamage) : rawDamage;
  const absorbed = Math.min(defender.barrier, appliedDamage);
  const healthBefore = defender.hp;
  const left = healthBefore - (appliedDamage - absorbed);
  defender.barrier -= absorbed;
  defender.hp = left <= SAME_AMOUNT ? 0 : left;
  return {
    hitId,
    sourceId,
    t_s,
    rawDamage,
    recentSample,
    threshold: cap?.threshold ?? null,
    multiplier: rawDamage > 0 ? appliedDamage / rawDamage : cap ? worthAt(cap, recentSample) : 1,
    appliedDamage,
    preventedDamage: rawDamage - appliedDamage,
    healthBefore,
    healthAfter: defender.hp,
  };
}

/**
 * Applies one hit and writes it in the ledger. A repeated hit, or one on the dead, gives null. `pressureAt` is for a
 * caller that has a quicker way to the pressure than a search of the ledger.
 */
export function landHit(
  defender: Defender,
  hit: Hit,
  pressureAt = (nowS: number, sourceId: string): number => pressureOn(defender, nowS, sourceId),
): LedgerRow | null {
  const { ledger, seenHits } = defender;
  const { hitId, sourceId, rawDamage } = hit;
  if (defender.hp <= 0 || seenHits[`#${hitId}`]) return null;
  seenHits[`#${hitId}`] = true;
  const t_s = Math.max(hit.t_s, ledger.at(-1)?.t_s ?? hit.t_s);
  const row = applyHit(defender, { hitId, sourceId, t_s, rawDamage }, pressureAt(t_s, sourceId));
  ledger.push(row);
  return row;
}

/** Heals the living, up to `hpMax`. */
export function heal(defender: Defender, amount: number, hpMax: number): void {
  if (defender.hp > 0) defender.hp = Math.min(hpMax, defender.hp + amount);
}

/** A new barrier replaces a weaker one; they do not stack. */
export function raiseBarrier(defender: Defender, strength: number): void {
  defender.barrier = Math.max(defender.barrier, strength);
}

/** For one whose full health changes. */
export function keepHealthShare(defender: Defender, hpMaxBefore: number, hpMax: number): void {
  defender.hp = Math.min(1, defender.hp / hpMaxBefore) * hpMax;
}

/** Once a fight is over, in a place that goes on. */
export function forgetHits({ ledger, seenHits }: Defender): void {
  for (const { hitId } of ledger.splice(0)) Reflect.deleteProperty(seenHits, `#${hitId}`);
}
