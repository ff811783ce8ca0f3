import type { AdventureContent } from "../../data/kinds.ts";
import { find } from "../../data/lookup.ts";
import type { Item, Shop } from "../../data/schemas/item.ts";
import { heldOf, isSame, put, take } from "./bag.ts";
import type { Act } from "./commands.ts";
import type { Hero, Stack } from "./hero.ts";
import { isQuestDone, questNeed } from "./quests.ts";
import { pay, type HeroTransaction, type CommandVerdict } from "./turn.ts";

export function shopOf(content: AdventureContent, npcId: string): Shop | undefined {
  const id = find(content.npcs, npcId)?.shop;
  return id === undefined ? undefined : find(content.shops, id);
}

/** What a shop pays for one. Upgrades add as much to it as they do to the item. */
export function sellPrice({ adventure }: AdventureContent, item: Item, plus: number): number {
  return Math.floor(item.price * adventure.trade.sell_share * (1 + plus * adventure.forge.gain_share));
}

/** How many can go before an active quest would miss one. */
export function spareOf(content: AdventureContent, hero: Hero, itemId: string): number {
  return Math.max(0, heldOf(hero, itemId) - (questNeed(content, hero, itemId)?.count ?? 0));
}

export function buy(turn: HeroTransaction, { npc, item: id, count }: Act<"buy">): CommandVerdict {
  const { content, hero, news } = turn;
  const shop = shopOf(content, npc);
  if (!shop) return { reason: "not_offered_here", npc };
  const row = shop.stock.find(({ item }) => item === id);
  const item = find(content.items, id);
  if (!row || !item) return { reason: "not_for_sale", item: id };
  if (row.after !== undefined && !isQuestDone(hero, row.after)) return { reason: "quest_first", quest: row.after };
  const gold = item.price * count;
  news.push({ type: "bought", item: id, plus: 0, count, gold });
  return pay(turn, { gold }) ?? put(turn, { item: id, plus: 0, count });
}

/** Takes a stack away for good, unless an active quest would miss it. */
function giveUp(turn: HeroTransaction, stack: Stack): CommandVerdict {
  const { content, hero } = turn;
  const { item, count } = stack;
  const needed = count > spareOf(content, hero, item) ? questNeed(content, hero, item) : null;
  return take(turn, stack) ?? (needed ? { reason: "needed_for_quest", item, quest: needed.quest } : undefined);
}

export function discard(turn: HeroTransaction, { item, plus = 0, count }: Act<"discard">): CommandVerdict {
  turn.news.push({ type: "discarded", item, plus, count });
  return giveUp(turn, { item, plus, count });
}

export function sell(turn: HeroTransaction, { npc, item: id, plus = 0, count }: Act<"sell">): CommandVerdict {
  const { content, hero, news } = turn;
  if (!shopOf(content, npc)) return { reason: "not_offered_here", npc };
  const item = find(content.items, id);
  if (!item) return { reason: "unknown", id };
  const stack = { item: id, plus, count };
  const refusal = giveUp(turn, stack);
  if (refusal) return refusal;
  const gold = sellPrice(content, item, plus) * count;
  hero.purse.gold += gold;
  hero.sold = [{ ...stack, gold }, ...hero.sold].slice(0, content.adventure.trade.buy_back);
  news.push({ type: "sold", ...stack, gold });
  return undefined;
}

/** Undoes one sale, for what it brought, at any shop. */
export function buyBack(turn: HeroTransaction, { npc, item, plus = 0, count }: Act<"buy_back">): CommandVerdict {
  const { content, hero, news } = turn;
  if (!shopOf(content, npc)) return { reason: "not_offered_here", npc };
  const sale = hero.sold.find((one) => isSame(one, { item, plus }) && one.count === count);
  if (!sale) return { reason: "not_for_sale", item };
  hero.sold = hero.sold.filter((one) => one !== sale);
  news.push({ type: "bought", item, plus, count, gold: sale.gold });
  return pay(turn, { gold: sale.gold }) ?? put(turn, sale);
}
