import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from "kysely";
import { DAY_MIN } from "../../../data/schemas/adventure.ts";
import { foldForSearch } from "../../../data/typed-text.ts";
import { MINUTE_MS } from "../../../progress/hero/clock.ts";
import { PAGE_ROWS, type Page } from "../../../net/api/admin.ts";
import { foldName } from "../../../net/api/names.ts";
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

function contains(column: string, text: string): RawBuilder<SqlBool> {
  return sql`lower(${sql.ref(column)}) like ${`%${text.replace(/[!%_]/g, "!$&")}%`} escape '!'`;
}

/**
 * Whether every word of the search is in one of the columns, in any order. A column `name_key` is searched as names
 * are compared. Any other must hold ASCII, or what `foldForSearch` gave.
 */
export function holds(search: string, ...columns: readonly string[]): RawBuilder<SqlBool> {
  const words = search.split(/\s+/).map((word) => {
    const tests = columns.map((column) =>
      contains(column, (column.endsWith("name_key") && foldName(word)) || foldForSearch(word)),
    );
    return sql`(${sql.join(tests, sql` or `)})`;
  });
  return search === "" ? sql`1 = 1` : sql`(${sql.join(words, sql` and `)})`;
}

/** The moment that many days ago; with none, the beginning. */
export function since(realm: Realm, days: number | undefined): number {
  return days === undefined ? 0 : realm.now().ms - days * DAY_MIN * MINUTE_MS;
}

export const ROW_COUNT = sql<number>`count(*)`.as("count");

export async function countRows<Db, Table extends keyof Db>(
  query: SelectQueryBuilder<Db, Table, object>,
): Promise<number> {
  return ((await query.select(ROW_COUNT).executeTakeFirstOrThrow()) as { count: number }).count;
}
