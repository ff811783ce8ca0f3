import type { AdventureContent } from "../../data/kinds.ts";
import { find } from "../../data/lookup.ts";
import type { Quest } from "../../data/schemas/quest.ts";
import type { Now } from "../../progress/hero/clock.ts";
import type { Hero } from "../../progress/hero/hero.ts";
import { questStatus } from "../../progress/hero/quests.ts";
import { shopOf } from "../../progress/hero/trade.ts";
import type { Spot } from "./region-view.ts";
import { roadsFrom } from "./roads.ts";
import { serves, spotsOf, unmetGoals } from "./spots.ts";

/** The quest that the hero tracks, or else the one that the story has for him next. */
export function followedQuest(content: AdventureContent, hero: Hero, now: Now): Quest | undefined {
  const open = Object.values(content.quests).filter(
    (quest) => !["locked", "done"].includes(questStatus(content, hero, quest, now)),
  );
  const tracked = find(content.quests, hero.tracked ?? "");
  if (tracked && open.includes(tracked)) return tracked;
  const isNew = (quest: Quest): number => Number(questStatus(content, hero, quest, now) === "offered");
  return open.sort((a, b) => Number(a.daily) - Number(b.daily) || isNew(a) - isNew(b) || a.level - b.level)[0];
}

/** Any of `spots` will do. `via` is the next region on the way, or `region` itself once the hero is there. */
export interface Destination {
  readonly region: string;
  readonly via: string;
  readonly spots: readonly Spot[];
}

/** The nearest region with spots that are wanted, by open roads. */
export function destinationOf(
  content: AdventureContent,
  hero: Hero,
  from: string,
  now: Now,
  isWanted: (spot: Spot, region: string) => boolean,
): Destination | null {
  for (const [region, via] of roadsFrom(content, hero, from)) {
    const spots = spotsOf(content, hero, region, now).filter((spot) => isWanted(spot, region));
    if (spots.length > 0) return { region, via, spots };
  }
  return null;
}

/** The spots that take a quest further: its giver, any goal that is not met, or its taker. */
export function wantedBy(content: AdventureContent, hero: Hero, quest: Quest, now: Now): (spot: Spot) => boolean {
  const status = questStatus(content, hero, quest, now);
  if (status === "active") {
    const goals = unmetGoals(content, hero, quest);
    const items = goals.flatMap((goal) => (goal.kind === "collect" ? [goal.item] : []));
    const inTheWorld = (item: string): boolean =>
      Object.values(content.loot).some(({ drops }) => drops.some((drop) => drop.item === item)) ||
      Object.values(content.regions).some(({ finds }) => finds.some((each) => each.item === item));
    const toBuy = items.filter((item) => !inTheWorld(item));
    const sells = ({ kind, id }: Spot): boolean =>
      kind === "npc" && (shopOf(content, id)?.stock.some(({ item }) => toBuy.includes(item)) ?? false);
    return (spot) => sells(spot) || goals.some((goal) => serves(content, spot, goal));
  }
  const npc = status === "offered" ? quest.giver : status === "ready" ? (quest.taker ?? quest.giver) : undefined;
  return ({ kind, id }) => kind === "npc" && id === npc;
}
