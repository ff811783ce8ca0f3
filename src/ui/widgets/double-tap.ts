// One guard against double taps for every page. After a control is pressed, an invisible shield covers it for a
// moment. The second tap lands on the shield, so it neither repeats the action nor presses what has come under the finger.

/** The second tap of a double tap comes 130 to 180 ms after the first. A deliberate one takes longer than this. */
const SHIELD_MS = 300;
/** A tap's click is aimed just after its finger lifts, so the shield outlasts a finger that is on it. */
const AFTER_LIFT_MS = 100;
/** The second tap may land this far from the first, also outside the control. */
const DRIFT_PX = 24;

const CONTROLS = "button, summary, a[href], [role=button], [role=tab], [type=checkbox], [type=radio]";

/** Covers a control and the place where it was pressed. A control that acts before its click calls this itself. */
export function shieldFromSecondTap(control: Element, { clientX: x, clientY: y }: MouseEvent): void {
  const box = control.getBoundingClientRect();
  const [left, top] = [Math.min(box.left, x - DRIFT_PX), Math.min(box.top, y - DRIFT_PX)];
  const [right, bottom] = [Math.max(box.right, x + DRIFT_PX), Math.max(box.bottom, y + DRIFT_PX)];
  const shield = document.createElement("div");
  shield.className = "tap-shield";
  Object.assign(shield.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
  });
  document.body.append(shield);

  // An animation's clock starts with the next frame. A timer would run out while a slow action holds up the page.
  const life = shield.animate(null, SHIELD_MS);
  life.onfinish = () => shield.remove();
  shield.addEventListener("pointerdown", (event) => {
    // The focus stays where the first tap has put it.
    event.preventDefault();
    // The shield outlasts the finger, but never waits for it: a lift that is not reported must not leave it in the way.
    life.currentTime = -SHIELD_MS;
    // Only this press's lift counts. Over a control that acts on the way down, a mouse ends its first press here too.
    shield.addEventListener("pointerup", () => (life.currentTime = SHIELD_MS - AFTER_LIFT_MS), { once: true });
  });
}

/** Guards every control of the page. One that is meant to be tapped in quick succession has `data-repeats`. */
export function guardAgainstDoubleTaps(): void {
  const controlOf = ({ target }: Event): Element | null =>
    target instanceof Element && !target.closest("[data-repeats]") ? target.closest(CONTROLS) : null;
  const shieldClicked = (event: MouseEvent): void => {
    const control = controlOf(event);
    // A click that no pointer has made has no place on the screen.
    if (control && event.detail > 0) shieldFromSecondTap(control, event);
  };
  // A held Enter would press one button after another in the same way.
  const ignoreHeldEnter = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === "Enter" && controlOf(event)) event.preventDefault();
  };
  document.addEventListener("click", shieldClicked, { capture: true });
  document.addEventListener("keydown", ignoreHeldEnter, { capture: true });
}
