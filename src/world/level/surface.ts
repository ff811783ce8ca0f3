import type { Position, Position3 } from "../../data/schemas/fields.ts";
import type { Level } from "./level.ts";
import { distanceToFootprint, topNear, type Solid } from "./solid.ts";

/** A body walks up, or down, a step of this height without jumping or falling. */
export const STEP_M = 0.45;
/** A ledge still carries a body whose middle is this far beyond it. That also closes the seams between platforms. */
export const OVERHANG_M = 0.2;
/** A floor this near the height of the ground lies flush with it, as a bridge does at the top of a cliff. */
const FLUSH_M = 0.05;

function highestTop(level: Level, x: number, z: number, belowM: number, onBlocks: boolean): number {
  let highest = level.ground.heightAt(x, z);
  for (const solid of level.solidsNear(x, z, OVERHANG_M)) {
    if (solid.use === "pit" || (solid.use === "block" && !onBlocks)) continue;
    const topM = topNear(solid, x, z);
    if (topM > highest && topM <= belowM && distanceToFootprint(solid, x, z) <= OVERHANG_M) highest = topM;
  }
  return highest;
}

/** The height of the highest surface at a place that is no higher than `belowM`: a solid's top, or else the ground. */
export function surfaceAt(level: Level, x: number, z: number, belowM = Infinity): number {
  return highestTop(level, x, z, belowM, true);
}

/** As `surfaceAt`, but only of what paths lead over: the tops of props and parapets are left out. */
export function floorAt(level: Level, x: number, z: number, belowM = Infinity): number {
  return highestTop(level, x, z, belowM, false);
}

/** Puts a written position on its floor: the one at or under its `y`, or the highest one if it has none. */
export function onFloor(level: Level, { x, y = Infinity, z }: Position): Position3 {
  return { x, y: floorAt(level, x, z, y + STEP_M), z };
}

/** Whether a body may be on, or above, the surface of this height. Only bare cliffs and deep water forbid it. */
export function carries(level: Level, x: number, z: number, surfaceM: number): boolean {
  const { ground } = level;
  if (ground.isWalkable(x, z)) return true;
  if (surfaceM <= ground.waterM - STEP_M) return false;
  const isFlush = (solid: Solid): boolean =>
    solid.use === "floor" &&
    Math.abs(topNear(solid, x, z) - surfaceM) <= FLUSH_M &&
    distanceToFootprint(solid, x, z) <= OVERHANG_M;
  return surfaceM > ground.heightAt(x, z) || level.solidsNear(x, z, OVERHANG_M).some(isFlush);
}

/** The height of the lowest underside above a place, or Infinity under the open sky. */
export function ceilingAt(level: Level, { x, y, z }: Position3): number {
  let lowest = Infinity;
  for (const solid of level.solidsNear(x, z, OVERHANG_M)) {
    const undersideM = topNear(solid, x, z) - solid.thicknessM;
    if (undersideM > y + STEP_M && undersideM < lowest && distanceToFootprint(solid, x, z) <= OVERHANG_M)
      lowest = undersideM;
  }
  return lowest;
}
