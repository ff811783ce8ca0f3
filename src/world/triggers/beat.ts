import type { BundleRule } from "../../data/schemas/variant.ts";
import { toSteps } from "../time.ts";
import type { World } from "../world.ts";

/**
 * For a rule that acts at intervals: which time this step is, from 0, or null between them. The first time of a
 * bundle's first rule is its lesson.
 */
export function beatOf({ setup, state, events }: World, rule: Extract<BundleRule, { every_s: number }>): number | null {
  const since = state.tick - Math.max(1, toSteps(rule.first_s));
  const every = toSteps(rule.every_s);
  if (state.status !== "running" || state.offer || since < 0 || since % every !== 0) return null;
  if (since === 0 && rule === setup.bundle.rules[0]) events.push({ type: "lesson" });
  return since / every;
}
