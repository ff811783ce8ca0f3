import * as api from "../../../net/api/admin-guilds.ts";
import { Refused } from "../../../net/api/endpoint.ts";
import { GUILD_NAME } from "../../../net/api/guild.ts";
import { readName } from "../../../net/api/names.ts";
import { isNameTaken, nameColumns } from "../accounts/look-alikes.ts";
import type { Db } from "../db/tables.ts";
import type { Routes } from "../http/routes.ts";
import type { Realm } from "../realm.ts";
import { idsOf, lock, pushTo, pushCompany } from "../social/change.ts";
import { disband, handOver, rollOf, type Member, type Roll } from "../social/guild/membership.ts";
import { audit, checkMayActOn, handled, type Duty } from "./duty.ts";
import { holds, pageOf, ROW_COUNT } from "./lists.ts";
import { accountWith } from "./standing.ts";

async function rollWith(db: Db, guildId: string): Promise<Roll> {
  const guild = await rollOf(db, guildId);
  if (!guild) throw new Refused("guild_gone");
  return guild;
}

async function checkMayActOnMember(duty: Duty, member: Member | undefined): Promise<void> {
  if (member) checkMayActOn(duty, await accountWith(duty.trx, member.account_id));
}

/** To act on a guild is to act on its leader. */
async function holdGuild(duty: Duty, guildId: string): Promise<Roll> {
  await lock(duty.trx, "guilds", guildId);
  const guild = await rollWith(duty.trx, guildId);
  await checkMayActOnMember(duty, guild.members[0]);
  return guild;
}

async function rename(duty: Duty, guildId: string, name: string): Promise<void> {
  const guild = await holdGuild(duty, guildId);
  if (name === guild.name) return;
  if (await isNameTaken(duty.trx, "guilds", name, guildId)) throw new Refused("guild_name_taken");
  await duty.trx.updateTable("guilds").set(nameColumns(name)).where("id", "=", guildId).execute();
  await audit(duty, "guild_rename", guild.name, { newName: name });
  pushCompany(duty, idsOf(guild.members), "guild");
}

async function appoint(duty: Duty, guildId: string, heroId: string): Promise<void> {
  const guild = await holdGuild(duty, guildId);
  const member = guild.members.find(({ hero_id }) => hero_id === heroId);
  if (!member) throw new Refused("not_a_member");
  if (member.rank === "leader") return;
  await checkMayActOnMember(duty, member);
  // An officer could go on doing what the staff have stepped in to stop.
  await handOver(duty, guild, member, "member");
  await audit(duty, "guild_hand_over", guild.name, { oldLeader: guild.members[0]?.name ?? "", newLeader: member.name });
}

async function clearNotice(duty: Duty, guildId: string): Promise<void> {
  const { name, notice, members } = await holdGuild(duty, guildId);
  if (notice === "") return;
  await duty.trx.updateTable("guilds").set({ notice: "" }).where("id", "=", guildId).execute();
  await audit(duty, "guild_notice", name, { notice });
  pushTo(duty, idsOf(members), "guild");
}

async function remove(duty: Duty, guildId: string): Promise<void> {
  const guild = await holdGuild(duty, guildId);
  await disband(duty, guild);
  await audit(duty, "guild_remove", guild.name, { leader: guild.members[0]?.name ?? "", heroes: guild.members.length });
}

export function serveStaffGuilds(routes: Routes, realm: Realm): void {
  const { db } = realm;
  routes.staff("gm", api.listAllGuilds, ({ search, page }) => {
    const query = db
      .selectFrom("guilds")
      .innerJoin("guild_members as head", (on) =>
        on.onRef("head.guild_id", "=", "guilds.id").on("head.rank", "=", "leader"),
      )
      .innerJoin("heroes", "heroes.id", "head.hero_id")
      .select(["guilds.id", "guilds.name", "guilds.created_at as createdAt"])
      .select(["heroes.id as leaderId", "heroes.name as leader"])
      .select((eb) =>
        eb.selectFrom("guild_members").select(ROW_COUNT).whereRef("guild_id", "=", "guilds.id").as("size"),
      )
      .where(holds(search, "guilds.name_key", "heroes.name_key"))
      .orderBy("guilds.name_key")
      .$narrowType<{ size: number }>();
    return pageOf(query, page);
  });

  routes.staff("gm", api.getGuildSheet, async ({ guildId }) => {
    const { id, name, notice, open, created_at, raids_won, members } = await rollWith(db, guildId);
    return {
      id,
      name,
      notice,
      open: open === 1,
      createdAt: created_at,
      raidsWon: raids_won,
      members: members.map((member) => ({
        id: member.hero_id,
        name: member.name,
        rank: member.rank,
        joinedAt: member.joined_at,
        bannedUntil: (member.banned_until ?? 0) > realm.now().ms ? member.banned_until : null,
      })),
    };
  });

  routes.staff(
    "gm",
    api.renameGuild,
    handled(realm, (duty, { guildId, name }) => rename(duty, guildId, readName(name, GUILD_NAME))),
  );
  routes.staff(
    "gm",
    api.handOverGuild,
    handled(realm, (duty, { guildId, heroId }) => appoint(duty, guildId, heroId)),
  );
  routes.staff(
    "gm",
    api.clearGuildNotice,
    handled(realm, (duty, { guildId }) => clearNotice(duty, guildId)),
  );
  routes.staff(
    "gm",
    api.removeGuild,
    handled(realm, (duty, { guildId }) => remove(duty, guildId)),
  );
}
