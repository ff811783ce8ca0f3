import type { Position3 } from "../../data/schemas/fields.ts";
import { LADDER_END_M, LADDER_HALF_WIDTH_M, type Ladder } from "./build.ts";
import type { Level } from "./level.ts";
import type { Cylinder } from "./sweep.ts";

/** The widest body that fits a ladder. */
export const CLIMBER: Cylinder = { radius_m: 0.7, height_m: 2 };

export function fitsLadders({ radius_m }: Cylinder): boolean {
  return radius_m <= CLIMBER.radius_m;
}

/** How far a place is past the face of the ladder's wall. It is negative in front. */
export function depthPast({ x, z, facing }: Ladder, at: Position3): number {
  return (at.x - x) * facing.x + (at.z - z) * facing.z;
}

/** Whether a place is in line with a ladder, between its heights, and within `reachM` of its wall. */
export function isInLineWith(ladder: Ladder, at: Position3, reachM: number): boolean {
  const { x, z, facing, footM, topM } = ladder;
  const asideM = Math.abs((at.x - x) * facing.z - (at.z - z) * facing.x);
  const between = at.y >= footM - LADDER_END_M && at.y <= topM + LADDER_HALF_WIDTH_M;
  return asideM <= LADDER_HALF_WIDTH_M && Math.abs(depthPast(ladder, at)) <= reachM && between;
}

/** The ladder that a body is touching. */
export function ladderAt({ ladders }: Level, at: Position3, body: Cylinder): Ladder | undefined {
  if (ladders.length === 0 || !fitsLadders(body)) return undefined;
  return ladders.find((ladder) => isInLineWith(ladder, at, body.radius_m + 0.1));
}

/** Where a climber stands before and after the climb. */
export function endsOf({ x, z, facing, footM, topM }: Ladder): { foot: Position3; top: Position3 } {
  const end = (metres: number, y: number): Position3 => ({ x: x + facing.x * metres, y, z: z + facing.z * metres });
  return { foot: end(-LADDER_END_M, footM), top: end(LADDER_END_M, topM) };
}
