import * as z from "zod/mini";
import { about, amount, id, list, number, or, position, positive, share, text, whole } from "./fields.ts";
import { goods } from "./goods.ts";
import { attributes, MOST_STEPS } from "./hero.ts";
import { icon } from "./item.ts";
import { perk } from "./perk.ts";

export const DAY_MIN = 1440;

const curve = about(
  "base + linear × n + square × n², where n counts the steps already taken.",
  z.strictObject({ base: whole(1), linear: or(amount, 0), square: or(amount, 0) }),
);
export type Curve = z.output<typeof curve>;

const factor = or(number(1, 10), 1);

const vipRank = z.strictObject({
  points: about("The VIP points that reach it.", whole(1)),
  exp_factor: factor,
  free_points: or(about("Attribute points beside those of the levels.", whole(0, 1000)), 0),
  skill_slots: or(about("Beside the game's own.", whole(0, 1)), 0),
  perk: or(perk, {}),
  gift: or(about("Given once, when it is reached.", goods), {}),
});
export type VipRank = z.output<typeof vipRank>;

export const adventure = z.strictObject({
  start: z.strictObject({ card: id, region: id, goods, worn: list(id), belt: list(id) }),
  levels: z.strictObject({
    exp: about("From one level to the next.", curve),
    gift: about("What each new level gives. Its `exp` is ignored.", goods),
    ranks: z.array(z.strictObject({ name: id, level: whole(1) })).check(z.minLength(1)),
  }),
  points: z.strictObject({
    suggested: about("The weights of the spread that the sheet suggests.", attributes),
    reset_gold: about("What taking all points back costs, for each level.", whole()),
  }),
  drops_per_luck: about("Each point of luck adds this share of a drop's chance.", share),
  wear_ahead: about("Gear can be worn this many levels before the one that it suits.", whole()),
  bag: z.strictObject({
    slots: about("Each holds any number of one item.", whole(1, 500)),
    step: about("The slots that one purchase adds.", whole(1, 100)),
    most_steps: whole(0, MOST_STEPS),
    jewels: curve,
  }),
  trade: z.strictObject({ sell_share: share, buy_back: about("How many sales can be undone.", whole(1, 100)) }),
  forge: z.strictObject({
    most: whole(0, MOST_STEPS),
    gain_share: about("Each upgrade adds this share of the health, attack and defence that the item adds.", share),
    gold_share: about("Of the item's price, times the number of the upgrade.", amount),
    mana_stones: curve,
    materials: curve,
  }),
  skills: z.strictObject({
    learned: about("Of the card's kit.", z.array(z.strictObject({ skill: id, level: whole(1) }))),
    written_for_hp: about("The card's barriers and healing are for this much health, and scale with it.", positive()),
    most_rank: whole(1, MOST_STEPS),
    levels_per_rank: whole(),
    gain_share: about("What each rank adds to a skill's damage, barrier, healing and boosts.", share),
    cooldown_share: about("What each rank takes off its cooldown.", number(0, 0.2)),
    mana_stones: curve,
  }),
  vip: z.strictObject({
    points_a_day: whole(),
    points_a_daily: about("For each daily quest that is handed in.", whole()),
    ranks: about("From the lowest. Each lists all that it gives, not what it adds.", z.array(vipRank)),
  }),
  gifts: about(
    "One a day, in this order, round and round. A missed day loses nothing.",
    z.array(goods).check(z.minLength(1)),
  ),
});

export const gameEvent = z.strictObject({
  id,
  name: text,
  summary: text,
  icon,
  first_at_min: about("Its first start each day, in minutes after the player's midnight.", whole(0, DAY_MIN - 1)),
  every_min: or(about("From one start to the next. Left out: once a day.", whole(10, DAY_MIN)), DAY_MIN),
  for_min: about("It ends at midnight at the latest.", whole(1, DAY_MIN)),
  weekdays: z.optional(about("0 is Sunday. Left out: every day.", z.array(whole(0, 6)).check(z.minLength(1)))),
  exp_factor: about("For the enemies that fall while it runs.", factor),
  gold_factor: factor,
  drop_factor: factor,
  boss: z.optional(
    about(
      "It stands there while the event runs, and pays once each time.",
      z.strictObject({ region: id, card: id, at: position, rewards: or(goods, {}) }),
    ),
  ),
});
export type GameEvent = z.output<typeof gameEvent>;
