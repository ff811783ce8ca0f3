import { endRun, reachWave, winEntry } from "../progress/entries.ts";
import type { Progress } from "../progress/progress.ts";
import { recordSetBy } from "../progress/records.ts";
import type { Audio } from "../scene/contract.ts";
import { isEndless } from "../game/entry.ts";
import { reportOf } from "../game/report.ts";
import type { RoomSession } from "../game/session.ts";
import type { SaveStore } from "../storage/save-store.ts";
import type { Earnings, AppModel } from "../ui/model.ts";
import { goalOf } from "../world/rulesets/goal.ts";
import { toSteps } from "../world/time.ts";
import type { RoomDriver } from "./room-driver.ts";
import { changeProgress } from "./saves.ts";

/** The fall plays out before the result covers it. */
const RESULT_DELAY_STEPS = toSteps(2);
/** Thumbs that are still fighting must not choose an upgrade. In auto mode the bot has chosen by then. */
const OFFER_DELAY_STEPS = toSteps(1);

/** What has been done about one attempt so far. */
interface Attempt {
  readonly session: RoomSession;
  notedWave: number;
  offerSteps: number;
  /** Set when the fight ends, and settled when that is stored. */
  earnings?: Promise<Earnings | null>;
}

/** Stores what the fight on screen earns as soon as it is earned, and brings up its upgrades and its result. */
export function watchOutcomes(model: AppModel, driver: RoomDriver, store: SaveStore, audio: Audio): void {
  const { content, screen, activeRoom: activeRoom } = model;
  let attempt: Attempt | undefined;

  function noteWave(current: Attempt): void {
    const { room, usedAuto } = current.session;
    const purpose = activeRoom.value?.purpose;
    if (purpose?.kind !== "entry" || !isEndless(content, room)) return;
    const { wave } = goalOf(current.session);
    if (usedAuto || wave === current.notedWave) return;
    current.notedWave = wave;
    const run = { attempt: purpose.attempt, wave };
    void changeProgress(store, (progress) => reachWave(progress, purpose.entryId, run));
  }

  /** Null when the entry stays open, or another tab has closed it. */
  async function closeEntry(session: RoomSession): Promise<Earnings | null> {
    const purpose = activeRoom.value?.purpose;
    if (purpose?.kind !== "entry") return null;
    const { entryId } = purpose;
    const report = reportOf(session);
    const granted = report.won ? session.setup.bundle.rewards : [];
    const timeS = session.setup.config.objective === "survive_T" ? null : report.timeS;
    const close = (progress: Progress): Progress => {
      if (report.won) return winEntry(progress, entryId, { ...report, timeS }, granted);
      if (!isEndless(content, session.room)) return progress;
      return endRun(progress, entryId, { attempt: purpose.attempt, wave: report.usedAuto ? 0 : report.wave });
    };
    let earnings: Earnings | null = null;
    await changeProgress(store, (progress) => {
      const next = close(progress);
      earnings = next === progress ? null : { granted, record: recordSetBy(next, entryId) };
      return next;
    });
    return earnings;
  }

  async function showResult({ session, earnings: stored }: Attempt): Promise<void> {
    const earnings = (await stored) ?? null;
    if (session !== driver.session) return;
    screen.value = { name: "result", room: session.room, report: reportOf(session), earnings };
    if (earnings && earnings.granted.length > 0) audio.cue("reward");
  }

  function followOffer(current: Attempt): void {
    const { offer } = current.session.state;
    current.offerSteps = offer ? current.offerSteps + 1 : 0;
    if (offer && current.offerSteps >= OFFER_DELAY_STEPS && screen.value.name === "play")
      screen.value = { name: "upgrade", offer, taken: current.session.state.upgrades };
    else if (!offer && screen.value.name === "upgrade") screen.value = { name: "play" };
  }

  driver.onStep(() => {
    const { session } = driver;
    if (attempt?.session !== session) attempt = { session, notedWave: 0, offerSteps: 0 };
    const { endedTick, tick } = session.state;
    followOffer(attempt);
    if (endedTick === null) {
      noteWave(attempt);
      return;
    }
    // Stored at the blow, so closing the page before the result loses nothing.
    attempt.earnings ??= closeEntry(session);
    if (tick === endedTick + RESULT_DELAY_STEPS) void showResult(attempt);
  });
}
