// A bundle lays its obstacles out for an empty yard. This keeps those that a given level has room for.
import type { LevelRecord, Prop } from "../../data/schemas/level.ts";
import { levelWith, ruinOf, type Level } from "./level.ts";
import { distanceToFootprint, footprintOf, pointIn } from "./solid.ts";
import { carries, floorAt, STEP_M, surfaceAt } from "./surface.ts";

/** An obstacle needs level, empty floor this far round it, so that it closes no stair, gap or ladder. */
const CLEARANCE_M = 1.1;
/** The floor is looked at in places no further apart than this, which is less than the thinnest wall and its overhang. */
const PROBE_M = 0.5;

function probesAcross(halfM: number): number[] {
  const reachM = halfM + CLEARANCE_M;
  const gaps = Math.ceil((2 * reachM) / PROBE_M);
  return Array.from({ length: gaps + 1 }, (_, nth) => reachM * ((2 * nth) / gaps - 1));
}

function hasRoom(level: Level, obstacle: Prop): boolean {
  const box = footprintOf(obstacle);
  const baseM = floorAt(level, box.x, box.z);
  const places = probesAcross(box.halfWidthM).flatMap((eastM) =>
    probesAcross(box.halfDepthM).map((northM) => pointIn(box, eastM, northM)),
  );
  return (
    level.ladders.every(({ x, z }) => distanceToFootprint(box, x, z) > 2 * CLEARANCE_M) &&
    places.every(({ x, z }) => carries(level, x, z, baseM) && Math.abs(surfaceAt(level, x, z) - baseM) < STEP_M)
  );
}

/** The level with each of these obstacles that has room in it, both while its structures stand and once they fall. */
export function withObstacles(record: LevelRecord, obstacles: readonly Prop[]): LevelRecord {
  if (obstacles.length === 0) return record;
  const level = levelWith(record);
  const fitting = obstacles.filter((obstacle) => hasRoom(level, obstacle) && hasRoom(ruinOf(level), obstacle));
  return { ...record, props: [...record.props, ...fitting] };
}
