import { Refused } from "../../../../net/api/endpoint.ts";
import type { Guild, Raid } from "../../../../net/api/guild.ts";
import type { Db } from "../../db/tables.ts";
import { roomOf } from "../../heroes/leases.ts";
import type { Realm } from "../../realm.ts";
import { idsOf, pushTo, type SocialChange } from "../change.ts";
import { openContest, summonsFor, type ContestResult } from "../contests.ts";
import { payOut, payoutsLeft } from "../payouts.ts";
import { holdAs, rollOf } from "./membership.ts";

const RAIDS_SHOWN = 10;

async function raidsOf(db: Db, guildId: string): Promise<(Raid & { endedAt: number | null })[]> {
  return db
    .selectFrom("contests")
    .leftJoin("heroes", "heroes.id", "by_id")
    .select((eb) => [
      "contests.id",
      "called_at as calledAt",
      "ended_at as endedAt",
      "heroes.name as by",
      "state",
      eb
        .selectFrom("contestants")
        .select(eb.fn.countAll<number>().as("count"))
        .whereRef("contest_id", "=", "contests.id")
        .where("outcome", "is not", null)
        .as("came"),
    ])
    .where("guild_id", "=", guildId)
    .orderBy("called_at", "desc")
    .limit(RAIDS_SHOWN)
    .$narrowType<{ state: Raid["state"]; came: number }>()
    .execute();
}

/** A raid that came to no result needs no rest. */
function restedAt({ content }: Realm, last: (Raid & { endedAt: number | null }) | undefined): number {
  return last?.endedAt && last.state !== "lapsed" ? last.endedAt + content.realm.raid.rest_s * 1000 : 0;
}

export async function raidsView(
  realm: Realm,
  guildId: string,
  heroId: string,
): Promise<Pick<Guild, "raids" | "summons" | "raidAt" | "rewardAt">> {
  const raids = await raidsOf(realm.db, guildId);
  const { left, renewsAt } = await payoutsLeft(realm, heroId, "raid");
  return {
    raids: raids.map(({ id, calledAt, by, state, came }) => ({ id, calledAt, by, state, came })),
    summons: (await summonsFor(realm, heroId)).find(({ kind }) => kind === "raid") ?? null,
    raidAt: restedAt(realm, raids[0]),
    rewardAt: left > 0 ? null : renewsAt,
  };
}

/** Those who are offline are called too, and may come while it lasts. */
export async function openRaid(realm: Realm, change: SocialChange, by: { id: string; name: string }): Promise<void> {
  const guild = await holdAs(change.trx, by.id, "officer");
  const raids = await raidsOf(change.trx, guild.id);
  if (raids.some(({ state }) => state === "running")) throw new Refused("raid_running");
  const waitS = Math.ceil((restedAt(realm, raids[0]) - realm.now().ms) / 1000);
  if (waitS > 0) throw new Refused("raid_rest", { waitS });
  const room = await roomOf({ ...realm, db: change.trx }, by.id);
  if (room === null) throw new Refused("not_playing");
  const members = idsOf(guild.members);
  await openContest(realm, change, { kind: "raid", room, sides: [members, []], guildId: guild.id, by });
  pushTo(change, members, "guild");
}

export async function finishRaid(
  realm: Realm,
  change: SocialChange,
  id: string,
  { result, came }: ContestResult,
): Promise<void> {
  const { trx } = change;
  const outcome = result === 0 ? "won" : "lost";
  const wasFought = result !== "void" && came.length > 0;
  const raid = await trx
    .updateTable("contests")
    .set({ state: wasFought ? outcome : "lapsed", ended_at: realm.now().ms })
    .where("id", "=", id)
    .where("state", "in", ["running", "lapsed"])
    .returning("guild_id")
    .executeTakeFirst();
  if (!raid) return;
  const members = raid.guild_id === null ? [] : ((await rollOf(trx, raid.guild_id))?.members ?? []);
  pushTo(change, idsOf(members), "guild");
  if (!wasFought) return;
  const query = trx
    .updateTable("contestants")
    .set({ outcome })
    .where("contest_id", "=", id)
    .where("hero_id", "in", came);
  const fighters = idsOf(await query.returning("hero_id").execute());
  if (outcome === "lost") return;
  await trx
    .updateTable("guilds")
    .set((eb) => ({ raids_won: eb("raids_won", "+", 1) }))
    .where("id", "=", raid.guild_id)
    .execute();
  for (const heroId of fighters.sort())
    await payOut(realm, change, { heroId, what: "raid", goods: realm.content.realm.raid.reward, note: {} });
}
