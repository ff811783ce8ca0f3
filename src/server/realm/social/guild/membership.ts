import type { Selectable } from "kysely";
import { Refused } from "../../../../session/realm/api/endpoint.ts";
import { outranks, RANKS, type Rank } from "../../../../session/realm/api/guild.ts";
import type { Db, Tables } from "../../db/tables.ts";
import { idsOf, lock, tell, tellCompany, type Change } from "../change.ts";

export interface Member {
  readonly hero_id: string;
  readonly rank: Rank;
}

export interface Roll extends Selectable<Tables["guilds"]> {
  /** By rank, and in a rank the longest-standing first. */
  readonly members: readonly Member[];
}

/** A guild, and the rank in it of the one who asks. */
export type OwnRoll = Roll & { readonly rank: Rank };

export async function guildIdOf(db: Db, heroId: string): Promise<string | undefined> {
  const query = db.selectFrom("guild_members").select("guild_id").where("hero_id", "=", heroId);
  return (await query.executeTakeFirst())?.guild_id;
}

export async function rollOf(db: Db, id: string): Promise<Roll | null> {
  const guild = await db.selectFrom("guilds").selectAll().where("id", "=", id).executeTakeFirst();
  if (!guild) return null;
  const query = db.selectFrom("guild_members").select(["hero_id", "rank"]).where("guild_id", "=", id);
  const members = await query.orderBy("joined_at").orderBy("hero_id").execute();
  return { ...guild, members: members.sort((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank)) };
}

/** With `hold`, nobody else can change it until the transaction ends. */
export async function guildOf(db: Db, heroId: string, hold = false): Promise<OwnRoll | null> {
  const id = await guildIdOf(db, heroId);
  if (id === undefined) return null;
  if (hold) await lock(db, "guilds", id);
  const guild = await rollOf(db, id);
  const own = guild?.members.find(({ hero_id }) => hero_id === heroId);
  return guild && own ? { ...guild, rank: own.rank } : null;
}

export async function holdAs(trx: Db, heroId: string, least: Exclude<Rank, "member">): Promise<OwnRoll> {
  const guild = await guildOf(trx, heroId, true);
  if (!guild) throw new Refused("no_guild");
  if (outranks(least, guild.rank)) throw new Refused(least === "leader" ? "not_guild_leader" : "not_officer");
  return guild;
}

export function officersOf({ members }: Roll): string[] {
  return idsOf(members.filter(({ rank }) => rank !== "member"));
}

/** False if he has a guild already. */
export async function admit(change: Change, guild: Roll, member: Member, ms: number): Promise<boolean> {
  const { trx } = change;
  const admitted = await trx
    .insertInto("guild_members")
    .values({ ...member, guild_id: guild.id, joined_at: ms })
    .onConflict((conflict) => conflict.doNothing())
    .returning("hero_id")
    .executeTakeFirst();
  if (!admitted) return false;
  await trx.deleteFrom("guild_applications").where("hero_id", "=", member.hero_id).execute();
  change.orders.push({ type: "company", heroIds: [member.hero_id] });
  tell(change, idsOf([...guild.members, member]), "guild");
  return true;
}

export async function giveRank(trx: Db, heroId: string, rank: Rank): Promise<void> {
  await trx.updateTable("guild_members").set({ rank }).where("hero_id", "=", heroId).execute();
}

export async function disband(change: Change, { id, members }: Roll): Promise<void> {
  await change.trx.deleteFrom("guilds").where("id", "=", id).execute();
  await change.trx.deleteFrom("chat_lines").where("scope", "=", id).execute();
  tellCompany(change, idsOf(members), "guild");
}

/** A leader is followed by the first on the roll, and the last member takes the guild with him. */
export async function dismiss(change: Change, guild: Roll, heroId: string): Promise<void> {
  const first = guild.members.find(({ hero_id }) => hero_id !== heroId);
  if (!first) return disband(change, guild);
  await change.trx.deleteFrom("guild_members").where("hero_id", "=", heroId).execute();
  if (first.rank !== "leader") await giveRank(change.trx, first.hero_id, "leader");
  change.orders.push({ type: "company", heroIds: [heroId] });
  tell(change, idsOf(guild.members), "guild");
}

export async function leaveGuild(change: Change, heroId: string): Promise<void> {
  const guild = await guildOf(change.trx, heroId, true);
  if (guild) await dismiss(change, guild, heroId);
}
