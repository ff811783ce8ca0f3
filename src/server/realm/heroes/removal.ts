import { keepAnAdminBesides } from "../accounts/last-admin.ts";
import type { RoomOrder } from "../bus.ts";
import type { Realm } from "../realm.ts";
import { leaveCompany } from "../social/for-accounts.ts";

/** Deletes a hero, or an account with its heroes. A party or a guild that one of them led passes on. */
export async function removeForGood(realm: Realm, whose: "account" | "hero", id: string): Promise<void> {
  const orders: RoomOrder[] = [{ type: "kick", whose, id, reason: "hero_gone" }];
  await realm.db.transaction().execute(async (trx) => {
    if (whose === "account") await keepAnAdminBesides(trx, realm.now().ms, id);
    const heroes = await trx
      .selectFrom("heroes")
      .select("id")
      .where(whose === "hero" ? "id" : "account_id", "=", id)
      .execute();
    for (const hero of heroes) {
      orders.push(...(await leaveCompany(trx, hero.id)));
      await trx.deleteFrom("heroes").where("id", "=", hero.id).execute();
    }
    if (whose === "account") await trx.deleteFrom("accounts").where("id", "=", id).execute();
  });
  for (const order of orders) realm.bus.send(order);
}
