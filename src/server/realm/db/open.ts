import { Kysely } from "kysely";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { RealmOptions } from "../options.ts";
import { postgresDialect } from "./postgres.ts";
import { sqliteDialect } from "./sqlite.ts";
import type { Db } from "./tables.ts";

export type Store = Pick<RealmOptions, "data" | "databaseUrl">;

export function sqliteFileIn(folder: string): string {
  return join(folder, "realm.sqlite");
}

export function openDatabase({ data, databaseUrl }: Store, onError: (error: Error) => void = () => undefined): Db {
  if (databaseUrl) return new Kysely({ dialect: postgresDialect(databaseUrl, onError) });
  mkdirSync(data, { recursive: true, mode: 0o700 });
  return new Kysely({ dialect: sqliteDialect(sqliteFileIn(data)) });
}
