import { effect, untracked } from "@preact/signals";
import { formatClock } from "../../ui/format.ts";
import { t } from "../../ui/i18n.ts";
import { notify, type Overlay } from "../../ui/model.ts";
import { listenToViewer } from "../../ui/replay/viewer-input.ts";
import { Viewer } from "../../ui/replay/viewer.tsx";
import { toSeconds } from "../../world/time.ts";
import type { AppParts } from "../parts.ts";
import { keepAwakeWhile } from "../wake-lock.ts";
import type { Watchable } from "./replay-worker.ts";
import { ReplayDriver } from "./driver.ts";

/** Gives the picture, the sound and the devices to a replay, and all of them back when it is closed. */
export function showReplay(parts: AppParts, watchable: Watchable, back: Overlay | null): void {
  const { model, play, picture, audio, controls, canvas, readout } = parts;
  const { overlay } = model;
  const warn = (text: () => string): void => notify(model, { text, tone: "warning" });
  if (model.picture.value === "noWebgl") {
    warn(() => t("picture.noWebgl"));
    return;
  }
  const close = (): void => void (overlay.value = null);
  const giveUp = (): void => {
    warn(() => t("replays.failed"));
    close();
  };
  const readInput = (elapsedS: number): void => (model.picture.value === "failed" ? giveUp() : readViewer(elapsedS));
  const driver = new ReplayDriver(watchable, { content: model.content, play, picture, readInput, close, giveUp });
  const shown: Overlay = {
    name: "replay",
    view: <Viewer watching={driver} setup={watchable.setup} readout={readout} device={controls.device} />,
  };
  const open = new AbortController();
  const readViewer = listenToViewer(canvas, driver, () => (controls.device.value = "gamepad"), open.signal);
  play.watch(driver);
  overlay.value = shown;
  if (driver.lastTick < driver.label.ticks) {
    const time = formatClock(toSeconds(driver.lastTick));
    notify(model, { text: () => t("replay.partial", { time }), tone: "info" });
  }

  const stopSound = effect(() => {
    // Nobody holds the controls, so nothing shakes them.
    audio.setOptions({ ...model.save.value.settings, vibration: false });
    audio.setScene(driver.playing.value ? "play" : "paused");
  });
  const allowSleep = keepAwakeWhile(() => driver.playing.value);
  const stopWaiting = effect(() => {
    if (overlay.value === shown) return;
    stopWaiting();
    stopSound();
    allowSleep();
    open.abort();
    untracked(() => {
      const inRoom = (model.activeRoom.value ?? model.adventure.value) !== null;
      play.watch(undefined);
      audio.setOptions(model.save.value.settings);
      audio.setScene(inRoom ? "paused" : "menu");
      overlay.value ??= back;
    });
  });
}
