import type { Point } from "../data/schemas/fields.ts";
import { direction, distance, floorHalfM } from "./ground.ts";
import { isWithin, rayToBox } from "./obstacles.ts";
import type { Setup } from "./state.ts";

/** A body may brush an obstacle by this share of its radius and still count as passing it. */
const BRUSH = 0.25;
const CORNER_ROOM_M = 0.15;

/** The corners that a body of one size walks round, and the shortest walk between each two. */
interface CornerMap {
  readonly corners: readonly Point[];
  readonly walks: readonly (readonly number[])[];
}

/** Worked out from the setup alone, so it is no part of the state. */
const maps = new WeakMap<Setup, Map<number, CornerMap>>();

/** An obstacle that either end is on or against is not in the way: nothing else would ever reach that end. */
function isWalkable({ obstacles }: Setup, from: Point, to: Point, radiusM: number): boolean {
  const way = direction(from, to);
  const length = distance(from, to);
  return obstacles.every((box) => {
    if (isWithin(box, to, 0)) return true;
    const margin = radiusM * (1 - BRUSH);
    const against = isWithin(box, from, margin) || isWithin(box, to, margin);
    return rayToBox(from, way, box, against ? 0 : margin) >= length;
  });
}

function mapCorners(setup: Setup, radiusM: number): CornerMap {
  const room = radiusM + CORNER_ROOM_M;
  const corners = setup.obstacles
    .flatMap(({ at, width_m, depth_m }) =>
      [-1, 1].flatMap((east) =>
        [-1, 1].map((south) => ({ x: at.x + east * (width_m / 2 + room), z: at.z + south * (depth_m / 2 + room) })),
      ),
    )
    .filter(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) <= floorHalfM(setup.arena) - radiusM)
    .filter((corner) => !setup.obstacles.some((box) => isWithin(box, corner, radiusM)));
  const walks = corners.map((from) =>
    corners.map((to) => (isWalkable(setup, from, to, radiusM) ? distance(from, to) : Infinity)),
  );
  for (const [via, fromVia] of walks.entries()) {
    for (const row of walks) {
      const toVia = row[via] ?? Infinity;
      for (const [to, onward] of fromVia.entries()) row[to] = Math.min(row[to] ?? Infinity, toVia + onward);
    }
  }
  return { corners, walks };
}

function cornerMapOf(setup: Setup, radiusM: number): CornerMap {
  const bySize = maps.get(setup) ?? new Map<number, CornerMap>();
  const map = bySize.get(radiusM) ?? mapCorners(setup, radiusM);
  maps.set(setup, bySize.set(radiusM, map));
  return map;
}

/** The first corner of the shortest walk round the obstacles; null when the way is straight, or there is none. */
export function nextCorner(setup: Setup, from: Point, to: Point, radiusM: number): Point | null {
  if (isWalkable(setup, from, to, radiusM)) return null;
  const { corners, walks } = cornerMapOf(setup, radiusM);
  const lastLegs = corners.map((corner) => (isWalkable(setup, corner, to, radiusM) ? distance(corner, to) : Infinity));
  let best: Point | null = null;
  let shortest = Infinity;
  for (const [index, corner] of corners.entries()) {
    const firstLeg = distance(from, corner);
    if (firstLeg < CORNER_ROOM_M * 2 || firstLeg >= shortest || !isWalkable(setup, from, corner, radiusM)) continue;
    for (const [last, lastLeg] of lastLegs.entries()) {
      const length = firstLeg + (walks[index]?.[last] ?? Infinity) + lastLeg;
      if (length >= shortest) continue;
      shortest = length;
      best = corner;
    }
  }
  return best;
}
