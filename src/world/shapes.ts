import type { Point } from "../data/schemas/fields.ts";
import type { Shape } from "../data/schemas/move.ts";
import { direction, distance } from "./ground.ts";
import type { Attack, Fighter, Setup } from "./state.ts";

/** A shape laid on the ground. */
export type Placed = Pick<Attack, "shape" | "x" | "z" | "dirX" | "dirZ">;

/** How far outside a mark a fighter's centre can be while its body still counts as inside. */
export function marginOf({ tuning }: Setup, fighter: Fighter): number {
  return fighter.body.radius_m * (1 - tuning.graze_share);
}

/** Whether the shape's mark covers this place. A cone measures to the centre, and takes no margin. */
export function covers(placed: Placed, at: Point, marginM: number): boolean {
  const { shape, dirX, dirZ } = placed;
  if (shape.kind === "line") {
    const along = (at.x - placed.x) * dirX + (at.z - placed.z) * dirZ;
    const across = (at.x - placed.x) * dirZ - (at.z - placed.z) * dirX;
    return along >= -marginM && along <= shape.length_m + marginM && Math.abs(across) <= shape.width_m / 2 + marginM;
  }
  if (shape.kind !== "cone") return distance(placed, at) <= shape.radius_m + marginM;
  const way = direction(placed, at);
  return distance(placed, at) <= shape.reach_m && way.x * dirX + way.z * dirZ > shape.min_dot;
}

export function ringRadiusAt(attack: Attack, shape: Extract<Shape, { kind: "ring" }>, tick: number): number {
  return (shape.radius_m * (tick - attack.strikeTick)) / (attack.endTick - attack.strikeTick);
}

/** Whether an attack that is hurting at this tick reaches the fighter. */
export function reaches(attack: Attack, fighter: Fighter, marginM: number, tick: number): boolean {
  const { shape } = attack;
  if (!covers(attack, fighter, marginM)) return false;
  if (shape.kind !== "ring") return true;
  const away = distance(attack, fighter);
  const band = shape.width_m / 2 + marginM;
  // The band covers all the ground crossed in this step, so a fast ring cannot skip anyone.
  const within =
    away >= ringRadiusAt(attack, shape, tick) - band && away <= ringRadiusAt(attack, shape, tick + 1) + band;
  return within && fighter.y < shape.height_m;
}
