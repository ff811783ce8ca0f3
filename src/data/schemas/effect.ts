import * as z from "zod/mini";
import { checkChange } from "./battle-checks.ts";
import { about, amount, flag, id, number, option, or, refined, text } from "./fields.ts";

export const DAMAGE_TYPES = ["physical", "magic", "fire", "cold", "poison"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const STAT_PATHS = [
  "attack.atk",
  "stats.atk",
  "stats.def",
  "stats.aim",
  "stats.eva",
  "stats.rate",
  "stats.regen_hps",
  "stats.mitigation_passive",
  "resist.physical",
  "resist.magic",
  "resist.fire",
  "resist.cold",
  "resist.poison",
] as const;
export type StatPath = (typeof STAT_PATHS)[number];

/** The other names of a card's stats. */
export const STAT_ALIASES = {
  ATK: "atk",
  attack: "atk",
  DEF: "def",
  defense: "def",
  HP: "hp_max",
  hp: "hp_max",
  ACC: "aim",
  accuracy: "aim",
  EVA: "eva",
  evasion: "eva",
  AS: "rate",
  attack_speed: "rate",
} as const;

const pathAliases: Record<string, StatPath> = {};
for (const path of STAT_PATHS) {
  if (path.startsWith("resist.")) pathAliases[`stats.${path}`] = path;
  if (!path.startsWith("stats.")) continue;
  const stat = path.slice("stats.".length);
  pathAliases[stat] = path;
  for (const [alias, meant] of Object.entries(STAT_ALIASES)) {
    if (meant === stat) pathAliases[alias] = pathAliases[`stats.${alias}`] = path;
  }
}
pathAliases["attack.attack"] = "attack.atk";

export const statPath = option(STAT_PATHS, pathAliases);
export const affects = option([...STAT_PATHS, "swarm.M"], pathAliases);

/** A lasting change to one stat, as gear and difficulties make. */
export const statChange = z.strictObject({ affects: statPath, op: option(["set", "add", "mul"]), value: number() });
export type StatChange = z.output<typeof statChange>;

export const effect = refined(
  z.strictObject({
    target: about(
      "Whom it changes. attack.atk and penetrate_def always change the caster; with area, its attack hits all.",
      option(["self", "enemy", "ally", "area", "allies"]),
    ),
    affects: z.optional(about("The number that set, add or mul changes.", affects)),
    op: option(["set", "add", "mul", "penetrate_def", "mitigate"]),
    value: number(),
    window: about(
      "When it holds, counted from the cast.",
      z.strictObject({ start_s: or(amount, 0), duration_s: number(0.001) }),
    ),
    notes: z.optional(text),
  }),
  checkChange,
);
export type Effect = z.output<typeof effect>;

export const ability = z.strictObject({
  id: z.optional(id),
  name: text,
  category: z.optional(z.string()),
  cooldown_s: number(0.05),
  cost: or(z.strictObject({ mana: or(amount, 0), stamina: or(amount, 0) }), {}),
  effects: z.array(effect).check(z.minLength(1)),
  taunt: or(about("Draws every opponent's attack until the last effect window ends.", flag), false),
  notes: z.optional(text),
});
export type Ability = z.output<typeof ability>;
