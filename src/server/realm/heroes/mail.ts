import type { Selectable } from "kysely";
import { goods as goodsSchema, type Goods } from "../../../data/schemas/goods.ts";
import type { Now } from "../../../progress/hero/clock.ts";
import type { Details } from "../../../net/api/endpoint.ts";
import { newId } from "../db/ids.ts";
import type { Db, Tables } from "../db/tables.ts";
import type { Realm } from "../realm.ts";

/** Well within the parameters that one statement may have. */
const ROWS_AT_ONCE = 500;

export interface Mail {
  readonly id: string;
  /** Why it was sent, such as `gift` or `arena`. */
  readonly kind: string;
  /** The sender's own words, or the details for the text of its kind. */
  readonly note: string | Details;
  readonly goods: Goods;
  readonly vipPoints: number;
  /** The room claims it without waiting for the player. */
  readonly instant: boolean;
  readonly createdAt: number;
  readonly claimedAt: number | null;
}

export interface Posting extends Partial<Pick<Mail, "note" | "vipPoints" | "instant">> {
  readonly heroIds: readonly string[];
  readonly kind: string;
  readonly goods?: Partial<Goods>;
}

/** One mail for each of the heroes that still exists. Gives their ids. After the commit, tell the bus. */
export async function sendMail(db: Db, now: Now, posting: Posting): Promise<string[]> {
  const shared = {
    kind: posting.kind,
    note: JSON.stringify(posting.note ?? ""),
    goods: JSON.stringify(goodsSchema.parse(posting.goods ?? {})),
    vip_points: posting.vipPoints ?? 0,
    instant: posting.instant ? 1 : 0,
    created_at: now.ms,
  } as const;
  const heroIds = [...new Set(posting.heroIds)];
  const sent: string[] = [];
  while (heroIds.length > 0) {
    const some = heroIds.splice(0, ROWS_AT_ONCE);
    const heroes = await db.selectFrom("heroes").select("id").where("id", "in", some).execute();
    const rows = heroes.map((hero) => ({ ...shared, id: newId(), hero_id: hero.id }));
    if (rows.length > 0) await db.insertInto("mail").values(rows).execute();
    sent.push(...rows.map(({ id }) => id));
  }
  return sent;
}

export function readMail(row: Selectable<Tables["mail"]>): Mail {
  return {
    id: row.id,
    kind: row.kind,
    note: JSON.parse(row.note) as Mail["note"],
    goods: JSON.parse(row.goods) as Goods,
    vipPoints: row.vip_points,
    instant: row.instant === 1,
    createdAt: row.created_at,
    claimedAt: row.claimed_at,
  };
}

/** The oldest first. */
export async function unclaimedMail({ db }: Realm, heroId: string): Promise<Mail[]> {
  const rows = await db
    .selectFrom("mail")
    .selectAll()
    .where("hero_id", "=", heroId)
    .where("claimed_at", "is", null)
    .orderBy("created_at")
    .orderBy("id")
    .execute();
  return rows.map(readMail);
}
