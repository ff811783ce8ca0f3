import * as z from "zod/mini";
import { about, amount, byKind, id, number, option, or, positive, text, whole } from "./fields.ts";

const metres = positive(100);
const seconds = number(0, 30);

export const shape = byKind(
  z.discriminatedUnion("kind", [
    z.strictObject({
      kind: z.literal("cone"),
      reach_m: about("From the attacker's centre to the victim's.", metres),
      min_dot: about("Cosine of the half angle: the victim's direction must score above it.", number(-1, 1)),
    }),
    z.strictObject({ kind: z.literal("circle"), radius_m: metres }),
    z.strictObject({ kind: z.literal("line"), length_m: metres, width_m: metres }),
    z.strictObject({
      kind: z.literal("ring"),
      radius_m: about("The ring grows to this radius during the move's active time.", metres),
      width_m: metres,
      height_m: about("Feet above this height clear the ring.", metres),
    }),
    z.strictObject({
      kind: z.literal("projectile"),
      radius_m: about("Of the circle where it lands: the target's place when it was marked.", metres),
      flight_s: about("In the air, after the wind-up.", positive(30)),
    }),
  ]),
);
export type Shape = z.output<typeof shape>;

export const ANIMATIONS = ["slash", "slam", "stomp", "throw", "roar"] as const;
export type Animation = (typeof ANIMATIONS)[number];

export const move = z.strictObject({
  id,
  shape: z.optional(about("Left out, the move hits nobody.", shape)),
  windup_s: seconds,
  active_s: seconds,
  recovery_s: seconds,
  factor: z.optional(
    about("Damage factor. Default: 1 for a hero, the move's whole length × HPS for an enemy.", amount),
  ),
  knockback_m: or(number(0, 20), 0),
  max_targets: z.optional(about("Only this many of the nearest are hit.", whole(1))),
  volley: or(
    about(
      "The shape is marked and struck this many times, each aimed afresh.",
      z.strictObject({ count: whole(1, 12), every_s: seconds }),
    ),
    { count: 1, every_s: 0 },
  ),
  dash_m: or(about("Travelled forward during the active time.", number(0, 20)), 0),
  safe_s: or(about("From the start of the move, nothing hits its maker for this long.", seconds), 0),
  barrier: or(about("Damage that a barrier raised by this move absorbs.", amount), 0),
  ability: z.optional(about("The id of the card's ability that this move casts and pays for.", id)),
  cooldown_s: or(number(0, 600), 0),
  use_m: or(
    about("An enemy picks this move when its target is this far away.", z.strictObject({ min: amount, max: amount })),
    { min: 0, max: 100 },
  ),
  animation: option(ANIMATIONS),
  sound: z.optional(about("The id of the sound of its impact.", id)),
  hint: z.optional(about("One line that teaches the escape.", text)),
});
export type Move = z.output<typeof move>;

export const phase = z.strictObject({
  below_hp: about("The phase starts when health falls to this share. The first phase has 1.", positive(1)),
  opening_move: z.optional(id),
  moves: z.array(id).check(z.minLength(1)),
  rest_s: about("The pause between two moves.", seconds),
  banner: z.optional(text),
});
export type Phase = z.output<typeof phase>;
