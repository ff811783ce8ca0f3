import * as z from "zod/mini";
import { foldOption } from "../typed-text.ts";
import { checkHealthTests, checkNoK, checkOneTest, checkSwarm } from "./battle-checks.ts";
import { cap, core } from "./cap.ts";
import { ability, DAMAGE_TYPES, STAT_ALIASES } from "./effect.ts";
import {
  about,
  amount,
  colour,
  flag,
  id,
  lenient,
  list,
  number,
  option,
  or,
  positive,
  refined,
  share,
  text,
  whole,
  withAliases,
} from "./fields.ts";
import { kit, move, phase } from "./move.ts";
import { perk } from "./perk.ts";

export const TARGET_RULES = [
  "nearest",
  "lowest_hp",
  "weakest_first",
  "boss_first",
  "ranged_first",
  "taunter_first",
] as const;
export type TargetRule = (typeof TARGET_RULES)[number];
export const targetRule = option(TARGET_RULES);

const stats = withAliases(
  STAT_ALIASES,
  z.strictObject({
    hp_max: positive(),
    atk: amount,
    def: amount,
    HPS: or(about("Hits per second. It does not change damage per second.", positive()), 1),
    rate: or(amount, 1),
    range_m: or(amount, 0),
    projectile_speed: or(amount, 0),
    damage_type: or(option(DAMAGE_TYPES), "physical"),
    eva: or(share, 0),
    aim: or(share, 1),
    resist: or(
      z.strictObject({
        physical: or(share, 0),
        magic: or(share, 0),
        fire: or(share, 0),
        cold: or(share, 0),
        poison: or(share, 0),
      }),
      {},
    ),
    mitigation_passive: or(share, 0),
    regen_hps: or(about("Health regained per second.", amount), 0),
    mana: or(z.strictObject({ mc: or(amount, 0), mr: or(amount, 0) }), {}),
    stamina: or(z.strictObject({ sc: or(amount, 0), sr: or(amount, 0) }), {}),
  }),
);
export type CardStats = z.output<typeof stats>;

const test = refined(
  z.strictObject({
    self_hp_lte_pct: z.optional(about("A share of hp_max.", share)),
    self_hp_gt_pct: z.optional(about("A share of hp_max. Reaching it counts.", share)),
    enemy_count_gte: z.optional(whole()),
    enemy_count_lt: z.optional(whole()),
    time_lt_s: z.optional(about("In `until` it means: while the time is less.", amount)),
    time_gte_s: z.optional(amount),
  }),
  checkOneTest,
);
export type EmergencyTest = z.output<typeof test>;

const emergencyRule = refined(
  z.strictObject({
    name: z.optional(text),
    condition: test,
    action: z.strictObject({
      target_rule: z.optional(targetRule),
      retreat: or(flag, false),
      enable_kite: or(flag, false),
    }),
    until: z.optional(about("Left out, the rule never ends.", test)),
    notes: z.optional(text),
  }),
  checkHealthTests,
);
export type EmergencyRule = z.output<typeof emergencyRule>;

const arrivalRate = number(0, 100);

/** A swarm that is switched off needs no `M`: forms leave it out, or at 0. */
function excuseDisabled(value: unknown): unknown {
  const written = value as { enabled?: unknown; M?: unknown } | null | undefined;
  return z.safeParse(flag, written?.enabled).data === false && !written?.M ? { ...written, M: 1 } : value;
}

const swarm = lenient(
  excuseDisabled,
  refined(
    z.strictObject({
      enabled: or(flag, true),
      N0: or(about("Members at the start.", whole()), 0),
      lambda: z.optional(
        about(
          "Arrivals a second, steady or in steps.",
          z.union([arrivalRate, z.array(z.strictObject({ from_s: amount, rate: arrivalRate }))]),
        ),
      ),
      arrivals_s: z.optional(about("The time of each arrival, in place of lambda.", z.array(amount))),
      M: about("How many members fight at once. The rest wait.", whole(1)),
      total: z.optional(about("Ends the arrivals. It counts N0 too.", whole())),
    }),
    checkSwarm,
  ),
);
export type Swarm = z.output<typeof swarm>;

const tag = lenient((value) => (typeof value === "string" ? foldOption(value) : value), z.string());

/** Those of public/models/attire.glb, by where they are worn. */
export const ATTIRE_PIECES = {
  weapon: ["sword", "sabre", "spear", "hammer", "bow", "daggers", "staff", "axe"],
  body: ["vest", "coat", "mail", "plate"],
  head: ["turban", "helm", "crown"],
  back: ["cloak", "shield", "banner"],
} as const;

const dye = z.optional(about("Of its tinted faces. Left out: the wearer's.", colour));

export const attire = z.discriminatedUnion("on", [
  z.strictObject({ on: z.literal("weapon"), piece: option(ATTIRE_PIECES.weapon), colour: dye }),
  z.strictObject({ on: z.literal("body"), piece: option(ATTIRE_PIECES.body), colour: dye }),
  z.strictObject({ on: z.literal("head"), piece: option(ATTIRE_PIECES.head), colour: dye }),
  z.strictObject({ on: z.literal("back"), piece: option(ATTIRE_PIECES.back), colour: dye }),
]);
export type Attire = z.output<typeof attire>;

const body = about(
  "How the card stands and moves in the arena. The simulator ignores it.",
  z.strictObject({
    model: about("A fighter in public/models.", id),
    radius_m: positive(10),
    height_m: positive(30),
    speed_mps: or(number(0, 30), 0),
    jump_mps: or(number(0, 30), 0),
    turn_dps: or(about("Degrees a second, for one that the player does not steer.", positive(3600)), 360),
    steady: or(about("Neither pushed aside nor knocked back.", flag), false),
    attire: z.optional(
      about("What it is seen to wear and hold. With any, it is drawn as the hero's figure.", z.array(attire)),
    ),
  }),
);
export type Body = z.output<typeof body>;

export const card = z.strictObject({
  id,
  type: option(["hunter", "monster"]),
  name: text,
  title: z.optional(text),
  family: z.optional(text),
  species: z.optional(text),
  rank: z.optional(
    z.strictObject({
      band: option(["E", "D", "C", "B", "A", "S", "SS", "SSS"]),
      mod: or(option(["base", "+", "++"]), "base"),
      label: z.optional(text),
    }),
  ),
  style: or(option(["melee", "ranged", "caster", "hybrid", "support"]), "melee"),
  role: z.optional(z.string()),
  tags: list(tag),
  stats,
  behavior: or(z.strictObject({ target_rule: or(targetRule, "nearest"), emergency_rules: list(emergencyRule) }), {}),
  abilities: list(ability),
  swarm: z.optional(swarm),
  cap: z.optional(cap),
  core: z.optional(core),
  critical: z.optional(
    about(
      "Each hit adds `share` to a meter; the hit that fills it is critical.",
      z.strictObject({ share, factor: number(1, 100) }),
    ),
  ),
  guard: z.optional(
    about(
      "Stops this share of a blow from ahead (a direction that scores above `min_dot`), unless staggered.",
      z.strictObject({ min_dot: number(-1, 1), mitigate: share }),
    ),
  ),
  back: z.optional(
    about(
      "A weak point: a blow from behind (a direction that scores below `max_dot`) is multiplied.",
      z.strictObject({ max_dot: number(-1, 1), factor: number(1, 100) }),
    ),
  ),
  ai: or(
    about(
      "How it behaves in the arena. The simulator ignores it.",
      z.strictObject({
        notice_m: or(about("On patrol, it notices an opponent this near.", positive(100)), 8),
        leash_m: or(about("It gives up on one who is this far from its post.", positive(200)), 14),
        keep_m: or(about("Between moves, it backs away from a target nearer than this.", number(0, 50)), 0),
        rest_s: or(about("The pause between two moves, for a card without phases.", number(0, 30)), 0),
      }),
    ),
    {},
  ),
  body: z.optional(body),
  kit: z.optional(kit),
  perks: z.optional(about("They hold in the arena. The simulator ignores them.", z.array(perk))),
  moves: list(move),
  phases: list(phase),
  ui: z.optional(z.strictObject({ short_desc: z.optional(text), lore: z.optional(text) })),
  meta: z.optional(refined(z.record(z.string(), z.unknown()), checkNoK)),
});
export type Card = z.output<typeof card>;
