import * as z from "zod/mini";
import { statChange } from "./effect.ts";
import { about, amount, id, list, number, option, or, positive, share, text, whole, withAliases } from "./fields.ts";

export const MOST_LEVEL = 9999;
/** Of upgrades to a piece, ranks of a skill, and purchases of bag space. */
export const MOST_STEPS = 100;

export const ATTRIBUTES = ["strength", "vitality", "agility", "intelligence", "luck"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

const ATTRIBUTE_ALIASES = { STR: "strength", VIT: "vitality", AGI: "agility", INT: "intelligence", LCK: "luck" };

export const attributes = withAliases(
  ATTRIBUTE_ALIASES,
  z.strictObject({
    strength: or(whole(), 0),
    vitality: or(whole(), 0),
    agility: or(whole(), 0),
    intelligence: or(whole(), 0),
    luck: or(whole(), 0),
  }),
);
export type Attributes = z.output<typeof attributes>;

export const heroTables = z.strictObject({
  combat_mode: option(["simultaneous"]),
  hp_mode: option(["base_plus_formula"]),
  attributes: about("At level 1.", attributes),
  bases: z.strictObject({
    attack: amount,
    defense: amount,
    hp: positive(),
    accuracy: share,
    evasion: share,
    attack_speed: amount,
    mana: amount,
    mana_refill: amount,
    critical_share: share,
    critical_factor: number(1, 100),
  }),
  coefficients: z.strictObject({
    attack_per_strength: amount,
    defense_per_vitality: amount,
    hp_per_strength: amount,
    hp_per_vitality: amount,
    accuracy_per_agility: amount,
    evasion_per_agility: amount,
    attack_speed_per_agility: amount,
    mana_per_intelligence: amount,
    mana_refill_per_intelligence: amount,
    critical_share_per_luck: amount,
  }),
  caps: z.strictObject({
    accuracy_max: share,
    evasion_max: share,
    attack_speed_max: amount,
    level_max: whole(1, MOST_LEVEL),
  }),
  progression: z.strictObject({ auto_points_each_attr_per_level: whole(), free_points_per_level: whole(0, 100) }),
});
export type HeroTables = z.output<typeof heroTables>;

export const gear = z.strictObject({
  id,
  name: text,
  weapon: z.optional(z.strictObject({ hit_interval_s: about("1 / HPS.", number(0.05, 10)), range_m: positive(100) })),
  hp_bonus: or(about("A share of the base health.", amount), 0),
  hp_flat_bonus: or(amount, 0),
  effects: list(statChange),
});
export type Gear = z.output<typeof gear>;

const build = z.strictObject({
  level: whole(1),
  points: or(about("How the free points are spent.", attributes), {}),
  gear: list(id),
});
export type Build = z.output<typeof build>;

export const preset = z.strictObject({
  id,
  card: about("Gives the body and the moves, and the stats too when there is no build.", id),
  build: z.optional(build),
  skills: list(about("Of the card's kit: equipped until the player chooses.", id)),
});
