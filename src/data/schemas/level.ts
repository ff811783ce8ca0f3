import * as z from "zod/mini";
import { about, flag, id, list, number, option, or, point, position, positive } from "./fields.ts";

/** How far a region has been won back, from worst to best. */
export const STAGES = ["ruined", "besieged", "intact", "liberated"] as const;
export type RegionStage = (typeof STAGES)[number];
export const regionStage = option(STAGES);
export const onlyIn = z.optional(
  about("It is there only in these stages of the region. Left out: in all.", z.array(regionStage)),
);

export const THEMES = ["castle", "town", "oasis", "quarry", "keep"] as const;
export const COMPASS = ["north", "south", "east", "west"] as const;
export const PROP_KINDS = [
  "house",
  "stall",
  "well",
  "fountain",
  "tent",
  "palms",
  "pond",
  "rock",
  "cliff",
  "blocks",
  "crane",
  "wall",
  "fallen_wall",
  "tower",
  "pillar",
  "tomb",
  "rubble",
  "barricade",
] as const;
export const PLATFORM_KINDS = ["rampart", "tower", "terrace", "stairs", "ramp", "bridge", "deck", "rubble"] as const;
export const STRUCTURE_KINDS = ["gate", "wall", "palisade", "scaffold", "crates"] as const;

const height = number(-30, 80);
const turn = or(about("Clockwise as seen from above: at 90 its north side faces east.", number(-360, 360)), 0);
const footprint = {
  width_m: about("From its west side to its east side.", positive(240)),
  depth_m: about("From its south side to its north side.", positive(240)),
  turn_deg: turn,
};
const thickness = z.optional(
  about("It is a slab this thick, with room beneath. Left out, it reaches down to the ground.", positive(20)),
);
const parapets = list(about("A low wall runs along these sides of its top. A ladder cuts a gap.", option(COMPASS)));

export const prop = about(
  "A solid thing that paths go round. A low one can be jumped on. Nobody can cross a pond, but shots can.",
  z.strictObject({
    kind: option(PROP_KINDS),
    at: position,
    ...footprint,
    height_m: or(positive(20), 3),
    stages: onlyIn,
  }),
);
export type Prop = z.output<typeof prop>;

const platform = about(
  "A box or a ramp that is walked on. Stairs are a ramp.",
  z.strictObject({
    kind: option(PLATFORM_KINDS),
    at: about("Its middle.", point),
    ...footprint,
    top_m: about("The height of its top at its south side.", height),
    rise_m: or(about("How much higher its top is at its north side. At most its depth.", number(0, 60)), 0),
    thickness_m: thickness,
    parapets,
    stages: onlyIn,
  }),
);
export type Platform = z.output<typeof platform>;

const structure = about(
  "A solid that has health and falls.",
  z.strictObject({
    id,
    kind: option(STRUCTURE_KINDS),
    card: about("Gives its name, health and armour.", id),
    side: or(about("Whose it is. The other side's blows break it.", option(["enemy", "player"])), "enemy"),
    at: about("The middle of its foot.", position),
    ...footprint,
    height_m: positive(30),
    walkable: or(about("Paths lead over its top, and who stands there falls with it.", flag), false),
    thickness_m: thickness,
    parapets,
    leaves: or(about("What lies there once it has fallen.", z.array(platform).check(z.maxLength(8))), []),
    stages: onlyIn,
  }),
);
export type Structure = z.output<typeof structure>;

const ladder = about(
  "It leads from the ground in front of a wall to the wall's top. Whoever walks into it climbs.",
  z.strictObject({
    at: about("On the face of the wall.", point),
    turn_deg: or(about("The way that a climber faces: 0 is north, 90 is east.", number(-360, 360)), 0),
    stages: onlyIn,
  }),
);

const landform = about(
  "Brings the ground to a height: a hill round one point, a ridge, a river or a road along several, or a plateau.",
  z.strictObject({
    through: z.array(z.strictObject({ ...point.shape, y: height })).check(z.minLength(1), z.maxLength(64)),
    radius_m: or(about("The ground is level this far to each side.", number(0, 120)), 0),
    edge_m: about("Beyond that, it eases into the ground around over this far.", positive(120)),
    filled: or(about("The points are the corners of an area, and all of it is brought to their height.", flag), false),
  }),
);
export type Landform = z.output<typeof landform>;

const terrain = about(
  "The heightfield. Ground steeper than 45° is a cliff, which nobody crosses.",
  z.strictObject({
    roughness_m: or(about("The height of the natural swells that the landforms are laid over.", number(0, 5)), 0),
    landforms: or(about("Each is laid over those before it.", z.array(landform).check(z.maxLength(200))), []),
    water_m: z.optional(about("The height of the water. Only its shallows can be waded.", height)),
  }),
);
export type Terrain = z.output<typeof terrain>;

const marker = about(
  "A named place or circle, for triggers to refer to.",
  z.strictObject({ id, at: position, radius_m: or(number(0, 120), 0) }),
);
export type Marker = z.output<typeof marker>;

function upTo<T extends z.ZodMiniType>(most: number, item: T): ReturnType<typeof or<z.ZodMiniArray<T>>> {
  return or(z.array(item).check(z.maxLength(most)), []);
}

/** The geometry of a courtyard, a challenge or a region: a square with its corners cut off, and what stands in it. */
export const levelRecord = z.strictObject({
  id,
  theme: or(about("The kit of models and the colours. A castle has a wall round it.", option(THEMES)), "castle"),
  half_size_m: about("From the centre to the middle of each outer wall, or to the natural edge.", number(3, 120)),
  wall_thickness_m: or(about("Of the outer wall.", number(0, 4)), 0),
  tower_radius_m: or(about("A tower, or a rock, of this size cuts off each corner.", positive(40)), 3),
  gate: or(about("The edge that the rune gate stands in the middle of.", option(["north", "south"])), "south"),
  gate_width_m: or(positive(10), 2.2),
  looks: z.optional(
    about(
      "Sky and light in each stage. The level of a region needs them.",
      z.strictObject({ ruined: id, besieged: id, intact: id, liberated: id }),
    ),
  ),
  terrain: or(terrain, {}),
  paths: list(
    about(
      "A road, drawn on the ground and on the map.",
      z.strictObject({ width_m: or(positive(20), 3), through: z.array(point).check(z.minLength(2)) }),
    ),
  ),
  platforms: upTo(400, platform),
  ladders: upTo(100, ladder),
  structures: upTo(100, structure),
  props: upTo(600, prop),
  markers: upTo(200, marker),
});
export type LevelRecord = z.output<typeof levelRecord>;
