import type { Migration } from "kysely";
import { createAdminTables } from "../admin/tables.ts";
import { socialMigration } from "../social/migration.ts";
import { createCoreTables } from "./core-tables.ts";
import { version2Migration } from "./version-2.ts";

/** Run in the order of their names, which start with the database's version. A released one never changes. */
export const MIGRATIONS: Record<string, Migration> = {
  "001a-core": { up: createCoreTables },
  "001b-social": socialMigration,
  "001c-admin": { up: createAdminTables },
  "002a-moderation": version2Migration,
};
