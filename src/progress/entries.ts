import { countEntries } from "./archive.ts";
import { type Checkpoint, type Entry, type Grant, type Progress } from "./progress.ts";
import { holdsLock, newLock, resumedLock, retriedLock, type LockClaim } from "./gate-lock.ts";

export type Seal = Omit<
  Entry,
  "id" | "retries" | "resumes" | "outcome" | "timeS" | "stars" | "waves" | "rewards" | "checkpoint"
>;

export function lockedEntry({ entries }: Progress): Entry | undefined {
  return entries.find((entry) => entry.outcome === "open");
}

/** Changes the locked entry, if it is still this one. Every command is thus safe to repeat, from any tab. */
function changeLocked(progress: Progress, entryId: string, change: (entry: Entry) => Entry): Progress {
  const locked = lockedEntry(progress);
  if (locked?.id !== entryId) return progress;
  const { checkpoint, ...rest } = change(locked);
  const changed = checkpoint && rest.outcome === "open" ? { ...rest, checkpoint } : rest;
  return { ...progress, entries: progress.entries.map((entry) => (entry === locked ? changed : entry)) };
}

/** Locks a new entry, unless one is locked already. */
export function sealEntry(progress: Progress, seal: Seal): Progress {
  if (lockedEntry(progress)) return progress;
  const lock = newLock(countEntries(progress) + 1, seal, seal.seed);
  const entry: Entry = { ...lock, ...seal, outcome: "open", timeS: null, stars: 0, waves: [], rewards: [] };
  return { ...progress, entries: [...progress.entries, entry] };
}

/** `fallback` says that the entry's bundle is gone, and that this attempt is made in the base bundle. */
export function retryEntry(progress: Progress, entryId: string, fallback: boolean): Progress {
  return changeLocked(progress, entryId, (entry) => ({
    ...retriedLock(entry),
    fallback: entry.fallback || fallback,
    checkpoint: undefined,
  }));
}

export function resumeEntry(progress: Progress, entryId: string): Progress {
  return changeLocked(progress, entryId, resumedLock);
}

export function leaveEntry(progress: Progress, entryId: string): Progress {
  return changeLocked(progress, entryId, (entry) => ({ ...entry, outcome: "left" }));
}

function withGrants(treasury: readonly Grant[], grants: readonly Grant[]): Grant[] {
  const amounts = new Map<string, number>();
  for (const { reward, amount } of [...treasury, ...grants]) amounts.set(reward, (amounts.get(reward) ?? 0) + amount);
  return [...amounts].map(([reward, amount]) => ({ reward, amount: Math.min(Number.MAX_SAFE_INTEGER, amount) }));
}

export interface Win {
  /** Null where the time is no feat, as in holding out for a fixed one. */
  readonly timeS: number | null;
  readonly stars: number;
  readonly usedAuto: boolean;
}

/** Closes the entry and grants its rewards in one change, so that neither can happen twice or without the other. */
export function winEntry(progress: Progress, entryId: string, win: Win, rewards: readonly Grant[]): Progress {
  const closed = changeLocked(progress, entryId, (entry) => ({
    ...entry,
    outcome: "won",
    timeS: win.usedAuto ? null : win.timeS,
    stars: win.stars,
    rewards: [...rewards],
  }));
  return closed === progress ? progress : { ...closed, treasury: withGrants(progress.treasury, rewards) };
}

export interface EndlessRun {
  /** The entry's `retries` when this attempt began. */
  readonly attempt: number;
  /** The last wave reached by hand. What auto mode reaches afterwards does not count. */
  readonly wave: number;
}

/** Noted wave by wave, so that a reload loses no record. */
export function reachWave(progress: Progress, entryId: string, { attempt, wave }: EndlessRun): Progress {
  return changeLocked(progress, entryId, (entry) => {
    const { waves } = entry;
    const next = Array.from({ length: Math.max(waves.length, attempt + 1) }, (_, index) => waves[index] ?? 0);
    next[attempt] = Math.max(wave, next[attempt] ?? 0);
    return { ...entry, waves: next };
  });
}

/** Refuses the checkpoint of a tab whose run has been restarted or resumed in another tab since. */
export function keepCheckpoint(progress: Progress, claim: LockClaim, checkpoint: Checkpoint): Progress {
  return holdsLock(lockedEntry(progress), claim)
    ? changeLocked(progress, claim.id, (entry) => ({ ...entry, checkpoint }))
    : progress;
}

/** The fall that ends a run of the endless challenge. */
export function endRun(progress: Progress, entryId: string, run: EndlessRun): Progress {
  return changeLocked(reachWave(progress, entryId, run), entryId, (entry) => ({ ...entry, outcome: "fell" }));
}
