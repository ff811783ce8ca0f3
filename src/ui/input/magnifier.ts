/** These act on pointer events alone. The shield is what the second tap on a menu's button lands on. */
const NEED_NO_CLICK = "#picture, .stick, .action, .tap-shield";

/** iOS shows its text magnifier on a double tap and hold whatever the CSS says, unless `touchstart` is cancelled. */
export function preventMagnifier(): void {
  document.addEventListener(
    "touchstart",
    (event) => {
      if (event.cancelable && event.target instanceof Element && event.target.closest(NEED_NO_CLICK))
        event.preventDefault();
    },
    { capture: true, passive: false },
  );
}
