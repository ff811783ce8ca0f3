import { BASE_BUNDLE } from "./context.ts";
import type { Config } from "./schemas/config.ts";
import type { Encounter } from "./schemas/encounter.ts";
import type { Point } from "./schemas/fields.ts";
import type { LevelRecord } from "./schemas/level.ts";
import type { Area } from "./schemas/trigger.ts";
import type { Bundle, BundleRule } from "./schemas/variant.ts";

/** Any bundle fits a boss fight. Another encounter takes only those that it lists. */
export function takesBundle(encounter: Encounter, config: Config, bundleId: string): boolean {
  return bundleId === BASE_BUNDLE || (encounter.bundles?.includes(bundleId) ?? config.objective === "kill_boss");
}

/** The bundle with its places spread over a level of this size. Its things keep their own sizes. */
export function fitBundle(bundle: Bundle, level: LevelRecord): Bundle {
  const scale = level.half_size_m / bundle.laid_out_for_m;
  const moved = <T extends { at?: Point | undefined }>(thing: T): T =>
    thing.at ? { ...thing, at: { ...thing.at, x: thing.at.x * scale, z: thing.at.z * scale } } : thing;
  const fitRule = (rule: BundleRule): BundleRule => {
    if (rule.kind === "light_rings") return { ...rule, orbit_m: rule.orbit_m * scale };
    return rule.kind === "braziers" ? { ...rule, braziers: rule.braziers.map(moved) } : rule;
  };
  // The clear circle of an `outside` area is a share of the floor, so it grows with the level.
  const fitArea = (area: Area): Area =>
    moved(area.outside && area.radius_m !== undefined ? { ...area, radius_m: area.radius_m * scale } : area);
  const fitPart = <T extends { kind: string; at?: Point | undefined; area?: Area | undefined }>(part: T): T =>
    moved(part.area ? { ...part, area: fitArea(part.area) } : part);
  return {
    ...bundle,
    laid_out_for_m: level.half_size_m,
    rules: bundle.rules.map(fitRule),
    triggers: bundle.triggers.map((each) => ({
      ...each,
      when: fitPart(each.when),
      if: each.if.map(fitPart),
      then: each.then.map(fitPart),
    })),
    obstacles: bundle.obstacles.map(moved),
    roster: bundle.roster.map(moved),
  };
}
