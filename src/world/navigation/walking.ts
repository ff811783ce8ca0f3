// Where a body can stand, and where it can walk in a straight line. The grid's links and the smoothing of paths both
// come from these two tests, so a path is never one that `sweep` would refuse.
import { hypot } from "../../combat/exact-math.ts";
import type { Point, Position3 } from "../../data/schemas/fields.ts";
import type { Level } from "../level/level.ts";
import { carries, floorAt, STEP_M, surfaceAt } from "../level/surface.ts";
import { overlapAt, type Cylinder } from "../level/sweep.ts";

const PROBE_M = 0.3;
/** A path takes lower steps than a body can, since nobody keeps exactly to one, as on entering stairs from the side. */
const PATH_STEP_M = 0.32;
/** A path keeps this far from ledges, cliffs and shores. */
const BERTH_M = 0.45;
const AROUND: readonly Point[] = [
  { x: BERTH_M, z: 0 },
  { x: -BERTH_M, z: 0 },
  { x: 0, z: BERTH_M },
  { x: 0, z: -BERTH_M },
];
/** A floor this much lower beside a path is a ledge, and not the slope of the path itself. */
const LEDGE_M = STEP_M + BERTH_M;

/** Whether the body has room on the floor at this place, and no drop is close by. */
export function hasFooting(level: Level, x: number, y: number, z: number, body: Cylinder): boolean {
  if (!carries(level, x, z, y) || overlapAt(level, x, y, z, body) > 1e-3) return false;
  return AROUND.every((offset) => {
    const floorM = floorAt(level, x + offset.x, z + offset.z, y + LEDGE_M);
    return y - floorM <= LEDGE_M && carries(level, x + offset.x, z + offset.z, floorM);
  });
}

/**
 * The height at which a straight walk arrives, or NaN if something stops it. Within `leewayM` of either end only the
 * body's middle must be free: whoever stands against a wall or at a ledge can still leave, and still be reached.
 */
export function heightAfterWalk(level: Level, from: Position3, to: Point, body: Cylinder, leewayM = 0): number {
  const lengthM = hypot(to.x - from.x, to.z - from.z);
  const probes = Math.ceil(lengthM / PROBE_M);
  const openM = Math.max(body.radius_m, BERTH_M);
  let { y } = from;
  for (let probe = 1; probe <= probes; probe++) {
    const share = probe / probes;
    const x = from.x + (to.x - from.x) * share;
    const z = from.z + (to.z - from.z) * share;
    const open = level.isOpenAround(x, z, openM);
    const floorM = open ? level.ground.heightAt(x, z) : floorAt(level, x, z, y + STEP_M);
    if (Math.abs(floorM - y) > PATH_STEP_M) return NaN;
    y = floorM;
    if (open) continue;
    const nearEnd = Math.min(share, 1 - share) * lengthM < leewayM;
    const free = nearEnd
      ? carries(level, x, z, y) && overlapAt(level, x, y, z, { radius_m: PROBE_M / 2, height_m: body.height_m }) === 0
      : hasFooting(level, x, y, z, body);
    if (!free) return NaN;
    const before = (probe - 1) / probes;
    const last = { x: from.x + (to.x - from.x) * before, z: from.z + (to.z - from.z) * before };
    for (const sliver of level.ground.sliversBetween(last, { x, z }))
      if (!carries(level, sliver.x, sliver.z, floorAt(level, sliver.x, sliver.z, y + STEP_M))) return NaN;
  }
  return y;
}

/** Whether a straight walk arrives, and on the same floor as `to`. */
export function canWalkStraight(level: Level, from: Position3, to: Position3, body: Cylinder): boolean {
  return Math.abs(heightAfterWalk(level, from, to, body, Math.max(body.radius_m, BERTH_M)) - to.y) <= STEP_M;
}

/** Whether a place a few steps away has footing, on a floor that is no more than a slope above or below. */
export function isOpenGround(level: Level, from: Position3, { x, z }: Point, body: Cylinder): boolean {
  if (level.isOpenAround(x, z, body.radius_m) && from.y - level.ground.heightAt(x, z) < 2 * LEDGE_M) return true;
  const slackM = STEP_M + hypot(x - from.x, z - from.z);
  const standingM = floorAt(level, from.x, from.z, from.y + STEP_M);
  const floorM = floorAt(level, x, z, standingM + slackM);
  // One who stands on a prop may also walk along its top.
  const y = Math.max(floorM, surfaceAt(level, x, z, from.y));
  return (
    standingM - floorM <= slackM &&
    (y > floorM ? overlapAt(level, x, y, z, body) === 0 : hasFooting(level, x, y, z, body))
  );
}
