import type { AdventureContent } from "../../data/kinds.ts";
import { find } from "../../data/lookup.ts";
import type { Item } from "../../data/schemas/item.ts";
import { put, stow, take } from "./bag.ts";
import { startBoost } from "./boosts.ts";
import type { Act } from "./commands.ts";
import type { HeroTransaction, CommandVerdict } from "./turn.ts";

export function levelToWear({ adventure }: AdventureContent, item: Item): number {
  return Math.max(1, item.level - adventure.wear_ahead);
}

export function equip(turn: HeroTransaction, { item: id, plus = 0 }: Act<"equip">): CommandVerdict {
  const { content, hero, news } = turn;
  const item = find(content.items, id);
  if (!item) return { reason: "unknown", id };
  if (!item.wear) return { reason: "not_wearable", item: id };
  const need = levelToWear(content, item);
  if (hero.level < need) return { reason: "level_too_low", need, have: hero.level };
  const refusal = take(turn, { item: id, plus, count: 1 });
  if (refusal) return refusal;
  const before = hero.worn[item.wear.slot];
  hero.worn[item.wear.slot] = { item: id, plus };
  news.push({ type: "equipped", item: id });
  if (before) stow(turn, { ...before, count: 1 });
  return undefined;
}

export function unequip(turn: HeroTransaction, { slot }: Act<"unequip">): CommandVerdict {
  const { [slot]: piece, ...rest } = turn.hero.worn;
  if (!piece) return { reason: "nothing_to_do" };
  turn.hero.worn = rest;
  return put(turn, { ...piece, count: 1 });
}

export function use(turn: HeroTransaction, { item }: Act<"use">): CommandVerdict {
  const used = find(turn.content.items, item);
  if (!used?.use) return { reason: "not_usable", item };
  startBoost(turn.hero, used);
  turn.news.push({ type: "used", item });
  return take(turn, { item, plus: 0, count: 1 });
}

/** An item that is in the other slot changes places with what was here. */
export function setBelt({ content, hero }: HeroTransaction, { slot, item }: Act<"set_belt">): CommandVerdict {
  if (item !== null && !find(content.items, item)?.use) return { reason: "not_usable", item };
  const before = hero.belt[slot] ?? null;
  hero.belt = hero.belt.map((held, index) => (index === slot ? item : item !== null && held === item ? before : held));
  return undefined;
}

export function wearOutfit({ hero }: HeroTransaction, { outfit }: Act<"wear_outfit">): CommandVerdict {
  if (outfit !== null && !hero.outfits.includes(outfit)) return { reason: "not_owned" };
  hero.outfit = outfit;
  return undefined;
}
