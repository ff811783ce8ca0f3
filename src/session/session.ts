import type { Assists } from "../combat/cap.ts";
import type { Content } from "../data/kinds.ts";
import { skipToPhase } from "../world/bosses.ts";
import { createWorld } from "../world/create.ts";
import type { WorldEvent } from "../world/events.ts";
import type { Command, WorldView } from "../world/state.ts";
import { stepWorld } from "../world/step.ts";
import { NO_ASSISTS, setupOf, type Room } from "./room.ts";

/** One attempt at one room: commands go in, and events and a state to read come out. */
export interface Session extends WorldView {
  readonly room: Room;
  step(command: Command): readonly WorldEvent[];
  /** For testers: takes the boss down to where this phase starts. */
  skipToPhase(phase: number): void;
}

export function createSession(content: Content, room: Room, assists: Assists = NO_ASSISTS): Session {
  const world = createWorld(setupOf(content, room, assists));
  return {
    room,
    setup: world.setup,
    state: world.state,
    step: (command) => stepWorld(world, command),
    skipToPhase: (phase) => skipToPhase(world, phase),
  };
}
