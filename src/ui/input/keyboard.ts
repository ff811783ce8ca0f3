import { actionOfKey, type InputAction } from "./bindings.ts";
import type { Controls, Requests, Tilt } from "./controls.ts";

const STEERING: Partial<Record<InputAction, Tilt>> = {
  forward: { right: 0, forward: 1 },
  left: { right: -1, forward: 0 },
  back: { right: 0, forward: -1 },
  right: { right: 1, forward: 0 },
};
const TURNING_RADIANS_PER_S: Partial<Record<InputAction, number>> = { lookLeft: -2.4, lookRight: 2.4 };

/** Acts on a key in play, and tells whether it was one of ours. */
function play({ code, repeat, target }: KeyboardEvent, controls: Controls, requests: Requests): boolean {
  const action = actionOfKey(controls.keys.value, code);
  // Enter presses a button that was reached with Tab.
  if (!action || (code === "Enter" && target instanceof HTMLButtonElement)) return false;
  const tilt = STEERING[action];
  const turning = TURNING_RADIANS_PER_S[action];
  // Also on a repeat, so that a key that was held through a dialog strikes again after it.
  if (action === "strike") controls.holdStrike(code, true);
  if (tilt) controls.tap(code, tilt);
  else if (turning) controls.turning = turning;
  else if (repeat) return true;
  else if (action === "gate") requests.openGate();
  else controls.press(action);
  return true;
}

export function listenToKeyboard(controls: Controls, requests: Requests): void {
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof HTMLInputElement && ["text", "password"].includes(event.target.type);
    // A phone's own keyboard is no sign of a desk.
    if (!typing) controls.device.value = "keyboard";
    if (event.code === "Escape" && !event.repeat) requests.escape();
    if (typing || event.ctrlKey || event.metaKey || event.altKey || !requests.playing()) return;
    if (play(event, controls, requests)) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    controls.letGo(event.code);
    const action = actionOfKey(controls.keys.value, event.code);
    if (action && TURNING_RADIANS_PER_S[action] === controls.turning) controls.turning = 0;
    // macOS sends no release for a key that was let go while Command was down.
    if (event.key === "Meta") controls.releaseAll();
    // Firefox clicks a focused button when Space comes up, whatever became of its going down.
    if (event.code === "Space" && requests.playing()) event.preventDefault();
  });
}
