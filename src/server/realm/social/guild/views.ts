import { SEARCH_LIMIT } from "../../../../net/api/admin.ts";
import type { Guild, GuildCard } from "../../../../net/api/guild.ts";
import { readTypedLine } from "../../../../net/api/plain-text.ts";
import { holds } from "../../admin/lists.ts";
import type { Realm } from "../../realm.ts";
import { withMemberDetails } from "../member-details.ts";
import { guildOf, successorIn } from "./membership.ts";
import { raidsView } from "./raids.ts";

const MOST_LISTED = 50;

export async function guildView(realm: Realm, heroId: string): Promise<Guild | null> {
  const guild = await guildOf(realm.db, heroId);
  if (!guild) return null;
  const { id, name, notice, rank } = guild;
  const applicants = realm.db
    .selectFrom("guild_applications")
    .innerJoin("heroes", "heroes.id", "hero_id")
    .select(["hero_id as heroId", "name", "level"])
    .where("guild_id", "=", id)
    .orderBy("guild_applications.created_at")
    .limit(MOST_LISTED);
  return {
    id,
    name,
    open: guild.open === 1,
    notice,
    rank,
    members: (await withMemberDetails(realm, guild.members)).map(([member, details]) => ({
      ...details,
      rank: member.rank,
    })),
    successor: successorIn(guild)?.name ?? null,
    applicants: rank === "member" ? [] : await applicants.execute(),
    ...(await raidsView(realm, id, heroId)),
  };
}

/** Those that he has applied to, then the largest. */
export async function guildCards({ db }: Realm, heroId: string, search: string): Promise<GuildCard[]> {
  const count = db.fn.countAll<number>().as("count");
  const rows = await db
    .selectFrom("guilds")
    .innerJoin("guild_members as head", (on) =>
      on.onRef("head.guild_id", "=", "guilds.id").on("head.rank", "=", "leader"),
    )
    .innerJoin("heroes", "heroes.id", "head.hero_id")
    .select((eb) => [
      "guilds.id",
      "guilds.name",
      "open",
      "heroes.name as leader",
      eb.selectFrom("guild_members").select(count).whereRef("guild_id", "=", "guilds.id").as("members"),
      "raids_won as raidsWon",
      eb
        .selectFrom("guild_applications")
        .select(count)
        .whereRef("guild_id", "=", "guilds.id")
        .where("hero_id", "=", heroId)
        .as("applied"),
    ])
    .where(holds(readTypedLine(search, SEARCH_LIMIT), "guilds.name_key"))
    .orderBy("applied", "desc")
    .orderBy("members", "desc")
    .orderBy("guilds.name_key")
    .limit(MOST_LISTED)
    .execute();
  return rows.map(({ open, members, applied, ...row }) => ({
    ...row,
    open: open === 1,
    members: members ?? 0,
    applied: Boolean(applied),
  }));
}
