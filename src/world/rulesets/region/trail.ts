import type { Point, Position } from "../../../data/schemas/fields.ts";
import { along, direction, distance, dot } from "../../vectors.ts";

function legsOf(route: readonly Position[]): { from: Position; to: Position; way: Point; lengthM: number }[] {
  return route.slice(1).map((to, index) => {
    const from = route[index] ?? to;
    return { from, to, way: direction(from, to), lengthM: distance(from, to) };
  });
}

export function lengthOf(route: readonly Point[]): number {
  return legsOf(route).reduce((sum, { lengthM }) => sum + lengthM, 0);
}

/**
 * The place this far along a route, and to the right of it. Beyond either end it is that end. Between two stops that
 * both name a height it has the greater, so that `onFloor` keeps a route that passes under a bridge below it.
 */
export function placeAlong(route: readonly Position[], metres: number, rightM = 0): Position {
  let leftM = Math.max(0, metres);
  const legs = legsOf(route);
  for (const [index, { from, to, way, lengthM }] of legs.entries()) {
    if (leftM <= lengthM || index === legs.length - 1) {
      const at = along(along(from, way, Math.min(leftM, lengthM)), { x: -way.z, z: way.x }, rightM);
      return from.y === undefined || to.y === undefined ? at : { ...at, y: Math.max(from.y, to.y) };
    }
    leftM -= lengthM;
  }
  throw new Error("A route needs two places");
}

/** How far along a route its nearest place to `at` is. */
export function metresAlong(route: readonly Point[], at: Point): number {
  let [passedM, bestM, nearestM] = [0, 0, Infinity];
  for (const { from, way, lengthM } of legsOf(route)) {
    const onLegM = Math.min(lengthM, Math.max(0, dot({ x: at.x - from.x, z: at.z - from.z }, way)));
    const awayM = distance(at, along(from, way, onLegM));
    if (awayM < nearestM) [nearestM, bestM] = [awayM, passedM + onLegM];
    passedM += lengthM;
  }
  return bestM;
}
