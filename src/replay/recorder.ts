import type { Assists } from "../combat/cap.ts";
import { MOVE_PARTS } from "../world/command.ts";
import type { Command, WorldView } from "../world/state.ts";
import type { LocalSession, RoomSession } from "../game/session.ts";
import type { WorldEdit } from "../game/world-edits.ts";
import { hashState } from "../snapshot/state-hash.ts";

export const NUMBERS_PER_COMMAND = 3;
export const HASH_EVERY_TICKS = 60;
/** An hour. A longer fight keeps its first hour. */
export const MOST_TICKS = 216_000;

/** The browser and Node both have it. */
declare function structuredClone<T>(value: T): T;

/** A copy of a world in one piece, since the rules compare the state's cards and moves with the setup's by identity. */
export function copyOfWorld({ setup, state }: WorldView): WorldView {
  return structuredClone({ setup, state });
}

/** An edit that was made after `tick` steps of a recording. */
export type TimedEdit = WorldEdit & { readonly tick: number };

/** A recording as plain data, from which `record` can go on. */
export interface RecordedSoFar {
  /** The world as the recording found it. Null if its setup alone makes that world. */
  readonly start: WorldView | null;
  /** Three numbers for each tick: `moveX` and `moveZ` in whole parts, and the buttons. */
  readonly parts: Int16Array;
  readonly edits: readonly TimedEdit[];
  /** Of the state at the start, and at every `HASH_EVERY_TICKS` after. */
  readonly hashes: readonly number[];
}

/** All that is kept of a fight while it is played. The rest of a replay is worked out from this afterwards. */
export interface Recording<Recorded extends LocalSession = LocalSession> {
  readonly session: Recorded;
  readonly ticks: () => number;
  readonly soFar: () => RecordedSoFar;
  /** Whether it has all that has happened to the session, and has been neither stopped nor outrun. */
  readonly isCurrent: () => boolean;
  readonly stop: () => void;
}

/** A room's recording, with what its session does not know of itself. */
export interface RecordedFight {
  readonly recording: Recording<RoomSession>;
  readonly assists: Assists;
  readonly playedAtMs: number;
}

function buttonsOf({ jump, strike, dodge, skill, choice }: Command): number {
  return +jump | (+strike << 1) | (+dodge << 2) | (((skill ?? -1) + 1) << 3) | (((choice ?? -1) + 1) << 6);
}

/** Records the session from now on. `earlier` is all that was recorded up to its present state. */
export function record<Recorded extends LocalSession>(session: Recorded, earlier?: RecordedSoFar): Recording<Recorded> {
  const { setup, state } = session;
  // A hero comes into a region with his wounds, which its setup does not know.
  const isUntouched = state.tick === 0 && session.inputs === 0 && setup.ruleset.kind !== "region";
  const start = earlier ? earlier.start : isUntouched ? null : copyOfWorld(session);
  const edits = [...(earlier?.edits ?? [])];
  const hashes = earlier ? [...earlier.hashes] : [hashState(state)];
  // In a plain list, half an hour in one room would take 3 MB of the heap.
  let count = earlier?.parts.length ?? 0;
  let kept = new Int16Array(count + HASH_EVERY_TICKS * NUMBERS_PER_COMMAND);
  if (earlier) kept.set(earlier.parts);
  let inputs = session.inputs;
  const ticks = (): number => count / NUMBERS_PER_COMMAND;
  const stop = session.onInput((input) => {
    if (ticks() >= MOST_TICKS) return;
    inputs++;
    if ("type" in input) {
      edits.push({ ...input, tick: ticks() });
      return;
    }
    if (count === kept.length) {
      const full = kept;
      kept = new Int16Array(count * 2);
      kept.set(full);
    }
    kept[count++] = input.moveX * MOVE_PARTS;
    kept[count++] = input.moveZ * MOVE_PARTS;
    kept[count++] = buttonsOf(input);
    if (ticks() % HASH_EVERY_TICKS === 0) hashes.push(hashState(state));
  });
  return {
    session,
    ticks,
    stop,
    soFar: () => ({ start, parts: kept.slice(0, count), edits: [...edits], hashes: [...hashes] }),
    isCurrent: () => inputs === session.inputs,
  };
}
