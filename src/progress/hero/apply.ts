// The adventure's hero: levels, gear, the bag, quests and the calendar. Start here, where every command is applied to
// him; hero.ts has his shape.
import * as z from "zod/mini";
import type { AdventureContent } from "../../data/kinds.ts";
import { moveIn, sort } from "./bag.ts";
import { runBoosts } from "./boosts.ts";
import { noteTime, type Now } from "./clock.ts";
import { playerCommand, type Act, type Deed, type PlayerCommand } from "./commands.ts";
import { checkIn, claimGift, resetClock } from "./daily.ts";
import { kill, openChest, pickUp, reach, receive, survive, travel } from "./deeds.ts";
import { equip, setBelt, unequip, use, wearOutfit } from "./equipment.ts";
import { followIn, leaveBossEntry, resumeBossEntry, retryBossEntry, seal, win } from "./gate.ts";
import type { Hero } from "./hero.ts";
import { resetPoints, spendPoints } from "./levels.ts";
import type { News, HeroRefusal } from "./news.ts";
import { abandon, accept, handIn, reportGoals, track } from "./quest-log.ts";
import { buyBag, buyOutfit, upgradeGear } from "./services.ts";
import { raiseSkill, setSkills } from "./skills.ts";
import { buy, buyBack, discard, sell } from "./trade.ts";
import type { HeroTransaction, CommandVerdict } from "./turn.ts";

export type Applied = { ok: true; hero: Hero; news: readonly News[] } | { ok: false; refusal: HeroRefusal };

type Type = (PlayerCommand | Deed)["type"];
type Rules<Types extends Type> = { readonly [T in Types]: (turn: HeroTransaction, act: Act<T>) => CommandVerdict };

const DEEDS: Rules<Deed["type"]> = {
  kill,
  reach,
  survive,
  find: pickUp,
  open_chest: openChest,
  travel,
  seal,
  follow: followIn,
  receive,
  run_boosts: runBoosts,
  move_in: moveIn,
  retry: retryBossEntry,
  resume: resumeBossEntry,
  win,
};

const RULES: Rules<Type> = {
  ...DEEDS,
  spend_points: spendPoints,
  reset_points: resetPoints,
  equip,
  unequip,
  sort,
  use,
  set_belt: setBelt,
  discard,
  raise_skill: raiseSkill,
  set_skills: setSkills,
  wear_outfit: wearOutfit,
  claim_gift: claimGift,
  check_in: checkIn,
  reset_clock: resetClock,
  accept,
  hand_in: handIn,
  abandon,
  track,
  leave_entry: leaveBossEntry,
  buy,
  sell,
  buy_back: buyBack,
  upgrade: upgradeGear,
  buy_outfit: buyOutfit,
  buy_bag: buyBag,
};

function follow<T extends Type>(turn: HeroTransaction, type: T, act: Act<T>): CommandVerdict {
  return RULES[type](turn, act);
}

/** All or nothing: the hero that is passed in is never changed. */
export function applyCommand(content: AdventureContent, hero: Hero, command: PlayerCommand | Deed, now: Now): Applied {
  if (!Object.hasOwn(DEEDS, command.type) && !z.safeParse(playerCommand, command).success) {
    return { ok: false, refusal: { reason: "bad_command" } };
  }
  const turn: HeroTransaction = { content, hero: JSON.parse(JSON.stringify(hero)) as Hero, now, news: [] };
  const refusal = follow(turn, command.type, command);
  if (refusal) return { ok: false, refusal };
  moveIn(turn);
  noteTime(turn.hero, now);
  reportGoals(turn, hero);
  return { ok: true, hero: turn.hero, news: turn.news };
}
