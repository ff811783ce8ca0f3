import type { Kysely } from "kysely";
import type { Logger } from "pino";
import type { AdventureContent } from "../../data/kinds.ts";
import type { Now } from "../../progress/hero/clock.ts";
import type { Bus } from "./bus.ts";
import type { Tables } from "./db/tables.ts";

/** What the routes and the rooms of one process share. */
export interface Realm {
  readonly db: Kysely<Tables>;
  readonly bus: Bus;
  readonly content: AdventureContent;
  readonly log: Logger;
  /** The calendar's time, which jumps when the computer's clock is set. */
  now(): Now;
  /** For durations within this process. It only goes forward, whatever is done to the clock. */
  uptimeMs(): number;
}
