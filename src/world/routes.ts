import type { Point } from "../data/schemas/fields.ts";
import { direction, distance, floorHalfM } from "./ground.ts";
import { isWithin, rayToBox } from "./obstacles.ts";
import type { Block, Setup } from "./state.ts";

/** A body may brush an obstacle by this share of its radius and still count as passing it. */
const BRUSH = 0.25;
const CORNER_ROOM_M = 0.15;

/** Only the obstacles and the size of the floor matter to a walk. */
type Ground = Pick<Setup, "arena" | "obstacles">;

/** A corner that a body of one size walks round. Those in sight of it are found when a walk first comes by. */
interface Corner extends Point {
  inSight?: readonly Corner[];
}

/** Worked out from the setup alone, so it is no part of the state. */
const maps = new WeakMap<readonly Block[], Map<number, readonly Corner[]>>();

/** An obstacle that either end is on or against is not in the way: nothing else would ever reach that end. */
function isWalkable({ obstacles }: Ground, from: Point, to: Point, radiusM: number): boolean {
  const way = direction(from, to);
  const length = distance(from, to);
  const middle = { x: (from.x + to.x) / 2, z: (from.z + to.z) / 2 };
  return obstacles.every((box) => {
    if (!isWithin(box, middle, length / 2 + radiusM) || isWithin(box, to, 0)) return true;
    const margin = radiusM * (1 - BRUSH);
    const against = isWithin(box, from, margin) || isWithin(box, to, margin);
    return rayToBox(from, way, box, against ? 0 : margin) >= length;
  });
}

function mapCorners({ arena, obstacles }: Ground, radiusM: number): Corner[] {
  const room = radiusM + CORNER_ROOM_M;
  return obstacles
    .flatMap(({ at, width_m, depth_m }) =>
      [-1, 1].flatMap((east) =>
        [-1, 1].map((south) => ({ x: at.x + east * (width_m / 2 + room), z: at.z + south * (depth_m / 2 + room) })),
      ),
    )
    .filter(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) <= floorHalfM(arena) - radiusM)
    .filter((corner) => !obstacles.some((box) => isWithin(box, corner, radiusM)));
}

function cornersOf(ground: Ground, radiusM: number): readonly Corner[] {
  const bySize = maps.get(ground.obstacles) ?? new Map<number, readonly Corner[]>();
  const corners = bySize.get(radiusM) ?? mapCorners(ground, radiusM);
  maps.set(ground.obstacles, bySize.set(radiusM, corners));
  return corners;
}

/** A way to a corner. One with nothing `before` it is straight from the start, and is tested only if it is taken. */
interface Leg {
  readonly corner: Corner;
  readonly before: Leg | null;
  readonly walkedM: number;
  /** With the straight line that is left. */
  readonly leastM: number;
}

function takeShortest(legs: Leg[]): Leg | undefined {
  let best = 0;
  for (const [index, { leastM }] of legs.entries()) if (leastM < (legs[best]?.leastM ?? Infinity)) best = index;
  return legs.splice(best, 1)[0];
}

/** The corners of the shortest walk round the obstacles, by A*: none when the way is straight, and null when there is no way. */
export function cornersBetween(ground: Ground, from: Point, to: Point, radiusM: number): Point[] | null {
  if (isWalkable(ground, from, to, radiusM)) return [];
  const corners = cornersOf(ground, radiusM);
  const legTo = (corner: Corner, before: Leg | null): Leg => {
    const walkedM = (before?.walkedM ?? 0) + distance(before?.corner ?? from, corner);
    return { corner, before, walkedM, leastM: walkedM + distance(corner, to) };
  };
  const legs = corners.map((corner) => legTo(corner, null)).filter(({ walkedM }) => walkedM >= CORNER_ROOM_M * 2);
  const passed = new Set<Corner>();
  const shortestM = new Map<Corner, number>();
  for (let leg = takeShortest(legs); leg; leg = takeShortest(legs)) {
    const { corner } = leg;
    if (passed.has(corner) || (!leg.before && !isWalkable(ground, from, corner, radiusM))) continue;
    if (isWalkable(ground, corner, to, radiusM)) {
      const walk: Point[] = [];
      for (let back: Leg | null = leg; back; back = back.before) walk.unshift({ x: back.corner.x, z: back.corner.z });
      return walk;
    }
    passed.add(corner);
    corner.inSight ??= corners.filter((other) => isWalkable(ground, corner, other, radiusM));
    for (const other of corner.inSight) {
      const next = legTo(other, leg);
      if (passed.has(other) || next.walkedM >= (shortestM.get(other) ?? Infinity)) continue;
      shortestM.set(other, next.walkedM);
      legs.push(next);
    }
  }
  return null;
}

/** Null when the way is straight, or there is none. */
export function nextCorner(ground: Ground, from: Point, to: Point, radiusM: number): Point | null {
  return cornersBetween(ground, from, to, radiusM)?.[0] ?? null;
}
