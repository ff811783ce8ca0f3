import type { Entry, EntryPage, Progress } from "./progress.ts";

export const PAGE_SIZE = 16;
/** The latest entries stay out of the archive, since a result screen may still ask for them by id. */
const KEPT_RECENT = 4;

/** Moves old, closed entries into pages, so that a change copies, checks and stores only the few that are left. */
export function archiveOldEntries(progress: Progress): Progress {
  const { entries, archive = [] } = progress;
  const open = entries.findIndex(({ outcome }) => outcome === "open");
  const length = Math.floor(Math.min(entries.length - KEPT_RECENT, open < 0 ? Infinity : open) / PAGE_SIZE);
  if (length <= 0) return progress;
  const pages = Array.from({ length }, (_, page) => entries.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE));
  return { ...progress, archive: archive.concat(pages), entries: entries.slice(length * PAGE_SIZE) };
}

export function countEntries({ archive = [], entries }: Progress): number {
  return archive.length * PAGE_SIZE + entries.length;
}

/** Oldest first. */
export function allEntries({ archive = [], entries }: Progress): Entry[] {
  return [...archive.flat(), ...entries];
}

/** By the key of a fold, its result for all the entries up to the end of a page. */
const folded = new WeakMap<EntryPage, Map<string, unknown>>();

/**
 * Reduces all entries, oldest first. The archive's share is remembered under `key`, so only the first call reads it.
 * One key must always stand for the same `first` and `add`, and `add` must not change its arguments.
 */
export function foldEntries<T>(progress: Progress, key: string, first: T, add: (sum: T, entry: Entry) => T): T {
  const { archive = [], entries } = progress;
  const known = archive.findLastIndex((page) => folded.get(page)?.has(key));
  const knownPage = archive[known];
  let sum = knownPage ? (folded.get(knownPage)?.get(key) as T) : first;
  for (const page of archive.slice(known + 1)) sum = page.reduce(add, sum);
  const last = archive.at(-1);
  if (last) folded.set(last, (folded.get(last) ?? new Map<string, unknown>()).set(key, sum));
  return entries.reduce(add, sum);
}
