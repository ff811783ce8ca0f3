import { toSteps } from "../time.ts";
import type { World } from "../world.ts";

/** For a rule that acts at intervals: which time this step is, from 0, or null between them. The first is its lesson. */
export function beatOf(
  { state, events }: World,
  { first_s, every_s }: { first_s: number; every_s: number },
): number | null {
  const since = state.tick - Math.max(1, toSteps(first_s));
  const every = toSteps(every_s);
  if (state.status !== "running" || state.offer || since < 0 || since % every !== 0) return null;
  if (since === 0) events.push({ type: "lesson" });
  return since / every;
}
