import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { botCommand } from "../../src/world/ai/bot/bot.ts";
import { edited, ofType, open, run } from "../support/play.ts";

const NORTH = { moveZ: -1 };

/** A courtyard whose hero stands at the centre, facing north, with still dummies at these places. */
function among(...places) {
  return open("courtyard", {
    with: edited(({ encounters: { training } }) => {
      training.hero_at = { x: 0, z: 0 };
      training.enemies = places.map(([x, z]) => ({
        card: "dummy",
        count: 1,
        at: { x, z },
        sway: { amplitude_m: 0, period_s: 1 },
      }));
    }),
  });
}

function healthAfterAStrike(session) {
  run(session, 1, { strike: true });
  run(session, 20);
  return session.state.fighters.slice(1).map(({ hp }) => hp);
}

describe("the courtyard", () => {
  it("starts as the brief lays it out", () => {
    const { state } = open("courtyard");
    const [hero, ...dummies] = state.fighters;
    expect(hero).toMatchObject({ x: 0, y: 0, z: 3.8, hp: 100, faceZ: -1 });
    expect(dummies.map(({ x, z, hp }) => [x, z, hp])).toEqual([
      [-2, -2, 3],
      [2, -1, 3],
      [0, -4, 3],
    ]);
    expect(state.coins).toBe(100);
  });

  it("runs 5.2 a second, no faster on a diagonal, and half as fast on half a tilt", () => {
    for (const [command, metres] of [
      [NORTH, 2.6],
      [{ moveX: 1, moveZ: -1 }, 2.6],
      [{ moveX: 0.5 }, 1.3],
    ]) {
      const session = open("courtyard");
      run(session, 30, command);
      const { x, y, z } = session.state.fighters[0];
      expect(Math.hypot(x, z - 3.8)).toBeCloseTo(metres, 9);
      expect(y).toBe(0);
    }
  });

  it("jumps at 8 against a gravity of 22, once, and lands", () => {
    const session = open("courtyard");
    const [hero] = session.state.fighters;
    const heights = [];
    const events = run(session, 60, ({ state }) => {
      heights.push(hero.y);
      return { jump: state.tick === 0 || state.tick === 10 };
    });
    expect(heights[1]).toBeCloseTo((8 - 22 / 60) / 60, 9);
    expect(Math.max(...heights)).toBeCloseTo((8 * 8) / (2 * 22) - 8 / 120, 2);
    expect(heights.filter((y) => y > 0)).toHaveLength(42);
    expect(events.map(({ type }) => type)).toEqual(["jump", "land"]);
  });

  it("keeps a jump that is pressed just before landing", () => {
    const events = run(open("courtyard"), 60, ({ state }) => ({ jump: state.tick === 0 || state.tick === 37 }));
    expect(ofType(events, "jump")).toHaveLength(2);
  });

  it("sways the dummies by 0.35, and they never hurt", () => {
    const session = open("courtyard");
    const xs = [];
    const events = run(session, 600, ({ state }) => void xs.push(state.fighters[1].x));
    expect(Math.min(...xs)).toBeCloseTo(-2.35, 3);
    expect(Math.max(...xs)).toBeCloseTo(-1.65, 3);
    expect(events).toEqual([]);
  });

  it("hits only the nearest enemy within 4.2 and the cone", () => {
    const ahead = (dot, metres) => [Math.sqrt(1 - dot * dot) * metres, -dot * metres];
    expect(healthAfterAStrike(among([0, -4.19]))).toEqual([2]);
    expect(healthAfterAStrike(among([0, -4.21]))).toEqual([3]);
    expect(healthAfterAStrike(among(ahead(0.26, 3)))).toEqual([2]);
    expect(healthAfterAStrike(among(ahead(0.24, 3)))).toEqual([3]);
    expect(healthAfterAStrike(among([0, -3], [1, -2], [0, 1]))).toEqual([3, 2, 3]);
  });

  it("pushes what it hits away, for good", () => {
    const session = among([0, -2]);
    healthAfterAStrike(session);
    run(session, 120);
    expect(session.state.fighters[1].z).toBeCloseTo(-2.45, 6);
  });

  it("spaces strikes 0.35 s apart, at a coin each, and still strikes with none", () => {
    const session = among([0, 5]);
    const starts = ofType(run(session, 21 * 105, { strike: true }), "move").map(({ action }) => action.startTick);
    expect(starts).toEqual(Array.from({ length: 105 }, (_, index) => 1 + 21 * index));
    expect(session.state.coins).toBe(0);
    run(session, 30);
    run(session, 20, { moveZ: 1 });
    expect(healthAfterAStrike(session)).toEqual([2]);
    expect(session.state.coins).toBe(0);
  });

  it("keeps a press for 0.15 s and no longer", () => {
    const strikesWithSecondPressAt = (tick) =>
      ofType(
        run(open("courtyard"), 60, ({ state }) => ({ strike: state.tick === 0 || state.tick === tick })),
        "move",
      ).length;
    expect(strikesWithSecondPressAt(12)).toBe(2);
    expect(strikesWithSecondPressAt(11)).toBe(1);
  });

  it("gives 15 a kill, and lights the gate without ending", () => {
    const session = open("courtyard");
    const events = run(session, 60 * 310, botCommand);
    expect(ofType(events, "hit").map(({ row }) => row.appliedDamage)).toEqual(Array(9).fill(1));
    expect(session.state).toMatchObject({ coins: 100 - 9 + 45, gateLit: true, status: "running" });
    expect(ofType(events, "gate_lit")).toHaveLength(1);
  });

  it("opens the gate to one who walks into it, with the dummies still up, and only once", () => {
    const session = open("courtyard");
    run(session, 12, { moveX: -1 });
    expect(ofType(run(session, 240, NORTH), "gate_touched")).toHaveLength(1);
    expect(session.state).toMatchObject({ gate: "touching", gateLit: false });
  });

  it("does not open the gate to one who runs along the wall", () => {
    const session = open("courtyard");
    run(session, 45, { moveX: -1 });
    const events = [...run(session, 150, NORTH), ...run(session, 90, { moveX: 1 })];
    expect(session.state.fighters[0].x).toBeGreaterThan(3);
    expect(ofType(events, "gate_touched")).toEqual([]);
  });

  it("keeps everyone inside the walls and out of each other, whatever the player does", () => {
    const tilt = fc.integer({ min: -4, max: 4 }).map((quarters) => quarters / 4);
    const command = fc.record({ moveX: tilt, moveZ: tilt, jump: fc.boolean(), strike: fc.boolean() });
    const property = fc.property(fc.array(command, { minLength: 12, maxLength: 12 }), (commands) => {
      const session = open("courtyard");
      const [hero, ...dummies] = session.state.fighters;
      for (const each of commands) {
        run(session, 45, each);
        for (const { x, y, z } of session.state.fighters) {
          expect(Math.max(Math.abs(x), Math.abs(z))).toBeLessThan(5.4);
          expect(y).toBeGreaterThanOrEqual(0);
          expect(y).toBeLessThan(1.46);
        }
        for (const dummy of dummies.filter(({ hp }) => hp > 0)) {
          expect(Math.hypot(dummy.x - hero.x, dummy.z - hero.z)).toBeGreaterThan(0.6);
        }
      }
    });
    fc.assert(property, { seed: 6, numRuns: 60 });
  });
});
