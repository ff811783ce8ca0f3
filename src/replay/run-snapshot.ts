import { sessionOn, type RoomSession } from "../game/session.ts";
import type { Checkpoint } from "../progress/progress.ts";
import { hashState } from "../snapshot/state-hash.ts";
import { worldOn } from "../world/create.ts";
import { calledWave } from "../world/rulesets/head-start.ts";
import { record, type RecordedFight, type RecordedSoFar } from "./recorder.ts";

/**
 * A run of the endless siege at one step, with its recording. It must be copied by structured clone and in one piece,
 * since the rules compare the cards and moves of the state with those of the setup by identity.
 */
export interface RunSnapshot
  extends Pick<RoomSession, "room" | "setup" | "state" | "usedAuto" | "skips">, Omit<RecordedFight, "recording"> {
  readonly runId: number;
  /** Names the code and the content that made it. No others can go on from it. */
  readonly build: string;
  readonly stateHash: number;
  readonly recorded: RecordedSoFar;
}

/** It shares the live state, so store it before the next step. */
export function runSnapshotOf(
  { recording, assists, playedAtMs }: RecordedFight,
  runId: number,
  build: string,
): RunSnapshot {
  const { room, setup, state, usedAuto, skips } = recording.session;
  const [stateHash, recorded] = [hashState(state), recording.soFar()];
  return { runId, build, room, setup, state, usedAuto, skips, assists, playedAtMs, stateHash, recorded };
}

/** The checkpoint's run at the very step of the snapshot. Undefined if what is stored cannot give that. */
export function restoreSnapshot(stored: unknown, checkpoint: Checkpoint, build: string): RecordedFight | undefined {
  const snapshot = Object(stored) as RunSnapshot;
  if (snapshot.build !== build || snapshot.runId !== checkpoint.runId) return undefined;
  const { room, setup, state, skips, assists, playedAtMs } = snapshot;
  if (hashState(state) !== snapshot.stateHash) return undefined;
  if (state.status !== "running" || calledWave(state) < checkpoint.wave) return undefined;
  const world = worldOn(setup, state);
  const session = sessionOn(world, room, { usedAuto: snapshot.usedAuto || checkpoint.usedAuto, skips });
  return { recording: record(session, snapshot.recorded), assists, playedAtMs };
}
