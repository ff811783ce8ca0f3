import * as z from "zod/mini";
import { checkChange, checkSurvivalTime } from "./battle-checks.ts";
import { affects, statPath } from "./effect.ts";
import { about, amount, id, list, number, option, or, positive, refined, text } from "./fields.ts";

const MAX_TIME_S = 3600;

const target = option(["player", "all_enemies", "all"], { enemy: "all_enemies", enemies: "all_enemies" });
const op = option(["set", "add", "mul", "mitigate"]);

const gateChange = refined(z.strictObject({ target, affects: z.optional(affects), op, value: number() }), checkChange);
export type EnvironmentChange = z.output<typeof gateChange>;

const globalDot = z.strictObject({
  type: or(about("With percent, dps is a share of hp_max.", option(["flat", "percent"])), "flat"),
  dps: amount,
  start_s: or(amount, 0),
  duration_s: z.optional(about("Left out, it lasts to the end.", number(0.001))),
  target: or(target, "all"),
});
export type GlobalDot = z.output<typeof globalDot>;

const environment = z.strictObject({
  global_dot: z.optional(about("Damage over time that nothing reduces.", globalDot)),
  time_gates: list(
    about("Changes that hold from t to the end.", z.strictObject({ t: amount, apply: list(gateChange) })),
  ),
  zone: z.optional(
    about(
      "A change to the units within radius_m.",
      z.strictObject({
        radius_m: amount,
        penalty: refined(z.strictObject({ target, affects: z.optional(statPath), op, value: number() }), checkChange),
      }),
    ),
  ),
});
export type Environment = z.output<typeof environment>;

export const objective = option(["kill_boss", "survive_T", "clear_all"]);

const rules = {
  K: about("How soon more defence stops paying: DEF_eff = K · ln(1 + DEF / K).", positive()),
  objective,
  T_s: z.optional(about("How long to survive, for survive_T.", positive(MAX_TIME_S))),
  time_limit_s: or(about("A simulated battle that is still undecided then is a draw.", positive(MAX_TIME_S)), 600),
  t0_s: or(about("Added to every reported time.", number()), 0),
  environment: or(environment, {}),
  combat_mode: z.optional(option(["simultaneous"])),
  hp_mode: z.optional(option(["base_plus_formula"])),
  meta: z.optional(z.record(z.string(), z.unknown())),
};

export const config = refined(z.strictObject({ id, title: text, ...rules }), checkSurvivalTime);
export type Config = z.output<typeof config>;

/** A config written inside a scenario. Nothing refers to it, so it needs no name. */
export const inlineConfig = refined(
  z.strictObject({ id: z.optional(id), title: z.optional(text), ...rules }),
  checkSurvivalTime,
);
export type InlineConfig = z.output<typeof inlineConfig>;
