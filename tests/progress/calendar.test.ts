import { expect, it } from "vitest";
import { clockHold } from "../../src/progress/hero/clock.ts";
import { eventsAt, nextOccurrence } from "../../src/progress/hero/events.ts";
import { freePoints } from "../../src/progress/hero/levels.ts";
import { vipRankOf } from "../../src/progress/hero/vip.ts";
import { content } from "../support/content.ts";
import { DAY, later, MINUTE, MONDAY, playing } from "./adventurer.ts";

const GHOUL = { card: "dune_ghoul", event: "ghoul_rises" };
const gained = (news) => news.find(({ type }) => type === "gained").goods;

it("runs events by the player's own clock", () => {
  const running = (now) => eventsAt(content, now).map(({ event }) => event.id);
  expect(running(MONDAY)).toEqual([]);
  expect(running(later(10 * MINUTE))).toEqual(["ghoul_rises"]);
  expect(running(later(40 * MINUTE))).toEqual(["fair_wind"]);
  expect(running(later(0, 9 * 60))).toEqual(["evening_drums"]);
  expect(nextOccurrence(content.events.treasure_days, MONDAY).startMs).toBe(Date.UTC(2026, 0, 9));
});

it("gives the seven gifts in turn, however many days are missed, and VIP ranks for daily play", () => {
  const player = playing();
  const gifts = [0, 1, 2, 9, 10, 11, 40, 41].map((day) => {
    player.now = later(day * DAY);
    player.does("check_in");
    const gift = gained(player.does("claim_gift"));
    expect([player.refuses("claim_gift"), player.refuses("check_in")]).toEqual(["already_today", "already_today"]);
    return gift;
  });
  expect(gifts).toEqual([...content.adventure.gifts, content.adventure.gifts[0]]);
  expect([vipRankOf(content, player.hero), freePoints(content, player.hero)]).toEqual([3, 4]);
  expect(gained(player.does("kill", { card: "jackal" })).exp).toBe(Math.round(content.loot.jackal.exp * 1.1));
});

it("offers a daily quest again on the next day only", () => {
  const quest = content.quests.daily_patrol;
  const player = playing({ done: Object.fromEntries(quest.after.map((id) => [id, 0])) });
  player.does("accept", { quest: quest.id });
  for (const { card, count } of quest.goals) for (let kill = 0; kill < count; kill++) player.does("kill", { card });
  player.does("hand_in", { quest: quest.id });
  const refusals = [0, -DAY, DAY].map(
    (ms) => ((player.now = later(ms)), player.refuses("accept", { quest: quest.id })),
  );
  expect(refusals).toEqual(["already_today", "clock", undefined]);
  expect(player.hero.vipPoints).toBe(25);
});

it("pays for a boss event once an occurrence, also a little after its end, in any time zone", () => {
  const player = playing();
  expect(player.refuses("kill", GHOUL)).toBe("event_over");
  player.now = later(45 * MINUTE);
  player.does("kill", GHOUL);
  expect(player.refuses("kill", GHOUL)).toBe("event_over");
  player.now = later(105 * MINUTE, -60);
  expect(player.refuses("kill", GHOUL)).toBe("event_over");
  player.now = later(135 * MINUTE);
  expect(player.refuses("kill", GHOUL)).toBeUndefined();
});

it("does not repeat an event's boost for a clock that is set back", () => {
  const player = playing({ level: 100 });
  const expAt = (hours) => (
    (player.now = later(hours * 60 * MINUTE)),
    gained(player.does("kill", { card: "jackal" })).exp
  );
  const { exp } = content.loot.jackal;
  expect([expAt(9), expAt(12), expAt(9)]).toEqual([Math.round(exp * 1.5), exp, exp]);
});

it("says when a clock once ran far ahead, and has a way out that skips the days played", () => {
  const player = playing();
  player.now = later(400 * DAY);
  player.does("claim_gift");
  player.now = MONDAY;
  expect(clockHold(player.hero, MONDAY)).toEqual({ cause: "behind", untilMs: MONDAY.ms + 400 * DAY });
  player.does("reset_clock");
  const refusals = [0, 1, 400, 401].map((day) => ((player.now = later(day * DAY)), player.refuses("claim_gift")));
  expect(refusals).toEqual(["clock", undefined, "clock", undefined]);
});
