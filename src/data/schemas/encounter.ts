import * as z from "zod/mini";
import { statChange } from "./effect.ts";
import { about, byKind, colour, flag, id, list, number, or, position, positive, share, text, whole } from "./fields.ts";
import { triggers } from "./trigger.ts";

const spawn = z.strictObject({
  card: about("A card with a swarm brings the whole swarm, whose members arrive here.", id),
  at: position,
  count: or(about("More than one stand in a cluster.", whole(1, 200)), 1),
  tint: z.optional(about("The colour of its armour.", colour)),
  patrol: z.optional(
    about(
      "It starts unaware, walks to these places and back to `at`, and can give up a chase. Left out, it knows at once.",
      z.array(position),
    ),
  ),
  stands_fast: z.optional(about("It never leaves its place, as an archer on a wall.", flag)),
  sway: z.optional(
    about(
      "It only sways from side to side, and never attacks. A negative amplitude starts to the west.",
      z.strictObject({ amplitude_m: number(-5, 5), period_s: number(0.5, 60) }),
    ),
  ),
});
export type Spawn = z.output<typeof spawn>;

const wave = z.strictObject({
  when_left: or(about("It comes once no more than this many enemies are left.", whole()), 0),
  after_s: z.optional(about("It comes this long after the last at the latest.", positive(3600))),
  enemies: z.array(spawn).check(z.minLength(1)),
});

const endless = about(
  "Waves without end, drawn from the seed, with a choice of upgrade after each.",
  z.strictObject({
    entrances: z.array(position).check(z.minLength(1)),
    pool: z.array(z.strictObject({ card: id, cost: whole(1), from_wave: or(whole(1), 1) })).check(z.minLength(1)),
    budget: about(
      "What a wave may cost.",
      z.strictObject({ first: whole(1, 200), per_wave: number(0, 50), max: whole(1, 200) }),
    ),
    bosses: list(about("They take turns, with half a wave beside them.", id)),
    boss_every: or(whole(1), 5),
    growth: list(about("Applied to the enemies once more with each wave after the first.", statChange)),
  }),
);
export type Endless = z.output<typeof endless>;

const starGoal = byKind(
  z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("time"), within_s: positive(3600) }),
    z.strictObject({ kind: z.literal("health"), share: about("Left at the end.", share) }),
    z.strictObject({ kind: z.literal("kills"), count: whole(1) }),
  ]),
);
export type StarGoal = z.output<typeof starGoal>;

export const encounter = z.strictObject({
  id,
  name: text,
  summary: z.optional(text),
  config: about("The battle config that gives K, the objective and the environment.", id),
  environment_names: or(
    about(
      "What the player is told of each part of the config's environment.",
      z.strictObject({ global_dot: z.optional(text), zone: z.optional(text), time_gates: list(text) }),
    ),
    {},
  ),
  level: id,
  hero_at: position,
  enemies: list(spawn),
  allies: list(spawn),
  waves: list(wave),
  triggers,
  endless: z.optional(endless),
  stars: or(about("A win earns one star, and each of these another.", z.array(starGoal).check(z.maxLength(2))), []),
  bundles: z.optional(
    about("The bundles that it supports beside base. Left out: all for a boss fight, else none.", z.array(id)),
  ),
});
export type Encounter = z.output<typeof encounter>;
