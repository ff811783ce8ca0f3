import type { ButtonHTMLAttributes } from "preact";
import type { InputAction } from "../../input/bindings.ts";
import type { Controls } from "../../input/controls.ts";
import { shieldFromSecondTap } from "../../widgets/double-tap.ts";

/** What makes a button of the HUD press an action, for any finger, a mouse, a keyboard or a screen reader. */
export function latching(
  controls: Controls,
  action: InputAction,
): Pick<ButtonHTMLAttributes, "type" | "onMouseDown" | "onTouchStart" | "onPointerDown" | "onClick"> {
  return {
    type: "button",
    // It takes no focus from a click, or the next Enter would press it again.
    onMouseDown: (event) => event.preventDefault(),
    // A tap's click would land on the dialog that the press has opened.
    onTouchStart: (event) => event.preventDefault(),
    // A second finger makes no click; a keyboard or a screen reader makes nothing else.
    onPointerDown(event) {
      controls.press(action);
      shieldFromSecondTap(event.currentTarget, event);
    },
    onClick({ detail }) {
      if (detail === 0) controls.press(action);
    },
  };
}
