import * as z from "zod/mini";
import { MODES, REGION_STATES, TIMES_OF_DAY } from "../data/context.ts";
import { headStart } from "../data/schemas/head-start.ts";

export const MOST_STARS = 3;
/** The count stops here, since an endless run keeps a wave for each attempt. */
export const MOST_RETRIES = 100_000;

const count = z.int().check(z.gte(0));
const grant = z.strictObject({ reward: z.string(), amount: count });
export type Grant = z.output<typeof grant>;

/** Where a run of the endless siege stood when its latest wave was called. Any version of the rules can go on from it. */
const checkpoint = z.strictObject({
  /** Tells this run from every other, also from one with the same entry id in another save. */
  runId: count,
  /** How many times the run has been resumed. Only the tab that resumed it last may write to it. */
  resumes: count,
  usedAuto: z.boolean(),
  ...headStart.shape,
});
export type Checkpoint = z.output<typeof checkpoint>;

/** One passage through the gate. While `open` it is the lock; afterwards it is a row of the device's record. */
export const entry = z.strictObject({
  id: z.string(),
  bundleId: z.string(),
  resolverVersion: count,
  /** With one more key for each axis that the resolver declared. */
  context: z.catchall(
    z.object({
      time_of_day: z.enum(TIMES_OF_DAY),
      region_state: z.enum(REGION_STATES),
      mode: z.enum(MODES),
      liberated: z.boolean(),
    }),
    z.union([z.string(), z.boolean()]),
  ),
  seed: count.check(z.lte(0xffffffff)),
  mode: z.string(),
  encounter: z.string(),
  difficulty: z.string(),
  /** As equipped. Empty stands for the preset hero's own. */
  skills: z.array(z.string()),
  fallback: z.boolean(),
  /** Attempts after the first, whether after a fall or a reload. */
  retries: count.check(z.lte(MOST_RETRIES)),
  /** Only a run of the endless siege ends as `fell`. Any other fall leaves the entry open. */
  outcome: z.enum(["open", "won", "left", "fell"]),
  /** Of the winning attempt. Null after auto mode, which sets no record. */
  timeS: z.nullable(z.number().check(z.gte(0))),
  stars: count.check(z.lte(MOST_STARS)),
  /** The wave that each attempt at the endless siege reached by hand, before any use of auto mode. */
  waves: z.array(count),
  rewards: z.array(grant),
  /** Only an open entry of the endless siege has one. */
  checkpoint: z.optional(checkpoint),
});
export type Entry = z.output<typeof entry>;

export const progress = z.strictObject({ entries: z.array(entry), treasury: z.array(grant) });

/** Closed entries that follow one another. A page never changes. */
export type EntryPage = readonly Entry[];

/** In a loaded save, `entries` holds only the latest few, with the open one. `archive.ts` reads the rest. */
export type Progress = z.output<typeof progress> & { readonly archive?: readonly EntryPage[] };

export const NO_PROGRESS: Progress = { entries: [], treasury: [] };
