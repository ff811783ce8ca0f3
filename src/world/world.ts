import type { WorldEvent } from "./events.ts";
import { Neighbours } from "./fighters/neighbours.ts";
import type { Physics } from "./fighters/physics.ts";
import type { Setup, WorldState } from "./state.ts";

/** A running fight, as its systems see it. */
export interface World {
  readonly setup: Setup;
  readonly state: WorldState;
  /** These two only mirror the state, and hold nothing of their own. */
  readonly physics: Physics;
  readonly neighbours: Neighbours;
  /** What has happened in the current step. */
  events: WorldEvent[];
}
