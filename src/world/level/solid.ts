import { clamp, cos, hypot, sin, TAU } from "../../combat/exact-math.ts";
import type { Point, Position3 } from "../../data/schemas/fields.ts";

/** A rectangle on the ground, at any angle. */
export interface Footprint extends Point {
  /** The unit vector toward its own east side. */
  readonly eastX: number;
  readonly eastZ: number;
  readonly halfWidthM: number;
  readonly halfDepthM: number;
}

/** The one shape that every platform, prop, parapet and structure comes down to: a box whose top may slope. */
export interface Solid extends Footprint {
  /** The height of its top at its middle. */
  readonly topM: number;
  /** How much its top rises for each metre toward its own north side. */
  readonly slope: number;
  /** Infinity when it reaches down to the ground. */
  readonly thicknessM: number;
  /** Paths lead over a `floor`. A `block` can only be jumped on. A `pit` stops every body and no shot. */
  readonly use: "floor" | "block" | "pit";
  /** The id of the structure that it is part of. */
  readonly structure: string | null;
}

interface WrittenFootprint {
  readonly at: Point;
  readonly width_m: number;
  readonly depth_m: number;
  readonly turn_deg: number;
}

/** The unit vector of a compass bearing. The four main ones are exact, so that square walls stay square. */
export function bearingOf(degrees: number): Point {
  const radians = (degrees / 360) * TAU;
  const exact = (value: number): number => (degrees % 90 === 0 ? Math.round(value) + 0 : value);
  return { x: exact(sin(radians)), z: exact(-cos(radians)) };
}

export function footprintOf({ at, width_m, depth_m, turn_deg }: WrittenFootprint): Footprint {
  const east = bearingOf(turn_deg + 90);
  return { x: at.x, z: at.z, eastX: east.x, eastZ: east.z, halfWidthM: width_m / 2, halfDepthM: depth_m / 2 };
}

/** How far a place is from the footprint's middle, toward its own east side. */
export function eastOf(box: Footprint, x: number, z: number): number {
  return (x - box.x) * box.eastX + (z - box.z) * box.eastZ;
}

/** How far a place is from the footprint's middle, toward its own north side. */
export function northOf(box: Footprint, x: number, z: number): number {
  return (x - box.x) * box.eastZ - (z - box.z) * box.eastX;
}

export function pointIn(box: Footprint, eastM: number, northM: number): Point {
  return { x: box.x + eastM * box.eastX + northM * box.eastZ, z: box.z + eastM * box.eastZ - northM * box.eastX };
}

/** The distance from a place to the footprint's outline. It is negative inside. */
export function distanceToFootprint(box: Footprint, x: number, z: number): number {
  const beyondWidth = Math.abs(eastOf(box, x, z)) - box.halfWidthM;
  const beyondDepth = Math.abs(northOf(box, x, z)) - box.halfDepthM;
  return beyondWidth > 0 && beyondDepth > 0 ? hypot(beyondWidth, beyondDepth) : Math.max(beyondWidth, beyondDepth);
}

/** A place inside is its own nearest point. */
export function nearestPointOf(box: Footprint, { x, z }: Point): Point {
  const eastM = clamp(eastOf(box, x, z), -box.halfWidthM, box.halfWidthM);
  return pointIn(box, eastM, clamp(northOf(box, x, z), -box.halfDepthM, box.halfDepthM));
}

/** The unit vector that leads a place away from the footprint, or out of it, the shortest way. */
export function outwardFrom(box: Footprint, x: number, z: number): Point {
  const [eastM, northM] = [eastOf(box, x, z), northOf(box, x, z)];
  const [beyondWidth, beyondDepth] = [Math.abs(eastM) - box.halfWidthM, Math.abs(northM) - box.halfDepthM];
  const cornerM = beyondWidth > 0 && beyondDepth > 0 ? hypot(beyondWidth, beyondDepth) : 0;
  const east = (cornerM > 0 ? beyondWidth / cornerM : Number(beyondWidth >= beyondDepth)) * (eastM < 0 ? -1 : 1);
  const north = (cornerM > 0 ? beyondDepth / cornerM : Number(beyondWidth < beyondDepth)) * (northM < 0 ? -1 : 1);
  return { x: east * box.eastX + north * box.eastZ, z: east * box.eastZ - north * box.eastX };
}

/** The height of the solid's top at its point nearest to this place. */
export function topNear(solid: Solid, x: number, z: number): number {
  if (solid.slope === 0) return solid.topM;
  return solid.topM + solid.slope * clamp(northOf(solid, x, z), -solid.halfDepthM, solid.halfDepthM);
}

/** The share of the way from `start` to `end` at which a number comes between two bounds. Infinity if it never does. */
function shareOnEntering(start: number, end: number, least: number, most: number): number {
  if (start === end) return start <= least || start >= most ? Infinity : -Infinity;
  return ((end > start ? least : most) - start) / (end - start);
}

/** The share of the way at which it is no longer between them. */
function shareOnLeaving(start: number, end: number, least: number, most: number): number {
  return start === end ? Infinity : ((end > start ? most : least) - start) / (end - start);
}

/** The share of the way at which a line enters the solid: Infinity if it misses, or if it starts inside. */
export function entryInto(solid: Solid, from: Position3, to: Position3): number {
  const { halfWidthM, halfDepthM, topM, slope } = solid;
  const fromNorth = northOf(solid, from.x, from.z);
  const toNorth = northOf(solid, to.x, to.z);
  const fromY = from.y - slope * fromNorth;
  const toY = to.y - slope * toNorth;
  // Most lines pass over the floor that their ends stand on.
  if (fromY > topM && toY > topM) return Infinity;
  const fromEast = eastOf(solid, from.x, from.z);
  const toEast = eastOf(solid, to.x, to.z);
  const bottomM = topM - solid.thicknessM;
  const enters = Math.max(
    shareOnEntering(fromEast, toEast, -halfWidthM, halfWidthM),
    shareOnEntering(fromNorth, toNorth, -halfDepthM, halfDepthM),
    shareOnEntering(fromY, toY, bottomM, topM),
  );
  const leaves = Math.min(
    shareOnLeaving(fromEast, toEast, -halfWidthM, halfWidthM),
    shareOnLeaving(fromNorth, toNorth, -halfDepthM, halfDepthM),
    shareOnLeaving(fromY, toY, bottomM, topM),
  );
  return enters >= 0 && enters < leaves && enters <= 1 ? enters : Infinity;
}
