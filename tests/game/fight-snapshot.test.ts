import { describe, expect, it } from "vitest";
import {
  keepCheckpoint,
  leaveEntry,
  lockedEntry,
  resumeEntry,
  retryEntry,
  sealEntry,
} from "../../src/progress/entries.ts";
import { NO_PROGRESS, progress as progressSchema } from "../../src/progress/progress.ts";
import { contextCalling, dailySeed, dayOfSeed, sealFor } from "../../src/game/entry.ts";
import { record } from "../../src/replay/recorder.ts";
import { hashState } from "../../src/snapshot/state-hash.ts";
import { inputLogOf } from "../../src/replay/input-log.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { NO_ASSISTS, roomOfMode, setupOf } from "../../src/game/room.ts";
import { fightSnapshotOf, restoreSnapshot, resumeRoom, roomExtraOf } from "../../src/replay/fight-snapshot.ts";
import { createSession, RoomSession } from "../../src/game/session.ts";
import { botCommand } from "../../src/world/ai/bot/bot.ts";
import { createWorld } from "../../src/world/create.ts";
import { headStartOf } from "../../src/world/rulesets/head-start.ts";
import { editedFile, fileOf, OCCASION, opened } from "../replay/support.ts";
import { content } from "../support/content.ts";
import { holdsLock } from "../../src/progress/gate-lock.ts";

const CHECKPOINT = { runId: 7, usedAuto: false, wave: 1, upgrades: [], hpShare: 1, manaShare: 1 };

function newRun(headStart = undefined) {
  const room = roomOfMode(content, "endless", 20270108);
  const session = new RoomSession(createWorld(setupOf(content, room, NO_ASSISTS, headStart)), room);
  return { recording: record(session), assists: NO_ASSISTS, playedAtMs: OCCASION.playedAtMs };
}

function play({ recording: { session } }, steps) {
  for (let step = 0; step < steps; step++) session.step(botCommand(session));
  return session;
}

const STAMP = { key: "1-7/0", build: "build" };
const stored = (fight) => structuredClone(fightSnapshotOf(fight.recording.session, STAMP, roomExtraOf(fight)));

describe("a snapshot of a fight", () => {
  it("goes on to the last bit as the run that was never stopped", () => {
    // From wave 4, so that a boss, swarms and casters are among what is stored.
    const start = { wave: 4, upgrades: Array(8).fill("whetstone"), hpShare: 1, manaShare: 1 };
    const [steady, stops, steps] = [newRun(start), 12, 211];
    let stopped = newRun(start);
    for (let stop = 0; stop < stops; stop++) {
      play(stopped, steps);
      stopped = resumeRoom(restoreSnapshot(stored(stopped), STAMP));
    }
    play(steady, stops * steps);
    expect(stopped.recording.session.state).toEqual(steady.recording.session.state);
    expect(inputLogOf(stopped.recording, OCCASION)).toEqual(inputLogOf(steady.recording, OCCASION));
  });

  it("is refused if another build or attempt made it, or if it is damaged", () => {
    const fight = newRun();
    play(fight, 200);
    const damaged = stored(fight);
    damaged.state.fighters[0].hp--;
    expect([
      restoreSnapshot(stored(fight), { ...STAMP, build: "another build" }),
      restoreSnapshot(stored(fight), { ...STAMP, key: "1-7/1" }),
      ...[damaged, undefined, null, "text"].map((each) => restoreSnapshot(each, STAMP)),
    ]).toEqual(Array(6).fill(undefined));
  });

  it("cannot be had of a fight that is lost", () => {
    const session = createSession(content, roomOfMode(content, "duel", 1));
    const fight = { recording: record(session), assists: NO_ASSISTS, playedAtMs: 0 };
    expect(stored(fight)).toBeDefined();
    session.state.fighters[0].hp = 0;
    play(fight, 1);
    expect(stored(fight)).toBeUndefined();
  });
});

describe("a run that goes on from its checkpoint", () => {
  const enemiesOf = ({ state }) =>
    state.fighters.filter(({ side, hp }) => side === "enemy" && hp > 0).map(({ card }) => card.id);

  it("meets the same wave with the same upgrades and health, and is offered no extra upgrade", () => {
    const first = newRun();
    while (headStartOf(play(first, 1)).wave < 3);
    const start = headStartOf(first.recording.session);
    const again = newRun({ ...start, upgrades: [...start.upgrades, "gone"] });
    expect(start.upgrades).toHaveLength(2);
    expect(headStartOf(again.recording.session)).toEqual({
      ...start,
      hpShare: expect.closeTo(start.hpShare, 9),
      manaShare: expect.closeTo(start.manaShare, 9),
    });
    for (const fight of [first, again]) while (play(fight, 1).state.wave < 3);
    expect(enemiesOf(again.recording.session)).toEqual(enemiesOf(first.recording.session));
    expect(again.recording.session.state.upgrades).toEqual(start.upgrades);
  });

  it("has a replay that verifies, and a damaged head start in one is refused", async () => {
    const fight = newRun({ wave: 6, upgrades: ["whetstone"], hpShare: 0.5, manaShare: 0 });
    const { state } = play(fight, 400);
    const file = await fileOf(inputLogOf(fight.recording, OCCASION));
    const replay = await opened(file);
    expect([replay.film.ticks, replay.inputLog.endHash]).toEqual([400, hashState(state)]);
    expect(verifyReplay("run", replay, content).value).toEqual({ rules: null, content: { kind: "same" } });
    await expect(opened(editedFile(file, ({ setup }) => (setup.headStart.wave = 1e9)))).rejects.toThrow("headStart");
  });
});

describe("the checkpoint in the save", () => {
  const fight = { mode: "endless", encounter: "endless" };
  const open = sealEntry(
    NO_PROGRESS,
    sealFor(content, fight, { difficulty: null, skills: [] }, contextCalling(content, "base"), 1),
  );
  const claim = lockedEntry(open);
  const { id } = claim;
  const kept = keepCheckpoint(open, claim, CHECKPOINT);

  it("lasts until the run is restarted or left", () => {
    expect(lockedEntry(progressSchema.parse(kept)).checkpoint).toEqual(CHECKPOINT);
    for (const { entries } of [retryEntry(kept, id, false), leaveEntry(kept, id)])
      expect(entries[0]).not.toHaveProperty("checkpoint");
  });

  it("cannot be overwritten by a tab whose run was resumed or restarted in another", () => {
    const resumed = resumeEntry(kept, id);
    for (const newer of [resumed, retryEntry(kept, id, false)]) {
      expect(holdsLock(lockedEntry(newer), claim)).toBe(false);
      expect(keepCheckpoint(newer, claim, { ...CHECKPOINT, wave: 2 })).toBe(newer);
    }
  });
});

it("a daily seed tells its day", () => {
  for (const day of [new Date(2026, 11, 31), new Date(2027, 0, 1), new Date(2028, 1, 29)])
    expect(dayOfSeed(dailySeed(day))).toEqual(day);
});
