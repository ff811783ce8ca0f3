// The rated arena: its queue, pairing and ratings. Start here, with its routes.
import { sql } from "kysely";
import * as api from "../../../../net/api/arena.ts";
import type { Someone } from "../../../../net/api/company.ts";
import { Refused } from "../../../../net/api/endpoint.ts";
import type { Routes } from "../../http/routes.ts";
import type { Realm } from "../../realm.ts";
import { perform } from "../change.ts";
import { summonsFor } from "../contests.ts";
import { payoutsLeft } from "../payouts.ts";
import { barredUntil, makeMatches, signUp, withdraw } from "./queue.ts";

const SIGN_UPS = { most: 20, perS: 60 };
const BOARD_ROWS = 50;
const MATCHES_SHOWN = 20;
const HAS_PLAYED = sql<boolean>`wins + losses + draws > 0`;

async function standingOf({ db, content }: Realm, heroId: string, mode: api.MatchMode): Promise<api.ArenaRanking> {
  const rated = db.selectFrom("arena_ratings").where("mode", "=", mode);
  const found = await rated
    .select(["rating", "wins", "losses", "draws"])
    .where("hero_id", "=", heroId)
    .executeTakeFirst();
  const own = found ?? { rating: content.realm.arena.first_rating, wins: 0, losses: 0, draws: 0 };
  if (own.wins + own.losses + own.draws === 0) return { ...own, place: null };
  const { above } = await rated
    .select(db.fn.countAll<number>().as("above"))
    .where(HAS_PLAYED)
    .where("rating", ">", own.rating)
    .executeTakeFirstOrThrow();
  return { ...own, place: above + 1 };
}

async function leaderboard({ db }: Realm, mode: api.MatchMode): Promise<(Someone & api.ArenaRanking)[]> {
  const rows = await db
    .selectFrom("arena_ratings")
    .innerJoin("heroes", "heroes.id", "hero_id")
    .select(["hero_id as heroId", "name", "level", "rating", "wins", "losses", "draws"])
    .where("mode", "=", mode)
    .where(HAS_PLAYED)
    .orderBy("rating", "desc")
    .orderBy("wins", "desc")
    .orderBy("name_key")
    .limit(BOARD_ROWS)
    .execute();
  return rows.map((row) => ({ ...row, place: rows.findIndex(({ rating }) => rating === row.rating) + 1 }));
}

async function entryOf(realm: Realm, heroId: string): Promise<api.QueueEntry | null> {
  const entries = realm.db.selectFrom("arena_entries");
  const entry = await entries.selectAll().where("hero_id", "=", heroId).executeTakeFirst();
  if (!entry) return null;
  const { mode, since, ticket, contest_id } = entry;
  if (contest_id !== null) {
    const summons = (await summonsFor(realm, heroId)).find(({ fight }) => fight === contest_id) ?? null;
    return { state: "matched", mode, summons };
  }
  const partner = await entries
    .innerJoin("heroes", "heroes.id", "hero_id")
    .select("name")
    .where("ticket", "=", ticket)
    .where("hero_id", "!=", heroId)
    .executeTakeFirst();
  return { state: "waiting", mode, since, partner: partner?.name ?? null };
}

async function matchesOf({ db }: Realm, heroId: string): Promise<api.PastMatch[]> {
  const rows = await db
    .selectFrom("contestants")
    .innerJoin("contests", "contests.id", "contest_id")
    .select(["id", "kind as mode", "called_at as at", "side", "outcome", "change"])
    .where("hero_id", "=", heroId)
    .where("kind", "!=", "raid")
    .where("state", "!=", "running")
    .orderBy("called_at", "desc")
    .limit(MATCHES_SHOWN)
    .$narrowType<{ mode: api.MatchMode }>()
    .execute();
  if (rows.length === 0) return [];
  const players = await db
    .selectFrom("contestants")
    .innerJoin("heroes", "heroes.id", "hero_id")
    .select(["contest_id", "side", "name"])
    .where(
      "contest_id",
      "in",
      rows.map(({ id }) => id),
    )
    .orderBy("name_key")
    .execute();
  return rows.map(({ side, outcome, ...row }) => ({
    ...row,
    outcome: outcome ?? "void",
    against: players.filter((each) => each.contest_id === row.id && each.side !== side).map(({ name }) => name),
  }));
}

export async function arenaView(realm: Realm, heroId: string): Promise<api.ArenaView> {
  return {
    entry: await entryOf(realm, heroId),
    standings: { duel: await standingOf(realm, heroId, "duel"), pairs: await standingOf(realm, heroId, "pairs") },
    matches: await matchesOf(realm, heroId),
    rewardsLeft: (await payoutsLeft(realm, heroId, "arena")).left,
    barredUntil: await barredUntil(realm.db, heroId, realm.now().ms),
  };
}

export function serveArena(routes: Routes, realm: Realm): void {
  routes.hero(api.getArena, ({ heroId }) => arenaView(realm, heroId));
  routes.hero(api.getLeaderboard, ({ mode }) => leaderboard(realm, mode));
  routes.hero(
    api.enterArena,
    ({ heroId, mode, together }) =>
      perform(realm, async (change) => {
        await signUp(realm, change, heroId, mode, together);
        await makeMatches(realm, change);
      }),
    SIGN_UPS,
  );
  routes.hero(api.cancelArena, ({ heroId }) =>
    perform(realm, async (change) => {
      if (!(await withdraw(change, heroId))) throw new Refused("in_match");
    }),
  );
}
