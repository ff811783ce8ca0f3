import { find } from "../../../data/lookup.ts";
import { sendGift } from "../../../net/api/admin-goods.ts";
import { Refused } from "../../../net/api/endpoint.ts";
import { onceFor } from "../accounts/once.ts";
import { newId } from "../db/ids.ts";
import { sendMail } from "../heroes/mail.ts";
import type { Routes } from "../http/routes.ts";
import type { Realm } from "../realm.ts";
import { audit, onDuty, type Duty } from "./duty.ts";

export function serveGifts(routes: Routes, realm: Realm): void {
  routes.staff("admin", sendGift, (input, caller) => {
    const { giftId = newId(), to, note, goods } = input;
    const { items, ...amounts } = goods;
    if (items.length === 0 && Object.values(amounts).every((amount) => amount === 0)) throw new Refused("empty_gift");
    const stranger = items.find(({ item }) => !find(realm.content.items, item));
    if (stranger) throw new Refused("unknown_item", { name: stranger.item });

    const send = async (duty: Duty): Promise<{ heroes: number }> => {
      const all = duty.trx.selectFrom("heroes").select(["id", "name"]).orderBy("name_key");
      const heroes = await (to === "all" ? all : all.where("id", "in", to)).execute();
      if (to !== "all" && heroes.length < new Set(to).size) throw new Refused("hero_gone");
      const heroIds = heroes.map(({ id }) => id);
      const names = to === "all" ? "" : heroes.map(({ name }) => name).join(", ");
      const stacks = items.map(({ item, count }) => `${item} × ${count}`).join(", ");
      const details = { heroes: heroes.length, ...amounts, items: stacks, note };
      if (await audit(duty, "gift", names, details, `gift:${giftId}`)) {
        await sendMail(duty.trx, duty.now, { heroIds, kind: "gift", note, goods });
        duty.orders.push({ type: "mail", to: to === "all" ? { allBut: [] } : { only: heroIds } });
      }
      return { heroes: heroes.length };
    };
    return onDuty(realm, caller.account, send, onceFor(realm, caller, input));
  });
}
