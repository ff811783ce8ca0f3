import type { Controls, Requests, Tilt } from "./controls.ts";

/** By the key's place and not its letter, so that an Arabic layout steers alike. */
const STEERING: Readonly<Record<string, Tilt>> = {
  KeyW: { right: 0, forward: 1 },
  KeyA: { right: -1, forward: 0 },
  KeyS: { right: 0, forward: -1 },
  KeyD: { right: 1, forward: 0 },
  ArrowUp: { right: 0, forward: 1 },
  ArrowLeft: { right: -1, forward: 0 },
  ArrowDown: { right: 0, forward: -1 },
  ArrowRight: { right: 1, forward: 0 },
};
const BUTTONS: Readonly<Record<string, "jump" | "strike">> = { Space: "jump", KeyJ: "strike" };
const TURNING_RADIANS_PER_S: Readonly<Record<string, number>> = { KeyQ: -2.4, KeyE: 2.4 };

/** Acts on a key in play, and tells whether it was one of ours. */
function play({ code, repeat, target }: KeyboardEvent, controls: Controls, requests: Requests): boolean {
  const tilt = STEERING[code];
  const button = BUTTONS[code];
  const turning = TURNING_RADIANS_PER_S[code];
  if (tilt) controls.tap(code, tilt);
  else if (turning) controls.turning = turning;
  else if (button) {
    if (!repeat) controls.press(button);
  } else if (code === "KeyF" || (code === "Enter" && !(target instanceof HTMLButtonElement))) {
    if (!repeat) requests.openGate();
  } else return false;
  return true;
}

export function listenToKeyboard(controls: Controls, requests: Requests): void {
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
    // A phone's own keyboard is no sign of a desk.
    if (!typing) controls.device.value = "keyboard";
    if (event.code === "Escape" && !event.repeat) requests.escape();
    if (typing || event.ctrlKey || event.metaKey || event.altKey || !requests.playing()) return;
    if (play(event, controls, requests)) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    controls.letGo(event.code);
    if (TURNING_RADIANS_PER_S[event.code] === controls.turning) controls.turning = 0;
    // macOS sends no release for a key that was let go while Command was down.
    if (event.key === "Meta") controls.releaseAll();
    // Firefox clicks a focused button when Space comes up, whatever became of its going down.
    if (event.code === "Space" && requests.playing()) event.preventDefault();
  });
}
