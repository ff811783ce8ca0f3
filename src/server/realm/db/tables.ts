import type { Kysely } from "kysely";
import type { AdminTables } from "../admin/tables.ts";
import type { SocialTables } from "../social/tables.ts";
import type { CoreTables } from "./core-tables.ts";

export type Tables = CoreTables & SocialTables & AdminTables;

/** The database, or a transaction on it. Times are whole milliseconds, and a flag is 0 or 1. */
export type Db = Kysely<Tables>;
