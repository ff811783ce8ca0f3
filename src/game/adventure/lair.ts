import type { AdventureContent } from "../../data/kinds.ts";
import { need } from "../../data/lookup.ts";
import type { Hero } from "../../progress/hero/hero.ts";
import { stageOf } from "../../progress/hero/quests.ts";
import type { Lair } from "./region-view.ts";

/** A region as this hero sees it from behind its gate. */
export function lairIn(content: AdventureContent, hero: Hero, region: Lair["region"] | undefined): Lair | null {
  return region
    ? { region, level: need(content.levels, region.level), stage: stageOf(content, hero, region.id) }
    : null;
}
