import fc from "fast-check";
import { expect, it } from "vitest";
import { roomOfMode } from "../../src/game/room.ts";
import { createSession } from "../../src/game/session.ts";
import { isWithin } from "../../src/world/level/obstacles.ts";
import { createPhysics, stepPhysics } from "../../src/world/fighters/physics.ts";
import { content } from "../support/content.ts";

const { setup: duel, state } = createSession(content, roomOfMode(content, "duel", 1));
const BARRICADE = { at: { x: 0, z: 0 }, width_m: 1, depth_m: 3, height_m: 0.9 };
const setup = { ...duel, obstacles: [BARRICADE] };

it("a plunge onto the corner of a low obstacle never ends inside it", () => {
  const physics = createPhysics(setup);
  const cm = (min, max) => fc.noBias(fc.integer({ min, max })).map((each) => each / 100);
  const start = fc.record({ x: cm(-80, -40), z: cm(-150, -100), y: cm(100, 160) });
  const staysOut = (at) => {
    const hero = { ...state.fighters[0], ...at, grounded: false };
    for (let step = 0; step < 12; step++) {
      Object.assign(hero, { vx: 1.75, vz: -1.13, vy: hero.grounded ? 0 : -18 });
      stepPhysics(physics, setup, [hero]);
      expect(isWithin(BARRICADE, hero, 0) && hero.y + hero.body.radius_m < BARRICADE.height_m).toBe(false);
    }
  };
  fc.assert(fc.property(start, staysOut), { seed: 1, numRuns: 500, examples: [[{ x: -0.61, z: -1.24, y: 1.56 }]] });
});
