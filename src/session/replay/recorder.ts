import type { Command } from "../../world/state.ts";
import type { Session } from "../session.ts";
import { hashState } from "./state-hash.ts";

export const HASH_EVERY_TICKS = 60;
/** An hour. A longer fight keeps its first hour. */
export const MOST_TICKS = 216_000;

/** All that is kept of a fight while it is played. The rest of a replay is worked out from this afterwards. */
export interface Recording {
  readonly session: Session;
  /** Three numbers for each tick: `moveX`, `moveZ` and the buttons. */
  readonly commands: number[];
  /** Of the state at tick 0, and at every `HASH_EVERY_TICKS` after. */
  readonly hashes: number[];
}

function buttonsOf({ jump, strike, dodge, skill, choice }: Command): number {
  return +jump | (+strike << 1) | (+dodge << 2) | (((skill ?? -1) + 1) << 3) | (((choice ?? -1) + 1) << 6);
}

/** Call it before the session's first step. */
export function record(session: Session): Recording {
  const { state } = session;
  const commands: number[] = [];
  const hashes = [hashState(state)];
  session.onStep((command) => {
    if (state.tick > MOST_TICKS) return;
    commands.push(command.moveX, command.moveZ, buttonsOf(command));
    if (state.tick % HASH_EVERY_TICKS === 0) hashes.push(hashState(state));
  });
  return { session, commands, hashes };
}
