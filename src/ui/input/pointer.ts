import { effect } from "@preact/signals";
import { pointerSource, type Controls, type Requests } from "./controls.ts";

const RADIANS_PER_PIXEL = 0.006;
const RIGHT_BUTTON_HELD = 2;

/** On the picture itself: the left button strikes for as long as it is held; a finger, or the mouse with its right button down, looks around. */
export function listenToPointer(surface: HTMLElement, controls: Controls, requests: Requests): void {
  const lastPlaces = new Map<number, { x: number; y: number }>();
  effect(() => {
    if (controls.releases.value > 0) lastPlaces.clear();
  });

  addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      controls.device.value = pointerType === "mouse" ? "keyboard" : "touch";
    },
    { capture: true },
  );
  surface.addEventListener("pointerdown", (event) => {
    lastPlaces.set(event.pointerId, { x: event.clientX, y: event.clientY });
    surface.setPointerCapture(event.pointerId);
    // This keeps a tap from being followed by a make-believe mouse click, which would strike.
    if (event.pointerType !== "mouse") event.preventDefault();
  });
  // A second mouse button makes no pointerdown, and the player may strike while looking.
  surface.addEventListener("mousedown", ({ button }) => {
    if (button !== 0 || !requests.playing()) return;
    controls.press("strike");
    controls.holdStrike("mouse", true);
  });
  addEventListener("mouseup", ({ button }) => {
    if (button === 0) controls.letGo("mouse");
  });
  surface.addEventListener("pointermove", ({ pointerId, pointerType, buttons, clientX: x, clientY: y }) => {
    const last = lastPlaces.get(pointerId);
    if (!last) return;
    lastPlaces.set(pointerId, { x, y });
    const looking = pointerType !== "mouse" || (buttons & RIGHT_BUTTON_HELD) !== 0;
    if (looking && requests.playing())
      controls.look((x - last.x) * RADIANS_PER_PIXEL, (y - last.y) * RADIANS_PER_PIXEL);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    surface.addEventListener(type, ({ pointerId }) => lastPlaces.delete(pointerId));
    // On the window, since a pointer may be lifted far from the button that it held.
    addEventListener(type, (event) => controls.letGo(pointerSource(event)), { capture: true });
  }
  addEventListener("contextmenu", (event) => {
    if (requests.playing()) event.preventDefault();
  });
}
