import * as z from "zod/mini";
import { statChange } from "./effect.ts";
import { about, colour, flag, id, list, number, or, point, positive, share, text, whole } from "./fields.ts";

const spawn = z.strictObject({
  card: id,
  at: point,
  tint: z.optional(about("The colour of its armour.", colour)),
  sway: z.optional(
    about(
      "It only sways from side to side, and never attacks. A negative amplitude starts to the west.",
      z.strictObject({ amplitude_m: number(-5, 5), period_s: number(0.5, 60) }),
    ),
  ),
});
export type Spawn = z.output<typeof spawn>;

export const encounter = z.strictObject({
  id,
  name: text,
  config: about("The battle config that gives K and the objective.", id),
  arena: id,
  hero_at: point,
  enemies: z.array(spawn).check(z.minLength(1)),
  bundles: z.optional(
    about("The bundles that it supports beside base. Left out: all for a boss fight, else none.", z.array(id)),
  ),
});
export type Encounter = z.output<typeof encounter>;

export const mode = z.strictObject({
  id,
  name: text,
  encounters: z.array(id).check(z.minLength(1)),
  hero: about("The preset hero.", id),
  ends: about("Whether the objective or the hero's fall ends the room with a result.", flag),
  countdown_s: z.optional(
    about("The clock counts down from here and stops at 0. Left out, it counts up.", whole(1, 5999)),
  ),
  coins: z.optional(z.strictObject({ start: whole(), strike_cost: whole(), kill_reward: whole() })),
  camera: z.strictObject({
    distance_m: about("Behind the hero, along the ground.", number(2, 30)),
    height_m: number(1, 30),
  }),
  gate_to: z.optional(about("The mode that the rune gate leads to.", id)),
});
export type Mode = z.output<typeof mode>;

export const difficulty = z.strictObject({
  id,
  name: text,
  rest_factor: or(about("Scales the enemies' pauses between moves.", positive(10)), 1),
  enemy_effects: list(statChange),
});
export type Difficulty = z.output<typeof difficulty>;

export const team = z.strictObject({ id, order: whole(), name: text, colour });
export type Team = z.output<typeof team>;

export const game = z.strictObject({
  start: z.strictObject({ mode: id, difficulty: id, team: id, name: text }),
  gravity_mps2: number(-100, -1),
  press_buffer_s: about("A press that comes too early waits this long.", number(0, 1)),
  ledge_grace_s: about("A jump still works this long after leaving the ground.", number(0, 1)),
  strike_turn_dps: about("How fast a strike turns the hero toward the nearest enemy ahead.", number(0, 3600)),
  knockback_s: about("How long a knock-back takes.", positive(2)),
  graze_share: about("The share of a body's radius that may overlap a mark unharmed.", share),
  capped_below: about("A hit whose multiplier is below this looks and sounds capped.", share),
  gate_prompt_m: about("Within this distance the gate can be opened with a button.", positive(20)),
});
export type GameTuning = z.output<typeof game>;
