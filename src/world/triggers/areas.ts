import type { Position3 } from "../../data/schemas/fields.ts";
import type { Area, Location } from "../../data/schemas/trigger.ts";
import { levelOf } from "../level/level.ts";
import { onFloor } from "../level/surface.ts";
import type { WorldView } from "../state.ts";
import { distance } from "../vectors.ts";
import type { PlacedArea } from "./state.ts";

/** An area on a platform reaches this far down its stairs. Those who pass beneath it are clear. */
const BELOW_M = 1;

/** The marker or the position on its floor. With neither, the floor under each subject. */
export function placesOf(world: WorldView, { marker, at }: Location, subjects: readonly Position3[]): Position3[] {
  const written = at ?? world.setup.level.markers.find(({ id }) => id === marker)?.at;
  const places = written ? [written] : marker === undefined ? subjects : [];
  return places.map((place) => onFloor(levelOf(world), place));
}

export function placeArea(world: WorldView, area: Area, subjects: readonly Position3[] = []): PlacedArea[] {
  const radiusM = area.radius_m ?? world.setup.level.markers.find(({ id }) => id === area.marker)?.radius_m ?? 0;
  return placesOf(world, area, subjects).map(({ x, y, z }) => {
    const onTerrain = y <= levelOf(world).ground.heightAt(x, z);
    return { x, y, z, radiusM, heightM: area.height_m, outside: area.outside, onTerrain };
  });
}

export function isInArea(world: WorldView, area: PlacedArea, feet: Position3): boolean {
  if (distance(area, feet) > area.radiusM !== area.outside) return false;
  const aboveM = feet.y - (area.onTerrain ? levelOf(world).ground.heightAt(feet.x, feet.z) : area.y);
  return aboveM <= area.heightM && aboveM >= -BELOW_M;
}
