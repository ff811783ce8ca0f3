import fc from "fast-check";
import { PerspectiveCamera, Vector3 } from "three";
import { expect, it } from "vitest";
import { frameCloseUp } from "../../src/scene/camera/close-up.ts";
import { aim, toScreen } from "../../src/scene/camera/lens.ts";

/** A screen, and what a talk's dialog leaves of it. */
const LAYOUTS = [
  [844, 390, { left: 0, top: 0, width: 0.45, height: 1 }],
  [844, 390, { left: 0.55, top: 0, width: 0.45, height: 1 }],
  [1440, 900, { left: 0.43, top: 0, width: 0.57, height: 1 }],
  [390, 844, { left: 0, top: 0, width: 1, height: 0.5 }],
  [360, 640, { left: 0, top: 0, width: 1, height: 0.3 }],
] as const;

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });

it.each(LAYOUTS)("at %i×%i both who talk stand whole in the clear part, side by side", (width, height, clear) => {
  const meeting = fc.tuple(between(-Math.PI, Math.PI), between(1.2, 3), between(1.1, 2.2), between(-9, 9));
  const holds = ([bearing, awayM, heightM, yaw]) => {
    const hero = { x: 4, y: 12, z: -7, body: { height_m: 1.7 } };
    const other = {
      x: 4 + Math.sin(bearing) * awayM,
      y: 12,
      z: -7 - Math.cos(bearing) * awayM,
      body: { height_m: heightM },
    };
    const shot = { x: 0, y: 0, z: 0, yaw, pitch: 0, tanHalfHeight: 1 };
    const camera = new PerspectiveCamera();
    frameCloseUp(hero, other, { fighterId: 2, clear }, width / height, shot);
    aim(camera, shot, width / height);
    const see = ({ x, y, z }, aboveM) => {
      const out = { x: 0, y: 0, behind: false };
      toScreen(camera, new Vector3(x, y + aboveM, z), width, height, out);
      return out;
    };
    for (const each of [hero, other])
      for (const { x, y, behind } of [see(each, 0), see(each, each.body.height_m)]) {
        expect(behind).toBe(false);
        expect(Math.abs(x / width - clear.left - clear.width / 2)).toBeLessThan(clear.width / 2);
        expect(Math.abs(y / height - clear.top - clear.height / 2)).toBeLessThan(clear.height / 2);
      }
    const heroPx = see(hero, 0).y - see(hero, 1.7).y;
    expect(heroPx).toBeGreaterThan(70);
    expect(Math.abs(see(hero, 1).x - see(other, 1).x)).toBeGreaterThan(heroPx * 0.35);
  };
  fc.assert(fc.property(meeting, holds), { seed: 1, numRuns: 60 });
});
