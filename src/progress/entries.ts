import type { Entry, Grant, Progress } from "./progress.ts";

export type Seal = Omit<Entry, "id" | "retries" | "outcome" | "timeS" | "rewards">;

export function lockedEntry({ entries }: Progress): Entry | undefined {
  return entries.find((entry) => entry.outcome === "open");
}

/** Changes the locked entry, if it is still this one. Every command is thus safe to repeat, from any tab. */
function changeLocked(progress: Progress, entryId: string, change: (entry: Entry) => Partial<Entry>): Progress {
  const locked = lockedEntry(progress);
  if (locked?.id !== entryId) return progress;
  const entries = progress.entries.map((entry) => (entry === locked ? { ...entry, ...change(entry) } : entry));
  return { ...progress, entries };
}

/** Locks a new entry, unless one is locked already. */
export function sealEntry(progress: Progress, seal: Seal): Progress {
  if (lockedEntry(progress)) return progress;
  const id = `${progress.entries.length + 1}-${seal.seed}`;
  const entry: Entry = { id, ...seal, retries: 0, outcome: "open", timeS: null, rewards: [] };
  return { ...progress, entries: [...progress.entries, entry] };
}

/** `fallback` says that the entry's bundle is gone, and that this attempt is made in the base bundle. */
export function retryEntry(progress: Progress, entryId: string, fallback: boolean): Progress {
  return changeLocked(progress, entryId, (entry) => ({
    retries: entry.retries + 1,
    fallback: entry.fallback || fallback,
  }));
}

export function leaveEntry(progress: Progress, entryId: string): Progress {
  return changeLocked(progress, entryId, () => ({ outcome: "left" }));
}

function withGrants(treasury: readonly Grant[], grants: readonly Grant[]): Grant[] {
  const amounts = new Map<string, number>();
  for (const { reward, amount } of [...treasury, ...grants]) amounts.set(reward, (amounts.get(reward) ?? 0) + amount);
  return [...amounts].map(([reward, amount]) => ({ reward, amount }));
}

/** Closes the entry and grants its rewards in one change, so that neither can happen twice or without the other. */
export function winEntry(progress: Progress, entryId: string, timeS: number, rewards: readonly Grant[]): Progress {
  const closed = changeLocked(progress, entryId, () => ({ outcome: "won", timeS, rewards: [...rewards] }));
  return closed === progress ? progress : { ...closed, treasury: withGrants(progress.treasury, rewards) };
}

export interface BundleRecord {
  entries: number;
  retries: number;
  wins: number;
  bestTimeS: number | null;
}

export function recordOf({ entries }: Progress, bundleId: string): BundleRecord {
  const record: BundleRecord = { entries: 0, retries: 0, wins: 0, bestTimeS: null };
  for (const entry of entries) {
    if (entry.bundleId !== bundleId) continue;
    record.entries++;
    record.retries += entry.retries;
    if (entry.timeS === null) continue;
    record.wins++;
    record.bestTimeS = Math.min(record.bestTimeS ?? Infinity, entry.timeS);
  }
  return record;
}

export function countWins({ entries }: Progress): number {
  return entries.filter((entry) => entry.outcome === "won").length;
}
