import { describe, expect, it } from "vitest";
import { hashState } from "../../src/snapshot/state-hash.ts";
import { botCommand } from "../../src/world/ai/bot/bot.ts";
import { IDLE } from "../../src/world/command.ts";
import { createWorld, worldOn } from "../../src/world/create.ts";
import { spawnHero } from "../../src/world/fighters/spawning.ts";
import { statsOf } from "../../src/world/fighters/stats.ts";
import { stepWorld } from "../../src/world/step.ts";
import { MAX_ZONES } from "../../src/world/triggers/zones.ts";
import { at, enemiesOf, fighterCard, ofType, run, runToEnd, staged } from "../support/play.ts";
import { first, HERO, post, swordsman, TEXT } from "../world/cast.ts";

const frail = post("frail", { hp_max: 50 });
const wood = fighterCard("wood", { hp_max: 1000, atk: 0, def: 0 });
const CENTRE = { at: { x: 0, z: 0 }, radius_m: 3 };
const SAY = { kind: "say", line: TEXT };
const timer = (first_s = 0, every_s = undefined) => ({ kind: "timer", first_s, every_s });
const fight = (triggers, { level = {}, ...encounter } = {}) =>
  staged({
    hero: HERO,
    cards: [post(), frail, wood, swordsman()],
    level,
    encounter: { enemies: [at("post", 8, 8)], triggers, ...encounter },
  });
const heroIn = ({ state }) => state.fighters[0];
/** The ticks at which a line is said. */
const said = (session, steps, command = {}) =>
  Array.from({ length: steps }).flatMap(() => ofType(run(session, 1, command), "say").map(() => session.state.tick));

describe("when", () => {
  it("a timer fires once, or on its beat as often as `times` allows, and an action waits its `after_s`", () => {
    expect(said(fight([{ when: timer(1), then: [SAY] }]), 300)).toEqual([60]);
    expect(said(fight([{ when: timer(1, 0.5), times: 3, then: [{ ...SAY, after_s: 2 }] }]), 400)).toEqual([
      180, 210, 240,
    ]);
  });

  it("entering a marker fires for each entry, and not for standing there", () => {
    const level = { markers: [{ id: "well", at: { x: 0, z: -4 }, radius_m: 1 }] };
    const when = { kind: "enter", area: { marker: "well" } };
    const session = fight([{ when, again_after_s: 0.5, then: [SAY] }], { level });
    const counts = [
      [48, -1],
      [200, 0],
      [30, 1],
      [30, -1],
    ].map(([steps, moveZ]) => said(session, steps, { moveZ }).length);
    expect(counts).toEqual([1, 0, 0, 1]);
  });

  it("an area lies on one floor: on a bridge or beneath it", () => {
    const bridge = { kind: "bridge", at: { x: 0, z: 0 }, width_m: 4, depth_m: 8, top_m: 3, thickness_m: 0.4 };
    const fires = (areaY, heroY) => {
      const when = { kind: "enter", area: { at: { x: 0, y: areaY, z: 0 }, radius_m: 3 } };
      const more = { level: { platforms: [bridge] }, hero_at: { x: 0, y: heroY, z: 0 } };
      return said(fight([{ when, then: [SAY] }], more), 5).length;
    };
    expect([fires(3, 3), fires(3, 0), fires(0, 3), fires(0, 0)]).toEqual([1, 0, 0, 1]);
  });

  it("the last enemy's death can bring an ambush before the fight is judged", () => {
    const ambush = { kind: "spawn", card: "post", at: { x: 5, z: 5 }, count: 2 };
    const session = fight([{ when: { kind: "death", who: "enemy", card: "frail" }, then: [ambush] }], {
      enemies: [at("frail", 0, -2)],
    });
    run(session, 400, first({ strike: true }));
    expect([session.state.status, enemiesOf(session).map(({ card }) => card.id)]).toEqual([
      "running",
      ["post", "post"],
    ]);
  });

  it("health sets a flag, which lets a waiting timer bring down a wall, whose fall says a line", () => {
    const wall = { id: "wall", kind: "wall", card: "wood", at: { x: -6, z: -6 }, width_m: 3, depth_m: 1, height_m: 3 };
    const session = fight(
      [
        { when: timer(0, 1), then: [{ kind: "damage", who: "hero", hp_share: 0.2 }], times: 3 },
        { when: { kind: "health", who: "hero", below_share: 0.5 }, then: [{ kind: "flag", flag: "weak" }] },
        {
          when: timer(),
          if: [{ kind: "flag", flag: "weak" }],
          then: [{ kind: "structure", structure: "wall", change: "collapse" }],
        },
        { when: { kind: "structure_fell", structure: "wall" }, then: [SAY] },
      ],
      { level: { structures: [wall] } },
    );
    expect(said(session, 300)).toEqual([121]);
    expect([heroIn(session).hp, session.state.fallenStructures]).toEqual([4000, ["wall"]]);
  });
});

describe("then", () => {
  const metresIn = (session, steps) => {
    const { x } = heroIn(session);
    run(session, steps, { moveX: 1 });
    return heroIn(session).x - x;
  };

  it("a zone warns, then slows and hurts those it names, then ends", () => {
    const zone = { kind: "zone", area: { ...CENTRE, radius_m: 20 }, who: "hero", warning_s: 1, for_s: 2 };
    const session = fight([{ when: timer(), then: [{ ...zone, speed_factor: 0.5, hp_share_per_s: 0.01 }] }], {
      hero_at: { x: -9, z: 0 },
    });
    expect([metresIn(session, 60), heroIn(session).hp]).toEqual([expect.closeTo(5), 10000]);
    run(session, 1);
    expect(metresIn(session, 120)).toBeCloseTo(5);
    expect(metresIn(session, 60)).toBeCloseTo(5);
    expect([heroIn(session).hp, enemiesOf(session)[0].hp, session.state.zones]).toEqual([9800, 1e6, []]);
  });

  it("a slow and an effect last their time, and do not stack with themselves", () => {
    const changes = [{ affects: "stats.def", op: "add", value: 30 }];
    const then = [
      { kind: "slow", who: "hero", speed_factor: 0.2, for_s: 1 },
      { kind: "effect", who: "player_side", changes, for_s: 1 },
    ];
    const session = fight([{ when: timer(0, 0.5), times: 2, then }]);
    run(session, 40);
    expect([statsOf(session, heroIn(session)).def, metresIn(session, 30)]).toEqual([30, expect.closeTo(0.5)]);
    run(session, 30);
    expect([statsOf(session, heroIn(session)).def, metresIn(session, 30)]).toEqual([0, expect.closeTo(2.5)]);
  });

  it("a push throws outward, and a pull stops at its centre", () => {
    const xAfter = (kind) => {
      const session = fight([{ when: timer(), then: [{ kind, who: "hero", at: { x: 2, z: 0 }, distance_m: 4 }] }]);
      run(session, 60);
      return heroIn(session).x;
    };
    expect([xAfter("push"), xAfter("pull")]).toEqual([expect.closeTo(-4), expect.closeTo(2)]);
  });

  it("a structure is damaged and repaired", () => {
    const gate = { id: "gate", kind: "gate", card: "wood", at: { x: -6, z: -6 }, width_m: 3, depth_m: 1, height_m: 3 };
    const change = (how, hp_share) => ({ kind: "structure", structure: "gate", change: how, hp_share });
    const session = fight([{ when: timer(), then: [change("damage", 0.6), change("repair", 0.25)] }], {
      level: { structures: [gate] },
    });
    run(session, 2);
    expect(session.state.fighters.find(({ structure }) => structure).hp).toBe(650);
  });
});

it("each of several heroes is the subject of his own entry", () => {
  const when = { kind: "enter", area: { at: { x: 5, z: 0 }, radius_m: 2 } };
  const world = createWorld(
    fight([{ when, again_after_s: 0.5, then: [{ kind: "damage", who: "subject", hp_share: 0.1 }] }]).setup,
  );
  const heroes = [heroIn(world), spawnHero(world, HERO, [], { at: { x: 5, z: 0 }, side: "player" })];
  stepWorld(world, IDLE);
  expect(heroes.map(({ hp }) => hp)).toEqual([10000, 9000]);
  for (let step = 0; step < 45; step++) stepWorld(world, new Map([[heroes[0].id, { ...IDLE, moveX: 1 }]]));
  expect(heroes.map(({ hp }) => hp)).toEqual([9000, 9000]);
});

describe("triggers that feed one another", () => {
  const bring = { kind: "spawn", card: "frail", at: { x: 5, z: 5 }, count: 12, max_alive: 20 };
  const zone = { kind: "zone", area: { radius_m: 1 }, speed_factor: 0.5 };
  const triggers = [
    {
      when: timer(0, 0.5),
      then: [
        bring,
        { kind: "damage", who: "enemy", area: { at: { x: 5, z: 5 }, radius_m: 1 }, hp_share: 1, after_s: 1 },
      ],
    },
    {
      when: { kind: "death", who: "enemy" },
      again_after_s: 0.5,
      then: [bring, zone, { kind: "slow", who: "everyone", speed_factor: 0.9, for_s: 600 }],
    },
  ];

  it("stay within their bounds", () => {
    const session = fight(triggers);
    run(session, 900);
    const { zones, pendingActions, tally } = session.state;
    expect(tally.kills).toBeGreaterThan(20);
    expect(enemiesOf(session).filter(({ hp }) => hp > 0).length).toBeLessThanOrEqual(41);
    expect([zones.length, pendingActions.length]).toEqual([MAX_ZONES, 2]);
  });

  it("go on alike from a copy of the state", () => {
    const world = createWorld(fight(triggers).setup);
    for (let step = 0; step < 200; step++) stepWorld(world, IDLE);
    const copy = worldOn(world.setup, JSON.parse(JSON.stringify(world.state)));
    for (let step = 0; step < 200; step++) for (const each of [world, copy]) stepWorld(each, IDLE);
    expect(hashState(copy.state)).toBe(hashState(world.state));
    copy.state.flags.push("other");
    expect(hashState(copy.state)).not.toBe(hashState(world.state));
  });
});

it.each(["swordsman", "post"])("the bot leaves a harmful zone during its warning, and still beats a %s", (card) => {
  const zone = { kind: "zone", area: { at: { x: 0, z: -1 }, radius_m: 4 }, who: "hero", for_s: 3, hp_share_per_s: 0.1 };
  const session = fight([{ when: timer(0, 8), then: [zone] }], { enemies: [at(card, 0, -2)] });
  enemiesOf(session)[0].hp = 300;
  const events = runToEnd(session, botCommand, 60);
  expect([session.state.status, ofType(events, "dot")]).toEqual(["won", []]);
});
