import { foldEntries } from "./archive.ts";
import type { Entry, Progress } from "./progress.ts";

/** The entries that agree with all that is given here. */
export type Scope = Partial<Pick<Entry, "mode" | "encounter" | "difficulty" | "bundleId" | "seed">>;

export interface Standings {
  readonly entries: number;
  readonly retries: number;
  readonly wins: number;
  readonly stars: number;
  readonly bestTimeS: number | null;
  readonly bestWave: number;
}

const NO_STANDINGS: Standings = { entries: 0, retries: 0, wins: 0, stars: 0, bestTimeS: null, bestWave: 0 };
/** Every run begins there, so to reach it is no record. */
const FIRST_WAVE = 1;

function withEntry(sum: Standings, entry: Entry): Standings {
  return {
    entries: sum.entries + 1,
    retries: sum.retries + entry.retries,
    wins: sum.wins + (entry.outcome === "won" ? 1 : 0),
    stars: Math.max(sum.stars, entry.stars),
    bestTimeS: entry.timeS === null ? sum.bestTimeS : Math.min(sum.bestTimeS ?? Infinity, entry.timeS),
    bestWave: entry.waves.reduce((best, wave) => Math.max(best, wave), sum.bestWave),
  };
}

/** Records are read from the entries and never stored, so the two cannot disagree. */
export function recordOf(progress: Progress, scope: Scope): Standings {
  const keys = Object.keys(scope) as (keyof Scope)[];
  return foldEntries(progress, JSON.stringify(scope), NO_STANDINGS, (sum, entry) =>
    keys.every((key) => entry[key] === scope[key]) ? withEntry(sum, entry) : sum,
  );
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
  // Times are shown in whole seconds, and one that reads the same as the best is not announced.
  if (timeS !== null) return Math.ceil(timeS) < Math.ceil(best.bestTimeS ?? Infinity) ? "time" : null;
  if (wave <= FIRST_WAVE) return null;
  if (wave > best.bestWave) return "wave";
  return wave > recordOf(others, { mode, encounter, difficulty, seed }).bestWave ? "waveOfDay" : null;
}
