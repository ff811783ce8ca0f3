import { describe, expect, test } from "vitest";
import { fitBundle } from "../../src/data/bundle-fit.ts";
import { placesIn } from "../../src/data/checks/regions.ts";
import { levelInStage } from "../../src/data/levels.ts";
import { arrivalFrom } from "../../src/game/adventure/roads.ts";
import { spotsOf } from "../../src/game/adventure/spots.ts";
import { elevationOf, isOnMap } from "../../src/ui/adventure/map/markers.ts";
import { levelWith } from "../../src/world/level/level.ts";
import { lineOfSight } from "../../src/world/level/sight.ts";
import { distanceToFootprint } from "../../src/world/level/solid.ts";
import { onFloor } from "../../src/world/level/surface.ts";
import { canReach, standingPlaceNear } from "../../src/world/navigation/paths.ts";
import { content } from "../support/content.ts";
import { edited } from "../support/play.ts";
import { begin, heroAt, MORNING } from "./support.ts";

const BODY = { radius_m: 0.42, height_m: 1.95 };
const peaceful = edited((copy) => Object.values(copy.regions).forEach((region) => (region.camps = [])));
const raised = (at, byM) => ({ ...at, y: at.y + byM });
const chestOf = (region, id) => content.regions[region].chests.find((chest) => chest.id === id);
const wild = Object.values(content.regions).filter(({ gate }) => gate);

describe.each(Object.values(content.regions))("the level of $id", (region) => {
  const level = levelWith(levelInStage(content.levels[region.level], region.starts));

  test("is not seen whole from any entrance, even from the camera's height", () => {
    const things = placesIn(region).filter(({ path }) => path[0] !== "set_pieces");
    for (const entrance of [region.hero_at, ...region.exits.map(({ to }) => arrivalFrom(content, region, to))]) {
      const eye = raised(onFloor(level, entrance), content.roaming.camera.height_m);
      const seen = things.filter(({ at }) => lineOfSight(level, eye, raised(onFloor(level, at), 1)));
      expect(seen.length / things.length, JSON.stringify(entrance)).toBeLessThan(region.gate ? 0.5 : 0.8);
    }
  });

  test("has secret chests, of which one is behind something that breaks", () => {
    const secrets = region.chests.filter(({ secret }) => secret);
    expect(secrets.length).toBeGreaterThanOrEqual(3);
    expect(secrets.some(({ at }) => !canReach(level, region.hero_at, at, BODY))).toBe(true);
  });
});

describe.each(wild)("beyond the town, $id", ({ level, gate }) => {
  test("is 150 m across or more", () => {
    expect(2 * content.levels[level].half_size_m).toBeGreaterThanOrEqual(150);
  });

  test.each(Object.keys(content.bundles))("has a boss's level in its own theme, which %s fits", (id) => {
    const encounter = content.encounters[gate.encounter];
    const record = content.levels[encounter.level];
    const { obstacles, rules, roster } = fitBundle(content.bundles[id], record);
    expect(record.theme).toBe(content.levels[level].theme);
    const [bare, fitted] = [levelWith(record), levelWith({ ...record, props: [...record.props, ...obstacles] })];
    const things = [...obstacles, ...rules.flatMap(({ braziers }) => braziers ?? [])];
    for (const { at } of things)
      expect(bare.solids.filter((solid) => distanceToFootprint(solid, at.x, at.z) < 0.5)).toEqual([]);
    const inside = [...encounter.enemies, ...roster].filter(({ at }) => at && bare.distanceToEdge(at.x, at.z) > 0);
    for (const { at } of inside)
      expect(canReach(fitted, encounter.hero_at, standingPlaceNear(fitted, at, BODY), BODY)).toBe(true);
  });
});

describe("a chest", () => {
  const inRegion = (region) => begin(heroAt("homecoming", region), { with: peaceful });

  test("under a bridge is not opened from the bridge", () => {
    const game = inRegion("old_keep");
    const { at } = chestOf("old_keep", "keep_under_bridge");
    game.place({ x: at.x, z: at.z });
    expect(game.me.y - at.y).toBeLessThan(content.roaming.reach_m);
    expect(game.adventure.near).toBeNull();
    game.place(at);
    expect(game.adventure.near.id).toBe("keep_under_bridge");
  });

  test("on a tower is not opened from the tower's foot", () => {
    const game = inRegion("harbour");
    game.place({ x: 28.5, z: 48 });
    expect(game.adventure.near).toBeNull();
    expect(game.walkTo("chest:harbour_lighthouse")).toBe(true);
    expect([game.adventure.near.id, game.me.y > 9]).toEqual(["harbour_lighthouse", true]);
  });

  test.each([false, true])("behind a wall is reached by breaking it (auto mode: %s)", (on) => {
    const game = inRegion("oasis");
    const { at } = chestOf("oasis", "oasis_date_store");
    game.place({ x: at.x + 4, z: at.z });
    expect(game.adventure.near).toBeNull();
    game.place({ x: 50, z: 40 });
    game.order({ type: "set_auto", on });
    expect(game.walkTo("chest:oasis_date_store")).toBe(true);
    expect(game.adventure.world.state.fallenStructures).toEqual(["date_store"]);
    expect(game.order({ type: "interact" })).toContainEqual(expect.objectContaining({ type: "gained" }));
  });

  test("that is secret is on the maps only from near by, with an arrow when it is on another floor", () => {
    const spots = spotsOf(content, inRegion("harbour").adventure.hero, "harbour", MORNING);
    const [secret, plain] = ["harbour_lighthouse", "harbour_cache"].map((id) => spots.find((spot) => spot.id === id));
    const heroes = [undefined, raised(secret, -13), raised(secret, -3), secret];
    expect(heroes.map((hero) => isOnMap(content.regions.harbour, secret, hero))).toEqual([false, false, true, true]);
    expect(isOnMap(content.regions.harbour, plain, undefined)).toBe(true);
    expect([-3, 1, 3].map((byM) => elevationOf(secret, raised(secret, byM)))).toEqual(["above", null, "below"]);
  });
});

test("a walk breaks nothing when a way leads round", () => {
  const game = begin(heroAt("raiders", "oasis"), { with: peaceful });
  expect(game.walkTo("chest:oasis_raiders")).toBe(true);
  expect(game.adventure.world.state.fallenStructures).toEqual([]);
});
