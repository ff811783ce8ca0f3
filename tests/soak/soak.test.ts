import { expect, test } from "vitest";
import { levelRecord } from "../../src/data/schemas/level.ts";
import { levelWith } from "../../src/world/level/level.ts";
import { content } from "../support/content.ts";
import { open, run } from "../support/play.ts";
import { BOUTS, HIGH_POINTS, playBout } from "./bouts.ts";
import { pocketsOf } from "./pockets.ts";
import { worldChecker } from "./world-checks.ts";

// A slice of `npm run soak`.
const seed = 1;

test("every mode, encounter, bundle and difficulty keeps the rules under wild hands, and repeats exactly", () => {
  const left = [...BOUTS.keys()].filter((name) => name.startsWith("room/"));
  const met = new Set();
  const newParts = (name) =>
    name
      .split("/")
      .map((id, place) => `${place}:${id}`)
      .filter((part) => !met.has(part));
  const seen = new Set();
  for (;;) {
    const [name] = left.sort((a, b) => newParts(b).length - newParts(a).length);
    if (newParts(name).length === 0) break;
    for (const part of newParts(name)) met.add(part);
    playBout(name, { seed, seconds: 15, twice: true, seen });
  }
  expect([...seen]).toEqual(expect.arrayContaining(["hit", "dot", "death", "stagger", "evaded", "refused", "wave"]));
});

test("every region, set piece and gate keeps the rules and the hero's books under wild orders", () => {
  const seen = new Set();
  for (const { id } of HIGH_POINTS) playBout(`adventure/${id}`, { seed, seconds: 15, seen });
  playBout(`adventure/${Object.values(content.quests).find(({ after }) => after.length === 0).id}`, {
    seed,
    seconds: 30,
    twice: true,
    seen,
  });
  const all = Object.values(content.regions).flatMap(({ id, gate, set_pieces }) => [
    `region ${id}`,
    ...(gate ? [`gate ${id}`] : []),
    ...set_pieces.map((piece) => `set piece ${piece.id}`),
  ]);
  expect(all.filter((each) => !seen.has(each))).toEqual([]);
});

test("a shard keeps the rules while four players come, go and fight together, and repeats exactly", () => {
  const seen = new Set();
  const { id } = HIGH_POINTS.find(({ goals }) => goals.some(({ kind }) => kind === "boss"));
  playBout(`shard/${id}`, { seed, seconds: 12, twice: true, seen });
  expect(seen).toContain("shared party");
});

test("no challenge's level has a place with no way out, before or after its structures fall", () => {
  const names = [...BOUTS.keys()].filter((name) => name.startsWith("level/") && name.endsWith("/base"));
  expect(names.length).toBeGreaterThan(8);
  for (const name of names) playBout(name, { seed, seconds: 1 });
});

test("the search for pockets finds a walled pit that can be dropped into, until it gets a ladder", () => {
  const terrace = (x, z, width_m, depth_m) => ({ kind: "terrace", at: { x, z }, width_m, depth_m, top_m: 3 });
  const platforms = [terrace(-4, 0, 4, 12), terrace(4, 0, 4, 12), terrace(0, -4, 4, 4), terrace(0, 4, 4, 4)];
  const pocketsWith = (ladders) =>
    pocketsOf(levelWith(levelRecord.parse({ id: "pit", half_size_m: 6, platforms, ladders })), { x: 4, z: 0 }).pockets;
  expect(pocketsWith([]).length).toBeGreaterThan(10);
  expect(pocketsWith([{ at: { x: 0, z: -2 } }])).toEqual([]);
});

test.each([
  ["is NaN", ([hero]) => (hero.vx = NaN)],
  ["out of bounds", ([hero]) => (hero.x = 99)],
  ["fallen through its floor", ([hero]) => (hero.y = -1)],
  ["stands on air", ([hero]) => Object.assign(hero, { y: 1, grounded: true })],
  ["has -1 of", ([hero]) => (hero.hp = -1)],
  ["no row takes", ([, boss]) => (boss.hp -= 5)],
  ["the tally is not", (_, state) => state.tally.kills++],
  ["the pressure is not", ([, boss]) => (boss.ledger[0].recentSample = 7)],
  ["the cap is not respected", ([, boss]) => (boss.cap = { ...boss.cap, threshold: 1e-9 })],
])("the checks notice a fault: %s", (message, spoil) => {
  const session = open("duel");
  const check = worldChecker(session);
  let events = run(session, 1);
  while (!events.some(({ victim }) => victim?.boss)) {
    check(events);
    events = session.stepAuto();
  }
  spoil(session.state.fighters, session.state);
  expect(() => check(events)).toThrow(message);
});
