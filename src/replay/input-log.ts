import type { Assists } from "../combat/cap.ts";
import type { Text } from "../data/schemas/fields.ts";
import type { Setup, Status } from "../world/state.ts";
import type { Room } from "../game/room.ts";
import type { PhaseSkip } from "../game/session.ts";
import { NUMBERS_PER_COMMAND, type Recording } from "./recorder.ts";
import { hashState } from "../snapshot/state-hash.ts";

/** What the session does not know of its own fight. */
export interface Occasion {
  readonly playedAtMs: number;
  readonly link: string;
  readonly contentHash: string;
  readonly assists: Assists;
}

/** A fight as plain data, from which the same rules make the same fight again. */
export interface InputLog extends Occasion {
  readonly room: Room;
  readonly setup: Setup;
  readonly ticks: number;
  /** `running` for a fight that was left. */
  readonly status: Status;
  readonly usedAuto: boolean;
  readonly commands: readonly number[];
  readonly skips: readonly PhaseSkip[];
  readonly hashes: readonly number[];
  /** Of the state when the input log was taken. Null if the fight had outrun the recording. */
  readonly endHash: number | null;
}

/** What a list says of a replay. */
export interface Label extends Pick<InputLog, "ticks" | "status" | "usedAuto" | "playedAtMs"> {
  readonly encounter: Text;
  readonly bundle: Text;
}

/** The fight so far. It may go on, and be taken again. */
export function inputLogOf(recording: Recording, occasion: Occasion): InputLog {
  const { session, hashes } = recording;
  const commands = recording.commands();
  const { room, setup, state, usedAuto } = session;
  const ticks = commands.length / NUMBERS_PER_COMMAND;
  return {
    ...occasion,
    room,
    setup,
    ticks,
    status: state.status,
    usedAuto,
    commands,
    skips: session.skips.filter(({ tick }) => tick <= ticks),
    hashes: [...hashes],
    endHash: ticks === state.tick ? hashState(state) : null,
  };
}

export function replayLabelOf({ setup, ticks, status, usedAuto, playedAtMs }: InputLog): Label {
  return { encounter: setup.encounter.name, bundle: setup.bundle.name, ticks, status, usedAuto, playedAtMs };
}
