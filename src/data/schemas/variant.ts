import * as z from "zod/mini";
import { MODES, REGION_STATES, TIMES_OF_DAY } from "../context.ts";
import { BUILT_IN_SYMBOLS } from "../symbols.ts";
import { foldOption } from "../typed-text.ts";
import {
  about,
  byKind,
  colour,
  flag,
  id,
  lenient,
  list,
  number,
  option,
  or,
  point,
  position,
  positive,
  share,
  text,
  whole,
} from "./fields.ts";
import { prop } from "./level.ts";
import { triggers } from "./trigger.ts";

export const ruleKinds = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("light_rings"),
    role: about("Who is shrouded while touching no ring.", id),
    mitigate: about("The share of damage that the shroud stops.", share),
    count: whole(1, 6),
    radius_m: positive(20),
    orbit_m: number(0, 40),
    period_s: about("One turn round the centre.", number(1, 600)),
    second_ring_s: about("Until then the first ring is alone and gathers speed.", positive(600)),
  }),
  z.strictObject({
    kind: z.literal("cursed_floor"),
    role: about("It spreads while one of this role lives, and ebbs when none does.", id),
    first_s: number(0, 600),
    spread_s: about("How long it takes to reach its full depth. It starts slowly.", positive(600)),
    ebb_s: positive(600),
    depth_share: about("Of the way from the walls to the centre.", share),
    hp_share_per_s: about("What it takes from the player's side while they stand on it.", share),
  }),
  z.strictObject({
    kind: z.literal("braziers"),
    role: about("Who attacks only what the braziers light.", id),
    braziers: z.array(z.strictObject({ at: point, lit: flag })).check(z.minLength(1)),
    light_m: positive(30),
    reach_m: about("A strike from this near puts one out or lights it.", positive(10)),
    mana_refill_factor: about("For the hero, while he stands in the light.", number(1, 10)),
    relight_s: z.optional(
      about("One that is out is lit again after this long, while any of the role lives.", positive(600)),
    ),
  }),
]);
export type BundleRule = z.output<typeof ruleKinds>;

/** Only the letters and numbers of an SVG path. */
const SVG_PATH = /^[Mm][\d\s,.+\-eEMmLlHhVvCcSsQqTtAaZz]+$/;

export const symbol = z.strictObject({
  id,
  path: about(
    "The `d` of an SVG path on a square of 24. It is drawn as a line.",
    z.string().check(z.trim(), z.maxLength(4000), z.regex(SVG_PATH)),
  ),
});

/** A built-in name is read in any case and spacing, as an option is. */
const symbolId = about(
  "A record of symbols/, or a built-in one: sun, flame, eclipse, skull, flag, ruin, moon, coins or gem.",
  lenient(
    (typed) => BUILT_IN_SYMBOLS.find((name) => typeof typed === "string" && name === foldOption(typed)) ?? typed,
    id,
  ),
);

export const bundle = z.strictObject({
  id,
  name: text,
  summary: about("Its rule in one line, for the preview card.", text),
  lesson: z.optional(about("Shown with its first special hazard.", text)),
  laid_out_for_m: or(
    about("The half size of the level that its places are written for. In another they scale.", number(3, 40)),
    11,
  ),
  rules: list(byKind(ruleKinds)),
  triggers,
  obstacles: list(prop),
  ruin: or(about("How broken the walls look.", share), 0),
  roster: list(
    z.strictObject({
      role: id,
      card: id,
      side: option(["player", "enemy", "neutral"]),
      at: z.optional(about("Left out, it is a reserve that a trigger brings in.", position)),
    }),
  ),
  pacing: z.strictObject({
    opening_calm_s: about("Enemies make no move before this, so that the first hazard comes alone.", number(0, 60)),
    rest_factor: about("Scales the enemies' pauses between moves.", positive(10)),
  }),
  look: id,
  cues: z.strictObject({ colour, symbol: symbolId, sound: id }),
  rewards: z.array(z.strictObject({ reward: id, amount: whole(1) })).check(z.minLength(1)),
});
export type Bundle = z.output<typeof bundle>;

export const reward = z.strictObject({ id, name: text, icon: symbolId, colour });
export type Reward = z.output<typeof reward>;

const aliases = z.record(z.string(), z.array(z.string()));
const hour = number(0, 24);

const axis = z.strictObject({
  id,
  name: text,
  values: z
    .array(z.strictObject({ id, name: text, symbol: symbolId, colour: z.optional(colour), aliases: list(z.string()) }))
    .check(z.minLength(2), z.maxLength(12)),
  default: z.optional(about("Left out: the first value.", id)),
});
export type ResolverAxis = z.output<typeof axis>;

export const resolver = z.strictObject({
  version: about("Raise it whenever the table changes.", whole(1)),
  axes: or(about("Inputs of your own. Each has a rune at the gate.", z.array(axis).check(z.maxLength(6))), []),
  table: about(
    "The first row that fits wins. An input that a row leaves out fits every value.",
    z.array(
      z.strictObject({
        bundle: id,
        when: z.catchall(
          z.object({
            time_of_day: z.optional(z.array(option(TIMES_OF_DAY))),
            region_state: z.optional(z.array(option(REGION_STATES))),
            mode: z.optional(z.array(option(MODES))),
            liberated: z.optional(flag),
          }),
          z.array(id),
        ),
      }),
    ),
  ),
  aliases: about(
    "For each input, the other names of its values.",
    z.strictObject({ time_of_day: aliases, region_state: aliases, mode: aliases, liberated: aliases }),
  ),
  clock: z.strictObject({
    day_from_h: hour,
    night_from_h: hour,
    eclipses: list(z.strictObject({ weekday: about("0 is Sunday.", whole(0, 6)), from_h: hour, to_h: hour })),
  }),
});
export type Resolver = z.output<typeof resolver>;
