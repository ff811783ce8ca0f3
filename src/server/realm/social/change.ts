import { sql } from "kysely";
import type { Push } from "../../../net/api/pushes.ts";
import { everyTime, type Once } from "../accounts/once.ts";
import type { RoomOrder } from "../bus.ts";
import type { Db } from "../db/tables.ts";
import type { Realm } from "../realm.ts";

/** A transaction, and what the rooms are to be told once it has committed. */
export interface SocialChange {
  readonly trx: Db;
  readonly orders: RoomOrder[];
}

export async function change<T>(
  realm: Realm,
  work: (change: SocialChange) => Promise<T>,
  once: Once = everyTime,
): Promise<T> {
  const orders: RoomOrder[] = [];
  const answer = await realm.db.transaction().execute((trx) => once(trx, () => work({ trx, orders })));
  for (const order of orders) realm.bus.send(order);
  return answer;
}

/** For a route that answers nothing. */
export async function perform(
  realm: Realm,
  work: (change: SocialChange) => Promise<unknown>,
  once?: Once,
): Promise<null> {
  await change(realm, work, once);
  return null;
}

/**
 * Makes other changes of the same thing wait for this one, in every process. What is read after it is current.
 * It is a write because SQLite has no `for update`.
 */
export async function lock(trx: Db, table: "parties" | "guilds" | "arena", id: string): Promise<void> {
  await sql`update ${sql.table(table)} set id = id where id = ${id}`.execute(trx);
}

export function pushTo(
  { orders }: SocialChange,
  heroIds: readonly string[],
  what: (Push & { type: "changed" })["what"],
): void {
  if (heroIds.length > 0) orders.push({ type: "push", to: { only: heroIds }, push: { type: "changed", what } });
}

/** For a change that rooms show too. */
export function pushCompany(change: SocialChange, heroIds: readonly string[], what: "party" | "guild"): void {
  change.orders.push({ type: "company", heroIds });
  pushTo(change, heroIds, what);
}

export function idsOf(rows: readonly { readonly hero_id: string }[]): string[] {
  return rows.map(({ hero_id }) => hero_id);
}
