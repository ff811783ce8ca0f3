import { adjustFocused, moveFocus, pressFocused, scrollDialog, turnTab } from "../widgets/focus.ts";
import { ACTIONS, BINDINGS, PAD_BUTTONS, type PadButton } from "./bindings.ts";
import { stickTilt, type Controls, type Requests } from "./controls.ts";

const LOOK_RADIANS_PER_S = 2.8;
const SCROLL_PX_PER_S = 700;
/** In a menu, the left stick pushed this far counts as the direction pad. */
const NUDGE = 0.6;
/** Asking the browser is slow, so that there is no gamepad is remembered for this long, or until one announces itself. */
const NONE_FOR_S = 0.5;

/** Headsets, fingerprint readers and wheels are listed as gamepads too, so one with the standard mapping comes first. */
export function chosenGamepad(): Gamepad | undefined {
  // Some browsers offer gamepads only over HTTPS.
  if (!("getGamepads" in navigator)) return undefined;
  const pads = navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  return pads.find(({ mapping }) => mapping === "standard") ?? pads[0];
}

function heldButtons(pad: Gamepad, inMenu: boolean): Set<PadButton> {
  const held = new Set(PAD_BUTTONS.filter((_, index) => pad.buttons[index]?.pressed));
  const [x = 0, y = 0] = pad.axes;
  if (inMenu && Math.abs(x) > NUDGE) held.add(x < 0 ? "left" : "right");
  if (inMenu && Math.abs(y) > NUDGE) held.add(y < 0 ? "up" : "down");
  return held;
}

function pressInPlay(button: PadButton, controls: Controls, requests: Requests): void {
  if (button === "Menu") requests.escape();
  for (const action of ACTIONS.filter((each) => BINDINGS[each].pad === button)) {
    if (action === "gate") requests.openGate();
    else controls.press(action);
  }
}

function pressInMenu(button: PadButton, requests: Requests): void {
  if (button === "A") pressFocused();
  else if (button === "B" || button === "Menu") requests.escape();
  else if (button === "LB" || button === "RB") turnTab((button === "RB") === (document.dir !== "rtl") ? 1 : -1);
  else if (button === "up" || button === "down") moveFocus(button === "up" ? -1 : 1);
  else if (button === "left" || button === "right") {
    const onward = (button === "right") === (document.dir !== "rtl") ? 1 : -1;
    if (!adjustFocused(onward)) moveFocus(onward);
  }
}

/** A gamepad sends no events: call what this returns once a frame. */
export function gamepadReader(controls: Controls, requests: Requests): (elapsedS: number) => void {
  let before = new Set<PadButton>();
  let noneForS = 0;
  addEventListener("gamepadconnected", () => (noneForS = 0));
  return (elapsedS) => {
    noneForS -= elapsedS;
    if (noneForS > 0) return;
    const pad = chosenGamepad();
    controls.letGo("gamepad");
    noneForS = pad ? 0 : NONE_FOR_S;
    if (!pad) return;
    const playing = requests.playing();
    const held = heldButtons(pad, !playing);
    const [moveX = 0, moveY = 0, lookX = 0, lookY = 0] = pad.axes;
    const move = stickTilt(moveX, -moveY);
    const look = stickTilt(lookX, lookY);
    if (held.size > 0 || move.right !== 0 || move.forward !== 0) controls.device.value = "gamepad";
    for (const button of held) {
      if (before.has(button)) continue;
      if (playing) pressInPlay(button, controls, requests);
      else pressInMenu(button, requests);
    }
    before = held;
    if (playing) {
      controls.hold("gamepad", move);
      controls.holdStrike(
        "gamepad",
        [...held].some((button) => button === BINDINGS.strike.pad),
      );
      controls.look(look.right * LOOK_RADIANS_PER_S * elapsedS, look.forward * LOOK_RADIANS_PER_S * elapsedS);
    } else if (look.forward !== 0) scrollDialog(look.forward * SCROLL_PX_PER_S * elapsedS);
  };
}
