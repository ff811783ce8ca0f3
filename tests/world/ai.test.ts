import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { apart, at, enemiesOf, ofType, run, runToEnd, staged } from "../support/play.ts";
import { archer, box, first, HERO, post, swordsman, TEXT } from "./cast.ts";

const fight = (cards, encounter, more = {}) => staged({ hero: HERO, cards, encounter, ...more });
const hurts = (events) => ofType(events, "hit").filter(({ victim }) => victim.role === "hero");

describe("an enemy with a post", () => {
  const patrolling = () =>
    fight([swordsman()], {
      hero_at: { x: 0, z: 9 },
      enemies: [at("swordsman", -3, -6, { patrol: [{ x: 3, z: -6 }] })],
    });

  it("walks its round while nobody is near", () => {
    const session = patrolling();
    const xs = [];
    run(session, 900, () => void xs.push(enemiesOf(session)[0].x));
    expect(Math.max(...xs)).toBeGreaterThan(1.8);
    expect(Math.min(...xs.slice(xs.indexOf(Math.max(...xs))))).toBeLessThan(-1.8);
    expect(enemiesOf(session)[0].aiState).toBe("patrol");
  });

  it("notices, chases, gives up, goes home and patrols again", () => {
    const session = patrolling();
    const [foe] = enemiesOf(session);
    const minds = [];
    const events = run(session, 700, ({ state }) => {
      if (minds.at(-1) !== foe.aiState) minds.push(foe.aiState);
      return { moveZ: state.tick < 150 ? -1 : state.tick > 200 ? 1 : 0 };
    });
    expect(minds).toEqual(["patrol", "chase", "home", "patrol"]);
    expect(ofType(events, "noticed")).toHaveLength(1);
  });

  it("comes for one who hits it from afar, and calls its neighbour", () => {
    const session = fight([swordsman()], {
      enemies: [at("swordsman", 0, -9, { patrol: [] }), at("swordsman", 3, -9, { patrol: [] })],
    });
    expect(ofType(run(session, 60), "noticed")).toHaveLength(0);
    expect(ofType(run(session, 60, first({ skill: 1 })), "noticed")).toHaveLength(2);
  });
});

describe("a chase", () => {
  it("goes round a wall and out of a pocket", () => {
    const obstacles = [box(0, -3, 8, 1), box(-3.5, -5.5, 1, 4), box(3.5, -5.5, 1, 4)];
    expect(
      hurts(run(fight([swordsman()], { enemies: [at("swordsman", 0, -4.5)] }, { obstacles }), 540)).length,
    ).toBeGreaterThan(0);
  });

  it("reaches the hero among any scattered pillars", () => {
    const cell = fc.tuple(
      fc.integer({ min: -2, max: 2 }),
      fc.integer({ min: -1, max: 1 }),
      fc.integer({ min: 5, max: 22 }),
      fc.integer({ min: 5, max: 22 }),
    );
    const cells = fc.uniqueArray(cell, { selector: ([x, z]) => `${x} ${z}`, minLength: 4, maxLength: 12 });
    const property = fc.property(cells, fc.integer({ min: -8, max: 8 }), (placed, x) => {
      const obstacles = placed.map(([column, row, width, depth]) =>
        box(column * 3.6, row * 3.6, width / 10, depth / 10),
      );
      const session = fight(
        [swordsman()],
        { hero_at: { x: 0, z: 7 }, enemies: [at("swordsman", x, -8)] },
        { obstacles },
      );
      expect(hurts(run(session, 520)).length).toBeGreaterThan(0);
    });
    fc.assert(property, { seed: 4, numRuns: 25 });
  });

  it("lets only a few press the hero at once, in turns, while the others circle", () => {
    const session = fight([swordsman()], { enemies: [at("swordsman", 0, -7, { count: 6 })] });
    let most = 0;
    const events = run(
      session,
      1200,
      () => void (most = Math.max(most, enemiesOf(session).filter(({ action }) => action).length)),
    );
    expect(most).toBe(2);
    expect(new Set(hurts(events).map(({ attacker }) => attacker.id)).size).toBeGreaterThan(3);
    expect(enemiesOf(session).filter((enemy) => apart(enemy, session.state.fighters[0]) > 3).length).toBeGreaterThan(1);
  });
});

describe("those who keep away", () => {
  it("back off to their distance and shoot", () => {
    const session = fight([archer()], { enemies: [at("archer", 0, -2)] });
    expect(hurts(run(session, 600)).length).toBeGreaterThan(2);
    expect(apart(enemiesOf(session)[0], session.state.fighters[0])).toBeCloseTo(6, 0);
  });

  it("walk round cover for a clear shot", () => {
    const events = run(
      fight([archer()], { enemies: [at("archer", 0, -8)] }, { obstacles: [box(0, -3, 3, 1, 0.8)] }),
      400,
    );
    const [{ attack }] = ofType(events, "mark");
    expect(Math.abs(attack.x)).toBeGreaterThan(1);
    expect(hurts(events).length).toBeGreaterThan(0);
  });

  it("heal the most wounded of their side, and only when one is wounded", () => {
    const mend = {
      id: "mend",
      name: TEXT,
      cooldown_s: 9,
      effects: [{ target: "ally", affects: "stats.regen_hps", op: "add", value: 50, window: { duration_s: 2 } }],
    };
    const move = {
      id: "mend",
      ability: "mend",
      for_allies_below_hp: 0.9,
      windup_s: 0.5,
      active_s: 0.1,
      recovery_s: 0.1,
      animation: "cast",
    };
    const session = fight([archer({ abilities: [mend], moves: [move] }), post("post", { hp_max: 500 })], {
      enemies: [at("post", 0, -2), at("archer", 0, -8)],
    });
    expect(ofType(run(session, 60), "move").filter(({ action }) => action.move.id === "mend")).toEqual([]);
    run(session, 200, first({ strike: true }));
    expect(enemiesOf(session)[0].hp).toBeCloseTo(500, 6);
  });

  it("retreat by an emergency rule, and come back when it ends", () => {
    const rule = { condition: { self_hp_lte_pct: 0.7 }, action: { retreat: true }, until: { self_hp_gt_pct: 0.99 } };
    const session = fight([swordsman("swordsman", { regen_hps: 20 }, { behavior: { emergency_rules: [rule] } })], {
      enemies: [at("swordsman", 0, -2.5)],
    });
    const [hero, foe] = session.state.fighters;
    run(session, 280, first({ strike: true }));
    expect(apart(hero, foe)).toBeGreaterThan(7);
    run(session, 240);
    expect(apart(hero, foe)).toBeLessThan(2.1);
  });

  it("summon no more than their limit", () => {
    const move = {
      id: "call",
      summon: { card: "post", count: 2, max_alive: 3 },
      windup_s: 0.5,
      active_s: 0.1,
      recovery_s: 0.1,
      animation: "cast",
    };
    const events = run(fight([archer({ moves: [move] }), post()], { enemies: [at("archer", 0, -8)] }), 600);
    expect(ofType(events, "spawn")).toHaveLength(3);
  });
});

describe("targeting", () => {
  it.each([
    ["nearest", "near"],
    ["lowest_hp", "frail"],
    ["ranged_first", "bowman"],
  ])("by %s picks with real distances", (target_rule, id) => {
    const cards = [
      swordsman("foe", {}, { behavior: { target_rule } }),
      post("near"),
      post("frail", { hp_max: 50 }),
      post("bowman", {}, { style: "ranged" }),
    ];
    const session = fight(cards, {
      enemies: [at("foe", 0, -9)],
      allies: [at("frail", 5, 5), at("near", 0, -5), at("bowman", -5, 5)],
    });
    run(session, 1);
    expect(session.state.fighters.find((fighter) => fighter.id === enemiesOf(session)[0].targetId).card.id).toBe(id);
  });

  it("lets allies win a fight of groups with the same mind", () => {
    const session = fight([swordsman(), swordsman("guard")], {
      hero_at: { x: 9, z: 9 },
      enemies: [at("swordsman", 0, -6, { count: 3 })],
      allies: [at("guard", 0, 0, { count: 6 })],
    });
    const events = runToEnd(session, {}, 60);
    expect(session.state.status).toBe("won");
    expect(new Set(ofType(events, "hit").map(({ attacker, victim }) => `${attacker.side}>${victim.side}`))).toEqual(
      new Set(["player>enemy", "enemy>player"]),
    );
  });
});
