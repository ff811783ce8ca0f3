import { adjustFocused, moveFocus, pressFocused } from "../widgets/focus.ts";
import { stickTilt, type Controls, type Requests } from "./controls.ts";

/** Places in the standard layout. */
const BUTTONS = { a: 0, b: 1, x: 2, y: 3, trigger: 7, start: 9, up: 12, down: 13, left: 14, right: 15 };
type Button = keyof typeof BUTTONS;

const LOOK_RADIANS_PER_S = 2.8;
/** In a menu, the left stick pushed this far counts as the direction pad. */
const NUDGE = 0.6;

function heldButtons(pad: Gamepad, inMenu: boolean): Set<Button> {
  const held = new Set((Object.keys(BUTTONS) as Button[]).filter((name) => pad.buttons[BUTTONS[name]]?.pressed));
  const [x = 0, y = 0] = pad.axes;
  if (inMenu && Math.abs(x) > NUDGE) held.add(x < 0 ? "left" : "right");
  if (inMenu && Math.abs(y) > NUDGE) held.add(y < 0 ? "up" : "down");
  return held;
}

function pressInPlay(button: Button, controls: Controls, requests: Requests): void {
  if (button === "a") controls.press("jump");
  else if (button === "x" || button === "trigger") controls.press("strike");
  else if (button === "y") requests.openGate();
  else if (button === "start") requests.escape();
}

function pressInMenu(button: Button, requests: Requests): void {
  if (button === "a") pressFocused();
  else if (button === "b" || button === "start") requests.escape();
  else if (button === "up" || button === "down") moveFocus(button === "up" ? -1 : 1);
  else if (button === "left" || button === "right") {
    const onward = (button === "right") === (document.dir !== "rtl") ? 1 : -1;
    if (!adjustFocused(onward)) moveFocus(onward);
  }
}

/** A gamepad sends no events: call what this returns once a frame. */
export function gamepadReader(controls: Controls, requests: Requests): (elapsedS: number) => void {
  let before = new Set<Button>();
  return (elapsedS) => {
    // Some browsers offer gamepads only over HTTPS.
    const pad = "getGamepads" in navigator ? navigator.getGamepads().find((each) => each?.connected) : undefined;
    controls.letGo("gamepad");
    if (!pad) return;
    const playing = requests.playing();
    const held = heldButtons(pad, !playing);
    const [moveX = 0, moveY = 0, lookX = 0, lookY = 0] = pad.axes;
    const move = stickTilt(moveX, -moveY);
    if (held.size > 0 || move.right !== 0 || move.forward !== 0) controls.device.value = "gamepad";
    for (const button of held) {
      if (before.has(button)) continue;
      if (playing) pressInPlay(button, controls, requests);
      else pressInMenu(button, requests);
    }
    before = held;
    if (!playing) return;
    const look = stickTilt(lookX, lookY);
    controls.hold("gamepad", move);
    controls.look(look.right * LOOK_RADIANS_PER_S * elapsedS, look.forward * LOOK_RADIANS_PER_S * elapsedS);
  };
}
