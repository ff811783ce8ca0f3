import type { AccountExport } from "../../../net/api/accounts.ts";
import { readHero } from "../heroes/leases.ts";
import { readMail } from "../heroes/mail.ts";
import type { Realm } from "../realm.ts";
import { socialDataOf } from "../social/for-accounts.ts";
import { sessionsOf, type Caller } from "./sessions.ts";

/** All that the realm holds of an account, but for the hashes of its password and its tokens. */
export async function exportOf(realm: Realm, caller: Caller): Promise<AccountExport> {
  const { db } = realm;
  const { id } = caller.account;
  const account = await db
    .selectFrom("accounts")
    .select(["id", "name", "role", "created_at as createdAt", "seen_at as seenAt"])
    .select(["banned_until as bannedUntil", "ban_reason as banReason", "muted_until as mutedUntil"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  const ownHeroes = db.selectFrom("heroes").where("account_id", "=", id);
  const heroes = await ownHeroes.selectAll().orderBy("created_at").orderBy("slot").execute();
  const mail = await db
    .selectFrom("mail")
    .selectAll()
    .where("hero_id", "in", ownHeroes.select("id"))
    .orderBy("created_at")
    .execute();
  return {
    format: "castle-war-account",
    version: 1,
    exportedAt: realm.now().ms,
    account,
    sessions: await sessionsOf(realm, caller),
    heroes: heroes.map((row) => ({
      createdAt: row.created_at,
      hero: readHero(row.document),
      mail: mail.filter(({ hero_id }) => hero_id === row.id).map(readMail),
    })),
    company: await socialDataOf(realm, id),
    gates: await db
      .selectFrom("entry_notes")
      .select(["at", "hero_id as heroId", "region", "bundle_id as bundleId", "what"])
      .where("hero_id", "in", ownHeroes.select("id"))
      .orderBy("at")
      .execute(),
  };
}
