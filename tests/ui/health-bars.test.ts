import { expect, it } from "vitest";
import { worthBars } from "../../src/ui/hud/health-bars.ts";

const HERO = { x: 0, z: 0 };

it("gives bars to the 24 nearest, and does not pass one back and forth", () => {
  const file = Array.from({ length: 30 }, (_, index) => ({ x: 30 - index, z: 0 }));
  expect(worthBars(file.slice(0, 24), HERO, [])).toEqual(file.slice(0, 24));
  const barred = worthBars(file, HERO, []);
  expect(barred).toEqual(file.slice(6));
  file[5].x = 23.5;
  expect(worthBars(file, HERO, barred)).toEqual(barred);
  file[5].x = 22;
  expect(worthBars(file, HERO, barred)).toEqual([file[5], ...file.slice(7)]);
});
