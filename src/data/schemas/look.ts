import * as z from "zod/mini";
import { about, colour, flag, id, number, or, share } from "./fields.ts";

/** The colours that models and effects are painted with. After a change, run `npm run models`. */
export const palette = z.strictObject({
  turquoise: colour,
  tile: colour,
  stone: colour,
  stone_dark: colour,
  plaster: colour,
  clay: colour,
  sand: colour,
  beach: colour,
  grass: colour,
  leaf: colour,
  olive: colour,
  wood: colour,
  cliff: colour,
  granite: colour,
  iron: colour,
  silver: colour,
  gold: colour,
  skin: colour,
  white: colour,
  fire: colour,
  ember: colour,
  violet: colour,
  life: colour,
  frost: colour,
  danger: colour,
  shadow: colour,
});
export type Palette = z.output<typeof palette>;

const bearing = about("Degrees clockwise from north.", number(-360, 360));

export const look = z.strictObject({
  id,
  sky: about("Overhead.", colour),
  fog: about("The haze, and the sky at the horizon.", colour),
  fog_m: about("Haze hides half of what stands this far away.", number(10, 500)),
  cloud: z.optional(about("Left out, the sky is clear.", colour)),
  banners: colour,
  sea: z.strictObject({ deep: colour, shallow: colour, foam: colour }),
  light: z.strictObject({
    sun: about("Added to the sky's light wherever no shadow falls.", colour),
    sky: about("From above: the colour of shadows.", colour),
    ground: about("From below.", colour),
    rim: about("On the outlines of fighters.", colour),
    bearing_deg: bearing,
    elevation_deg: number(10, 89),
  }),
  disc: z.optional(
    about(
      "The sun as the sky shows it. Keep it low and northerly, where the camera sees it.",
      z.strictObject({
        colour,
        glow: colour,
        bearing_deg: bearing,
        elevation_deg: number(0, 89),
        radius_deg: number(0.5, 20),
        corona: or(flag, false),
      }),
    ),
  ),
  firelight: about("How strongly braziers light what is near them.", share),
  stars: or(share, 0),
  smoke: or(about("Fires burn on broken walls, under columns of smoke.", flag), false),
  motes: z.optional(about("The colour of the embers that drift in the air.", colour)),
  birds: or(flag, false),
});
export type Look = z.output<typeof look>;
