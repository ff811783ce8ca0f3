import type { AdventureContent } from "../../data/kinds.ts";
import type { VipRank } from "../../data/schemas/adventure.ts";
import type { Hero } from "./hero.ts";

/** 0 before the first. */
export function vipRankOf({ adventure }: AdventureContent, hero: Hero): number {
  return adventure.vip.ranks.findLastIndex(({ points }) => hero.vipPoints >= points) + 1;
}

export function vipOf(content: AdventureContent, hero: Hero): VipRank | undefined {
  return content.adventure.vip.ranks[vipRankOf(content, hero) - 1];
}
