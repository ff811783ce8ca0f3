import { DAY_MIN } from "../../../data/schemas/adventure.ts";
import type { Goods } from "../../../data/schemas/goods.ts";
import { dayOf, momentOf } from "../../../progress/hero/clock.ts";
import type { Details } from "../../../net/api/endpoint.ts";
import { sendMail } from "../heroes/mail.ts";
import type { Realm } from "../realm.ts";
import type { SocialChange } from "./change.ts";

type What = "arena" | "raid";

function termsOf(realm: Realm, what: What): { period: number; most: number; renewsAt: number } {
  const { arena, raid } = realm.content.realm;
  const now = realm.now();
  const [days, most] = what === "arena" ? [1, arena.paid_a_day] : [raid.period_days, 1];
  // A period is known by its first day, which stays meaningful when its length is changed.
  const period = Math.floor(dayOf(now) / days) * days;
  return { period, most, renewsAt: momentOf((period + days) * DAY_MIN, now) };
}

export async function payoutsLeft(
  realm: Realm,
  heroId: string,
  what: What,
): Promise<{ left: number; renewsAt: number }> {
  const { period, most, renewsAt } = termsOf(realm, what);
  const paid = await realm.db
    .selectFrom("payouts")
    .select("count")
    .where("hero_id", "=", heroId)
    .where("what", "=", what)
    .where("period", ">=", period)
    .executeTakeFirst();
  return { left: Math.max(0, most - (paid?.count ?? 0)), renewsAt };
}

/** Mails the goods, unless he has had all that this period allows. */
export async function payOut(
  realm: Realm,
  { trx, orders }: SocialChange,
  { heroId, what, goods, note }: { heroId: string; what: What; goods: Goods; note: Details },
): Promise<void> {
  const { period, most } = termsOf(realm, what);
  const { count } = await trx
    .insertInto("payouts")
    .values({ hero_id: heroId, what, period, count: 1 })
    .onConflict((conflict) =>
      conflict.columns(["hero_id", "what"]).doUpdateSet((eb) => ({
        count: eb
          .case()
          .when("payouts.period", "<", period)
          .then(1)
          .else(eb("payouts.count", "+", 1))
          .end(),
        period,
      })),
    )
    .returning("count")
    .executeTakeFirstOrThrow();
  if (count > most) return;
  await sendMail(trx, realm.now(), { heroIds: [heroId], kind: what, note, goods });
  orders.push({ type: "mail", to: { only: [heroId] } });
}
