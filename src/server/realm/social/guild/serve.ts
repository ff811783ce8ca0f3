// Guilds and their raids. Start here, with their routes.
import { Refused } from "../../../../net/api/endpoint.ts";
import * as api from "../../../../net/api/guild.ts";
import { readName } from "../../../../net/api/names.ts";
import { readTypedLine } from "../../../../net/api/plain-text.ts";
import { isNameTaken, nameColumns } from "../../accounts/look-alikes.ts";
import { onceFor } from "../../accounts/once.ts";
import { newId } from "../../db/ids.ts";
import type { Routes } from "../../http/routes.ts";
import type { Realm } from "../../realm.ts";
import { change, idsOf, lock, perform, pushTo, type SocialChange } from "../change.ts";
import { needVoice } from "../chat.ts";
import {
  admit,
  disband,
  removeMember,
  giveRank,
  guildIdOf,
  handOver,
  holdAs,
  removeFromOwnGuild,
  officersOf,
  rollOf,
} from "./membership.ts";
import type { Member, Roll } from "./membership.ts";
import { openRaid } from "./raids.ts";
import { guildCards, guildView } from "./views.ts";

const FOUNDINGS = { most: 20, perS: 3600 };
const JOINS = { most: 20, perS: 60 };
const EDITS = { most: 20, perS: 60 };

async function found(realm: Realm, change: SocialChange, heroId: string, name: string, open: boolean): Promise<void> {
  const { ms } = realm.now();
  if (await isNameTaken(change.trx, "guilds", name)) throw new Refused("guild_name_taken");
  const guild = await change.trx
    .insertInto("guilds")
    .values({
      id: newId(),
      ...nameColumns(name),
      open: open ? 1 : 0,
      notice: "",
      raids_won: 0,
      created_at: ms,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!guild) throw new Refused("guild_name_taken");
  if (!(await admit(change, { ...guild, members: [] }, { hero_id: heroId, rank: "leader" }, ms)))
    throw new Refused("in_guild");
}

function needRoom({ content }: Realm, { members }: Roll): void {
  const most = content.realm.guild.most_members;
  if (members.length >= most) throw new Refused("guild_full", { most });
}

async function join(
  realm: Realm,
  change: SocialChange,
  heroId: string,
  guildId: string,
): Promise<"joined" | "applied"> {
  const { trx } = change;
  const { ms } = realm.now();
  await lock(trx, "guilds", guildId);
  const guild = await rollOf(trx, guildId);
  if (!guild) throw new Refused("guild_gone");
  if (await guildIdOf(trx, heroId)) throw new Refused("in_guild");
  needRoom(realm, guild);
  if (guild.open) {
    if (!(await admit(change, guild, { hero_id: heroId, rank: "member" }, ms))) throw new Refused("in_guild");
    return "joined";
  }
  const waiting = await trx.selectFrom("guild_applications").select("guild_id").where("hero_id", "=", heroId).execute();
  if (waiting.some(({ guild_id }) => guild_id === guildId)) return "applied";
  const most = realm.content.realm.guild.most_applications;
  if (waiting.length >= most) throw new Refused("too_many_applications", { most });
  await trx.insertInto("guild_applications").values({ guild_id: guildId, hero_id: heroId, created_at: ms }).execute();
  pushTo(change, officersOf(guild), "guild");
  return "applied";
}

async function dropApplication(change: SocialChange, guild: Roll, heroId: string): Promise<void> {
  const query = change.trx
    .deleteFrom("guild_applications")
    .where("guild_id", "=", guild.id)
    .where("hero_id", "=", heroId);
  if ((await query.executeTakeFirstOrThrow()).numDeletedRows > 0n) pushTo(change, officersOf(guild), "guild");
}

async function accept(realm: Realm, change: SocialChange, guild: Roll, heroId: string): Promise<void> {
  const application = await change.trx
    .selectFrom("guild_applications")
    .select("hero_id")
    .where("guild_id", "=", guild.id)
    .where("hero_id", "=", heroId)
    .executeTakeFirst();
  needRoom(realm, guild);
  if (!application || !(await admit(change, guild, { ...application, rank: "member" }, realm.now().ms)))
    throw new Refused("application_gone");
}

function otherIn({ members }: Roll, heroId: string, memberId: string): Member {
  if (memberId === heroId) throw new Refused("yourself");
  const member = members.find(({ hero_id }) => hero_id === memberId);
  if (!member) throw new Refused("not_a_member");
  return member;
}

async function setRank(change: SocialChange, heroId: string, memberId: string, rank: api.Rank): Promise<void> {
  const guild = await holdAs(change.trx, heroId, "leader");
  const member = otherIn(guild, heroId, memberId);
  if (rank === "leader") return handOver(change, guild, member, "officer");
  await giveRank(change.trx, memberId, rank);
  pushTo(change, idsOf(guild.members), "guild");
}

export function serveGuilds(routes: Routes, realm: Realm): void {
  const edit = (heroId: string, fields: Partial<Pick<Roll, "notice" | "open">>): Promise<null> =>
    perform(realm, async (change) => {
      const { id, members } = await holdAs(change.trx, heroId, "officer");
      await change.trx.updateTable("guilds").set(fields).where("id", "=", id).execute();
      pushTo(change, idsOf(members), "guild");
    });

  routes.hero(api.getGuild, ({ heroId }) => guildView(realm, heroId));
  routes.hero(api.listGuilds, ({ heroId, search }) => guildCards(realm, heroId, search));
  routes.hero(
    api.createGuild,
    (input, caller) => {
      const { heroId, name, open } = input;
      needVoice(caller.account);
      return perform(
        realm,
        (change) => found(realm, change, heroId, readName(name, api.GUILD_NAME), open),
        onceFor(realm, caller, input),
      );
    },
    FOUNDINGS,
  );
  routes.hero(
    api.joinGuild,
    ({ heroId, guildId }) => change(realm, (each) => join(realm, each, heroId, guildId)),
    JOINS,
  );
  routes.hero(api.withdrawApplication, ({ heroId, guildId }) =>
    perform(realm, async (change) => {
      const guild = await rollOf(change.trx, guildId);
      if (guild) await dropApplication(change, guild, heroId);
    }),
  );
  routes.hero(api.answerApplication, (answer) =>
    perform(realm, async (change) => {
      const guild = await holdAs(change.trx, answer.heroId, "officer");
      if (answer.accept) await accept(realm, change, guild, answer.applicantId);
      else await dropApplication(change, guild, answer.applicantId);
    }),
  );
  routes.hero(api.leaveGuild, ({ heroId }) => perform(realm, (change) => removeFromOwnGuild(change, heroId)));
  routes.hero(api.removeFromGuild, ({ heroId, memberId }) =>
    perform(realm, async (change) => {
      const guild = await holdAs(change.trx, heroId, "officer");
      if (!api.outranks(guild.rank, otherIn(guild, heroId, memberId).rank)) throw new Refused("not_guild_leader");
      await removeMember(change, guild, memberId);
    }),
  );
  routes.hero(api.setRank, ({ heroId, memberId, rank }) =>
    perform(realm, (change) => setRank(change, heroId, memberId, rank)),
  );
  routes.hero(
    api.setNotice,
    ({ heroId, notice }, { account }) => {
      needVoice(account);
      return edit(heroId, { notice: readTypedLine(notice, api.MOST_NOTICE) });
    },
    EDITS,
  );
  routes.hero(api.setGuildOpen, ({ heroId, open }) => edit(heroId, { open: open ? 1 : 0 }), EDITS);
  routes.hero(api.disbandGuild, ({ heroId }) =>
    perform(realm, async (change) => disband(change, await holdAs(change.trx, heroId, "leader"))),
  );
  routes.hero(api.callRaid, (_, { hero }) => perform(realm, (change) => openRaid(realm, change, hero)));
}
