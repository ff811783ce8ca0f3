// Lays out the castle theme: its walls, its island and what grows there. Start here, with `survey`.
import type { Point } from "../../../data/schemas/fields.ts";
import type { WorldView } from "../../../world/state.ts";
import { isOutside } from "../../fighters/cast.ts";
import { planObstacle, planWalls } from "./walls.ts";
import { planGrounds, scatterInside } from "./grounds.ts";
import { Plan } from "../plan.ts";

/** Where siege engines stand, beyond the level's edge. */
export function enginesOf(world: WorldView): Point[] {
  return world.state.fighters.filter((fighter) => isOutside(world, fighter));
}

/** Lays out a plain castle of any size. */
export function survey(world: WorldView): Plan {
  const plan = new Plan(world.setup.level, enginesOf(world));
  planWalls(plan, world.setup);
  planGrounds(plan, enginesOf(world), world.setup.bundle.ruin);
  for (const prop of plan.level.props) planObstacle(plan, prop);
  for (const { x, z } of world.state.braziers) plan.put({ piece: "beacon", at: [x, 0, z], footprintM: 0.9 });
  scatterInside(plan);
  return plan;
}
