import { sql, type Kysely } from "kysely";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import * as z from "zod/mini";
import { Refusal } from "../../../sim/errors.ts";
import { causeOf } from "../faults.ts";
import { BACKUP_FORMAT, BACKUP_VERSION, tablesInOrder, type Engine, type Row } from "./backup.ts";
import { migrate, migrationsIn, refuseNewer } from "./migrate.ts";
import { MIGRATIONS } from "./migrations.ts";
import type { Db } from "./tables.ts";

const head = z.object({ format: z.literal(BACKUP_FORMAT), version: z.int(), migrations: z.array(z.string()) });
const part = z.union([
  z.object({ table: z.string(), rows: z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()]))) }),
  z.object({ count: z.int() }),
]);

function unreadable(file: string, cause?: string): Refusal {
  const why = cause ? ` (${cause})` : "";
  return new Refusal({
    ar: `الملف ${file} ليس نسخة احتياطية سليمة من مملكة${why}. لم يُستعَد شيء.`,
    en: `${file} is not a whole backup of a realm${why}. Nothing was restored.`,
  });
}

/** `node:readline` would not do: in newer Nodes it also ends a line at U+2028 and U+2029, which JSON leaves as they are. */
async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let begun = "";
  for await (const chunk of chunks) {
    const [first = "", ...more] = decoder.decode(chunk, { stream: true }).split("\n");
    const lines = [begun + first, ...more];
    begun = lines.pop() ?? "";
    yield* lines;
  }
  begun += decoder.decode();
  if (begun !== "") yield begun;
}

async function* valuesIn(file: string): AsyncGenerator<unknown, void> {
  // A failure of either stream reaches the loop below.
  const input = pipeline(createReadStream(file), createGunzip(), () => undefined);
  try {
    for await (const line of linesOf(input)) yield JSON.parse(line);
  } catch (error) {
    throw unreadable(file, causeOf(error));
  } finally {
    input.destroy();
  }
}

async function refuseUsed(db: Db, migrations: readonly string[]): Promise<void> {
  const had = await migrationsIn(db);
  const account = had.length > 0 && (await db.selectFrom("accounts").select("id").limit(1).executeTakeFirst());
  if (!account && had.every((name) => migrations.includes(name))) return;
  throw new Refusal({
    ar: "في هذا المكان مملكة قائمة، والاستعادة لا تكتب فوقها. اختر مجلّدًا جديدًا في --data أو قاعدة بيانات فارغة.",
    en: "There is a realm here already, and restoring overwrites nothing. Choose a new --data folder or an empty database.",
  });
}

/** Fills an empty database of either engine from a backup, whole or not at all. Gives the count of rows. */
export async function restoreBackup(db: Db, engine: Engine, file: string): Promise<number> {
  const values = valuesIn(file);
  const first = head.safeParse((await values.next()).value).data;
  if (!first) throw unreadable(file);
  const { version, migrations } = first;
  refuseNewer(version > BACKUP_VERSION ? [`${BACKUP_FORMAT} ${version}`] : migrations);
  await refuseUsed(db, migrations);
  await migrate(db, Object.fromEntries(Object.entries(MIGRATIONS).filter(([name]) => migrations.includes(name))));
  const tables = await tablesInOrder(db, engine);

  let count = 0;
  await (db as unknown as Kysely<Record<string, Row>>).transaction().execute(async (trx) => {
    // A migration may have put rows there.
    for (const table of tables.toReversed()) await sql`delete from ${sql.table(table)}`.execute(trx);
    let stated: number | undefined;
    for await (const value of values) {
      const line = part.safeParse(value).data;
      if (!line || ("table" in line && !tables.includes(line.table))) throw unreadable(file);
      if ("count" in line) stated = line.count;
      else {
        await trx.insertInto(line.table).values(line.rows).execute();
        count += line.rows.length;
      }
    }
    if (stated !== count) throw unreadable(file);
  });
  await migrate(db);
  return count;
}
