import type { AdventureContent } from "../../data/kinds.ts";
import { find } from "../../data/lookup.ts";
import type { StatChange } from "../../data/schemas/effect.ts";
import type { Item } from "../../data/schemas/item.ts";
import type { Act } from "./commands.ts";
import type { Hero } from "./hero.ts";
import type { HeroTransaction, CommandVerdict } from "./turn.ts";

/** A second of one kind adds its time, and not its strength. */
export function startBoost(hero: Hero, { id, use }: Item): void {
  if (use && use.effects.length > 0 && use.for_s > 0) hero.boosts[id] = (find(hero.boosts, id) ?? 0) + use.for_s;
}

export function runBoosts({ hero }: HeroTransaction, { seconds }: Act<"run_boosts">): CommandVerdict {
  const left = Object.entries(hero.boosts).map(([item, leftS]) => [item, leftS - seconds] as const);
  hero.boosts = Object.fromEntries(left.filter(([, leftS]) => leftS > 0));
  return undefined;
}

export function boostChanges(content: AdventureContent, hero: Hero): StatChange[] {
  return Object.keys(hero.boosts).flatMap((item) => find(content.items, item)?.use?.effects ?? []);
}
