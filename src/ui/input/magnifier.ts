/** These act on pointer events alone, so they lose nothing when a touch makes no click. */
const HELD_IN_PLAY = "#picture, .stick, .action";

/** iOS shows its text magnifier on a double tap and hold whatever the CSS says, unless `touchstart` is cancelled. */
export function preventMagnifier(): void {
  document.addEventListener(
    "touchstart",
    (event) => {
      if (event.cancelable && event.target instanceof Element && event.target.closest(HELD_IN_PLAY))
        event.preventDefault();
    },
    { capture: true, passive: false },
  );
}
