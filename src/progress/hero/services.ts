import type { AdventureContent } from "../../data/kinds.ts";
import { find } from "../../data/lookup.ts";
import { SLOTS, type Item } from "../../data/schemas/item.ts";
import type { Npc } from "../../data/schemas/region.ts";
import { bagSlots, isSame, stow, take, useUp } from "./bag.ts";
import type { Act } from "./commands.ts";
import type { Hero } from "./hero.ts";
import { pay, valueAtLevel, type HeroTransaction, type CommandVerdict } from "./turn.ts";

function offers(content: AdventureContent, npc: string, service: Npc["services"][number]): boolean {
  return find(content.npcs, npc)?.services.includes(service) ?? false;
}

export interface UpgradeCost {
  readonly gold: number;
  readonly mana_stones: number;
  readonly material: string;
  readonly materials: number;
}

/** Of the upgrade after `plus`. Null for what is not gear, or has had them all. */
export function upgradeCost({ adventure: { forge } }: AdventureContent, item: Item, plus: number): UpgradeCost | null {
  if (!item.wear || plus >= forge.most) return null;
  return {
    gold: Math.round(item.price * forge.gold_share * (plus + 1)),
    mana_stones: valueAtLevel(forge.mana_stones, plus),
    material: item.wear.material,
    materials: valueAtLevel(forge.materials, plus),
  };
}

/** An upgrade never fails, and never breaks the item. */
export function upgradeGear(turn: HeroTransaction, { npc, item: id, plus = 0 }: Act<"upgrade">): CommandVerdict {
  const { content, hero, news } = turn;
  if (!offers(content, npc, "forge")) return { reason: "not_offered_here", npc };
  const item = find(content.items, id);
  if (!item?.wear) return { reason: "not_wearable", item: id };
  const cost = upgradeCost(content, item, plus);
  if (!cost) return { reason: "at_most" };
  const slot = SLOTS.find((name) => isSame(hero.worn[name], { item: id, plus }));
  const refusal =
    (slot ? undefined : take(turn, { item: id, plus, count: 1 })) ??
    pay(turn, cost) ??
    useUp(turn, cost.material, cost.materials);
  if (refusal) return refusal;
  const piece = { item: id, plus: plus + 1 };
  news.push({ type: "upgraded", ...piece });
  if (slot) hero.worn[slot] = piece;
  else stow(turn, { ...piece, count: 1 });
  return undefined;
}

export function buyOutfit(turn: HeroTransaction, { npc, outfit: id }: Act<"buy_outfit">): CommandVerdict {
  const { content, hero, news } = turn;
  if (!offers(content, npc, "tailor")) return { reason: "not_offered_here", npc };
  const outfit = find(content.outfits, id);
  if (!outfit) return { reason: "unknown", id };
  if (hero.outfits.includes(id)) return { reason: "already_owned" };
  hero.outfits.push(id);
  hero.outfit = id;
  news.push({ type: "outfit_bought", outfit: id });
  return pay(turn, { jewels: outfit.jewels });
}

/** In jewels. Null once the bag is as large as it gets. */
export function bagPrice({ adventure: { bag } }: AdventureContent, hero: Hero): number | null {
  return hero.bagSteps < bag.most_steps ? valueAtLevel(bag.jewels, hero.bagSteps) : null;
}

export function buyBag(turn: HeroTransaction, { npc }: Act<"buy_bag">): CommandVerdict {
  const { content, hero, news } = turn;
  if (!offers(content, npc, "tailor")) return { reason: "not_offered_here", npc };
  const jewels = bagPrice(content, hero);
  if (jewels === null) return { reason: "at_most" };
  hero.bagSteps++;
  news.push({ type: "bag_grown", slots: bagSlots(content, hero) });
  return pay(turn, { jewels });
}
