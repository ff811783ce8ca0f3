import type { Selectable } from "kysely";
import { FOREVER } from "../../../../net/api/accounts.ts";
import { Refused } from "../../../../net/api/endpoint.ts";
import { outranks, RANKS, type Rank } from "../../../../net/api/guild.ts";
import type { Db, Tables } from "../../db/tables.ts";
import { idsOf, lock, pushTo, pushCompany, type SocialChange } from "../change.ts";

export interface Member {
  readonly hero_id: string;
  readonly rank: Rank;
  readonly name: string;
  readonly joined_at: number;
  readonly account_id: string;
  readonly banned_until: number | null;
}

/** A change of leader, by the names in it. */
export interface Succession {
  readonly guild: string;
  readonly oldLeader: string;
  readonly newLeader: string;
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
  const members = await db
    .selectFrom("guild_members")
    .innerJoin("heroes", "heroes.id", "hero_id")
    .innerJoin("accounts", "accounts.id", "account_id")
    .select(["hero_id", "rank", "heroes.name", "joined_at", "account_id", "banned_until"])
    .where("guild_id", "=", id)
    .orderBy("joined_at")
    .orderBy("hero_id")
    .execute();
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
export async function admit(
  change: SocialChange,
  guild: Roll,
  member: Pick<Member, "hero_id" | "rank">,
  ms: number,
): Promise<boolean> {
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
  pushTo(change, idsOf([...guild.members, member]), "guild");
  await replaceBannedLeader(change, guild.id);
  return true;
}

export async function giveRank(trx: Db, heroId: string, rank: Rank): Promise<void> {
  await trx.updateTable("guild_members").set({ rank }).where("hero_id", "=", heroId).execute();
}

function isBannedForGood({ banned_until }: Member): boolean {
  return (banned_until ?? 0) >= FOREVER;
}

/** Who follows the leader: the first on the roll who is not banned for good, or else the first. */
export function successorIn({ members }: Roll): Member | undefined {
  const others = members.filter(({ rank }) => rank !== "leader");
  return others.find((member) => !isBannedForGood(member)) ?? others[0];
}

export async function handOver(change: SocialChange, guild: Roll, to: Member, oldLeaderRank: Rank): Promise<void> {
  if (isBannedForGood(to)) throw new Refused("member_banned", { name: to.name });
  const leader = change.trx.updateTable("guild_members").where("guild_id", "=", guild.id).where("rank", "=", "leader");
  await leader.set({ rank: oldLeaderRank }).execute();
  await giveRank(change.trx, to.hero_id, "leader");
  pushTo(change, idsOf(guild.members), "guild");
}

/** A leader who is banned for good gives way as soon as the guild has a member who is not. */
export async function replaceBannedLeader(change: SocialChange, guildId: string): Promise<Succession | undefined> {
  await lock(change.trx, "guilds", guildId);
  const guild = await rollOf(change.trx, guildId);
  const [leader, successor] = guild ? [guild.members[0], successorIn(guild)] : [];
  if (!guild || !leader || !successor || !isBannedForGood(leader) || isBannedForGood(successor)) return undefined;
  await handOver(change, guild, successor, "member");
  return { guild: guild.name, oldLeader: leader.name, newLeader: successor.name };
}

export async function disband(change: SocialChange, { id, members }: Roll): Promise<void> {
  await change.trx.deleteFrom("guilds").where("id", "=", id).execute();
  pushCompany(change, idsOf(members), "guild");
}

/** A leader is followed by his successor, and the last member takes the guild with him. */
export async function removeMember(change: SocialChange, guild: Roll, heroId: string): Promise<void> {
  const successor = successorIn(guild);
  if (!successor) return disband(change, guild);
  await change.trx.deleteFrom("guild_members").where("hero_id", "=", heroId).execute();
  if (guild.members[0]?.hero_id === heroId) await giveRank(change.trx, successor.hero_id, "leader");
  change.orders.push({ type: "company", heroIds: [heroId] });
  pushTo(change, idsOf(guild.members), "guild");
}

export async function removeFromOwnGuild(change: SocialChange, heroId: string): Promise<void> {
  const guild = await guildOf(change.trx, heroId, true);
  if (guild) await removeMember(change, guild, heroId);
}
