import { PerspectiveCamera, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { presetCard } from "../../src/game/room.ts";
import { FollowCamera } from "../../src/scene/camera/follow.ts";
import { FreeCamera } from "../../src/scene/camera/free.ts";
import { aim, toScreen } from "../../src/scene/camera/lens.ts";
import { levelOf } from "../../src/world/level/level.ts";
import { lineOfSight } from "../../src/world/level/sight.ts";
import { surfaceAt } from "../../src/world/level/surface.ts";
import { content } from "../support/content.ts";
import { at, fighterCard, run, staged } from "../support/play.ts";

const box = (kind, x, z, width_m, depth_m, more) => ({ kind, at: { x, z }, width_m, depth_m, ...more });
const HILL = {
  theme: "oasis",
  half_size_m: 60,
  terrain: { landforms: [{ through: [{ x: 0, y: 20, z: 0 }], radius_m: 3, edge_m: 34 }] },
};
const post = fighterCard("post", { hp_max: 1e6, ATK: 0, DEF: 0, HPS: 1 });

function film(level, heroAt, enemy, aspect = 844 / 390) {
  const encounter = { hero_at: heroAt, enemies: [enemy] };
  const session = staged({ hero: presetCard(content, "duelist"), cards: [post], level, encounter });
  const follow = new FollowCamera(session);
  const camera = new PerspectiveCamera();
  const shot = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0, tanHalfHeight: 1 };
  return {
    session,
    follow,
    shot,
    step(command = {}) {
      run(session, 1, command);
      follow.step(aspect);
      follow.frame(1, aspect, shot);
      aim(camera, shot, aspect);
    },
    isWhole: ({ x, y, z, body }) =>
      [0, body.height_m].every((aboveM) => {
        const out = { x: 0, y: 0, behind: false };
        toScreen(camera, new Vector3(x, y + aboveM, z), 1, 1, out);
        return !out.behind && [out.x, out.y].every((share) => share > 0.02 && share < 0.98);
      }),
  };
}

describe.each([844 / 390, 390 / 844])("at an aspect of %f the game's camera", (aspect) => {
  it("follows the hero smoothly over a hill of 20 m, above the ground and with him in sight", () => {
    const { session, shot, step, isWhole } = film(HILL, { x: 0, z: 42 }, at("post", 50, 0), aspect);
    const [hero] = session.state.fighters;
    step();
    for (let steps = 0; steps < 3000 && hero.z > -42; steps++) {
      const beforeM = shot.y;
      step({ moveZ: -1 });
      expect(Math.abs(shot.y - beforeM)).toBeLessThan(0.2);
      expect(shot.y - levelOf(session).ground.heightAt(shot.x, shot.z)).toBeGreaterThan(1);
      expect(lineOfSight(levelOf(session), shot, { ...hero, y: hero.y + 1 })).toBe(true);
      expect(isWhole(hero)).toBe(true);
    }
    expect(hero.z).toBeLessThan(-41);
  });

  it.each([
    ["on a tower", 9, 3, -6],
    ["below a rampart", 5, -5, -11],
  ])("keeps the hero and an enemy %s in the picture", (_, top_m, heroZ, enemyZ) => {
    const level = { half_size_m: 12.5, platforms: [box("rampart", 0, -4, 8, 5, { top_m })] };
    const { session, step, isWhole } = film(level, { x: 0, z: heroZ }, at("post", 0, enemyZ), aspect);
    for (let steps = 0; steps < 150; steps++) step();
    const [hero, enemy] = session.state.fighters;
    expect(Math.abs(hero.y - enemy.y)).toBe(top_m);
    expect([isWhole(hero), isWhole(enemy)]).toEqual([true, true]);
  });
});

it("the game's camera is never inside a tower, however fast it is turned", () => {
  const level = { platforms: [box("tower", 0, -6, 6, 6, { top_m: 9 })] };
  const { session, follow, shot, step, isWhole } = film(level, { x: 0, z: 0 }, at("post", 9, 0));
  for (let steps = 0; steps < 200; steps++) {
    follow.look(steps < 100 ? 0.07 : 1.3, 0);
    step();
    expect(shot.y).toBeGreaterThan(surfaceAt(levelOf(session), shot.x, shot.z) + 0.2);
    expect(isWhole(session.state.fighters[0])).toBe(true);
  }
});

it("the game's camera stands back on a summit", () => {
  const distanceAt = (z) => {
    const { shot, step } = film(HILL, { x: 0, z }, at("post", 50, 0));
    for (let steps = 0; steps < 300; steps++) step();
    return Math.hypot(shot.x, shot.z - z);
  };
  expect(distanceAt(-2) / distanceAt(-42)).toBeGreaterThan(1.25);
});

it("the free camera stays above a hill", () => {
  const level = levelOf(film(HILL, { x: 0, z: 42 }, at("post", 50, 0)).session);
  const free = new FreeCamera({ x: 0, z: 40 }, 0, 60);
  const shot = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0, tanHalfHeight: 1 };
  free.look(0, -9);
  for (let pans = 0; pans < 70; pans++) {
    free.pan(0, 0.1);
    free.frame(2, shot, level, 1 / 60);
    expect(shot.y - level.ground.heightAt(shot.x, shot.z)).toBeGreaterThan(1);
  }
});
