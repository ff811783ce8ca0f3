import type { MatchMode } from "../../../net/api/arena.ts";
import type { Summons } from "../../../net/api/pushes.ts";
import type { Contest, SharedFightResult } from "../../../net/shard/fights.ts";
import { newId } from "../db/ids.ts";
import { LEASE_MS } from "../heroes/leases.ts";
import type { Realm } from "../realm.ts";
import type { SocialChange } from "./change.ts";

/** How a room says that a contest ended. */
export interface ContestResult {
  readonly result: SharedFightResult;
  readonly came: readonly string[];
}

interface Calling {
  readonly kind: MatchMode | "raid";
  readonly room: string;
  readonly sides: Contest["sides"];
  readonly guildId?: string;
  readonly by?: { readonly id: string; readonly name: string };
}

/** Stores it, has its room open it, and gives its id. */
export async function openContest(realm: Realm, { trx, orders }: SocialChange, calling: Calling): Promise<string> {
  const { kind, room, sides, guildId, by } = calling;
  const { match, raid } = realm.content.shard;
  const { ms } = realm.now();
  const id = newId();
  const openS = kind === "raid" ? raid.limit_s : match.gather_s;
  await trx
    .insertInto("contests")
    .values({
      id,
      kind,
      room,
      guild_id: guildId ?? null,
      by_id: by?.id ?? null,
      state: "running",
      called_at: ms,
      closes_at: ms + Math.round(openS * 1000),
      lapses_at: ms + LEASE_MS,
    })
    .execute();
  const rows = sides.flatMap((team, side) => team.map((hero_id) => ({ contest_id: id, hero_id, side, change: 0 })));
  await trx.insertInto("contestants").values(rows).execute();
  const contest: Contest = { id, kind: kind === "raid" ? "raid" : "match", sides };
  orders.push({ type: "contest", room, contest, by: by?.name ?? null });
  return id;
}

/** A room says that it still runs these, as it does of its heroes. One that nobody vouches for lapses. */
export async function renewContests(realm: Realm, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  const lapses_at = realm.now().ms + LEASE_MS;
  await realm.db.updateTable("contests").set({ lapses_at }).where("id", "in", ids).execute();
}

/** As `shortenLeases` does for heroes: after the clock is set back, a dead room's contests must still lapse soon. */
export async function shortenContestLeases(realm: Realm): Promise<void> {
  const tooLong = await realm.db
    .selectFrom("contests")
    .select("id")
    .where("state", "=", "running")
    .where("lapses_at", ">", realm.now().ms + 2 * LEASE_MS)
    .execute();
  await renewContests(
    realm,
    tooLong.map(({ id }) => id),
  );
}

/** The contests that he may still enter. */
export async function summonsFor(realm: Realm, heroId: string): Promise<Summons[]> {
  const { db } = realm;
  const ownGuild = db.selectFrom("guild_members").select("guild_id").where("hero_id", "=", heroId);
  const rows = await db
    .selectFrom("contests")
    .innerJoin("contestants", "contest_id", "contests.id")
    .leftJoin("heroes", "heroes.id", "by_id")
    .select(["contests.id as fight", "kind", "room", "heroes.name as by"])
    .where("hero_id", "=", heroId)
    .where("state", "=", "running")
    .where("closes_at", ">", realm.now().ms)
    .where((eb) => eb.or([eb("kind", "!=", "raid"), eb("guild_id", "in", ownGuild)]))
    .execute();
  return rows.map(({ kind, ...row }) => ({ ...row, kind: kind === "raid" ? "raid" : "match" }));
}
