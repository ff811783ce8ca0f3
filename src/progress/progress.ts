import * as z from "zod/mini";
import { MODES, REGION_STATES, TIMES_OF_DAY } from "../data/context.ts";

const count = z.int().check(z.gte(0));
const grant = z.strictObject({ reward: z.string(), amount: count });
export type Grant = z.output<typeof grant>;

/** One passage through the gate. While `open` it is the lock; afterwards it is a row of the device's record. */
const entry = z.strictObject({
  id: z.string(),
  bundleId: z.string(),
  resolverVersion: count,
  context: z.strictObject({
    time_of_day: z.enum(TIMES_OF_DAY),
    region_state: z.enum(REGION_STATES),
    mode: z.enum(MODES),
    liberated: z.boolean(),
  }),
  seed: count.check(z.lte(0xffffffff)),
  mode: z.string(),
  encounter: z.string(),
  difficulty: z.string(),
  fallback: z.boolean(),
  /** Attempts after the first, whether after a fall or a reload. */
  retries: count,
  outcome: z.enum(["open", "won", "left"]),
  /** Of the winning attempt. */
  timeS: z.nullable(z.number().check(z.gte(0))),
  rewards: z.array(grant),
});
export type Entry = z.output<typeof entry>;

export const progress = z.strictObject({ entries: z.array(entry), treasury: z.array(grant) });
export type Progress = z.output<typeof progress>;

export const NO_PROGRESS: Progress = { entries: [], treasury: [] };
