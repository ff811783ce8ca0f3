import type { Paints } from "../paints.ts";
import { planDressing } from "./dressing.ts";
import { planEdge } from "./edges.ts";
import { LandPlan, type Site } from "./plan.ts";
import { planProp } from "./props/props.ts";
import { planScatter } from "./scatter.ts";

/** Lays out a region from its data alone. What is solid comes first, and so never runs out of groups to fade with. */
export function surveyLand(site: Site, paints: Paints): LandPlan {
  const plan = new LandPlan(site, paints);
  for (const prop of site.level.props) planProp(plan, prop);
  planEdge(plan);
  planDressing(plan);
  planScatter(plan);
  return plan;
}
