import { describe, expect, test } from "vitest";
import { minuteOf } from "../../src/progress/hero/clock.ts";
import { eventsAt, paysHero } from "../../src/progress/hero/events.ts";
import { isRegion } from "../../src/game/adventure/region-view.ts";
import { realmTimeIn } from "../../src/net/codec/messages.ts";
import { heroWith } from "../progress/adventurer.ts";
import { content } from "../support/content.ts";
import { edited } from "../support/play.ts";
import { begin, heroAt, refusalIn } from "./support.ts";

const peaceful = edited((copy) => Object.values(copy.regions).forEach((region) => (region.camps = [])));
/** On a Monday. */
const at = (hour, minute, second = 0) => ({ ms: Date.UTC(2027, 0, 4, hour, minute, second), offsetMin: 0 });

test("a gate whose covenant has changed since it was shown takes no key, and tells the time that it goes by", () => {
  const clock = { now: at(18, 59, 55) };
  const game = begin(heroAt("scorpion_queen", "oasis"), { with: peaceful, clock });
  game.walkTo("gate:oasis");
  const before = game.adventure.hero;
  clock.now = at(19, 0, 1);
  const news = game.order({ type: "enter_gate", cursed: false, shown: "base" });
  expect(refusalIn(news)).toMatchObject({ reason: "covenant_changed" });
  expect(realmTimeIn({ type: "progress", hero: {}, news })).toEqual(clock.now);
  expect([game.adventure.hero, isRegion(game.adventure.world)]).toEqual([before, true]);

  game.order({ type: "enter_gate", cursed: false, shown: "night_watch" });
  expect([game.adventure.world.setup.bundle.id, game.adventure.hero.purse.keys]).toEqual([
    "night_watch",
    before.purse.keys - 1,
  ]);
});

describe("an event", () => {
  const now = at(18, 35);
  const paying = (traits) =>
    eventsAt(content, now)
      .filter((running) => paysHero(content, heroWith(traits), running, now))
      .map(({ event }) => event.id);
  const ghouls = (game) =>
    game.adventure.world.state.fighters.filter(({ card, hp }) => card.id === "dune_ghoul" && hp > 0);

  test.each([
    ["an ordinary hero", {}, ["evening_drums", "ghoul_rises"]],
    ["one who has beaten its boss", { beaten: { ghoul_rises: minuteOf(at(18, 30)) } }, ["evening_drums"]],
    ["one who can gain no more EXP", { level: 140 }, ["ghoul_rises"]],
    ["one whose clock has gone back", { latestMin: minuteOf(at(23, 0)) }, []],
  ])("counts only where it pays: for %s", (_, traits, events) => {
    expect(paying(traits)).toEqual(events);
  });

  test("has no boss, and no mark on the map, for a hero whose clock has gone back", () => {
    const game = begin({ region: "oasis", latestMin: minuteOf(at(23, 0)) }, { with: peaceful, clock: { now } });
    game.run(2);
    expect([ghouls(game), game.adventure.world.spots.filter(({ key }) => key.startsWith("event:"))]).toEqual([[], []]);
  });

  test("brings back a boss who fell to others, but not one who has paid", () => {
    const game = begin({ region: "oasis", level: 140 }, { with: peaceful, clock: { now } });
    game.run(2);
    ghouls(game)[0].hp = 0;
    game.run(content.roaming.boss_return_s - 2);
    expect(ghouls(game)).toEqual([]);
    expect(game.run(5, () => ghouls(game).length === 1)).toBe(true);

    game.order({ type: "walk_to_spot", region: "oasis", key: "event:ghoul_rises" });
    expect(game.run(120, () => game.heard("gained", { from: "event" }))).toBe(true);
    game.run(content.roaming.boss_return_s + 5);
    expect(ghouls(game)).toEqual([]);
  });
});
