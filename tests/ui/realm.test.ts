import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { compileLocales } from "../../src/data/compile-locales.ts";
import { newHero } from "../../src/progress/hero/hero.ts";
import { createAdventure } from "../../src/game/adventure/adventure.ts";
import { memoryHeroStore } from "../../src/balance/story/story-bot.ts";
import { AdventureViewModel } from "../../src/ui/adventure/view-model/view-model.ts";
import { realmAddress } from "../../src/ui/realm/lobby/address.ts";
import { RealmViewModel } from "../../src/ui/realm/view-model.ts";
import { prizeOf } from "../../src/ui/realm/social/prize.ts";
import { MORNING, OPTIONS } from "../adventure/support.ts";
import { content } from "../support/content.ts";

const nothing = () => undefined;

afterEach(() => vi.useRealTimers());

test("the realm's texts are the same in both languages", () => {
  const source = (file) => ({ file, data: readFileSync(`src/data/locales/realm.${file}.json`) });
  expect(compileLocales({ ar: source("ar"), en: source("en") }).problems).toEqual([]);
});

test.each([
  [" realm.example.org ", "https://realm.example.org/#realm"],
  ["realm.example.org:8443/play/", "https://realm.example.org:8443/play/#realm"],
  ["localhost:8080", "http://localhost:8080/#realm"],
  ["192.168.1.5:8080", "http://192.168.1.5:8080/#realm"],
  ["https://realm.example.org/#party=abc", "https://realm.example.org/#party=abc"],
  ["", null],
  ["two words", null],
  ["javascript:alert(1)", null],
  ["data:text/html,hi", null],
  ["realm.example.org@other.example.org", null],
])("the address %j opens %s", (typed, page) => expect(realmAddress(typed)).toBe(page));

test("an order that is pressed again before the realm has answered is sent once", () => {
  const now = () => MORNING;
  const hero = newHero(content, { id: "h", name: "Hind", team: content.game.start.team, seed: 1 });
  const local = createAdventure(content, memoryHeroStore(content, hero, now), OPTIONS);
  const sent = [];
  const late = Object.assign(Object.create(local), { order: (order) => sent.push(order) });
  const viewModel = new AdventureViewModel(late, {
    noteSetPiece() {},
    now,
    cue: nothing,
    celebrate: nothing,
    closeIn: nothing,
    notify: nothing,
  });
  for (const type of ["retry", "retry", "sort", "sort"]) viewModel.order({ type });
  expect(sent.map(({ type }) => type)).toEqual(["retry", "sort", "sort"]);

  local.order(sent[0]);
  viewModel.read();
  viewModel.order({ type: "retry" });
  expect(sent).toHaveLength(4);

  late.content = { ...content, events: {} };
  viewModel.read();
  expect(viewModel.content.events).toEqual({});
});

function present() {
  vi.useFakeTimers();
  const fighter = (id, side, hp) => ({ id, side, hp, card: { stats: { hp_max: 100 } } });
  const fighters = [fighter(1, "player", 100), fighter(2, "player", 50), fighter(3, "player", 80)];
  const players = [
    { fighterId: 2, name: "Mate", inParty: true },
    { fighterId: 3, name: "Stranger", inParty: false },
  ];
  const link = {
    adventure: { status: { fight: null, players }, world: { setup: { heroId: 1 }, state: { fighters } } },
    joinFight: vi.fn(),
    onState: () => nothing,
    onPush(listener) {
      link.summon = (kind) => listener({ type: "summons", kind, fight: kind, room: "room", by: null });
      return nothing;
    },
  };
  return { link, fighters, status: link.adventure.status, presence: new RealmViewModel(link, nothing) };
}

test("a match is joined by itself, a party's fight only by a press, and no fight that the hero is in", () => {
  const { link, status, presence } = present();
  for (const kind of ["party", "match", "match"]) link.summon(kind);
  expect(presence.summonses.value.map(({ kind }) => kind)).toEqual(["party", "match"]);
  vi.runAllTimers();
  expect(link.joinFight.mock.calls.map(([{ fight }]) => fight)).toEqual(["match"]);
  expect(presence.summonses.value).toEqual([]);

  status.fight = { kind: "raid", startsInS: 0, secondsLeft: 9, outcome: null };
  link.summon("raid");
  expect(presence.summonses.value).toEqual([]);
});

test("the frames are the party's, and in a match each side's", () => {
  const { fighters, status, presence } = present();
  const names = (frames) => frames.value.map(({ name, share }) => `${name} ${share}`);
  expect(names(presence.mates)).toEqual(["Mate 0.5"]);

  status.fight = { kind: "match", startsInS: 0, secondsLeft: 9, outcome: null };
  fighters[0].hp = 0;
  fighters[1].side = "enemy";
  presence.read();
  expect([names(presence.mates), names(presence.rivals)]).toEqual([["Stranger 0.8"], ["Mate 0.5"]]);
  expect(presence.fallen.value).toBe(true);
});

test("the end of a contest offers its own prize, and never an older one", () => {
  const letter = (id, kind, at) => ({ id, kind, at, claimed: false });
  const mail = [letter("gift", "gift", 30), letter("purse", "arena", 20), letter("spoils", "raid", 5)];
  const prize = (contest, calledAt, entry = null) => {
    const [arena, guild] = [{ entry, matches: [{ at: calledAt }] }, { raids: [{ calledAt }] }];
    return prizeOf({ arena: { value: arena }, guild: { value: guild }, mail: { value: mail } }, contest)?.id;
  };
  expect([prize("match", 10), prize("raid", 1)]).toEqual(["purse", "spoils"]);
  for (const none of [prize("match", 25), prize("raid", 10), prize("match", 10, { state: "matched" })])
    expect(none).toBeUndefined();
});
