import { MATCH_MODES, SIDE_SIZE, type MatchMode } from "../../../../net/api/arena.ts";
import { Refused } from "../../../../net/api/endpoint.ts";
import { newId } from "../../db/ids.ts";
import type { Db } from "../../db/tables.ts";
import { liveRoom } from "../../heroes/leases.ts";
import type { Realm } from "../../realm.ts";
import { idsOf, lock, pushTo, type SocialChange } from "../change.ts";
import { openContest } from "../contests.ts";
import { partyOf } from "../parties.ts";
import { meanOf, pairUp } from "./pairing.ts";

export function holdArena(trx: Db): Promise<void> {
  return lock(trx, "arena", "arena");
}

export async function barredUntil(db: Db, heroId: string, ms: number): Promise<number | null> {
  const query = db.selectFrom("arena_ratings").select("barred_until").where("hero_id", "=", heroId);
  const bar = await query.where("barred_until", ">", ms).orderBy("barred_until", "desc").executeTakeFirst();
  return bar?.barred_until ?? null;
}

async function pairLedBy(trx: Db, heroId: string, mode: MatchMode): Promise<string[]> {
  const members = idsOf((await partyOf(trx, heroId))?.members ?? []);
  if (mode !== "pairs" || members.length !== 2) throw new Refused("need_pair");
  if (members[0] !== heroId) throw new Refused("not_party_leader");
  return members;
}

/** An account has one place in the arena, so its heroes never meet. */
export async function signUp(
  realm: Realm,
  change: SocialChange,
  heroId: string,
  mode: MatchMode,
  together: boolean,
): Promise<void> {
  const { trx } = change;
  const { ms } = realm.now();
  await holdArena(trx);
  const heroIds = together ? await pairLedBy(trx, heroId, mode) : [heroId];
  const ticket = newId();
  for (const id of heroIds) {
    const own = id === heroId;
    const { name, account_id, room } = await trx
      .selectFrom("heroes")
      .select(["name", "account_id", liveRoom(realm).as("room")])
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
    if (room === null) throw own ? new Refused("not_playing") : new Refused("other_offline", { name });
    const until = await barredUntil(trx, id, ms);
    if (until !== null) throw new Refused("arena_barred", { name, waitS: Math.ceil((until - ms) / 1000) });
    const entry = await trx
      .selectFrom("arena_entries")
      .selectAll()
      .where("account_id", "=", account_id)
      .executeTakeFirst();
    if (entry && entry.hero_id !== id) throw new Refused("arena_account");
    if (entry) throw own && entry.contest_id ? new Refused("in_match") : new Refused("in_arena", { name });
    await trx.insertInto("arena_entries").values({ hero_id: id, account_id, ticket, mode, since: ms }).execute();
  }
  pushTo(change, heroIds, "arena");
}

async function dropTicket(change: SocialChange, ticket: string): Promise<void> {
  const query = change.trx.deleteFrom("arena_entries").where("ticket", "=", ticket);
  pushTo(change, idsOf(await query.returning("hero_id").execute()), "arena");
}

/** With his partner. False if his match has been made already. */
export async function withdraw(change: SocialChange, heroId: string): Promise<boolean> {
  await holdArena(change.trx);
  const entry = await change.trx
    .selectFrom("arena_entries")
    .selectAll()
    .where("hero_id", "=", heroId)
    .executeTakeFirst();
  if (entry?.contest_id === null) await dropTicket(change, entry.ticket);
  return !entry?.contest_id;
}

/** Drops those who have gone and pairs that have parted, and opens a match for all who fit. */
export async function makeMatches(realm: Realm, change: SocialChange): Promise<void> {
  const { trx } = change;
  const rules = realm.content.realm.arena;
  await holdArena(trx);
  const rows = await trx
    .selectFrom("arena_entries as entry")
    .innerJoin("heroes", "heroes.id", "entry.hero_id")
    .leftJoin("party_members", "party_members.hero_id", "entry.hero_id")
    .leftJoin("arena_ratings as rated", (on) =>
      on.onRef("rated.hero_id", "=", "entry.hero_id").onRef("rated.mode", "=", "entry.mode"),
    )
    .select(["entry.hero_id", "entry.mode", "ticket", "since", "rating", "party_id", liveRoom(realm).as("room")])
    .where("contest_id", "is", null)
    .orderBy("entry.hero_id")
    .execute();
  const tickets = [];
  for (const id of new Set(rows.map(({ ticket }) => ticket))) {
    const heroes = rows.filter(({ ticket }) => ticket === id);
    const [first, second] = heroes;
    const parted = second && (second.party_id === null || second.party_id !== first?.party_id);
    const rating = meanOf(heroes.map((each) => each.rating ?? rules.first_rating));
    if (!first || parted || heroes.some(({ room }) => room === null)) await dropTicket(change, id);
    else tickets.push({ heroIds: idsOf(heroes), rating, since: first.since, mode: first.mode });
  }
  for (const mode of MATCH_MODES) {
    for (const sides of pairUp(
      tickets.filter((each) => each.mode === mode),
      SIDE_SIZE[mode],
      realm.now().ms,
      rules,
    )) {
      const heroIds = sides.flat();
      const room = rows.find(({ hero_id }) => hero_id === heroIds[0])?.room;
      if (!room) continue;
      const contest_id = await openContest(realm, change, { kind: mode, room, sides });
      await trx.updateTable("arena_entries").set({ contest_id }).where("hero_id", "in", heroIds).execute();
      pushTo(change, heroIds, "arena");
    }
  }
}
