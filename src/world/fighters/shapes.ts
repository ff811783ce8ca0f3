import type { Point } from "../../data/schemas/fields.ts";
import type { Shape } from "../../data/schemas/move.ts";
import { direction, distance } from "../vectors.ts";
import type { Attack, Fighter, Setup } from "../state.ts";

/** A shape laid on the ground. */
export type Placed = Pick<Attack, "shape" | "x" | "z" | "dirX" | "dirZ">;

/** How far outside a mark a fighter's centre can be while its body still counts as inside. */
export function marginOf({ tuning }: Setup, fighter: Fighter): number {
  return fighter.body.radius_m * (1 - tuning.graze_share);
}

/** Whether the shape's mark covers this place. A cone measures to the centre, and takes no margin. */
export function covers(placed: Placed, at: Point, marginM: number): boolean {
  const { shape, dirX, dirZ } = placed;
  if (shape.kind === "line" || shape.kind === "bolt") {
    const along = (at.x - placed.x) * dirX + (at.z - placed.z) * dirZ;
    const across = (at.x - placed.x) * dirZ - (at.z - placed.z) * dirX;
    return along >= -marginM && along <= shape.length_m + marginM && Math.abs(across) <= shape.width_m / 2 + marginM;
  }
  if (shape.kind !== "cone") return distance(placed, at) <= shape.radius_m + marginM;
  if (distance(placed, at) > shape.reach_m) return false;
  const way = direction(placed, at);
  return way.x * dirX + way.z * dirZ > shape.min_dot;
}

export function ringRadiusAt(attack: Attack, shape: Extract<Shape, { kind: "ring" }>, tick: number): number {
  return shape.radius_m * flownAt(attack, tick);
}

/** The share of its way that a ring or a bolt has gone. */
export function flownAt({ strikeTick, endTick }: Attack, tick: number): number {
  return (tick - strikeTick) / (endTick - strikeTick);
}

/** Whether an attack that is hurting at this tick is at the fighter's place, as seen from above. What moves covers all that it crosses in the step. */
export function sweepsOver(attack: Attack, fighter: Fighter, marginM: number, tick: number): boolean {
  const { shape } = attack;
  if (!covers(attack, fighter, marginM)) return false;
  if (shape.kind !== "ring" && shape.kind !== "bolt") return true;
  const ring = shape.kind === "ring";
  const away = ring
    ? distance(attack, fighter)
    : (fighter.x - attack.x) * attack.dirX + (fighter.z - attack.z) * attack.dirZ;
  const size = ring ? shape.radius_m : shape.length_m;
  const band = shape.width_m / 2 + marginM;
  const within = away >= size * flownAt(attack, tick) - band && away <= size * flownAt(attack, tick + 1) + band;
  return within && (ring || away <= attack.reachM + marginM);
}
