import type { Selectable } from "kysely";
import type { Role } from "../../../net/api/accounts.ts";
import { Refused } from "../../../net/api/endpoint.ts";
import { foldName } from "../../../net/api/names.ts";
import { newId } from "../db/ids.ts";
import type { Db, Tables } from "../db/tables.ts";
import { isNameTaken, nameColumns } from "./look-alikes.ts";

export type StoredAccount = Selectable<Tables["accounts"]>;

/** The account whose name reads like this one. */
export function accountNamed(db: Db, name: string): Promise<StoredAccount | undefined> {
  return db.selectFrom("accounts").selectAll().where("name_key", "=", foldName(name)).executeTakeFirst();
}

export async function addAccount(
  db: Db,
  ms: number,
  account: { name: string; password_hash: string; role: Role },
): Promise<StoredAccount> {
  if (await isNameTaken(db, "accounts", account.name)) throw new Refused("name_taken");
  const row = await db
    .insertInto("accounts")
    .values({ ...account, ...nameColumns(account.name), id: newId(), created_at: ms, seen_at: ms })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!row) throw new Refused("name_taken");
  return row;
}
