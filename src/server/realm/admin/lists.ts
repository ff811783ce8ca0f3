import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from "kysely";
import { DAY_MIN } from "../../../data/schemas/adventure.ts";
import { MINUTE_MS } from "../../../progress/hero/clock.ts";
import { PAGE_ROWS, type Page } from "../../../session/realm/api/admin.ts";
import { foldName } from "../../../session/realm/api/names.ts";
import type { Realm } from "../realm.ts";

export async function pageOf<Db, Table extends keyof Db, Row>(
  query: SelectQueryBuilder<Db, Table, Row>,
  page: number,
): Promise<Page<Row>> {
  const rows = (await query
    .limit(PAGE_ROWS + 1)
    .offset(page * PAGE_ROWS)
    .execute()) as Row[];
  return { rows: rows.slice(0, PAGE_ROWS), more: rows.length > PAGE_ROWS };
}

/** Whether one of the columns has the text in it. A column `name_key` is searched as names are compared. */
export function holds(text: string, ...columns: readonly string[]): RawBuilder<SqlBool> {
  if (text === "") return sql`1 = 1`;
  const tests = columns.map((column) => {
    const sought = column.endsWith("name_key") ? foldName(text) || text : text;
    return sql`lower(${sql.ref(column)}) like lower(${`%${sought.replace(/[!%_]/g, "!$&")}%`}) escape '!'`;
  });
  return sql`(${sql.join(tests, sql` or `)})`;
}

/** The moment that many days ago; with none, the beginning. */
export function since(realm: Realm, days: number | undefined): number {
  return days === undefined ? 0 : realm.now().ms - days * DAY_MIN * MINUTE_MS;
}

export const ROW_COUNT = sql<number>`count(*)`.as("count");

export async function countOf<Db, Table extends keyof Db>(
  query: SelectQueryBuilder<Db, Table, object>,
): Promise<number> {
  return ((await query.select(ROW_COUNT).executeTakeFirstOrThrow()) as { count: number }).count;
}
