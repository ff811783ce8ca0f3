import type { Assists } from "../combat/cap.ts";
import { MOVE_PARTS } from "../world/command.ts";
import type { Command } from "../world/state.ts";
import type { RoomSession } from "../game/session.ts";
import { hashState } from "../snapshot/state-hash.ts";

export const NUMBERS_PER_COMMAND = 3;
export const HASH_EVERY_TICKS = 60;
/** An hour. A longer fight keeps its first hour. */
export const MOST_TICKS = 216_000;

/** All that is kept of a fight while it is played. The rest of a replay is worked out from this afterwards. */
export interface Recording {
  readonly session: RoomSession;
  /** Three numbers for each tick: `moveX`, `moveZ` and the buttons. */
  readonly commands: () => number[];
  /** Of the state at tick 0, and at every `HASH_EVERY_TICKS` after. */
  readonly hashes: number[];
  /** A copy of what has been recorded, from which `record` can go on. */
  readonly soFar: () => RecordedSoFar;
}

export interface RecordedSoFar {
  /** As `commands`, with the moves in whole parts. */
  readonly parts: Int16Array;
  readonly hashes: readonly number[];
}

/** A recording, with what its session does not know of itself. */
export interface RecordedFight {
  readonly recording: Recording;
  readonly assists: Assists;
  readonly playedAtMs: number;
}

function buttonsOf({ jump, strike, dodge, skill, choice }: Command): number {
  return +jump | (+strike << 1) | (+dodge << 2) | (((skill ?? -1) + 1) << 3) | (((choice ?? -1) + 1) << 6);
}

/** Call it before the session's first step, or with all that was recorded up to its state. */
export function record(session: RoomSession, earlier?: RecordedSoFar): Recording {
  const { state } = session;
  // Moves are kept in whole parts. In a plain list, half an hour in one room would take 3 MB of the heap.
  let count = earlier?.parts.length ?? 0;
  let kept = new Int16Array(count + HASH_EVERY_TICKS * NUMBERS_PER_COMMAND);
  if (earlier) kept.set(earlier.parts);
  const hashes = earlier ? [...earlier.hashes] : [hashState(state)];
  session.onStep((command) => {
    if (state.tick > MOST_TICKS) return;
    if (count === kept.length) {
      const full = kept;
      kept = new Int16Array(count * 2);
      kept.set(full);
    }
    kept[count++] = command.moveX * MOVE_PARTS;
    kept[count++] = command.moveZ * MOVE_PARTS;
    kept[count++] = buttonsOf(command);
    if (state.tick % HASH_EVERY_TICKS === 0) hashes.push(hashState(state));
  });
  const commands = (): number[] =>
    Array.from(kept.subarray(0, count), (value, at) => (at % NUMBERS_PER_COMMAND < 2 ? value / MOVE_PARTS : value));
  return { session, commands, hashes, soFar: () => ({ parts: kept.slice(0, count), hashes: [...hashes] }) };
}
