import * as z from "zod/mini";
import { attire, card } from "./card.ts";
import { statChange } from "./effect.ts";
import { about, colour, id, list, number, option, or, share, text, whole } from "./fields.ts";
import { gear } from "./hero.ts";
import { move } from "./move.ts";
import { perk } from "./perk.ts";

export const RARITIES = ["common", "uncommon", "rare", "epic", "legendary"] as const;

export const SLOTS = ["weapon", "body", "head", "back", "feet", "charm"] as const;
export type Slot = (typeof SLOTS)[number];

export const icon = about("The name of an icon of game-icons.net, such as `broadsword`.", id);

/** A way of fighting that several items may share. What it leaves out stays as the hero's card has it. */
export const moveset = z.strictObject({
  id,
  name: text,
  summary: text,
  weapon: gear.shape.weapon,
  chain: z.optional(about("Strikes in a row go through these.", z.array(move).check(z.minLength(1)))),
  dodge: z.optional(move),
  guard: card.shape.guard,
});
export type Moveset = z.output<typeof moveset>;

const wear = z.strictObject({
  slot: option(SLOTS),
  moveset: z.optional(about("How it changes the hero's moves. A weapon needs one.", id)),
  hp_bonus: gear.shape.hp_bonus,
  hp_flat_bonus: gear.shape.hp_flat_bonus,
  effects: gear.shape.effects,
  perk: z.optional(perk),
  attire: z.optional(about("What is seen of it on the hero.", attire)),
  material: about("The item that its upgrades use up.", id),
});
export type Wear = z.output<typeof wear>;

const use = z.strictObject({
  heal_share: or(about("Of full health.", share), 0),
  mana_share: or(about("Of full mana.", share), 0),
  effects: list(statChange),
  for_s: or(about("How long the effects last.", number(0, 3600)), 0),
  move: z.optional(about("The hero makes it. A projectile lands on the nearest enemy.", move)),
  cooldown_s: number(0, 3600),
});
export type Use = z.output<typeof use>;

export const item = z.strictObject({
  id,
  name: text,
  summary: text,
  icon,
  colour: z.optional(about("Of its icon. Left out: that of its attire, or of its rarity.", colour)),
  rarity: or(option(RARITIES), "common"),
  level: or(about("The level that it suits. Gear can be worn a few levels sooner.", whole(1)), 1),
  price: about("In gold, at a shop. A shop pays a share of it.", whole()),
  wear: z.optional(wear),
  use: z.optional(use),
});
export type Item = z.output<typeof item>;

export const shop = z.strictObject({
  id,
  name: text,
  stock: z.array(z.strictObject({ item: id, after: z.optional(about("It is sold once this quest is done.", id)) })),
});
export type Shop = z.output<typeof shop>;

export const outfit = z.strictObject({
  id,
  name: text,
  summary: text,
  icon,
  rarity: or(option(RARITIES), "common"),
  jewels: about("Its price.", whole()),
  attire: about("Seen in place of the gear on the same parts.", z.array(attire).check(z.minLength(1))),
});
export type Outfit = z.output<typeof outfit>;
