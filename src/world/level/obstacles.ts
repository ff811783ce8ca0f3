import { floorHalfM } from "../../data/floor.ts";
import type { Point } from "../../data/schemas/fields.ts";
import { direction, distance } from "../vectors.ts";
import type { Block, Fighter, Setup } from "../state.ts";

export function isWithin({ at, width_m, depth_m }: Block, place: Point, marginM: number): boolean {
  return Math.abs(place.x - at.x) < width_m / 2 + marginM && Math.abs(place.z - at.z) < depth_m / 2 + marginM;
}

const CELL_M = 4;
const CELL_MARGIN_M = 2;
const CELLS_A_ROW = 1024;
/** Worked out from the setup alone, so it is no part of the state. */
const grids = new WeakMap<readonly Block[], Map<number, Block[]>>();

/** Whether the place is within the margin of any of them. A land has many, so only those near it are asked. */
export function isByObstacle(obstacles: readonly Block[], place: Point, marginM: number): boolean {
  let near = obstacles;
  if (marginM < CELL_MARGIN_M) {
    let grid = grids.get(obstacles);
    if (!grid) grids.set(obstacles, (grid = new Map<number, Block[]>()));
    const column = Math.round(place.x / CELL_M);
    const row = Math.round(place.z / CELL_M);
    const key = row * CELLS_A_ROW + column;
    let cell = grid.get(key);
    if (!cell) {
      const middle = { x: column * CELL_M, z: row * CELL_M };
      grid.set(key, (cell = obstacles.filter((box) => isWithin(box, middle, CELL_M / 2 + CELL_MARGIN_M))));
    }
    near = cell;
  }
  return near.some((box) => isWithin(box, place, marginM));
}

/** The place itself, or the nearest one beside the obstacle that it is in, no further out than `limitM`. */
export function clearOfObstacles(obstacles: readonly Block[], place: Point, radiusM: number, limitM: number): Point {
  const box = obstacles.find((obstacle) => isWithin(obstacle, place, radiusM));
  if (!box) return place;
  const beside = [-1, 1].flatMap((side) => [
    { x: box.at.x + side * (box.width_m / 2 + radiusM), z: place.z },
    { x: place.x, z: box.at.z + side * (box.depth_m / 2 + radiusM) },
  ]);
  const inside = beside.filter(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) <= limitM);
  return inside.sort((a, b) => distance(place, a) - distance(place, b))[0] ?? place;
}

/** How far a ray goes before it meets the box widened by a margin; Infinity if it never does, or starts inside. */
export function rayToBox(from: Point, way: Point, { at, width_m, depth_m }: Block, marginM: number): number {
  const halfX = width_m / 2 + marginM;
  const halfZ = depth_m / 2 + marginM;
  // Along an axis that the ray does not move on, the quotients are infinite, which is the right answer.
  const west = (at.x - halfX - from.x) / way.x;
  const east = (at.x + halfX - from.x) / way.x;
  const north = (at.z - halfZ - from.z) / way.z;
  const south = (at.z + halfZ - from.z) / way.z;
  const enters = Math.max(Math.min(west, east), Math.min(north, south));
  const leaves = Math.min(Math.max(west, east), Math.max(north, south));
  return enters >= 0 && enters < leaves ? enters : Infinity;
}

/** How far a bolt flies before cover or a wall stops it. */
export function boltReachM({ arena, obstacles, tuning }: Setup, from: Point, way: Point, lengthM: number): number {
  const toWall = (at: number, speed: number): number =>
    speed === 0 ? Infinity : (Math.sign(speed) * floorHalfM(arena) - at) / speed;
  let reach = Math.min(lengthM, toWall(from.x, way.x), toWall(from.z, way.z));
  for (const box of obstacles)
    if (box.height_m >= tuning.cover_height_m) reach = Math.min(reach, rayToBox(from, way, box, 0));
  return Math.max(0, reach);
}

export function hasClearShot(setup: Setup, fighter: Fighter, target: Fighter): boolean {
  const awayM = distance(fighter, target);
  return boltReachM(setup, fighter, direction(fighter, target), awayM) >= awayM - target.body.radius_m;
}
