import type { Assists } from "../combat/cap.ts";
import type { Text } from "../data/schemas/fields.ts";
import type { Room } from "../game/room.ts";
import { RoomSession } from "../game/session.ts";
import { hashState } from "../snapshot/state-hash.ts";
import { MOVE_PARTS } from "../world/command.ts";
import type { Setup, WorldState } from "../world/state.ts";
import type { Film } from "./film-writer.ts";
import { NUMBERS_PER_COMMAND, type Recording, type TimedEdit } from "./recorder.ts";

/** `running` is for a fight that was left. */
export const REPLAY_STATUSES = ["running", "won", "lost", "draw"] as const;

/** What every replay says of its fight, however it was recorded. */
export interface FightFacts {
  readonly playedAtMs: number;
  readonly contentHash: string;
  /** The name of a set piece. Any other fight goes by its encounter's. */
  readonly title?: Text | undefined;
  readonly setup: Setup;
  readonly ticks: number;
  readonly status: (typeof REPLAY_STATUSES)[number];
  readonly usedAuto: boolean;
}

/** A fight as plain data, from which the same rules make the same fight again. */
export interface InputLog extends FightFacts {
  /** Both are null in the adventure, whose fights no link leads to. */
  readonly room: Room | null;
  readonly link: string | null;
  readonly assists: Assists;
  /** The state from which the commands go on. Null if they begin with the world. */
  readonly start: WorldState | null;
  /** Three numbers for each tick: `moveX`, `moveZ` and the buttons. */
  readonly commands: readonly number[];
  readonly edits: readonly TimedEdit[];
  readonly hashes: readonly number[];
  /** Of the state when the log was taken. Null if the fight had outrun the recording. */
  readonly endHash: number | null;
}

/** A fight of a realm, filmed as this device received it. */
export interface FilmedFight extends FightFacts {
  readonly film: Film;
}

/** A fight that has yet to be made into a file. */
export type RawReplay = InputLog | FilmedFight;

/** What a session does not know of its own fight. */
export type Occasion = Pick<InputLog, "playedAtMs" | "link" | "contentHash" | "assists">;

/** What a list says of a replay. */
export interface Label extends Pick<FightFacts, "ticks" | "status" | "usedAuto" | "playedAtMs"> {
  readonly encounter: Text;
  readonly bundle: Text;
}

/** The fight so far. It may go on, and be taken again. */
export function inputLogOf(recording: Recording, occasion: Occasion): InputLog {
  const { session } = recording;
  const { start, parts, edits, hashes } = recording.soFar();
  const inRoom = session instanceof RoomSession;
  return {
    ...occasion,
    room: inRoom ? session.room : null,
    setup: (start ?? session).setup,
    start: start?.state ?? null,
    ticks: recording.ticks(),
    status: session.state.status,
    usedAuto: inRoom && session.usedAuto,
    commands: Array.from(parts, (value, at) => (at % NUMBERS_PER_COMMAND < 2 ? value / MOVE_PARTS : value)),
    edits,
    hashes,
    endHash: recording.isCurrent() ? hashState(session.state) : null,
  };
}

/** A region has no bundle to name, so a set piece is followed by its region, and any other fight there by its difficulty. */
export function replayLabelOf({ setup, title, ticks, status, usedAuto, playedAtMs }: FightFacts): Label {
  const { encounter, bundle, difficulty, ruleset } = setup;
  const second = title ? encounter : ruleset.kind === "region" ? difficulty : bundle;
  return { encounter: title ?? encounter.name, bundle: second.name, ticks, status, usedAuto, playedAtMs };
}
