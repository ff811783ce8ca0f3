import { TAU } from "../../../combat/exact-math.ts";
import type { Prop } from "../../../data/schemas/level.ts";
import { Lot } from "../lot.ts";
import { offset } from "../outline.ts";
import type { LandPlan } from "../plan.ts";
import { house, stall, tent, well } from "./homes.ts";
import { cliff, palms, pond, rock } from "./nature.ts";
import { pillar, rubble, tomb, tower, wall } from "./stonework.ts";
import { barricade, blocks, crane } from "./works.ts";

const BUILDERS: Readonly<Record<Prop["kind"], (lot: Lot) => void>> = {
  house,
  stall,
  well,
  fountain: well,
  tent,
  palms,
  pond,
  rock,
  cliff,
  blocks,
  crane,
  wall,
  fallen_wall: wall,
  tower,
  pillar,
  tomb,
  rubble,
  barricade,
};

/** The quarter turns that bring a prop's front toward a road, or else toward the middle of the land. */
function frontOf(plan: LandPlan, { at, width_m, depth_m }: Prop): number {
  const costs = [0, 1, 2, 3].map((turns) => {
    const { x, z } = offset(at, (turns * TAU) / 4, 0, (turns % 2 ? width_m : depth_m) / 2 + 1);
    return Math.min(99, plan.outline.fromRoad(x, z)) + Math.hypot(x, z) / 2 + (plan.fromProps(x, z) < 0 ? 9 : 0);
  });
  return costs.indexOf(Math.min(...costs));
}

export function planProp(plan: LandPlan, prop: Prop): void {
  const turns = frontOf(plan, prop);
  const [width, depth] = turns % 2 ? [prop.depth_m, prop.width_m] : [prop.width_m, prop.depth_m];
  BUILDERS[prop.kind](new Lot(plan, { ...prop.at, yaw: (turns * TAU) / 4, width, depth, height: prop.height_m }));
}
