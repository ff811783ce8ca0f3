import type { WorldView } from "../../world/state.ts";
import { isOutside } from "../fighters/cast.ts";
import { planCastle } from "./castle.ts";
import { planGrounds } from "./grounds.ts";
import { Plan } from "./plan.ts";

/** Lays out the castle and its island for a world of any size. */
export function survey(world: WorldView): Plan {
  const { level } = world.setup;
  const outposts = world.state.fighters.filter((fighter) => isOutside(world, fighter));
  const plan = new Plan(level, Math.max(0, ...outposts.map(({ x, z }) => Math.hypot(x, z))));
  planCastle(plan, world.setup);
  for (const { x, z } of world.state.braziers) plan.put({ piece: "beacon", at: [x, 0, z], footprintM: 0.9 });
  planGrounds(plan, outposts, world.setup.bundle.ruin);
  return plan;
}
