import type { Currency } from "./schemas/goods.ts";
import type { Slot } from "./schemas/item.ts";

/** Icons of game-icons.net that the screens show whatever the content names. */
export const CURRENCY_ICONS: Readonly<Record<Currency | "exp", string>> = {
  exp: "round-star",
  gold: "two-coins",
  mana_stones: "crystal-growth",
  jewels: "cut-diamond",
  keys: "key",
};

export const SLOT_ICONS: Readonly<Record<Slot | "bag", string>> = {
  weapon: "broadsword",
  body: "breastplate",
  head: "light-helm",
  back: "cape",
  feet: "leather-boot",
  charm: "tribal-pendant",
  bag: "knapsack",
};
