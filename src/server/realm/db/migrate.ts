import { DEFAULT_MIGRATION_TABLE, Migrator, sql } from "kysely";
import { Refusal } from "../../../sim/errors.ts";
import { MIGRATIONS } from "./migrations.ts";
import type { Db } from "./tables.ts";

/** The names of the migrations that have run, in order. */
export async function migrationsIn(db: Db): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return [];
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
  return rows.map(({ name }) => name).sort();
}

export function refuseNewer(migrations: readonly string[]): void {
  const unknown = migrations.find((name) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown === undefined) return;
  throw new Refusal({
    ar: `هذه البيانات كتبها إصدار أحدث من حرب القلاع (${unknown}). حدّث اللعبة لتفتحها؛ لم يتغيّر فيها شيء.`,
    en: `A newer Castle War wrote this data (${unknown}). Update the game to open it; nothing was changed.`,
  });
}

/** All or nothing, and under the database's own lock: a process that starts at the same moment waits its turn. */
export async function migrate(db: Db, migrations = MIGRATIONS): Promise<void> {
  refuseNewer(await migrationsIn(db));
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error as Error;
}
