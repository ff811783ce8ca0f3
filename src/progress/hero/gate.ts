import { randomIndex } from "../../combat/random.ts";
import { BASE_BUNDLE } from "../../data/context.ts";
import type { AdventureContent } from "../../data/kinds.ts";
import { find, need } from "../../data/lookup.ts";
import { CURRENCIES, type Goods } from "../../data/schemas/goods.ts";
import type { Region } from "../../data/schemas/region.ts";
import type { Now } from "./clock.ts";
import type { Act } from "./commands.ts";
import { fell } from "./deeds.ts";
import { grant, NO_GOODS } from "./grant.ts";
import type { Hero } from "./hero.ts";
import { advance } from "./quest-log.ts";
import { gateContext, isQuestDone } from "./quests.ts";
import { pay, type HeroTransaction, type CommandVerdict } from "./turn.ts";
import { lockTermsFor, newLock, resumedLock, retriedLock, type LockTerms } from "../gate-lock.ts";

const SEEDS = 0x1_0000_0000;

/** A bundle's rewards as the adventure pays them: each is the currency or the item of the same id. */
export function bundleGoods(content: AdventureContent, bundleId: string): Goods {
  const goods: Goods = { ...NO_GOODS, items: [] };
  for (const { reward, amount } of (find(content.bundles, bundleId) ?? need(content.bundles, BASE_BUNDLE)).rewards) {
    const currency = CURRENCIES.find((name) => name === reward);
    if (currency) goods[currency] += amount;
    else if (find(content.items, reward)) goods.items.push({ item: reward, count: amount });
  }
  return goods;
}

/** What a gate would lock at this moment. Its screen shows this, and sealing it locks this. */
export function covenantAt(
  content: AdventureContent,
  hero: Hero,
  { region, gate, cursed }: { region: string; gate: NonNullable<Region["gate"]>; cursed: boolean },
  now: Now,
): LockTerms {
  return lockTermsFor(content, gate.encounter, gateContext(content, hero, region, cursed, now));
}

export function seal(turn: HeroTransaction, { region, cursed, shown }: Act<"seal">): CommandVerdict {
  const { content, hero, now } = turn;
  const gate = find(content.regions, region)?.gate;
  if (!gate) return { reason: "unknown", id: region };
  if (hero.entry) return { reason: "entry_open" };
  if (gate.after !== undefined && !isQuestDone(hero, gate.after)) return { reason: "quest_first", quest: gate.after };
  const covenant = covenantAt(content, hero, { region, gate, cursed }, now);
  if (shown !== undefined && shown !== covenant.bundleId) return { reason: "covenant_changed", now };
  hero.entry = { ...newLock(++hero.entries, covenant, randomIndex(hero, SEEDS)), region };
  return pay(turn, { keys: gate.keys });
}

export function followIn(turn: HeroTransaction, { entry }: Act<"follow">): CommandVerdict {
  const { content, hero } = turn;
  const gate = find(content.regions, entry.region)?.gate;
  if (!gate) return { reason: "unknown", id: entry.region };
  if (hero.entry) return { reason: "entry_open" };
  hero.entry = { ...newLock(++hero.entries, entry, entry.seed), region: entry.region };
  return pay(turn, { keys: gate.keys });
}

export function retryBossEntry({ hero }: HeroTransaction): CommandVerdict {
  if (!hero.entry) return { reason: "no_entry" };
  hero.entry = retriedLock(hero.entry);
  return undefined;
}

export function resumeBossEntry({ hero }: HeroTransaction): CommandVerdict {
  if (!hero.entry) return { reason: "no_entry" };
  hero.entry = resumedLock(hero.entry);
  return undefined;
}

export function leaveBossEntry({ hero }: HeroTransaction): CommandVerdict {
  if (!hero.entry) return { reason: "no_entry" };
  hero.entry = null;
  return undefined;
}

/** Closes the entry and pays in one change, so that neither can happen twice or without the other. */
export function win(turn: HeroTransaction, { entryId }: Act<"win">): CommandVerdict {
  const { content, hero } = turn;
  if (hero.entry?.id !== entryId) return { reason: "no_entry" };
  const { region, bundleId } = hero.entry;
  hero.entry = null;
  advance(turn, { kind: "boss", region });
  const gate = find(content.regions, region)?.gate;
  for (const { card } of gate ? need(content.encounters, gate.encounter).enemies : []) fell(turn, card, "boss");
  grant(turn, bundleGoods(content, bundleId), "boss");
  return undefined;
}
