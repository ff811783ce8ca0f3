import { channel } from "node:diagnostics_channel";
import { STEPS_PER_S } from "../../../world/time.ts";

/** Whoever subscribes is told how many milliseconds each step of the process took. */
export const STEP_CHANNEL = "castle-war:step";

const STEP_MS = 1000 / STEPS_PER_S;
/** A process that is further behind than this lets the time go, since clients would see the rush. */
const MOST_BEHIND_MS = 15 * STEP_MS;

/** Calls `step` sixty times a second on average, which `setInterval` does not. Gives the way to stop. */
export function startStepLoop(step: () => void): () => void {
  const listeners = channel(STEP_CHANNEL);
  let dueMs = performance.now();
  let stopped = false;
  const run = (): void => {
    if (stopped) return;
    const startMs = performance.now();
    step();
    const endMs = performance.now();
    if (listeners.hasSubscribers) listeners.publish(endMs - startMs);
    dueMs = Math.max(dueMs + STEP_MS, endMs - MOST_BEHIND_MS);
    // Sockets are read between two steps, however late they are.
    if (dueMs <= endMs) setImmediate(run);
    else setTimeout(run, dueMs - endMs);
  };
  setImmediate(run);
  return () => void (stopped = true);
}
