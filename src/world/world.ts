import type { WorldEvent } from "./events.ts";
import type { Physics } from "./fighters/physics.ts";
import type { Setup, WorldState } from "./state.ts";

/** A running fight, as its systems see it. */
export interface World {
  readonly setup: Setup;
  readonly state: WorldState;
  /** Mirrors the state's positions; it holds nothing of its own. */
  readonly physics: Physics;
  /** What has happened in the current step. */
  events: WorldEvent[];
  /** The systems of a place that has no objective, such as a region. They run in the objective's stead. */
  ownRules?: () => void;
}
