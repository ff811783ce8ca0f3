import { cos, hypot, sin, TAU } from "../../combat/exact-math.ts";
import type { Point, Position3 } from "../../data/schemas/fields.ts";
import { MAX_SLOPE } from "./heightfield.ts";
import type { Level } from "./level.ts";
import { distanceToFootprint, outwardFrom, topNear, type Solid } from "./solid.ts";
import { carries, STEP_M, surfaceAt } from "./surface.ts";

/** A body is an upright cylinder that stands on its position. */
export interface Cylinder {
  readonly radius_m: number;
  readonly height_m: number;
}

/** A longer move is made in strides, so that no dash passes through a thin wall. */
const STRIDE_M = 0.15;
/** A body that overlaps a solid, as after dropping off its edge, eases out by this much in a stride. */
const EASING_M = 0.06;
const PUSHES = 4;
const TOLERANCE_M = 1e-6;
/** Along a cliff or a shore, a body tries these turns from its way, and goes as far as each turn lets it. */
const SWERVES = [0, 30, -30, 60, -60, 80, -80].map((degrees) => ({
  along: cos((degrees / 360) * TAU),
  across: sin((degrees / 360) * TAU),
}));

/** How deep a body is in the side of a solid. It is 0 or less when the solid does not stop it. */
function depthIn(solid: Solid, x: number, y: number, z: number, { radius_m, height_m }: Cylinder): number {
  if (solid.use === "pit") return radius_m - distanceToFootprint(solid, x, z);
  const topM = topNear(solid, x, z);
  const aboveStepM = topM - y - STEP_M;
  if (aboveStepM <= 0 || topM - solid.thicknessM >= y + height_m) return 0;
  // A wide body on stairs reaches the landing long before its feet do, so against floors it narrows toward its feet.
  const reachM = solid.use === "floor" ? Math.min(radius_m, aboveStepM / MAX_SLOPE) : radius_m;
  return reachM - distanceToFootprint(solid, x, z);
}

/** How deep a body at this place is in the solid, or the level's edge, that it overlaps most. 0 when it is free. */
export function overlapAt(level: Level, x: number, y: number, z: number, body: Cylinder): number {
  let deepest = Math.max(0, body.radius_m - level.distanceToEdge(x, z));
  for (const solid of level.solidsNear(x, z, body.radius_m)) deepest = Math.max(deepest, depthIn(solid, x, y, z, body));
  return deepest;
}

/** Pushes a place out of what it overlaps by more than `allowedM`. Null when there is no such room. */
function pushOut(level: Level, place: Position3, body: Cylinder, allowedM: number): Point | null {
  let { x, z } = place;
  const marginM = body.radius_m - allowedM;
  for (let push = 0; push < PUSHES; push++) {
    for (const solid of level.solidsNear(x, z, body.radius_m)) {
      const excessM = depthIn(solid, x, place.y, z, body) - allowedM;
      if (excessM <= 0) continue;
      const outward = outwardFrom(solid, x, z);
      x += outward.x * excessM;
      z += outward.z * excessM;
    }
    const cornerM = Math.max(0, Math.abs(x) + Math.abs(z) + marginM * Math.SQRT2 - level.cornerM) / 2;
    x = Math.sign(x) * Math.min(Math.abs(x) - cornerM, level.halfM - marginM);
    z = Math.sign(z) * Math.min(Math.abs(z) - cornerM, level.halfM - marginM);
    if (overlapAt(level, x, place.y, z, body) <= allowedM + TOLERANCE_M) return { x, z };
  }
  return null;
}

function stride(level: Level, from: Position3, dx: number, dz: number, body: Cylinder, mostDropM: number): Point {
  const { y } = from;
  const overlapM = overlapAt(level, from.x, y, from.z, body);
  // One whose floor has fallen away over a cliff or deep water may scramble out of it.
  const stranded = !carries(level, from.x, from.z, surfaceAt(level, from.x, from.z, y + STEP_M));
  for (const { along, across } of SWERVES) {
    const wanted = {
      x: from.x + (dx * along - dz * across) * along,
      y,
      z: from.z + (dz * along + dx * across) * along,
    };
    const to =
      pushOut(level, wanted, body, Math.max(0, overlapM - EASING_M)) ??
      (overlapM > 0 ? pushOut(level, wanted, body, overlapM) : null);
    if (!to) continue;
    const surfaceM = surfaceAt(level, to.x, to.z, y + STEP_M);
    if (y - surfaceM <= mostDropM && (stranded || carries(level, to.x, to.z, surfaceM))) return to;
  }
  return from;
}

/** One that is on its feet stays on them, up and down slopes and steps. One in the air is only kept above the surface. */
function heightAfter(surfaceM: number, y: number, grounded: boolean): number {
  return surfaceM > y || (grounded && y - surfaceM <= STEP_M) ? surfaceM : y;
}

/**
 * Moves a body sideways by (`dx`, `dz`) and gives where it ends. It steps up and down, slides along walls, cliffs and
 * shores, and walks off no ledge that is higher than `mostDropM`. Beyond a ledge it is left in the air.
 */
export function sweep(
  level: Level,
  from: Position3 & { readonly grounded: boolean },
  dx: number,
  dz: number,
  body: Cylinder,
  mostDropM = Infinity,
): Position3 {
  const { grounded } = from;
  const lengthM = hypot(dx, dz);
  if (level.isOpenAround(from.x, from.z, body.radius_m + lengthM)) {
    const [x, z] = [from.x + dx, from.z + dz];
    return { x, y: heightAfter(level.ground.heightAt(x, z), from.y, grounded), z };
  }
  const strides = Math.max(1, Math.ceil(lengthM / STRIDE_M));
  let at: Position3 = { x: from.x, y: from.y, z: from.z };
  for (let taken = 0; taken < strides; taken++) {
    const { x, z } = stride(level, at, dx / strides, dz / strides, body, mostDropM);
    at = { x, y: heightAfter(surfaceAt(level, x, z, at.y + STEP_M), at.y, grounded), z };
  }
  return at;
}
