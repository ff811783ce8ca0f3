// What the minimap and the region's chart agree on about their markers.
import type { Position3 } from "../../../data/schemas/fields.ts";
import type { Region } from "../../../data/schemas/region.ts";
import type { Spot } from "../../../game/adventure/region-view.ts";
import { distance3 } from "../../../world/vectors.ts";

/** A marker this much higher or lower than the hero is on another floor. */
const OTHER_FLOOR_M = 2.5;
/** A secret chest appears on the maps from this near. */
const DISCOVERY_M = 7;

export type MarkerElevation = "above" | "below" | null;

export function elevationOf(marker: Position3, hero: Position3 | undefined): MarkerElevation {
  if (!hero || Math.abs(marker.y - hero.y) < OTHER_FLOOR_M) return null;
  return marker.y > hero.y ? "above" : "below";
}

/** `hero` is left out when he is in another region. */
export function isOnMap({ chests }: Region, spot: Spot, hero: Position3 | undefined): boolean {
  if (spot.state === "spent") return false;
  const secret = spot.kind === "chest" && chests.some((chest) => chest.secret && chest.id === spot.id);
  return !secret || (hero !== undefined && distance3(hero, spot) <= DISCOVERY_M);
}
