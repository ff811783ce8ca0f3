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

/** A hero by the keep's broken gate, who faces north and sets off south. */
function walkingSouth() {
  const game = begin(heroAt("restless_dead", "old_keep", { stages: { old_keep: "liberated" } }));
  Object.assign(game.place({ x: 0, z: 2 }), { faceX: 0, faceZ: -1 });
  const view = watch(game);
  game.order({ type: "walk_to_spot", region: "old_keep", key: "exit:quarry" });
  return view;
}

/** How far to the side of the hero the camera sees someone. */
function asideM(camera, hero, other) {
  const { x, z } = camera.forward();
  return Math.abs((other.x - hero.x) * z - (other.z - hero.z) * x);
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
  expect(asideM(camera, game.me, jackal)).toBeGreaterThan(game.me.body.radius_m);
});

it.each(["elder", "captain", "merchant", "smith", "tailor", "sage"])(
  "it shows the %s beside the hero by the time that their talk begins",
  (npc) => {
    const game = begin({ stages: { harbour: "intact" } });
    const { camera, run } = watch(game);
    const key = `npc:${npc}`;
    game.order({ type: "walk_to_spot", region: "harbour", key });
    while (game.adventure.walk) run(1 / 60);
    const spot = game.adventure.world.spots.find((each) => each.key === key);
    expect(asideM(camera, game.me, spot)).toBeGreaterThan(game.me.body.radius_m * 2);
  },
);

it("it keeps the camels in sight for most of an escort", () => {
  const game = begin(heroAt("the_caravan", "oasis"));
  const { camera, run } = watch(game);
  game.order({ type: "walk_to_quest", quest: "the_caravan" });
  while (!game.adventure.world.setPiece) run(1);
  const camel = game.adventure.world.state.fighters.findLast(({ role }) => role === "ward");
  const clear = Array.from({ length: 40 }, () => {
    run(0.5);
    return asideM(camera, game.me, camel) > game.me.body.radius_m * 2;
  });
  expect(clear.filter(Boolean).length).toBeGreaterThan(30);
});
