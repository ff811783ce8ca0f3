import fc from "fast-check";
import { expect, it } from "vitest";
import { createWorld } from "../../src/world/create.ts";
import { isWithin } from "../support/geometry.ts";
import { stepPhysics } from "../../src/world/fighters/physics.ts";
import { at as spawn, fighterCard, staged } from "../support/play.ts";

const BARRICADE = { kind: "barricade", at: { x: 0, z: 0 }, width_m: 1, depth_m: 3, height_m: 0.9 };
const card = fighterCard("post", { hp_max: 100, ATK: 1, DEF: 0, HPS: 1 });
const { setup } = staged({ hero: card, obstacles: [BARRICADE], encounter: { enemies: [spawn("post", 9, 0)] } });

it("a plunge onto the corner of a low obstacle never ends inside it", () => {
  const world = createWorld(setup);
  const cm = (min, max) => fc.noBias(fc.integer({ min, max })).map((each) => each / 100);
  const start = fc.record({ x: cm(-80, -40), z: cm(-150, -100), y: cm(100, 160) });
  const staysOut = (at) => {
    const hero = Object.assign(world.state.fighters[0], at, { grounded: false });
    for (let step = 0; step < 12; step++) {
      Object.assign(hero, { vx: 1.75, vz: -1.13, vy: hero.grounded ? 0 : -18 });
      stepPhysics(world);
      expect(isWithin(BARRICADE, hero, 0) && hero.y + hero.body.radius_m < BARRICADE.height_m).toBe(false);
    }
  };
  fc.assert(fc.property(start, staysOut), { seed: 1, numRuns: 500, examples: [[{ x: -0.61, z: -1.24, y: 1.56 }]] });
});
