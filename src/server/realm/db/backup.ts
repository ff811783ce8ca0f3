import { sql } from "kysely";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { migrationsIn } from "./migrate.ts";
import { replaceFile } from "./replace-file.ts";
import type { Db } from "./tables.ts";

export const BACKUP_FORMAT = "castle-war-realm";
export const BACKUP_VERSION = 1;
const ROWS_A_LINE = 200;

export type Row = Record<string, string | number | null>;
export type Engine = "sqlite" | "postgres";

async function referencesIn(db: Db, engine: Engine): Promise<{ child: string; parent: string }[]> {
  const query =
    engine === "sqlite"
      ? sql`select m.name as child, f."table" as parent from sqlite_master m, pragma_foreign_key_list(m.name) f`
      : sql`select conrelid::regclass::text as child, confrelid::regclass::text as parent from pg_constraint where contype = 'f'`;
  return (await query.execute(db)).rows as { child: string; parent: string }[];
}

/** Each table comes after those that it refers to. */
export async function tablesInOrder(db: Db, engine: Engine): Promise<string[]> {
  const references = await referencesIn(db, engine);
  const ordered = new Set<string>();
  function add(table: string): void {
    for (const { child, parent } of references) if (child === table && parent !== table) add(parent);
    ordered.add(table);
  }
  for (const { name, isView } of await db.introspection.getTables()) if (!isView) add(name);
  return [...ordered];
}

async function* sqlitePages(db: Db, table: string): AsyncGenerator<Row[]> {
  for (let after = 0; ;) {
    const { rows } = await sql<Row>`select rowid as backup_rowid, * from ${sql.table(table)}
      where rowid > ${after} order by rowid limit ${ROWS_A_LINE}`.execute(db);
    if (rows.length === 0) return;
    after = Number(rows.at(-1)?.backup_rowid);
    for (const row of rows) delete row.backup_rowid;
    yield rows;
  }
}

async function* postgresPages(db: Db, table: string): AsyncGenerator<Row[]> {
  await sql`declare backup cursor for select * from ${sql.table(table)}`.execute(db);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(ROWS_A_LINE)} from backup`.execute(db);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close backup`.execute(db);
}

/** Writes every row as it was at one moment, without holding up a realm that runs. Gives the count of rows. */
export async function writeBackup(database: Db, engine: Engine, file: string): Promise<number> {
  let count = 0;
  async function* lines(db: Db): AsyncGenerator<string> {
    const line = (value: object): string => `${JSON.stringify(value)}\n`;
    yield line({ format: BACKUP_FORMAT, version: BACKUP_VERSION, migrations: await migrationsIn(db) });
    for (const table of await tablesInOrder(db, engine)) {
      for await (const rows of (engine === "sqlite" ? sqlitePages : postgresPages)(db, table)) {
        count += rows.length;
        yield line({ table, rows });
      }
    }
    yield line({ count });
  }

  const snapshot = database.transaction().setIsolationLevel("repeatable read").setAccessMode("read only");
  await replaceFile(file, (output) => snapshot.execute((db) => pipeline(lines(db), createGzip(), output)));
  return count;
}
