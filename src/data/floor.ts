import type { Arena } from "./schemas/arena.ts";

/** From the centre to the inner face of a wall. */
export function floorHalfM(arena: Arena): number {
  return arena.half_size_m - arena.wall_thickness_m / 2;
}
