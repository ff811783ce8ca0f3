// The realm's database, on SQLite or PostgreSQL. Start here; tables.ts has its shape and migrations.ts its versions.
import { Kysely } from "kysely";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { RealmOptions } from "../options.ts";
import { postgresDialect } from "./postgres.ts";
import { createPrivate, makePrivate } from "./private-files.ts";
import { sqliteDialect } from "./sqlite.ts";
import type { Db } from "./tables.ts";

/** How long a write waits for a SQLite file that another process has locked. */
const LOCK_WAIT_MS = 5000;
/** How long PostgreSQL may take over one statement. A migration or a backup may have a whole table to go through. */
const STATEMENT_MS = { serving: 10_000, other: 600_000 };

export type Store = Pick<RealmOptions, "data" | "databaseUrl">;

export interface DatabaseUse {
  /** Only the process that serves the realm checkpoints SQLite, and it gives up on a statement much sooner. */
  readonly isServing?: boolean;
  /** Hears of the database's own troubles, such as a full disk or a lost connection. */
  readonly onError?: (error: Error) => void;
}

export function sqliteFileIn(folder: string): string {
  return join(folder, "realm.sqlite");
}

export function lockFileIn(folder: string): string {
  return join(folder, "realm.lock");
}

/** Every file that a realm keeps in its folder. */
function ownFilesIn(folder: string): string[] {
  return [...["", "-wal", "-shm"].map((suffix) => sqliteFileIn(folder) + suffix), lockFileIn(folder)];
}

export function openRealmDatabase({ data, databaseUrl }: Store, use: DatabaseUse = {}): Db {
  const { isServing = false, onError = () => undefined } = use;
  if (databaseUrl) {
    const statementMs = STATEMENT_MS[isServing ? "serving" : "other"];
    return new Kysely({ dialect: postgresDialect(databaseUrl, { statementMs, onError }) });
  }
  const file = sqliteFileIn(data);
  mkdirSync(data, { recursive: true, mode: 0o700 });
  // SQLite gives the files that it makes beside the database the mode of the database.
  createPrivate(file);
  for (const each of ownFilesIn(data)) makePrivate(each, onError);
  return new Kysely({ dialect: sqliteDialect(file, { lockWaitMs: LOCK_WAIT_MS, checkpoints: isServing, onError }) });
}
