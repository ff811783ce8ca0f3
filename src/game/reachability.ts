// The part of checking content that needs navigation. It asks the same paths that enemies and auto mode walk.
import type { Draft, DraftRecord } from "../data/checks/draft.ts";
import { spawnsOf } from "../data/checks/encounters.ts";
import { placesIn } from "../data/checks/regions.ts";
import { isThere, levelInStage } from "../data/levels.ts";
import { say } from "../data/read/messages.ts";
import type { Encounter } from "../data/schemas/encounter.ts";
import type { Position } from "../data/schemas/fields.ts";
import { STAGES, type LevelRecord } from "../data/schemas/level.ts";
import type { Region } from "../data/schemas/region.ts";
import { levelWith, ruinOf } from "../world/level/level.ts";
import type { Cylinder } from "../world/level/sweep.ts";
import { canReach, standingPlaceNear } from "../world/navigation/paths.ts";

/** About a hero's size. */
const WALKER: Cylinder = { radius_m: 0.42, height_m: 1.95 };

/** A place counts as reachable while the structures stand, or once they are broken. */
function isReachable(record: LevelRecord, from: Position, to: Position): boolean {
  const level = levelWith(record);
  // The ruin is asked first: nearly everything is reachable in it, and a search that fails floods the whole level.
  return canReach(ruinOf(level), from, to, WALKER) || canReach(level, from, to, WALKER);
}

function checkRegionPlaces({ value, report }: DraftRecord<Region>, record: LevelRecord): void {
  const unchecked = new Set(placesIn(value));
  for (const stage of STAGES.slice(STAGES.indexOf(value.starts))) {
    const staged = levelInStage(record, stage);
    const problem = say("no_footing", { level: record.id, stage });
    if (!isReachable(staged, value.hero_at, value.hero_at)) {
      report(["hero_at"], problem);
      return;
    }
    for (const placed of unchecked) {
      if (!isThere(placed, stage) || isReachable(staged, value.hero_at, placed.at)) continue;
      report(placed.path, problem);
      unchecked.delete(placed);
    }
  }
}

/** Who is placed inside a solid starts beside it, so it is that place which must be reachable. */
function checkEncounterPlaces({ value, report }: DraftRecord<Encounter>, record: LevelRecord): void {
  const level = levelWith(record);
  const placed = [
    ...spawnsOf(value).map(({ spawn, path }) => ({ at: spawn.at, path: [...path, "at"] })),
    ...(value.endless?.entrances ?? []).map((at, i) => ({ at, path: ["endless", "entrances", i] })),
  ];
  const start = standingPlaceNear(level, value.hero_at, WALKER);
  for (const { at, path } of placed) {
    // One outside the walls has been reported already.
    if (Math.max(Math.abs(at.x), Math.abs(at.z)) > level.halfM) continue;
    if (!isReachable(record, start, standingPlaceNear(level, at, WALKER)))
      report(path, say("out_of_reach", { level: record.id }));
  }
}

function checkLadders({ value, report }: DraftRecord<LevelRecord>): void {
  if (value.ladders.length === 0) return;
  const { ladders } = levelWith(value);
  value.ladders.forEach(({ at }, i) => {
    if (!ladders.some(({ x, z }) => x === at.x && z === at.z)) report(["ladders", i], say("ladder_to_nowhere"));
  });
}

export function checkReachability({ shelves: { levels, regions, encounters } }: Draft): void {
  for (const level of levels.entries.values()) checkLadders(level);
  for (const region of regions.entries.values()) {
    const level = levels.entries.get(region.value.level);
    if (level) checkRegionPlaces(region, level.value);
  }
  for (const encounter of encounters.entries.values()) {
    const level = levels.entries.get(encounter.value.level);
    if (level) checkEncounterPlaces(encounter, level.value);
  }
}
