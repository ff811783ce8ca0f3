import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { levelRecord } from "../../src/data/schemas/level.ts";
import { presetCard } from "../../src/game/room.ts";
import { botCommand } from "../../src/world/ai/bot/bot.ts";
import { levelOf, levelWith } from "../../src/world/level/level.ts";
import { lineOfSight } from "../../src/world/level/sight.ts";
import { floorAt, surfaceAt } from "../../src/world/level/surface.ts";
import { overlapAt, sweep } from "../../src/world/level/sweep.ts";
import { canReach, findPath } from "../../src/world/navigation/paths.ts";
import { content } from "../support/content.ts";
import { at, enemiesOf, fighterCard, ofType, run, runToEnd, staged } from "../support/play.ts";

const BODY = { radius_m: 0.42, height_m: 1.95 };
const box = (kind, x, z, width_m, depth_m, more) => ({ kind, at: { x, z }, width_m, depth_m, ...more });
const levelFrom = (more) => levelWith(levelRecord.parse({ id: "test", half_size_m: 20, theme: "oasis", ...more }));

/** A wall 4 m high across the north, whose top begins at z = −4. */
const RAMPART = box("rampart", 0, -6, 21, 4, { top_m: 4 });
const STAIRS = box("stairs", 7, -1, 2.4, 6, { top_m: 0, rise_m: 4 });
const LADDER = { at: { x: -5, z: -4 } };
const duelist = presetCard(content, "duelist");
/** He has no shot to win with from below, and no blow throws him off a wall. */
const hero = { ...duelist, kit: { ...duelist.kit, skills: [] }, body: { ...duelist.body, steady: true } };
const post = fighterCard("post", { hp_max: 400, ATK: 0, DEF: 0, HPS: 1 }, { body: { steady: true } });
const wood = fighterCard("wood", { hp_max: 1500, ATK: 0, DEF: 0, HPS: 1 });
const fight = (level, enemies, heroAt = { x: 0, z: 5 }) =>
  staged({ hero, cards: [post, wood], level, encounter: { hero_at: heroAt, enemies } });
const heroIn = (session) => session.state.fighters.find(({ role }) => role === "hero");

describe("the queries", () => {
  const bridge = box("bridge", 0, 0, 3, 10, { top_m: 3, thickness_m: 0.5, turn_deg: 45 });
  const level = levelFrom({ platforms: [bridge], props: [box("rock", 10, 0, 2, 2, { height_m: 1 })] });

  it("find the surface above and beneath a turned bridge, and tell floors from props", () => {
    expect([surfaceAt(level, 3, -3), surfaceAt(level, 3, -3, 2), surfaceAt(level, 3, 3)]).toEqual([3, 0, 0]);
    expect([surfaceAt(level, 10, 0), floorAt(level, 10, 0)]).toEqual([1, 0]);
  });

  it("see under a bridge and over a rock, and through neither", () => {
    const sees = (a, b) => lineOfSight(level, { x: a[0], y: a[1], z: a[2] }, { x: b[0], y: b[1], z: b[2] });
    expect([sees([-4, 1, -4], [4, 1, 4]), sees([0, 1, 0], [0, 5, 0])]).toEqual([true, false]);
    expect([sees([7, 1.2, 0], [13, 1.2, 0]), sees([7, 0.8, 0], [13, 0.8, 0])]).toEqual([true, false]);
  });

  it("let a hero pass under a bridge that stops a giant", () => {
    const walk = (body) => sweep(level, { x: -4, y: 0, z: -4, grounded: true }, 8, 8, body);
    expect(walk(BODY).x).toBeCloseTo(4);
    expect(walk({ radius_m: 1, height_m: 4 }).x).toBeLessThan(0);
  });

  it("climb a gentle hill, and stop at a cliff and at deep water", () => {
    const hill = (y, edge_m) => ({
      water_m: -0.5,
      landforms: [{ through: [{ x: 0, y, z: -10 }], radius_m: 3, edge_m }],
    });
    const walk = (terrain) => sweep(levelFrom({ terrain }), { x: 0, y: 0, z: 10, grounded: true }, 0, -20, BODY);
    expect(walk(hill(5, 12)).y).toBeCloseTo(5);
    expect(walk(hill(5, 2)).y).toBeLessThan(1);
    expect(walk(hill(-3, 12)).y).toBeGreaterThanOrEqual(-0.9);
  });

  it("never sweep a body into or through a solid, however fast", () => {
    const metres = (most) => fc.noBias(fc.integer({ min: -most * 100, max: most * 100 })).map((cm) => cm / 100);
    const wall = (turn_deg) => levelFrom({ props: [box("wall", 0, 0, 90, 0.1, { turn_deg })] });
    const sideOf = ({ x, z }, degrees) =>
      Math.sign(x * Math.sin((degrees * Math.PI) / 180) - z * Math.cos((degrees * Math.PI) / 180));
    const staysOnItsSide = (degrees, x, z, dx, dz) => {
      const level = wall(degrees);
      fc.pre(overlapAt(level, x, 0, z, BODY) === 0);
      const end = sweep(level, { x, y: 0, z, grounded: true }, dx, dz, BODY);
      expect(overlapAt(level, end.x, end.y, end.z, BODY)).toBeLessThan(1e-5);
      expect(sideOf(end, degrees)).toBe(sideOf({ x, z }, degrees));
    };
    fc.assert(fc.property(metres(180), metres(15), metres(15), metres(40), metres(40), staysOnItsSide), {
      seed: 1,
      numRuns: 200,
    });
  });

  it("find a path by stairs or by ladder, none without either, and no ladder for a giant", () => {
    const reaches = (more, body = BODY) =>
      canReach(levelFrom({ platforms: [RAMPART], ...more }), { x: 0, z: 5 }, { x: 0, z: -6 }, body);
    expect([reaches({}), reaches({ platforms: [RAMPART, STAIRS] }), reaches({ ladders: [LADDER] })]).toEqual([
      false,
      true,
      true,
    ]);
    expect(reaches({ ladders: [LADDER] }, { radius_m: 1, height_m: 3 })).toBe(false);
    expect(findPath(levelFrom({}), { x: 0, z: 5 }, { x: 3, z: -6 }, BODY)).toEqual([{ x: 3, y: 0, z: -6 }]);
  });
});

describe.each([
  ["stairs", { platforms: [RAMPART, STAIRS] }],
  ["a ladder", { platforms: [{ ...RAMPART, parapets: ["south"] }], ladders: [LADDER] }],
])("by %s", (_, level) => {
  it("the bot climbs a rampart and wins there, and comes down for the next enemy", () => {
    const up = fight(level, [at("post", 0, -6)]);
    runToEnd(up, botCommand, 40);
    expect([up.state.status, heroIn(up).y]).toEqual(["won", 4]);
    const down = fight(level, [at("post", 0, 5)], { x: 0, z: -6 });
    runToEnd(down, botCommand, 40);
    expect([down.state.status, heroIn(down).y]).toEqual(["won", 0]);
  });

  it.each([
    ["up", { x: 0, z: 5 }, { x: 0, z: -6 }],
    ["down", { x: 0, z: -6 }, { x: 0, z: 5 }],
  ])("three swordsmen come %s to the hero", (_, from, heroAt) => {
    const session = fight(level, [at("swordsman", from.x, from.z, { count: 3 })], heroAt);
    const hits = ofType(run(session, 60 * 20), "hit");
    expect(hits.length).toBeGreaterThan(0);
    expect(enemiesOf(session).map(({ y }) => y)).toEqual(Array(3).fill(heroIn(session).y));
  });
});

describe("blows", () => {
  const hitsOf = (session, command, steps = 120) => ofType(run(session, steps, command), "hit").length;

  it("do not reach one who stands overhead", () => {
    const under = (top_m) =>
      fight({ platforms: [box("deck", 0, 0, 4, 4, { top_m, thickness_m: 0.2 })] }, [at("post", 0, -1)], {
        x: 0,
        y: 0,
        z: 0,
      });
    expect(hitsOf(under(0.3), { strike: true })).toBeGreaterThan(0);
    expect(hitsOf(under(10), { strike: true })).toBe(0);
  });

  it("pass through no solid, not even a dash", () => {
    const dashAt = (props) => {
      const session = fight({ props }, [at("post", 0, -0.5)]);
      const me = heroIn(session);
      me.skills = [hero.moves.find(({ dash_m, shape }) => dash_m > 0 && shape?.kind === "line")];
      return hitsOf(session, ({ state }) => ({ skill: state.tick === 0 ? 0 : null }));
    };
    expect(dashAt([])).toBe(1);
    expect(dashAt([box("pillar", 0, 3.5, 1.3, 1.3, { height_m: 3.2 })])).toBe(0);
  });

  it("come down from an archer on a wall, over its parapet, but not onto one who hugs the wall", () => {
    const level = { platforms: [{ ...RAMPART, parapets: ["south"] }, STAIRS] };
    const shotAt = (z) => hitsOf(fight(level, [at("archer", 0, -4.8, { stands_fast: true })], { x: 0, z }), {}, 600);
    expect(shotAt(3)).toBeGreaterThan(0);
    expect(shotAt(-3.5)).toBe(0);
  });
});

describe("a structure", () => {
  const walls = [-6.5, 6.5].map((x) => box("rampart", x, 0, 10, 2, { top_m: 4 }));
  const gate = box("gate", 0, 0, 3, 0.6, { id: "gate", card: "wood", height_m: 4 });

  it("bars the way until the bot breaks it, and counts as no kill", () => {
    const session = fight({ platforms: walls, structures: [gate] }, [at("post", 4, -6)]);
    expect(canReach(levelOf(session), heroIn(session), { x: 4, z: -6 }, BODY)).toBe(false);
    const events = runToEnd(session, botCommand, 60);
    expect(ofType(events, "structure_fell")).toHaveLength(1);
    expect(session.state).toMatchObject({ status: "won", fallenStructures: ["gate"], tally: { kills: 1 } });
  });

  it("of the player's side is broken by enemies who want the hero", () => {
    const session = fight({ platforms: walls, structures: [{ ...gate, side: "player" }] }, [
      at("swordsman", 4, -6, { count: 3 }),
    ]);
    const events = runToEnd(session, {}, 120);
    expect(session.state.fallenStructures).toEqual(["gate"]);
    expect(ofType(events, "hit").some(({ victim }) => victim.role === "hero")).toBe(true);
  });

  it("drops who stands on it, onto the rubble that it leaves", () => {
    const leaves = [box("rubble", 0, 0, 3, 3, { top_m: 0.3 })];
    const scaffold = box("scaffold", 0, 0, 3, 3, { id: "scaffold", card: "wood", height_m: 5, walkable: true, leaves });
    const session = fight({ structures: [scaffold] }, [at("post", 0, 0, { at: { x: 0, y: 5, z: 0 } })], {
      x: 0,
      z: 2.5,
    });
    const [watcher] = enemiesOf(session);
    expect(watcher.y).toBe(5);
    while (session.state.fallenStructures.length === 0 && session.state.tick < 3600) run(session, 1, { strike: true });
    run(session, 60);
    expect(watcher.y).toBe(0.3);
  });
});

describe("a ladder", () => {
  it("keeps nobody hanging when both sides meet on it", () => {
    const session = fight({ platforms: [RAMPART], ladders: [LADDER] }, [at("swordsman", -5, -5)], { x: -5, z: -3 });
    const [enemy] = enemiesOf(session);
    Object.assign(heroIn(session), { z: -3.58, y: 2, climbing: true });
    Object.assign(enemy, { z: -3.55, y: 2.5, climbing: true });
    runToEnd(session, botCommand, 20);
    expect(session.state.status).toBe("won");
  });

  it.each([6, 2.7])("on a deck with no wall beneath is climbed by one who starts at z = %d", (z) => {
    const deck = box("deck", 0, 0, 5, 7, { top_m: 5, thickness_m: 0.4 });
    const level = { platforms: [deck], ladders: [{ at: { x: 0, z: 3.5 } }] };
    const session = fight(level, [at("post", 0, -2)], { x: 0, y: 0, z });
    runToEnd(session, botCommand, 20);
    expect([session.state.status, heroIn(session).y]).toEqual(["won", 5]);
  });
});

it("leads over a bridge that lies flush with the tops of a gorge", () => {
  const through = [-20, 20].map((x) => ({ x, y: -6, z: 0 }));
  const level = levelFrom({
    terrain: { landforms: [{ through, radius_m: 2, edge_m: 1 }] },
    platforms: [box("bridge", 0, 0, 3, 8, { top_m: 0, thickness_m: 0.5 })],
  });
  expect(canReach(level, { x: 5, z: 8 }, { x: 5, z: -8 }, BODY)).toBe(true);
});

it("lets no crowd jostle one who stands fast from its place", () => {
  const session = fight({}, [at("shield_bearer", 0, 0, { stands_fast: true }), at("swordsman", 0, -3, { count: 6 })]);
  run(session, 240);
  expect(enemiesOf(session)[0]).toMatchObject({ x: expect.closeTo(0), z: expect.closeTo(0) });
});
