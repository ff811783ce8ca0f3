import fc from "fast-check";
import { expect, test } from "vitest";
import { levelRecord } from "../../src/data/schemas/level.ts";
import { Legs } from "../../src/game/adventure/legs.ts";
import { questStatus } from "../../src/progress/hero/quests.ts";
import { endsOf } from "../../src/world/level/ladders.ts";
import { levelOf } from "../../src/world/level/level.ts";
import { onFloor } from "../../src/world/level/surface.ts";
import { canReach } from "../../src/world/navigation/paths.ts";
import { hasFooting } from "../../src/world/navigation/walking.ts";
import { distance3 } from "../../src/world/vectors.ts";
import { content } from "../support/content.ts";
import { begin, heroAt, MORNING } from "./support.ts";

const regions = Object.entries(content.regions).map(([id, region]) => [id, { ...region, camps: [], exits: [] }]);
const empty = { ...content, regions: Object.fromEntries(regions) };

function arrives(game, from, to, nearM = 1.3) {
  const goal = onFloor(levelOf(game.adventure.world), to);
  const legs = new Legs();
  game.place(from);
  for (let step = 0; step < 90 * 60 && distance3(game.me, goal) > nearM; step++) {
    legs.headFor(game.adventure.world, game.me, to);
    game.adventure.step(legs.command(game.me));
  }
  return distance3(game.me, goal) <= nearM;
}

// These levels are small and flat, and each holds one prop whose corner once turned a hero back.
test.each([
  [
    { kind: "tent", at: { x: -27, z: 22 }, width_m: 4, depth_m: 3.5 },
    { x: -28.16, z: 24.32 },
    { x: -27.66, z: -0.4 },
  ],
  [
    { kind: "wall", at: { x: 17.5, z: 6 }, width_m: 21, depth_m: 2 },
    { x: 10.24, z: 8.89 },
    { x: 21.64, z: -7.01 },
  ],
  [
    { kind: "cliff", at: { x: -8, z: -18 }, width_m: 6, depth_m: 12 },
    { x: -20.2, z: -22.2 },
    { x: 22.26, z: -5.22 },
  ],
])("a hero who has all but reached a corner of %o goes round it, and not back", (prop, from, to) => {
  const oasis = levelRecord.parse({ id: "oasis", theme: "oasis", half_size_m: 32, props: [prop] });
  const regions = { ...empty.regions, oasis: { ...empty.regions.oasis, npcs: [], hero_at: from } };
  const flat = { ...empty, regions, levels: { ...empty.levels, oasis } };
  expect(arrives(begin({ region: "oasis" }, { with: flat }), from, to)).toBe(true);
});

test.each(Object.keys(content.regions))("every ladder of the %s is climbed, up and down", (region) => {
  const game = begin({ region }, { with: empty });
  const level = levelOf(game.adventure.world);
  expect(level.ladders).toHaveLength(level.record.ladders.length);
  for (const { foot, top } of level.ladders.map(endsOf))
    expect([arrives(game, foot, top, 0.4), arrives(game, top, foot, 0.4)], JSON.stringify(foot)).toEqual([true, true]);
});

test.each(Object.keys(content.regions))("auto-walk gets from anywhere in the %s to anywhere else", (region) => {
  const game = begin({ region }, { with: empty });
  const level = levelOf(game.adventure.world);
  const mostCm = Math.floor((level.halfM - 2.5) * 100);
  const metres = fc.noBias(fc.integer({ min: -mostCm, max: mostCm })).map((cm) => cm / 100);
  const open = fc
    .record({ x: metres, z: metres })
    .map((at) => onFloor(level, at))
    .filter(({ x, y, z }) => hasFooting(level, x, y, z, { ...game.me.body, radius_m: 0.66 }))
    .filter((at) => canReach(level, content.regions[region].hero_at, at, game.me.body));
  fc.assert(
    fc.property(open, open, (from, to) => arrives(game, from, to)),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  { x: 16, z: 8 },
  { x: 4, z: -4 },
])("a hero who is too weak to clear the camps on his way back from %o breaks off, and gets there", (at) => {
  const ready = [{ quest: "jailers", counts: { "kill:jailer": 8, "kill:fire_thrower": 6 } }];
  const game = begin(heroAt("jailers", "quarry", { level: 5, active: ready }));
  expect(questStatus(content, game.adventure.hero, content.quests.jailers, MORNING)).toBe("ready");
  game.place(at);
  game.me.safeUntilTick = Infinity;
  game.order({ type: "set_auto", on: true });
  game.order({ type: "walk_to_quest", quest: "jailers" });
  expect(game.run(75, () => game.heard("talk", { npc: "foreman" }))).toBe(true);
});
