import * as z from "zod/mini";
import { about, id, list, number, option, or, point, positive } from "./fields.ts";

const OBSTACLE_KINDS = ["fallen_wall", "barricade", "rubble", "pillar", "fountain"] as const;

export const obstacle = about(
  "A solid box on the floor, square to the walls. A low one can be jumped on.",
  z.strictObject({
    kind: option(OBSTACLE_KINDS),
    at: point,
    width_m: about("Along x.", positive(50)),
    depth_m: about("Along z.", positive(50)),
    height_m: positive(20),
  }),
);
export type Obstacle = z.output<typeof obstacle>;

export const arena = z.strictObject({
  id,
  half_size_m: about("The middle of each wall stands this far from the centre.", number(3, 40)),
  wall_thickness_m: positive(4),
  tower_radius_m: about("A tower stands on each corner.", positive(4)),
  gate: about("The wall that the rune gate stands in the middle of.", option(["north", "south"])),
  gate_width_m: or(positive(10), 2.2),
  obstacles: list(obstacle),
});
export type Arena = z.output<typeof arena>;
