// Finds the pieces of a level's surfaces that a mark lies on, so that it follows slopes and stairs and ends at ledges.
import { clamp, hypot } from "../../combat/exact-math.ts";
import type { Position, Position3 } from "../../data/schemas/fields.ts";
import type { Level } from "../../world/level/level.ts";
import { distanceToFootprint, eastOf, northOf, pointIn, topNear } from "../../world/level/solid.ts";
import type { Footprint, Solid } from "../../world/level/solid.ts";
import { floorAt, STEP_M, surfaceAt } from "../../world/level/surface.ts";

/** Clear of the paving. */
const ON_GROUND_M = 0.05;
/** Clear of the treads that are drawn over a ramp. */
const ON_STAIRS_M = 0.15;
/** A blow reaches floors about this far above and below its own, and so does its mark. */
const BAND_M = 2.2;
/** Along a hillside the band widens by up to this much for each metre, as a blow's reach does. */
const FOLLOWED_SLOPE = 0.7;
/** A mark that spans more cells of terrain than this is laid on several of them at a time. */
const MOST_CELLS_ACROSS = 48;

/** A rectangle of one surface. */
export interface Patch {
  readonly box: Footprint;
  /** Of its south-west, south-east, north-east and north-west corners. */
  readonly heights: readonly [number, number, number, number];
  /** The mark shows only where the patch is within this height of the mark's own. */
  readonly bandM: number;
}

/** The surface at or under a position, or the highest floor there if it has no height. */
export function surfaceUnder(level: Level, { x, y, z }: Position): Position3 {
  return { x, y: y === undefined ? floorAt(level, x, z) : surfaceAt(level, x, z, y + STEP_M), z };
}

/** A small mark keeps closer to its own floor, so that a shadow at a ledge does not also show far below. */
export function bandOf(radiusM: number): number {
  return Math.min(BAND_M, STEP_M + radiusM);
}

/** How much higher or lower than at `from` a mark may lie at a place, because the hill rises or falls between them. */
function hillAllowanceM({ ground }: Level, from: Position3, x: number, z: number): number {
  const hillM = Math.abs(ground.heightAt(x, z) - ground.heightAt(from.x, from.z));
  return Math.min(hillM, FOLLOWED_SLOPE * hypot(x - from.x, z - from.z));
}

/** The height of the floor at a place that a blow spreads to from `origin`. Past a ledge there is none. */
export function floorReachedAt(level: Level, origin: Position3, x: number, z: number): number | undefined {
  const bandM = bandOf(hypot(x - origin.x, z - origin.z)) + hillAllowanceM(level, origin, x, z);
  const floorM = floorAt(level, x, z, origin.y + bandM);
  return Math.abs(floorM - origin.y) <= bandM ? floorM : undefined;
}

function isWithinBand({ heights, bandM }: Patch, y: number): boolean {
  const lowest = Math.min(heights[0], heights[1], heights[2], heights[3]);
  return lowest < y + bandM && Math.max(heights[0], heights[1], heights[2], heights[3]) > y - bandM;
}

/** How far a footprint reaches from its middle along a direction. */
function extentAlong({ eastX, eastZ, halfWidthM, halfDepthM }: Footprint, x: number, z: number): number {
  return halfWidthM * Math.abs(eastX * x + eastZ * z) + halfDepthM * Math.abs(eastZ * x - eastX * z);
}

/** The patches have the heightfield's own corners and diagonals, so they lie exactly on what is drawn. */
function terrainPatches(level: Level, mark: Footprint, origin: Position3, bandM: number): Patch[] {
  const { ground } = level;
  if (ground.flat) return [{ box: mark, heights: [ON_GROUND_M, ON_GROUND_M, ON_GROUND_M, ON_GROUND_M], bandM }];
  const { cellM, cells, halfM } = ground;
  const [eastM, southM] = [extentAlong(mark, 1, 0), extentAlong(mark, 0, 1)];
  const step = Math.ceil((2 * Math.max(eastM, southM, cellM)) / cellM / MOST_CELLS_ACROSS);
  const half = (step * cellM) / 2;
  const cellOf = (metres: number): number => clamp(Math.floor((metres + halfM) / cellM), 0, cells - 1);
  const corner = (column: number, row: number): number =>
    ground.corner(Math.min(column, cells), Math.min(row, cells)) + ON_GROUND_M * step * step;
  const patches: Patch[] = [];
  for (let row = cellOf(mark.z - southM); row <= cellOf(mark.z + southM); row += step)
    for (let column = cellOf(mark.x - eastM); column <= cellOf(mark.x + eastM); column += step) {
      const [x, z] = [column * cellM - halfM + half, row * cellM - halfM + half];
      if (distanceToFootprint(mark, x, z) > half * Math.SQRT2) continue;
      const [east, south] = [column + step, row + step];
      patches.push({
        box: { x, z, eastX: 1, eastZ: 0, halfWidthM: half, halfDepthM: half },
        heights: [corner(column, south), corner(east, south), corner(east, row), corner(column, row)],
        bandM: bandM + hillAllowanceM(level, origin, x, z),
      });
    }
  return patches;
}

/** The part of a solid's top that a mark can touch. */
function topPatch(solid: Solid, mark: Footprint, bandM: number): Patch | undefined {
  const { eastX, eastZ, halfWidthM, halfDepthM, topM, slope } = solid;
  const [eastM, northM] = [eastOf(solid, mark.x, mark.z), northOf(solid, mark.x, mark.z)];
  const [wideM, deepM] = [extentAlong(mark, eastX, eastZ), extentAlong(mark, eastZ, -eastX)];
  const [west, east] = [Math.max(-halfWidthM, eastM - wideM), Math.min(halfWidthM, eastM + wideM)];
  const [south, north] = [Math.max(-halfDepthM, northM - deepM), Math.min(halfDepthM, northM + deepM)];
  if (west >= east || south >= north) return undefined;
  const { x, z } = pointIn(solid, (west + east) / 2, (south + north) / 2);
  const middleM = topM + (slope === 0 ? ON_GROUND_M : ON_STAIRS_M);
  const [low, high] = [middleM + slope * south, middleM + slope * north];
  const box = { x, z, eastX, eastZ, halfWidthM: (east - west) / 2, halfDepthM: (north - south) / 2 };
  return { box, heights: [low, low, high, high], bandM };
}

/** The pieces of terrain and of floors under a mark that spreads from `origin`, to `bandM` above and below that. */
export function patchesUnder(level: Level, mark: Footprint, origin: Position3, bandM: number): Patch[] {
  const { x, z } = mark;
  const { y } = origin;
  const reachM = hypot(mark.halfWidthM, mark.halfDepthM);
  const patches = terrainPatches(level, mark, origin, bandM);
  for (const solid of level.solidsNear(x, z, reachM)) {
    // A prop's box is not its shape, so a mark lies on one only when its maker stands there.
    const carries = solid.use === "floor" || (solid.use === "block" && Math.abs(topNear(solid, x, z) - y) < 1e-3);
    const patch = carries && distanceToFootprint(solid, x, z) < reachM && topPatch(solid, mark, bandM);
    if (patch) patches.push({ ...patch, bandM: bandM + hillAllowanceM(level, origin, patch.box.x, patch.box.z) });
  }
  return patches.filter((patch) => isWithinBand(patch, y));
}
