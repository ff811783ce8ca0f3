import type { RoomOrder } from "../bus.ts";
import type { Db } from "../db/tables.ts";
import type { Realm } from "../realm.ts";
import { withdraw } from "./arena/queue.ts";
import { arenaView } from "./arena/serve.ts";
import type { SocialChange } from "./change.ts";
import { topUpsOf } from "./codes.ts";
import { guildOf, removeFromOwnGuild, replaceBannedLeader, type Succession } from "./guild/membership.ts";
import { removeFromOwnParty } from "./parties.ts";

/** Before a hero is deleted: hands on what he leads. Send the orders after the commit. */
export async function leaveCompany(trx: Db, heroId: string): Promise<RoomOrder[]> {
  const change: SocialChange = { trx, orders: [] };
  await withdraw(change, heroId);
  await removeFromOwnParty(change, heroId);
  await removeFromOwnGuild(change, heroId);
  return change.orders;
}

/** For an account that is banned for good. Its heroes would hold their places, and the lead, for ever. */
export async function leaveParties(change: SocialChange, accountId: string): Promise<void> {
  const heroes = await change.trx.selectFrom("heroes").select("id").where("account_id", "=", accountId).execute();
  for (const { id } of heroes) await removeFromOwnParty(change, id);
}

/** Gives the guilds of the account's heroes that have a new leader, because the old one is banned for good. */
export async function passOnLeadership(change: SocialChange, accountId: string): Promise<Succession[]> {
  const guilds = await change.trx
    .selectFrom("guild_members")
    .innerJoin("heroes", "heroes.id", "hero_id")
    .select("guild_id")
    .distinct()
    .where("account_id", "=", accountId)
    .orderBy("guild_id")
    .execute();
  const successions = [];
  for (const { guild_id } of guilds) successions.push(await replaceBannedLeader(change, guild_id));
  return successions.filter((succession) => succession !== undefined);
}

async function heroData(realm: Realm, { id, name }: { id: string; name: string }): Promise<object> {
  const guild = await guildOf(realm.db, id);
  const { standings, matches } = await arenaView(realm, id);
  const chat = await realm.db
    .selectFrom("chat_lines")
    .select(["channel", "text", "created_at as at"])
    .where("hero_id", "=", id)
    .orderBy("created_at")
    .execute();
  return { id, name, guild: guild && { name: guild.name, rank: guild.rank }, arena: { standings, matches }, chat };
}

/** For an account's export. It has no other player's words. */
export async function socialDataOf(realm: Realm, accountId: string): Promise<object> {
  const { db } = realm;
  const heroes = await db.selectFrom("heroes").select(["id", "name"]).where("account_id", "=", accountId).execute();
  return {
    heroes: await Promise.all(heroes.map((hero) => heroData(realm, hero))),
    chatOfDeletedHeroes: await db
      .selectFrom("chat_lines")
      .select(["hero_name as hero", "channel", "text", "created_at as at"])
      .where("account_id", "=", accountId)
      .where("hero_id", "is", null)
      .orderBy("created_at")
      .execute(),
    blocked: await db
      .selectFrom("blocks")
      .select(["name", "created_at as at"])
      .where("account_id", "=", accountId)
      .execute(),
    reports: await db
      .selectFrom("reports")
      .select(["hero_name as about", "reason", "created_at as at"])
      .where("reporter_id", "=", accountId)
      .execute(),
    topUps: await topUpsOf(db, accountId),
  };
}
