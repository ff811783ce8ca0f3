import { expect, test } from "vitest";
import { LEASE_MS } from "../../../src/server/realm/heroes/leases.ts";
import { eloChange, pairUp } from "../../../src/server/realm/social/arena/pairing.ts";
import { renewContests, finishContest, summonsFor } from "../../../src/server/realm/social/for-rooms.ts";
import { tend } from "../../../src/server/realm/social/upkeep.ts";
import * as api from "../../../src/net/api/arena.ts";
import { getMail } from "../../../src/net/api/mail.ts";
import { leaveParty } from "../../../src/net/api/party.ts";
import { content } from "../../support/content.ts";
import { DAY_MS, race, openRealmForFile } from "./support.ts";

const rules = { ...content.realm.arena, first_rating: 1000, k: 32, window: 100, window_per_s: 10, paid_a_day: 2 };
const world = openRealmForFile({ arena: rules });
const [DUEL, PAIRS, TOGETHER] = [
  ["duel", false],
  ["pairs", false],
  ["pairs", true],
].map(([mode, together]) => ({ mode, together }));
const entryOf = async (player) => (await player.ask(api.getArena)).entry;
const idsOf = (players) => players.map(({ heroId }) => heroId);

/** Ends the latest match. `result` is a player of the side that wins, `draw` or `void`. */
function finish(result, came) {
  const match = world.contests().at(-1);
  const side = match.sides.findIndex((ids) => ids.includes(result.heroId));
  return finishContest(world.realm, match, { result: side < 0 ? result : side, came: idsOf(came) });
}

async function duel(a, b, result, came = [a, b]) {
  world.clock.ms += 1000;
  for (const player of [a, b]) await player.ask(api.enterArena, DUEL);
  await finish(result, came);
}

test.each([
  [1000, 1000, 1, 16],
  [1000, 1400, 1, 29],
  [1400, 1000, 1, 3],
  [1400, 1000, 0.5, -13],
  [1000, 1000, 0.5, 0],
])("Elo: %i against %i with a score of %f moves by %i, and the other by as much", (own, other, score, change) => {
  expect(eloChange(32, own, other, score)).toBe(change);
  expect(eloChange(32, other, own, 1 - score) + change).toBe(0);
});

test.each([
  ["the nearest rating is chosen", 1, { a: 1000, b: 1090, c: 1020 }, ["a", "c"]],
  ["the strongest stands with the weakest", 2, { a: 1000, b: 1060, c: 1020, d: 1040 }, ["ba", "cd"]],
  ["a pair stays together", 2, { a: 1000, b: 1001, c: 1002, de: 1050 }, ["de", "ab"]],
  ["a pair meets a nearer pair before singles", 2, { ab: 1000, c: 1000, d: 1090, ef: 1050 }, ["ab", "ef"]],
])("pairing: %s", (_, size, ratings, sides) => {
  const tickets = Object.entries(ratings).map(([ids, rating], since) => ({ heroIds: [...ids], rating, since }));
  expect(pairUp(tickets, size, 10, rules)).toEqual([sides.map((side) => [...side])]);
});

test("a duel is summoned, moves both ratings once, pays by mail and shows on the leaderboard", async () => {
  const [winner, loser] = await world.players(2);
  await winner.ask(api.enterArena, DUEL);
  expect(await entryOf(winner)).toEqual({ state: "waiting", mode: "duel", since: world.clock.ms, partner: null });
  await loser.ask(api.enterArena, DUEL);
  const [summons] = await summonsFor(world.realm, loser.heroId);
  expect(summons).toMatchObject({ kind: "match", fight: world.contests()[0].id });
  expect(await entryOf(winner)).toEqual({ state: "matched", mode: "duel", summons });
  expect(await winner.refused(api.cancelArena)).toBe("in_match");

  await Promise.all([1, 2].map(() => finish(winner, [winner, loser])));
  expect(await loser.ask(api.getArena)).toMatchObject({
    entry: null,
    standings: { duel: { rating: 984, losses: 1, place: 2 }, pairs: { rating: 1000, place: null } },
    matches: [{ outcome: "lost", change: -16, against: [winner.name] }],
    rewardsLeft: 1,
  });
  expect(await winner.ask(getMail)).toMatchObject([
    { kind: "arena", note: { outcome: "won" }, goods: rules.rewards.won },
  ]);
  expect(await loser.ask(api.getLeaderboard, { mode: "duel" })).toMatchObject([
    { name: winner.name, rating: 1016, wins: 1, place: 1 },
    { name: loser.name, rating: 984, place: 2 },
  ]);
});

test("a gap in rating is bridged by waiting", async () => {
  const [strong, fresh] = await world.players(2);
  const rated = { hero_id: strong.heroId, mode: "duel", rating: 1300, wins: 9, losses: 0, draws: 0, barred_until: 0 };
  await world.db.insertInto("arena_ratings").values(rated).execute();
  for (const player of [strong, fresh]) await player.ask(api.enterArena, DUEL);
  for (const [waitMs, matches] of [
    [19_999, 0],
    [1, 1],
  ]) {
    world.clock.ms += waitMs;
    await Promise.all([tend(world.realm), tend(world.realm), tend(world.realm)]);
    expect(world.contests()).toHaveLength(matches);
  }
});

test("of nine who sign up at once, eight are each in one match", async () => {
  const players = await world.players(9);
  await Promise.all(players.flatMap((player) => [player.ask(api.enterArena, DUEL), tend(world.realm)]));
  const matched = world.contests().flatMap(({ sides }) => sides.flat());
  expect([matched.length, new Set(matched).size]).toEqual([8, 8]);
});

test("two heroes of one account never meet, nor fight side by side", async () => {
  const player = await world.player();
  const twin = await world.secondHeroOf(player);
  await world.partyOf(player, twin);
  expect(await player.refused(api.enterArena, TOGETHER)).toBe("arena_account");
  expect(await race([player, twin].map((each) => each.ask(api.enterArena, DUEL)))).toEqual(["arena_account", "ok"]);
  expect(world.contests()).toEqual([]);
});

test("one who cancels or goes offline is not matched", async () => {
  const [quitter, sleeper, comer] = await world.players(3);
  await quitter.ask(api.enterArena, DUEL);
  expect(await quitter.refused(api.enterArena, PAIRS)).toBe("in_arena");
  await quitter.ask(api.cancelArena);
  await sleeper.ask(api.enterArena, DUEL);
  await sleeper.goOffline();
  await comer.ask(api.enterArena, DUEL);
  expect([world.contests(), await entryOf(quitter), await entryOf(sleeper)]).toEqual([[], null, null]);
  expect(await sleeper.refused(api.enterArena, DUEL)).toBe("not_playing");
});

test("a party of two signs up by its leader, and is out when either cancels or leaves", async () => {
  const [lead, mate] = await world.players(2);
  expect(await lead.refused(api.enterArena, TOGETHER)).toBe("need_pair");
  await world.partyOf(lead, mate);
  expect(await mate.refused(api.enterArena, TOGETHER)).toBe("not_party_leader");
  for (const endpoint of [api.cancelArena, leaveParty]) {
    await lead.ask(api.enterArena, TOGETHER);
    expect(await entryOf(mate)).toMatchObject({ state: "waiting", partner: lead.name });
    await mate.ask(endpoint);
    await tend(world.realm);
    expect(await entryOf(lead)).toBeNull();
  }
});

test("a pair meets two who came alone, and a partner who stays away gains nothing by the win", async () => {
  const [lead, absent, ...singles] = await world.players(4);
  await world.partyOf(lead, absent);
  await lead.ask(api.enterArena, TOGETHER);
  for (const single of singles) await single.ask(api.enterArena, PAIRS);
  expect(world.contests()[0].sides.map((side) => side.toSorted())).toEqual([
    idsOf([lead, absent]).sort(),
    idsOf(singles).sort(),
  ]);
  await finish(lead, [lead, ...singles]);
  const views = await Promise.all([lead, absent, ...singles].map((each) => each.ask(api.getArena)));
  expect(views.map(({ standings }) => standings.pairs.rating)).toEqual([1016, 1000 - rules.no_show_rating, 984, 984]);
  expect(await absent.ask(getMail)).toEqual([]);
});

test("a no-show is barred for a while, and the one who came loses nothing", async () => {
  const [present, absent] = await world.players(2);
  await duel(present, absent, "void", [present]);
  expect(await present.ask(api.getArena)).toMatchObject({
    matches: [{ outcome: "void", change: 0 }],
    rewardsLeft: 2,
    barredUntil: null,
  });
  expect(await absent.refused(api.enterArena, PAIRS)).toBe("arena_barred");
  expect(await present.ask(api.getLeaderboard, { mode: "duel" })).toEqual([]);
  world.clock.ms += rules.no_show_bar_s * 1000;
  await absent.ask(api.enterArena, PAIRS);
});

test("matches pay up to the day's limit, and count for the rating beyond it", async () => {
  const [a, b] = await world.players(2);
  for (const result of ["draw", a, a]) await duel(a, b, result);
  expect(await a.ask(api.getArena)).toMatchObject({ rewardsLeft: 0, standings: { duel: { wins: 2, draws: 1 } } });
  expect(await a.ask(getMail)).toHaveLength(2);
  world.clock.ms += DAY_MS;
  await duel(a, b, b);
  expect((await a.ask(getMail)).map(({ note }) => note.outcome)).toEqual(["lost", "won", "draw"]);
});

test("a match whose room has died lapses and frees its players, though a late result still counts", async () => {
  const players = await world.players(2);
  for (const player of players) await player.ask(api.enterArena, DUEL);
  const { gather_s, limit_s } = content.shard.match;
  world.clock.ms += (gather_s + limit_s) * 1000;
  await renewContests(world.realm, [world.contests()[0].id]);
  await tend(world.realm);
  expect(await entryOf(players[0])).toEqual({ state: "matched", mode: "duel", summons: null });
  world.clock.ms += LEASE_MS;
  await tend(world.realm);
  expect(await players[0].ask(api.getArena)).toMatchObject({ entry: null, matches: [{ outcome: "void", change: 0 }] });
  await players[0].ask(api.enterArena, DUEL);
  await finish(players[0], players);
  expect(await players[0].ask(api.getArena)).toMatchObject({
    entry: { state: "waiting" },
    matches: [{ outcome: "won" }],
  });
});
