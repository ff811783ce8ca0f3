import * as z from "zod/mini";
import { about, amount, byKind, flag, id, number, option, or, positive, share, text, whole } from "./fields.ts";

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
      kind: z.literal("bolt"),
      length_m: about("It flies this far during the move's active time, unless a wall or cover stops it.", metres),
      width_m: metres,
    }),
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

const ANIMATIONS = [
  "slash",
  "backhand",
  "overhead",
  "plunge",
  "spin",
  "thrust",
  "roll",
  "cast",
  "shoot",
  "guard",
  "charge",
  "slam",
  "stomp",
  "throw",
  "roar",
] as const;
export type Animation = (typeof ANIMATIONS)[number];

const SKILL_ICONS = [
  "whirlwind",
  "dash",
  "bolt",
  "barrier",
  "war_cry",
  "heal",
  "frost",
  "flame",
  "sword",
  "target",
  "wind",
  "droplet",
  "skull",
  "star",
] as const;

export const move = z.strictObject({
  id,
  name: z.optional(about("On a skill's button and in a fight's report. Moves of one name are added up.", text)),
  summary: z.optional(about("What a skill does, in one line.", text)),
  shape: z.optional(about("Left out, the move hits nobody.", shape)),
  windup_s: seconds,
  active_s: seconds,
  recovery_s: seconds,
  factor: z.optional(
    about("Damage factor. Default: 1 for a hero, the move's whole length × HPS for an enemy.", amount),
  ),
  knockback_m: or(number(0, 20), 0),
  stagger_s: or(about("Its victims lose their move and stand dazed this long, unless they are steady.", seconds), 0),
  unblockable: or(about("A guard does not stop it.", flag), false),
  max_targets: z.optional(about("Only this many of the nearest are hit.", whole(1))),
  volley: or(
    about(
      "The shape is marked and struck this many times, each aimed afresh.",
      z.strictObject({ count: whole(1, 12), every_s: seconds }),
    ),
    { count: 1, every_s: 0 },
  ),
  dash_m: or(about("Travelled forward during the active time.", number(0, 20)), 0),
  dash_way: or(option(["ahead", "away"]), "ahead"),
  plunge_mps: or(about("As the wind-up ends, its maker falls at least this fast.", number(0, 30)), 0),
  mobility: or(about("The share of the hero's running speed that he keeps during it.", share), 1),
  safe_s: or(about("From the start of the move, nothing hits its maker, who passes through others.", seconds), 0),
  field_m: z.optional(
    about("Its ability's effects on a whole side hold only in a circle of this radius, where it is cast.", metres),
  ),
  summon: z.optional(
    z.strictObject({
      card: id,
      count: whole(1, 12),
      max_alive: about("It is not used while this many live.", whole(1, 50)),
    }),
  ),
  for_allies_below_hp: z.optional(
    about("An enemy uses it only while one of its side has at most this share of health.", share),
  ),
  barrier: or(about("Damage that a barrier raised by this move absorbs.", amount), 0),
  ability: z.optional(about("The id of the card's ability that this move casts and pays for.", id)),
  cooldown_s: or(number(0, 600), 0),
  use_m: or(
    about("An enemy picks this move when its target is this far away.", z.strictObject({ min: amount, max: amount })),
    { min: 0, max: 100 },
  ),
  animation: option(ANIMATIONS),
  cue: z.optional(about("The id of the effect that it shows.", id)),
  icon: z.optional(
    about("On a skill's button. Left out: the icon that has the name of its cue, or a star.", option(SKILL_ICONS)),
  ),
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

export const kit = about(
  "The moves behind the player's buttons. A hero without a kit has only his first move.",
  z.strictObject({
    chain: about("Strikes in a row go through these.", z.array(id).check(z.minLength(1))),
    chain_window_s: about("A longer pause starts the chain again.", seconds),
    jump_strike: id,
    dodge: id,
    skills: about("Those that the player may equip.", z.array(id)),
  }),
);
