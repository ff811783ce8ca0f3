import type { Point } from "../../../data/schemas/fields.ts";
import { along, direction, distance, dot } from "../../vectors.ts";

function legsOf(route: readonly Point[]): { from: Point; way: Point; lengthM: number }[] {
  return route.slice(1).map((to, index) => {
    const from = route[index] ?? to;
    return { from, way: direction(from, to), lengthM: distance(from, to) };
  });
}

export function lengthOf(route: readonly Point[]): number {
  return legsOf(route).reduce((sum, { lengthM }) => sum + lengthM, 0);
}

/** The place this far along a route, and to the right of it. Beyond either end it is that end. */
export function placeAlong(route: readonly Point[], metres: number, rightM = 0): Point {
  let leftM = Math.max(0, metres);
  const legs = legsOf(route);
  for (const [index, { from, way, lengthM }] of legs.entries()) {
    if (leftM <= lengthM || index === legs.length - 1)
      return along(along(from, way, Math.min(leftM, lengthM)), { x: -way.z, z: way.x }, rightM);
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
