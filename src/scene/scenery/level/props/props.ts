// Chooses and places the models of each kind of prop. Start here, with `planProp`.
import { TAU } from "../../../../combat/exact-math.ts";
import type { Prop } from "../../../../data/schemas/level.ts";
import { Lot } from "../lot.ts";
import { offset } from "../outline.ts";
import type { LevelPlan } from "../plan.ts";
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

/** On a slope these stand on rock, and the others on a wall. */
const NATURAL: readonly Prop["kind"][] = ["palms", "pond", "rock", "cliff", "rubble"];

/** The quarter turns that bring a prop's front toward a road, or else toward the middle of the level. */
function frontOf({ map }: LevelPlan, { at, width_m, depth_m }: Prop, yaw: number): number {
  const costs = [0, 1, 2, 3].map((turns) => {
    const { x, z } = offset(at, yaw + (turns * TAU) / 4, 0, (turns % 2 ? width_m : depth_m) / 2 + 1);
    return map.fromRoad(x, z) + Math.hypot(x, z) / 4 + (map.fromSolids(x, z) < 0 ? 9 : 0);
  });
  return costs.indexOf(Math.min(...costs));
}

export function planProp(plan: LevelPlan, prop: Prop): void {
  const { kind, at, turn_deg, width_m, depth_m, height_m: height } = prop;
  const yaw = (-turn_deg / 360) * TAU;
  const turns = frontOf(plan, prop, yaw);
  const [width, depth] = turns % 2 ? [depth_m, width_m] : [width_m, depth_m];
  const y = plan.geometry.baseOf(prop);
  const lot = new Lot(plan, { ...at, y, yaw: yaw + (turns * TAU) / 4, width, depth, height });
  if (!lot.raised) lot.found(NATURAL.includes(kind) ? "strata" : "fieldstone");
  BUILDERS[kind](lot);
}
