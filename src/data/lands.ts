import type { RegionStage } from "./schemas/land.ts";

/** A land's corners are cut off, as an arena's are by towers of this radius. */
export const LAND_CORNER_M = 3;

/** Whether a prop, a camp or an NPC stands in this stage of its region. */
export function isThere(
  { stages }: { readonly stages?: readonly RegionStage[] | undefined },
  stage: RegionStage,
): boolean {
  return stages?.includes(stage) ?? true;
}
