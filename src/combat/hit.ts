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

/** The index of the oldest row that still counts at `nowS`. */
function oldestAt(ledger: readonly LedgerRow[], cap: Cap, nowS: number): number {
  let low = 0;
  for (let high = ledger.length; low < high;) {
    const middle = (low + high) >> 1;
    if (reached(nowS, (ledger[middle] as LedgerRow).t_s + cap.window_s)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Up to this many rows are summed afresh, which carries no rounding on from hits that have left. */
const SHORT_WINDOW = 64;

/** The raw damage in the window at `nowS`: of all attackers, or of `sourceId` alone where the cap is not shared. */
export function pressureOn({ cap, ledger }: Defender, nowS: number, sourceId?: string): number {
  if (cap === null) return 0;
  const counts = (row: LedgerRow): boolean => cap.shared || sourceId === undefined || row.sourceId === sourceId;
  const sumOf = (from: number, to: number): number =>
    ledger.slice(from, to).reduce((sum, row) => (counts(row) ? sum + row.rawDamage : sum), 0);
  const oldest = oldestAt(ledger, cap, nowS);
  if (ledger.length - oldest <= SHORT_WINDOW || (!cap.shared && sourceId === undefined))
    return sumOf(oldest, ledger.length);
  // A crowd's window goes on from its last row, so that a hit costs the same however many came before it.
  for (let index = ledger.length - 1; index >= oldest; index--) {
    const last = ledger[index] as LedgerRow;
    if (!counts(last)) continue;
    return Math.max(
      last.rawDamage,
      last.recentSample + last.rawDamage - sumOf(oldestAt(ledger, cap, last.t_s), oldest),
    );
  }
  return 0;
}

/** Takes one hit through the cap and the barrier to health. A repeated hit, or one on the dead, gives null. */
export function landHit(defender: Defender, hit: Hit): LedgerRow | null {
  const { cap, ledger, seenHits } = defender;
  const { hitId, sourceId, rawDamage } = hit;
  if (defender.hp <= 0 || seenHits[`#${hitId}`]) return null;
  seenHits[`#${hitId}`] = true;

  const t_s = Math.max(hit.t_s, ledger.at(-1)?.t_s ?? hit.t_s);
  const recentSample = pressureOn(defender, t_s, sourceId);
  const appliedDamage = cap ? cappedDamage(cap, recentSample, rawDamage) : rawDamage;
  const absorbed = Math.min(defender.barrier, appliedDamage);
  const healthBefore = defender.hp;
  const left = healthBefore - (appliedDamage - absorbed);
  defender.barrier -= absorbed;
  defender.hp = left <= SAME_AMOUNT ? 0 : left;

  const row: LedgerRow = {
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
