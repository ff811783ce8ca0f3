import type { Arena } from "../../data/schemas/arena.ts";
import type { Land, Prop, RegionStage } from "../../data/schemas/land.ts";
import { isThere, LAND_CORNER_M } from "../../data/lands.ts";
import type { Block } from "../../world/state.ts";

export interface Ground {
  readonly props: readonly Prop[];
  readonly arena: Arena;
  readonly obstacles: readonly Block[];
}

/** Kept, so that the routes found over it are too. */
const grounds = new WeakMap<Land, Partial<Record<RegionStage, Ground>>>();

function layOut({ id, half_size_m, props: all }: Land, stage: RegionStage): Ground {
  const props = all.filter((prop) => isThere(prop, stage));
  return {
    props,
    arena: {
      id,
      half_size_m,
      wall_thickness_m: 0,
      tower_radius_m: LAND_CORNER_M,
      gate: "north",
      gate_width_m: 0,
      obstacles: [],
    },
    obstacles: props.map(({ kind, at, width_m, depth_m, height_m }) => ({
      at,
      width_m,
      depth_m,
      height_m: kind === "pond" ? 0 : height_m,
    })),
  };
}

/** A land in one stage, as the world's rules see it. */
export function groundOf(land: Land, stage: RegionStage): Ground {
  const byStage = grounds.get(land) ?? {};
  grounds.set(land, byStage);
  return (byStage[stage] ??= layOut(land, stage));
}
