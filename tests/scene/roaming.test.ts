import { expect, it } from "vitest";
import { FollowCamera } from "../../src/scene/camera/follow.ts";
import { begin, heroAt } from "../adventure/support.ts";

function watch(game) {
  const camera = new FollowCamera(game.adventure.world);
  return {
    camera,
    run(seconds, command = {}) {
      for (let step = 0; step < seconds * 60; step++) {
        game.run(1 / 60, undefined, command);
        camera.step(2);
      }
    },
  };
}

/** A hero at the top of the town's street, who faces north and sets off south. */
function walkingSouth() {
  const game = begin({ stages: { harbour: "intact" } });
  Object.assign(game.place({ x: 0, z: -17 }), { faceX: 0, faceZ: -1 });
  const view = watch(game);
  game.order({ type: "walk_to_spot", region: "harbour", key: "npc:elder" });
  return view;
}

it("the camera comes round behind a hero who walks his trail toward it", () => {
  const { camera, run } = walkingSouth();
  expect(camera.forward().z).toBeCloseTo(-1);
  run(3.5);
  expect(camera.forward().z).toBeGreaterThan(0.7);
});

it("it stays where the player has just dragged it", () => {
  const { camera, run } = walkingSouth();
  camera.look(0.01, 0);
  run(2);
  expect(camera.forward().z).toBeCloseTo(-1);
});

it("it edges round a hero who would hide the jackal that he fights", () => {
  const game = begin(heroAt("jackals_at_the_gate", "harbour"));
  const jackal = game.adventure.world.state.fighters.findLast(({ card }) => card.id === "jackal");
  Object.assign(game.place({ x: jackal.x, z: jackal.z + 1.6 }), { faceX: 0, faceZ: -1 });
  const { camera, run } = watch(game);
  run(3);
  const { x, z } = camera.forward();
  const asideM = Math.abs((jackal.x - game.me.x) * z - (jackal.z - game.me.z) * x);
  expect(asideM).toBeGreaterThan(game.me.body.radius_m);
});
