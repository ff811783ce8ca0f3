import type { Entry, Progress } from "./progress.ts";

/** The entries that agree with all that is given here. */
export type Scope = Partial<Pick<Entry, "mode" | "encounter" | "difficulty" | "bundleId" | "seed">>;

export interface Standings {
  entries: number;
  retries: number;
  wins: number;
  stars: number;
  bestTimeS: number | null;
  bestWave: number;
}

/** Records are read from the entries and never stored, so the two cannot disagree. */
export function recordOf({ entries }: Progress, scope: Scope): Standings {
  const record: Standings = { entries: 0, retries: 0, wins: 0, stars: 0, bestTimeS: null, bestWave: 0 };
  const keys = Object.keys(scope) as (keyof Scope)[];
  for (const entry of entries) {
    if (keys.some((key) => entry[key] !== scope[key])) continue;
    record.entries++;
    record.retries += entry.retries;
    if (entry.outcome === "won") record.wins++;
    record.stars = Math.max(record.stars, entry.stars);
    record.bestWave = entry.waves.reduce((best, wave) => Math.max(best, wave), record.bestWave);
    if (entry.timeS !== null) record.bestTimeS = Math.min(record.bestTimeS ?? Infinity, entry.timeS);
  }
  return record;
}

export function countWins(progress: Progress): number {
  return recordOf(progress, {}).wins;
}

/** The first encounter not yet won, else the first with the fewest stars. */
export function suggestedEncounter(progress: Progress, scope: Scope, encounters: readonly string[]): string {
  const stars = encounters.map((encounter) => recordOf(progress, { ...scope, encounter }).stars);
  return encounters[stars.indexOf(Math.min(...stars))] ?? "";
}

export type NewRecord = "time" | "wave" | "waveOfDay";

/** The record that this entry has set, against all others of its encounter and difficulty. */
export function recordSetBy(progress: Progress, entryId: string): NewRecord | null {
  const entry = progress.entries.find(({ id }) => id === entryId);
  if (!entry) return null;
  const { mode, encounter, difficulty, seed, timeS } = entry;
  // The last attempt of a run also competes with the attempts before it.
  const earlier = { ...entry, timeS: null, waves: entry.waves.slice(0, -1) };
  const others = { ...progress, entries: progress.entries.map((each) => (each === entry ? earlier : each)) };
  const best = recordOf(others, { mode, encounter, difficulty });
  const wave = entry.waves.at(-1) ?? 0;
  if (timeS !== null) return timeS < (best.bestTimeS ?? Infinity) ? "time" : null;
  if (wave > best.bestWave) return "wave";
  return wave > recordOf(others, { mode, encounter, difficulty, seed }).bestWave ? "waveOfDay" : null;
}
