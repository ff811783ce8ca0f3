import * as z from "zod/mini";
import { statChange } from "./effect.ts";
import { about, colour, flag, id, list, number, option, or, positive, share, text, whole } from "./fields.ts";
import { perk } from "./perk.ts";

export const camera = z.strictObject({
  distance_m: about("Behind the hero, along the ground.", number(2, 30)),
  height_m: number(1, 30),
});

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
  camera,
  gate_to: z.optional(about("The mode that the rune gate leads to.", id)),
});
export type Mode = z.output<typeof mode>;

export const difficulty = z.strictObject({
  id,
  order: or(whole(), 0),
  name: text,
  summary: z.optional(text),
  pressers: or(about("How many enemies close in on the hero at once. The others circle.", whole(1, 50)), 2),
  shooters: or(about("How many enemies that keep their distance may aim at the hero at once.", whole(1, 50)), 2),
  rest_factor: or(about("Scales the enemies' pauses between moves.", positive(10)), 1),
  enemy_effects: list(statChange),
});
export type Difficulty = z.output<typeof difficulty>;

const UPGRADE_ICONS = ["sword", "shield", "heart", "target", "clock", "droplet", "wind", "skull", "zap"] as const;

export const upgrade = z.strictObject({
  id,
  name: text,
  summary: text,
  icon: option(UPGRADE_ICONS),
  max_taken: z.optional(about("It is offered no more once taken this often.", whole(1))),
  effects: list(statChange),
  heal_share: or(about("Of full health, at once.", share), 0),
  ...perk.shape,
});
export type Upgrade = z.output<typeof upgrade>;

export const team = z.strictObject({ id, order: whole(), name: text, colour });
export type Team = z.output<typeof team>;

export const game = z.strictObject({
  start: z.strictObject({ mode: id, difficulty: id, team: id, name: text }),
  modes: about("The modes behind the screen of the challenges.", z.strictObject({ siege: id, endless: id })),
  bench: about(
    "The crowd that `?debug&bench=N` starts: N fighters of these cards, half on each side.",
    z.strictObject({ allies: z.array(id).check(z.minLength(1)), enemies: z.array(id).check(z.minLength(1)) }),
  ),
  skill_slots: whole(0, 4),
  aim_dot: about("A skill turns to the nearest enemy whose direction scores above this.", number(-1, 1)),
  throw_m: or(about("How far the hero throws.", positive(50)), 12),
  cover_height_m: about("An obstacle at least this high stops bolts.", positive(20)),
  reach_height_m: or(about("How far above its maker's head, or below his feet, a blow reaches.", number(0, 10)), 0.6),
  climb_mps: or(about("The speed on a ladder.", positive(20)), 3.2),
  circling_m: about("How far from the hero those wait who may not close in.", positive(20)),
  retreat_m: about("How far an emergency rule's retreat goes.", positive(50)),
  backing_speed: about("The share of its speed that a fighter keeps while circling or backing away.", share),
  call_m: about("One who notices an opponent calls those this near.", number(0, 100)),
  grudge_s: about("One who has been hit does not give up for this long.", number(0, 60)),
  arrival_s: about("A newcomer makes no move for this long.", number(0, 10)),
  wave_pause_s: about("The calm before a wave.", number(0, 30)),
  dot_every_s: about("Damage over time lands as hits this far apart.", number(0.05, 5)),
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
