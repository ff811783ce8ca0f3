import type { Structure } from "../../data/schemas/level.ts";
import type { Fighter, WorldView } from "../../world/state.ts";

export type BuildingMaterial = "wood" | "stone";

/** The structure whose health a fighter holds. */
export function structureHeldBy({ setup }: WorldView, { structure }: Fighter): Structure | undefined {
  return structure ? setup.level.structures.find(({ id }) => id === structure) : undefined;
}

/** What a structure sounds like, and breaks into. */
export function materialOf({ kind }: Structure): BuildingMaterial {
  return kind === "wall" ? "stone" : "wood";
}
