import { cos, hypot, sin, TAU } from "../combat/exact-math.ts";
import type { Point, Position3 } from "../data/schemas/fields.ts";
import type { Fighter } from "./state.ts";
import { STEP_S } from "./time.ts";

export const NORTH: Point = { x: 0, z: -1 };

export function distance(a: Point, b: Point): number {
  return hypot(b.x - a.x, b.z - a.z);
}

/** With the difference in height, where `distance` is as seen from above. */
export function distance3(a: Position3, b: Position3): number {
  return a.y === b.y ? distance(a, b) : hypot(distance(a, b), b.y - a.y);
}

/** The unit vector from one place to another; north when they are the same. */
export function direction(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length === 0 ? NORTH : { x: (to.x - from.x) / length, z: (to.z - from.z) / length };
}

/** One step's turn toward a unit vector. */
export function turnToward(fighter: Fighter, way: Point, degreesPerS: number): void {
  const radians = Math.min(TAU / 2, (degreesPerS / 360) * TAU * STEP_S);
  const { faceX, faceZ } = fighter;
  const along = cos(radians);
  if (faceX * way.x + faceZ * way.z >= along) {
    fighter.faceX = way.x;
    fighter.faceZ = way.z;
    return;
  }
  const across = faceX * way.z - faceZ * way.x < 0 ? -sin(radians) : sin(radians);
  fighter.faceX = faceX * along - faceZ * across;
  fighter.faceZ = faceZ * along + faceX * across;
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.z * b.z;
}

export function facingOf({ faceX, faceZ }: Fighter): Point {
  return { x: faceX, z: faceZ };
}

/** The place this far from another, along a unit vector. */
export function along(from: Point, way: Point, metres: number): Point {
  return { x: from.x + way.x * metres, z: from.z + way.z * metres };
}
