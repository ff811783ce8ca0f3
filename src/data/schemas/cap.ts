import * as z from "zod/mini";
import { CAP_LIMITS } from "../cap-limits.ts";
import { about, flag, number, or, positive } from "./fields.ts";

export const cap = z.strictObject({
  threshold: about("Raw damage in the window up to which nothing is lost.", positive()),
  window_s: about("How long a hit counts as pressure.", number(CAP_LIMITS.window_s.min, CAP_LIMITS.window_s.max)),
  exponent: about(
    "How steeply damage falls above the threshold.",
    number(CAP_LIMITS.exponent.min, CAP_LIMITS.exponent.max),
  ),
  floor: about("The least share of a hit that always lands.", number(CAP_LIMITS.floor.min, CAP_LIMITS.floor.max)),
  shared: or(about("Whether all attackers fill one window.", flag), true),
});
export type Cap = z.output<typeof cap>;

export const core = about(
  "The weak point that opens when the cap's window drains after passing the threshold.",
  z.strictObject({ factor: number(1, 100), open_s: positive(30) }),
);
export type Core = z.output<typeof core>;

export const assists = about(
  "What each of the player's assists does to a cap.",
  z.strictObject({ exponent_factor: positive(1), window_factor: positive(1), floor_bonus: positive(1) }),
);
export type AssistTuning = z.output<typeof assists>;
