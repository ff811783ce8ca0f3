// What lasts between fights: entries through the gate, records, rewards and the adventure's hero. Every change is a
// pure function. Start here.
import * as z from "zod/mini";
import { headStart } from "../data/schemas/head-start.ts";
import { gateLock } from "./gate-lock.ts";

export const MOST_STARS = 3;

const count = z.int().check(z.gte(0));
const grant = z.strictObject({ reward: z.string(), amount: count });
export type Grant = z.output<typeof grant>;

/** Where a run of the endless challenge stood when its latest wave was called. Any version of the rules can go on from it. */
const checkpoint = z.strictObject({
  /** Tells this run from every other, also from one with the same entry id in another save. */
  runId: count,
  usedAuto: z.boolean(),
  ...headStart.shape,
});
export type Checkpoint = z.output<typeof checkpoint>;

/** One passage through the gate. While `open` it is the lock; afterwards it is a row of the device's record. */
export const entry = z.strictObject({
  ...gateLock.shape,
  mode: z.string(),
  encounter: z.string(),
  difficulty: z.string(),
  /** As equipped. Empty stands for the preset hero's own. */
  skills: z.array(z.string()),
  fallback: z.boolean(),
  /** Only a run of the endless challenge ends as `fell`. Any other fall leaves the entry open. */
  outcome: z.enum(["open", "won", "left", "fell"]),
  /** Of the winning attempt. Null after auto mode, which sets no record. */
  timeS: z.nullable(z.number().check(z.gte(0))),
  stars: count.check(z.lte(MOST_STARS)),
  /** The wave that each attempt at the endless challenge reached by hand, before any use of auto mode. */
  waves: z.array(count),
  rewards: z.array(grant),
  /** Only an open entry of the endless challenge has one. */
  checkpoint: z.optional(checkpoint),
});
export type Entry = z.output<typeof entry>;

export const progress = z.strictObject({ entries: z.array(entry), treasury: z.array(grant) });

/** Closed entries that follow one another. A page never changes. */
export type EntryPage = readonly Entry[];

/** In a loaded save, `entries` holds only the latest few, with the open one. `archive.ts` reads the rest. */
export type Progress = z.output<typeof progress> & { readonly archive?: readonly EntryPage[] };

export const NO_PROGRESS: Progress = { entries: [], treasury: [] };
