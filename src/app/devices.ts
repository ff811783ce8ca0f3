import { computed } from "@preact/signals";
import type { Controls, Requests } from "../ui/input/controls.ts";
import { gamepadReader } from "../ui/input/gamepad.ts";
import { listenToKeyboard } from "../ui/input/keyboard.ts";
import { preventMagnifier } from "../ui/input/magnifier.ts";
import { listenToPointer } from "../ui/input/pointer.ts";
import type { Actions, AppModel } from "../ui/model.ts";
import { catchBackButton } from "./back-button.ts";
import { keepAwakeWhile } from "./wake-lock.ts";

/** Joins the input devices to the game, and gives the function that reads the gamepad each frame. */
export function connectDevices(
  canvas: HTMLElement,
  controls: Controls,
  model: AppModel,
  actions: Actions,
): (elapsedS: number) => void {
  const playing = computed(() => model.screen.value.name === "play");
  const requests: Requests = {
    playing: () => playing.value,
    openGate: () => (model.adventure.value ? controls.press("gate") : actions.openGate()),
    escape() {
      const { name } = model.screen.value;
      if (model.overlay.value) model.overlay.value = null;
      else if (name === "play") actions.pause();
      else if (name === "pause") actions.resume();
      else actions.back();
    },
  };
  catchBackButton(model, () => {
    const leaves =
      !model.overlay.value && !model.adventure.value && ["pause", "result"].includes(model.screen.value.name);
    if (leaves) actions.goHome();
    else requests.escape();
  });
  listenToKeyboard(controls, requests);
  listenToPointer(canvas, controls, requests);
  preventMagnifier();
  // Neither auto mode nor a gamepad touches the screen, which would otherwise go to sleep in the middle of a fight.
  keepAwakeWhile(() => playing.value && (controls.auto.value || controls.device.value === "gamepad"));
  // A key or a finger lifted while the page is not listening sends no word.
  playing.subscribe(() => controls.releaseAll());
  addEventListener("blur", () => controls.releaseAll());
  // The stick changes its size and place when the phone is turned.
  matchMedia("(orientation: portrait)").addEventListener("change", () => controls.releaseAll());
  addEventListener("gamepaddisconnected", () => {
    if (controls.device.value === "gamepad") actions.pause();
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && !model.adventure.value?.shared) actions.pause();
  });
  return gamepadReader(controls, requests);
}
