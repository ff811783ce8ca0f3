// What a region shows besides its level: chests, locked exits, guiding marks and the rockfall. Start here.
import { TAU } from "../../../combat/exact-math.ts";
import type { Spot } from "../../../game/adventure/region-view.ts";
import { onFloor } from "../../../world/level/surface.ts";
import { CUTOUT_GROUPS } from "../../gpu/shading.ts";
import { apart, offset, type Opening } from "../level/outline.ts";
import type { LevelPlan } from "../level/plan.ts";
import type { Placement } from "../plan.ts";

/** The opening in the edge that an exit or a gate stands before, if it has one. */
function openingOf(plan: LevelPlan, spot: Spot): Opening | undefined {
  for (const way of plan.outline.openings) if (way.kind === spot.kind && apart(way.spot, spot) < 0.5) return way;
  return undefined;
}

/** The pieces that change while a region is shown: chests, and the bars of locked exits. */
export function fittingsOf(plan: LevelPlan, spots: readonly Spot[]): Placement[] {
  return spots.flatMap((spot): Placement[] => {
    const { kind, state } = spot;
    const { x, y, z } = onFloor(plan.geometry, spot);
    if (kind === "chest")
      return [
        {
          piece: state === "spent" ? "chest_open" : "chest",
          at: [x, y, z],
          yaw: Math.atan2(-x, -z),
          scale: 1.15,
          shade: 1.15,
        },
      ];
    if (kind !== "exit") return [];
    const way = openingOf(plan, spot);
    if (!way)
      return [
        { piece: state === "locked" ? "bars" : "standard", at: [x, y, z], scale: 0.6, dye: plan.paints.turquoise },
      ];
    const at = offset(way, way.yaw, 0, 0.4);
    return state === "locked"
      ? [
          {
            piece: "bars",
            at: [at.x, plan.heightAt(way.x, way.z), at.z],
            yaw: way.yaw + TAU / 2,
            group: CUTOUT_GROUPS.solid,
          },
        ]
      : [];
  });
}
