import type { AdventureContent } from "../../data/kinds.ts";
import { need } from "../../data/lookup.ts";
import type { Point } from "../../data/schemas/fields.ts";
import type { Region } from "../../data/schemas/region.ts";
import type { Hero } from "../../progress/hero/hero.ts";
import { isQuestDone } from "../../progress/hero/quests.ts";
import { along, direction } from "../../world/vectors.ts";

export function isOpenTo(hero: Hero, { after }: { readonly after?: string | undefined }): boolean {
  return after === undefined || isQuestDone(hero, after);
}

/** Every region that the hero can walk to, the nearest first, with the first region on the way. His own comes first. */
export function roadsFrom(content: AdventureContent, hero: Hero, from: string): Map<string, string> {
  const roads = new Map([[from, from]]);
  for (const [id, first] of roads) {
    for (const exit of need(content.regions, id).exits)
      if (!roads.has(exit.to) && isOpenTo(hero, exit)) roads.set(exit.to, id === from ? exit.to : first);
  }
  return roads;
}

/** Some way inside an exit or a gate, toward the middle of the region. */
export function insideOf({ roaming }: AdventureContent, door: Point): Point {
  return along(door, direction(door, { x: 0, z: 0 }), roaming.arrival_m);
}

export function arrivalFrom(content: AdventureContent, region: Region, from: string): Point {
  const back = region.exits.find(({ to }) => to === from);
  return back ? insideOf(content, back.at) : region.hero_at;
}
