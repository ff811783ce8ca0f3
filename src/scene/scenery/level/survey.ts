import type { Look } from "../../../data/schemas/look.ts";
import { onFloor } from "../../../world/level/surface.ts";
import type { WorldView } from "../../../world/state.ts";
import type { Paints } from "../../paints.ts";
import { raiseCastle } from "../castle/raise.ts";
import { planEdge } from "../outdoors/edges.ts";
import { planDressing } from "./dressing.ts";
import { LevelPlan } from "./plan.ts";
import { planPlatform } from "./platforms.ts";
import { planProp } from "./props/props.ts";
import { planScatter } from "./scatter.ts";

/** Lays out all of a level that never changes, from its record alone. */
export function surveyLevel(world: WorldView, look: Look, paints: Paints): LevelPlan {
  const plan = new LevelPlan(world, look, paints);
  const { platforms, props } = plan.level;
  if (plan.theme === "castle") raiseCastle(plan, world);
  else planEdge(plan);
  platforms.forEach((platform, index) => planPlatform(plan, platform, index));
  for (const prop of props) planProp(plan, prop);
  for (const brazier of world.state.braziers) {
    const { x, y, z } = onFloor(plan.geometry, brazier);
    plan.put({ piece: "beacon", at: [x, y, z] });
  }
  planDressing(plan);
  planScatter(plan);
  return plan;
}
