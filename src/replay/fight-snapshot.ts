import type { Room } from "../game/room.ts";
import { RoomSession, type LocalSession } from "../game/session.ts";
import { hashState } from "../snapshot/state-hash.ts";
import { worldOn } from "../world/create.ts";
import type { WorldView } from "../world/state.ts";
import type { World } from "../world/world.ts";
import { record, type RecordedFight, type RecordedSoFar } from "./recorder.ts";

/** What a snapshot is good for. One that differs in either is refused. */
export interface SnapshotStamp {
  /** Names the fight, such as one attempt at a locked entry. */
  readonly key: string;
  /** Names the code and the content that made it. No others can go on from it. */
  readonly build: string;
}

/**
 * A local fight of any mode at one step. `extra` is what its mode keeps beside the world, such as the recording. It must
 * be copied by structured clone and in one piece, since the rules compare the state's cards with the setup's by identity.
 */
export interface FightSnapshot<Extra = unknown> extends SnapshotStamp, WorldView {
  readonly stateHash: number;
  readonly extra: Extra;
}

export interface RestoredFight<Extra> {
  readonly world: World;
  readonly extra: Extra;
}

/** It shares the live state, so store it before the next step. A fight that has ended has none. */
export function fightSnapshotOf<Extra>(
  { setup, state }: LocalSession,
  stamp: SnapshotStamp,
  extra: Extra,
): FightSnapshot<Extra> | undefined {
  return state.status === "running" ? { ...stamp, setup, state, stateHash: hashState(state), extra } : undefined;
}

/** Undefined if what is stored is another fight's, another build's, or damaged. */
export function restoreSnapshot<Extra>(stored: unknown, stamp: SnapshotStamp): RestoredFight<Extra> | undefined {
  const { key, build, setup, state, stateHash, extra } = Object(stored) as FightSnapshot<Extra>;
  if (build !== stamp.build || key !== stamp.key || hashState(state) !== stateHash) return undefined;
  return { world: worldOn(setup, state), extra };
}

/** What a room's snapshot holds beside its world. */
export interface RoomExtra extends Omit<RecordedFight, "recording"> {
  readonly room: Room;
  readonly usedAuto: boolean;
  readonly recorded: RecordedSoFar;
}

export function roomExtraOf({ recording, assists, playedAtMs }: RecordedFight): RoomExtra {
  const { room, usedAuto } = recording.session;
  return { room, usedAuto, assists, playedAtMs, recorded: recording.soFar() };
}

export function resumeRoom({ world, extra }: RestoredFight<RoomExtra>): RecordedFight {
  const { room, usedAuto, recorded, assists, playedAtMs } = extra;
  return { recording: record(new RoomSession(world, room, usedAuto), recorded), assists, playedAtMs };
}
