import { TAU } from "../../combat/exact-math.ts";
import { floorHalfM } from "../../data/floor.ts";
import type { Obstacle } from "../../data/schemas/arena.ts";
import type { Point } from "../../data/schemas/fields.ts";
import type { Prop } from "../../data/schemas/land.ts";
import type { Look } from "../../data/schemas/look.ts";
import type { Lair } from "../../game/adventure/place.ts";
import type { Setup } from "../../world/state.ts";
import { offset } from "./outline.ts";
import type { Site } from "./plan.ts";

const PROPS: Readonly<Record<Obstacle["kind"], Prop["kind"]>> = {
  fallen_wall: "wall",
  barricade: "barricade",
  rubble: "rubble",
  pillar: "pillar",
  fountain: "well",
};
/** A track runs round the floor, this far from its middle as a share of the way to the edge. */
const TRACK = { share: 0.8, widthM: 2.2, corners: 12 };

/** A boss's arena as a small land of his region's theme: its walls are the land's edge, and its breaches are arches. */
export function lairSite(
  { region, land, stage }: Lair,
  setup: Setup,
  look: Look,
  engines: readonly Point[] = [],
): Site {
  const { arena, bundle, breaches } = setup;
  const halfM = floorHalfM(arena);
  const props = [...arena.obstacles, ...bundle.obstacles].map((box) => ({ ...box, kind: PROPS[box.kind] }));
  const through = Array.from({ length: TRACK.corners + 1 }, (_, corner) =>
    offset({ x: 0, z: 0 }, (corner / TRACK.corners) * TAU, 0, halfM * TRACK.share),
  );
  const gateAt = { x: 0, z: arena.gate === "north" ? -halfM : halfM };
  return {
    setup,
    stage,
    look,
    props,
    land: { ...land, half_size_m: halfM, paths: [{ width_m: TRACK.widthM, through }], props },
    region: {
      ...region,
      npcs: [],
      exits: breaches.map((at) => ({ to: region.id, at })),
      gate: region.gate && { ...region.gate, at: gateAt },
    },
    engines,
    monument: { x: 0, z: -halfM, yaw: TAU / 2 },
    cornerM: Math.max(0, arena.tower_radius_m - arena.wall_thickness_m),
  };
}
