import { countEntries } from "./archive.ts";
import { MOST_RETRIES, type Checkpoint, type Entry, type Grant, type Progress } from "./progress.ts";

export type Seal = Omit<Entry, "id" | "retries" | "outcome" | "timeS" | "stars" | "waves" | "rewards" | "checkpoint">;

export function lockedEntry({ entries }: Progress): Entry | undefined {
  return entries.find((entry) => entry.outcome === "open");
}

/** Changes the locked entry, if it is still this one. Every command is thus safe to repeat, from any tab. */
function changeLocked(progress: Progress, entryId: string, change: (entry: Entry) => Partial<Entry>): Progress {
  const locked = lockedEntry(progress);
  if (locked?.id !== entryId) return progress;
  const { checkpoint, ...rest } = { ...locked, ...change(locked) };
  const changed = checkpoint && rest.outcome === "open" ? { ...rest, checkpoint } : rest;
  return { ...progress, entries: progress.entries.map((entry) => (entry === locked ? changed : entry)) };
}

/** Locks a new entry, unless one is locked already. */
export function sealEntry(progress: Progress, seal: Seal): Progress {
  if (lockedEntry(progress)) return progress;
  const id = `${countEntries(progress) + 1}-${seal.seed}`;
  const entry: Entry = { id, ...seal, retries: 0, outcome: "open", timeS: null, stars: 0, waves: [], rewards: [] };
  return { ...progress, entries: [...progress.entries, entry] };
}

/** `fallback` says that the entry's bundle is gone, and that this attempt is made in the base bundle. */
export function retryEntry(progress: Progress, entryId: string, fallback: boolean): Progress {
  return changeLocked(progress, entryId, (entry) => ({
    retries: Math.min(MOST_RETRIES, entry.retries + 1),
    fallback: entry.fallback || fallback,
    checkpoint: undefined,
  }));
}

export function leaveEntry(progress: Progress, entryId: string): Progress {
  return changeLocked(progress, entryId, () => ({ outcome: "left" }));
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
  const closed = changeLocked(progress, entryId, () => ({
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
  return changeLocked(progress, entryId, ({ waves }) => {
    const next = Array.from({ length: Math.max(waves.length, attempt + 1) }, (_, index) => waves[index] ?? 0);
    next[attempt] = Math.max(wave, next[attempt] ?? 0);
    return { waves: next };
  });
}

/** Refuses the checkpoint of a tab whose run has been restarted or resumed in another tab since. */
export function keepCheckpoint(progress: Progress, entryId: string, attempt: number, checkpoint: Checkpoint): Progress {
  return holdsRun(progress, entryId, attempt, checkpoint)
    ? changeLocked(progress, entryId, () => ({ checkpoint }))
    : progress;
}

/** Whether this attempt is still the locked entry's run, and no other tab has taken it over. */
export function holdsRun(
  progress: Progress,
  entryId: string,
  attempt: number,
  { runId, resumes }: Pick<Checkpoint, "runId" | "resumes">,
): boolean {
  const locked = lockedEntry(progress);
  if (locked?.id !== entryId || locked.retries !== attempt) return false;
  return !locked.checkpoint || (locked.checkpoint.runId === runId && locked.checkpoint.resumes <= resumes);
}

/** The fall that ends a run of the endless siege. */
export function endRun(progress: Progress, entryId: string, run: EndlessRun): Progress {
  return changeLocked(reachWave(progress, entryId, run), entryId, () => ({ outcome: "fell" }));
}
