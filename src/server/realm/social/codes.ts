import { createHash, randomInt } from "node:crypto";
import { foldForSearch, readNumeral } from "../../../data/typed-text.ts";
import type { Now } from "../../../progress/hero/clock.ts";
import { Refused } from "../../../net/api/endpoint.ts";
import type { TopUp } from "../../../net/api/mail.ts";
import { newId } from "../db/ids.ts";
import type { Db } from "../db/tables.ts";
import { sendMail } from "../heroes/mail.ts";
import type { HeroCaller } from "../http/routes.ts";
import type { Realm } from "../realm.ts";
import type { SocialChange } from "./change.ts";

/** Crockford's, which lacks the letters that look like digits. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/** 80 bits, so that a plain hash is enough to store. */
const LENGTH = 16;
const GROUP = 4;

export interface Issue {
  readonly count: number;
  readonly jewels: number;
  readonly vipPoints: number;
  readonly note: string;
  readonly expiresAt: number | null;
  /** An account's id. */
  readonly by: string | null;
}

function foldCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/\p{Nd}/gu, (digit) => String(readNumeral(digit) ?? digit))
    .replace(/[\s\p{Cf}\p{Pd}\u0640\u2212_.]/gu, "")
    .toUpperCase()
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
}

/** What `codes.hash` holds, however the code is typed. */
export function hashCode(typed: string): string {
  return createHash("sha256").update(foldCode(typed)).digest("hex");
}

function newCode(): string {
  const group = (): string => Array.from({ length: GROUP }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join("");
  return Array.from({ length: LENGTH / GROUP }, group).join("-");
}

/** The codes are returned only this once. */
export async function issueCodes(trx: Db, now: Now, issue: Issue): Promise<{ batch: string; codes: string[] }> {
  const { count, jewels, vipPoints, note, expiresAt, by } = issue;
  const batch = newId();
  const codes = Array.from({ length: count }, newCode);
  const terms = {
    batch,
    jewels,
    vip_points: vipPoints,
    note,
    search_text: foldForSearch(note),
    created_by: by,
    created_at: now.ms,
    expires_at: expiresAt,
  };
  const rows = codes.map((code) => ({ ...terms, id: newId(), hash: hashCode(code), hint: code.slice(-GROUP) }));
  await trx.insertInto("codes").values(rows).execute();
  return { batch, codes };
}

export async function redeem(
  realm: Realm,
  { trx, orders }: SocialChange,
  caller: HeroCaller,
  typed: string,
): Promise<TopUp> {
  const { hero, account } = caller;
  const now = realm.now();
  if (foldCode(typed).length !== LENGTH) throw new Refused("code_length", { length: LENGTH });
  const hash = hashCode(typed);
  const code = await trx
    .updateTable("codes")
    .set({ redeemed_at: now.ms })
    .where("hash", "=", hash)
    .where("redeemed_at", "is", null)
    .where("revoked_at", "is", null)
    .where((eb) => eb.or([eb("expires_at", "is", null), eb("expires_at", ">", now.ms)]))
    .returningAll()
    .executeTakeFirst();
  if (!code) {
    const known = await trx.selectFrom("codes").selectAll().where("hash", "=", hash).executeTakeFirst();
    if (!known) throw new Refused("code_unknown");
    if (known.redeemed_at !== null) throw new Refused("code_used");
    throw new Refused(known.revoked_at === null ? "code_expired" : "code_revoked");
  }
  const { id, jewels, vip_points, hint } = code;
  await trx
    .insertInto("ledger")
    .values({
      id: newId(),
      code_id: id,
      account_id: account.id,
      hero_id: hero.id,
      jewels,
      vip_points,
      created_at: now.ms,
    })
    .execute();
  await sendMail(trx, now, {
    heroIds: [hero.id],
    kind: "top_up",
    goods: { jewels },
    vipPoints: vip_points,
    instant: true,
  });
  orders.push({ type: "mail", to: { only: [hero.id] } });
  return { jewels, vipPoints: vip_points, at: now.ms, hint, hero: hero.name };
}

export function topUpsOf(db: Db, accountId: string): Promise<TopUp[]> {
  return db
    .selectFrom("ledger")
    .innerJoin("codes", "codes.id", "code_id")
    .leftJoin("heroes", "heroes.id", "hero_id")
    .select([
      "ledger.jewels",
      "ledger.vip_points as vipPoints",
      "ledger.created_at as at",
      "hint",
      "heroes.name as hero",
    ])
    .where("ledger.account_id", "=", accountId)
    .orderBy("ledger.created_at", "desc")
    .execute();
}
