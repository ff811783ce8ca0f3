import * as z from "zod/mini";
import { about, id, list, number, option, or, point, positive } from "./fields.ts";

/** How far a region has been won back, from worst to best. */
export const STAGES = ["ruined", "besieged", "intact", "liberated"] as const;
export type RegionStage = (typeof STAGES)[number];
export const regionStage = option(STAGES);
export const onlyIn = z.optional(
  about("It is there only in these stages of the region. Left out: in all.", z.array(regionStage)),
);

export const THEMES = ["town", "oasis", "quarry", "keep"] as const;
export const PROP_KINDS = [
  "house",
  "stall",
  "well",
  "tent",
  "palms",
  "pond",
  "rock",
  "cliff",
  "blocks",
  "crane",
  "wall",
  "tower",
  "pillar",
  "tomb",
  "rubble",
  "barricade",
] as const;

const prop = about(
  "A solid box on the ground, square to the land's edges. Nobody can cross a pond, but shots can.",
  z.strictObject({
    kind: option(PROP_KINDS),
    at: point,
    width_m: about("Along x.", positive(80)),
    depth_m: about("Along z.", positive(80)),
    height_m: or(positive(20), 3),
    stages: onlyIn,
  }),
);
export type Prop = z.output<typeof prop>;

/** The ground of a region: a square with a natural edge. */
export const land = z.strictObject({
  id,
  theme: about("The kit of models and the colours of the ground.", option(THEMES)),
  half_size_m: about("From the centre to the edge that nobody can pass.", number(10, 45)),
  looks: about("Sky and light in each stage.", z.strictObject({ ruined: id, besieged: id, intact: id, liberated: id })),
  paths: list(
    about(
      "A road, drawn on the ground and on the map.",
      z.strictObject({ width_m: or(positive(20), 3), through: z.array(point).check(z.minLength(2)) }),
    ),
  ),
  props: or(z.array(prop).check(z.maxLength(120)), []),
});
export type Land = z.output<typeof land>;
