import type { AdventureContent } from "../../data/kinds.ts";
import type { Curve } from "../../data/schemas/adventure.ts";
import { CURRENCIES, type Currency } from "../../data/schemas/goods.ts";
import type { Now } from "./clock.ts";
import type { Hero } from "./hero.ts";
import type { News, HeroRefusal } from "./news.ts";

/** One command under way. `hero` is a copy that a rule changes in place, and that a refusal throws away. */
export interface HeroTransaction {
  readonly content: AdventureContent;
  readonly hero: Hero;
  readonly now: Now;
  readonly news: News[];
}

/** Nothing when the rule went through. */
export type CommandVerdict = HeroRefusal | undefined;

export type Price = Partial<Record<Currency, number>>;

export function pay({ hero }: HeroTransaction, price: Price): CommandVerdict {
  for (const currency of CURRENCIES) {
    const need = price[currency] ?? 0;
    const have = hero.purse[currency];
    if (need > have) return { reason: "cannot_afford", currency, need, have };
    hero.purse[currency] -= need;
  }
  return undefined;
}

export function valueAtLevel({ base, linear, square }: Curve, steps: number): number {
  return Math.round(base + linear * steps + square * steps * steps);
}
