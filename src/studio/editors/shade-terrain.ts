import { clamp } from "../../combat/exact-math.ts";
import type { Heightfield } from "../../world/level/heightfield.ts";

type Colour = readonly [red: number, green: number, blue: number];

const GROUND: Colour = [74, 92, 66];
const CLIFF: Colour = [104, 62, 54];
const SHALLOWS: Colour = [52, 104, 126];
const DEEP_WATER: Colour = [26, 58, 100];
/** How much brighter the ground is for each metre of height, and for a slope of 45° that faces north-west. */
const LIGHT_PER_M = 0.035;
const LIGHT_OF_SLOPE = 0.35;

/**
 * A square RGBA picture of the ground, north up and lit from the north-west. Higher ground is lighter, and cliffs and
 * deep water, which nobody crosses, have colours of their own. Flat, dry ground is left transparent.
 */
export function shadeTerrain(ground: Heightfield, pixels: number): Uint8ClampedArray<ArrayBuffer> {
  const picture = new Uint8ClampedArray(4 * pixels * pixels);
  if (ground.flat && ground.waterM <= 0) return picture;
  const metresOf = (pixel: number): number => ((2 * (pixel + 0.5)) / pixels - 1) * ground.halfM;
  for (let row = 0; row < pixels; row++) {
    for (let column = 0; column < pixels; column++) {
      const [x, z] = [metresOf(column), metresOf(row)];
      const heightM = ground.heightAt(x, z);
      const [wet, walkable] = [heightM < ground.waterM, ground.isWalkable(x, z)];
      const slope = clamp(ground.heightAt(x + 0.35, z + 0.35) - ground.heightAt(x - 0.35, z - 0.35), -1, 1);
      const light = wet ? 1 : clamp(1 + heightM * LIGHT_PER_M, 0.6, 1.6) + slope * LIGHT_OF_SLOPE;
      const colour = wet ? (walkable ? SHALLOWS : DEEP_WATER) : walkable ? GROUND : CLIFF;
      picture.set([...colour.map((part) => part * light), 255], 4 * (row * pixels + column));
    }
  }
  return picture;
}
