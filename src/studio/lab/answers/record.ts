import { allEntries } from "../../../progress/archive.ts";
import type { Progress } from "../../../progress/progress.ts";
import { recordOf, type Scope, type Standings } from "../../../progress/records.ts";

export interface BundleRecord extends Standings {
  readonly bundleId: string;
}

/** A row for each of these bundles, and for any other that the save remembers. */
export function recordByBundle(progress: Progress, bundleIds: readonly string[], scope: Scope): BundleRecord[] {
  const ids = new Set([...bundleIds, ...allEntries(progress).map(({ bundleId }) => bundleId)]);
  return [...ids].map((bundleId) => ({ bundleId, ...recordOf(progress, { ...scope, bundleId }) }));
}

/** Of those entered, the one with the fewest wins an attempt, and then the most attempts. */
export function hardestOf(records: readonly BundleRecord[]): BundleRecord | undefined {
  const attempts = ({ entries, retries }: BundleRecord): number => entries + retries;
  return records
    .filter(({ entries }) => entries > 0)
    .sort((a, b) => a.wins / attempts(a) - b.wins / attempts(b) || attempts(b) - attempts(a))[0];
}
