import { Refused } from "../../../net/api/endpoint.ts";
import type { Db } from "../db/tables.ts";

/**
 * Refuses if the account is the last admin who can still act. Call it in the transaction that would demote, ban or
 * delete him. Writing every admin's row makes two admins who go at once take turns, so that the second is refused.
 */
export async function keepAnAdminBesides(trx: Db, ms: number, accountId: string): Promise<void> {
  const admins = await trx
    .updateTable("accounts")
    .set({ role: "admin" })
    .where("role", "=", "admin")
    .returning(["id", "name", "banned_until"])
    .execute();
  const target = admins.find(({ id }) => id === accountId);
  const remains = admins.some(({ id, banned_until }) => id !== accountId && (banned_until ?? 0) <= ms);
  if (target && !remains) throw new Refused("only_admin_left", { name: target.name });
}
