// A trigger is a rule written as data: when something happens, if some conditions hold, then do some actions.
// docs/content/triggers.md is the reference, and src/world/triggers runs them.
import * as z from "zod/mini";
import { statChange } from "./effect.ts";
import {
  about,
  byKind,
  colour,
  flag,
  id,
  number,
  option,
  or,
  position,
  positive,
  share,
  text,
  whole,
} from "./fields.ts";
import { COMPASS, onlyIn } from "./level.ts";

export const ZONE_STYLES = ["water", "fire", "poison", "frost", "sand", "plain"] as const;

const who = about("A role, such as hero, boss, enemy or ally, or else everyone, player_side or enemy_side.", id);
const target = about("As in `when`, or `subject`: whoever set the trigger off.", id);
const card = z.optional(about("Only fighters of this card.", id));

/** With neither field, it is where the subject stands. */
const location = {
  marker: z.optional(about("One of the level's markers.", id)),
  at: z.optional(about("In place of a marker.", position)),
};

const area = about(
  "A circle that lies on one floor: at a marker, at a position, or else round the subject.",
  z.strictObject({
    ...location,
    radius_m: z.optional(about("Left out: the marker's.", positive(120))),
    outside: or(about("It is all of that floor but the circle.", flag), false),
    height_m: or(about("Feet higher than this above its floor are clear of it.", positive(100)), 2),
  }),
);
export type Area = z.output<typeof area>;
export type Location = Pick<Area, "marker" | "at">;

const when = byKind(
  z.discriminatedUnion("kind", [
    z.strictObject({
      kind: z.literal("timer"),
      first_s: or(number(0, 3600), 0),
      every_s: z.optional(about("Left out, it fires once.", number(0.5, 3600))),
    }),
    z.strictObject({ kind: z.literal("enter"), who: or(who, "hero"), card, area }),
    z.strictObject({
      kind: z.literal("health"),
      who,
      card,
      below_share: about("Of full health.", positive(1)),
    }),
    z.strictObject({ kind: z.literal("death"), who, card }),
    z.strictObject({ kind: z.literal("structure_fell"), structure: id }),
  ]),
);
export type TriggerEvent = z.output<typeof when>;

const condition = byKind(
  z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("flag"), flag: id, set: or(flag, true) }),
    z.strictObject({
      kind: z.literal("count"),
      who,
      card,
      area: z.optional(area),
      at_least: or(about("Of the living.", whole(0, 400)), 0),
      at_most: z.optional(whole(0, 400)),
    }),
    z.strictObject({ kind: z.literal("structure"), structure: id, standing: or(flag, true) }),
  ]),
);
export type TriggerCondition = z.output<typeof condition>;

const delay = { after_s: or(about("It waits this long after the trigger has fired.", number(0, 60)), 0) };
const victims = { who: target, area: z.optional(area), ...delay };
const lasts = about("How long it lasts.", positive(3600));
const speedFactor = about("The share of their speed that they keep.", number(0.1, 1));
const moved = { ...victims, ...location, distance_m: positive(8) };

const breach = z.strictObject({
  wall: option(COMPASS),
  along: about("From −1 (west or north) to 1.", number(-0.8, 0.8)),
});

const action = byKind(
  z.discriminatedUnion("kind", [
    z.strictObject({
      kind: z.literal("zone"),
      area,
      who: or(who, "everyone"),
      name: z.optional(about("What the report of a fight calls its damage.", text)),
      style: or(option(ZONE_STYLES), "plain"),
      colour: z.optional(about("Left out: the style's own.", colour)),
      warning_s: or(about("It is marked on the ground this long before it acts.", number(0.5, 30)), 2),
      for_s: z.optional(about("How long it acts. Left out: to the end.", positive(3600))),
      speed_factor: or(speedFactor, 1),
      hp_share_per_s: or(about("The share of full health that it takes each second.", share), 0),
      ...delay,
    }),
    z.strictObject({ kind: z.literal("damage"), ...victims, name: z.optional(text), hp_share: positive(1) }),
    z.strictObject({ kind: z.literal("slow"), ...victims, speed_factor: speedFactor, for_s: lasts }),
    z.strictObject({
      kind: z.literal("effect"),
      ...victims,
      changes: z.array(statChange).check(z.minLength(1), z.maxLength(8)),
      for_s: lasts,
    }),
    z.strictObject({ kind: z.literal("push"), ...moved }),
    z.strictObject({ kind: z.literal("pull"), ...moved }),
    z.strictObject({
      kind: z.literal("spawn"),
      card: z.optional(about("Left out: the roster's reserves of `role`, in turn.", id)),
      role: z.optional(about("What other triggers know them by.", id)),
      side: or(about("Reserves keep their own.", option(["enemy", "player", "neutral"])), "enemy"),
      ...location,
      breaches: z.optional(
        about("Gaps in the outer wall, used in turn.", z.array(breach).check(z.minLength(1), z.maxLength(256))),
      ),
      count: or(whole(1, 12), 1),
      first_count: z.optional(about("How many come the first time.", whole(1, 12))),
      max_alive: or(about("Of the role, or else of those that this trigger has brought.", whole(1, 50)), 12),
      ...delay,
    }),
    z.strictObject({
      kind: z.literal("attack"),
      role: about("Its members take turns to aim their first move at a hero.", id),
      first_slowdown: or(about("The first attack takes this many times as long.", number(1, 10)), 1),
      ...delay,
    }),
    z.strictObject({
      kind: z.literal("say"),
      line: text,
      speaker: z.optional(text),
      ...delay,
    }),
    z.strictObject({ kind: z.literal("flag"), flag: id, set: or(flag, true), ...delay }),
    z.strictObject({
      kind: z.literal("structure"),
      structure: id,
      change: option(["collapse", "damage", "repair"]),
      hp_share: or(about("How much of its full health is taken or given back.", positive(1)), 1),
      ...delay,
    }),
  ]),
);
export type TriggerAction = z.output<typeof action>;
export type ActionOf<K extends TriggerAction["kind"]> = Extract<TriggerAction, { kind: K }>;

const trigger = z.strictObject({
  when,
  if: or(about("All of these must hold.", z.array(condition).check(z.maxLength(8))), []),
  then: z.array(action).check(z.minLength(1), z.maxLength(12)),
  again_after_s: z.optional(about("It can fire again after this long. Left out, it fires once.", number(0.5, 3600))),
  times: z.optional(about("One that repeats fires this many times at most.", whole(1, 1000))),
  stages: onlyIn,
});
export type Trigger = z.output<typeof trigger>;

export const triggers = or(about("Rules as data: when, if, then.", z.array(trigger).check(z.maxLength(64))), []);
