import { TAU } from "../../combat/exact-math.ts";
import { floorHalfM, outdoorThemeOf } from "../../data/levels.ts";
import type { Point } from "../../data/schemas/fields.ts";
import type { Look } from "../../data/schemas/look.ts";
import type { Lair } from "../../game/adventure/region-view.ts";
import type { Setup } from "../../world/state.ts";
import { offset } from "./outline.ts";
import type { Site } from "./plan.ts";

/** A track runs round the floor, this far from its middle as a share of the way to the edge. */
const TRACK = { share: 0.8, widthM: 2.2, corners: 12 };

/** A boss's arena as a small land of his region's theme: its walls are the land's edge, and its breaches are arches. */
export function lairSite(
  { region, level: home, stage }: Lair,
  setup: Setup,
  look: Look,
  engines: readonly Point[] = [],
): Site {
  const { level, breaches } = setup;
  const halfM = floorHalfM(level);
  const through = Array.from({ length: TRACK.corners + 1 }, (_, corner) =>
    offset({ x: 0, z: 0 }, (corner / TRACK.corners) * TAU, 0, halfM * TRACK.share),
  );
  const gateAt = { x: 0, z: level.gate === "north" ? -halfM : halfM };
  return {
    setup,
    stage,
    look,
    level: { ...level, theme: outdoorThemeOf(home), half_size_m: halfM, paths: [{ width_m: TRACK.widthM, through }] },
    region: {
      ...region,
      npcs: [],
      exits: breaches.map((at) => ({ to: region.id, at })),
      gate: region.gate && { ...region.gate, at: gateAt },
    },
    engines,
    monument: { x: 0, z: -halfM, yaw: TAU / 2 },
    cornerM: Math.max(0, level.tower_radius_m - level.wall_thickness_m),
  };
}
