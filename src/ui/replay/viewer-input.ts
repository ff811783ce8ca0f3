import { toSteps } from "../../world/time.ts";
import { stickTilt } from "../input/controls.ts";
import { chosenGamepad } from "../input/gamepad.ts";
import { SPEEDS, type Watching } from "./watching.ts";

const SKIP_STEPS = toSteps(5);
const PER_S = { pan: 1, radians: 2.2, zoom: 3 };
const PER_PIXEL = { pan: 0.0025, radians: 0.006, zoom: 1.0015 };

type Order = (watching: Watching) => void;

/** Time runs the way of the writing, as the time line does. */
function skip(side: "left" | "right"): Order {
  return ({ seek, tick }) => seek(tick.value + ((side === "right") === (document.dir !== "rtl") ? 1 : -1) * SKIP_STEPS);
}

function nudge(by: 1 | -1): Order {
  return ({ seek, tick, playing, toggle }) => {
    if (playing.value) toggle();
    seek(tick.value + by);
  };
}

function shiftSpeed(by: 1 | -1): Order {
  return ({ speed }) => (speed.value = SPEEDS[SPEEDS.findIndex((each) => each === speed.value) + by] ?? speed.value);
}

const toggle: Order = (watching) => watching.toggle();
const swapCamera: Order = ({ freeCamera }) => (freeCamera.value = !freeCamera.value);

const KEYS: Readonly<Record<string, Order>> = {
  Space: toggle,
  ArrowLeft: skip("left"),
  ArrowRight: skip("right"),
  ArrowUp: shiftSpeed(1),
  ArrowDown: shiftSpeed(-1),
  Comma: nudge(-1),
  Period: nudge(1),
  Home: ({ seek }) => seek(0),
  End: ({ seek, lastTick }) => seek(lastTick),
  KeyC: swapCamera,
};
const CAMERA_KEYS = ["KeyW", "KeyA", "KeyS", "KeyD", "KeyQ", "KeyE", "KeyR", "KeyF"];

/** By their places in the standard layout: A, Y, the shoulders and the direction pad. */
const PAD_BUTTONS = new Map<number, Order>([
  [0, toggle],
  [3, swapCamera],
  [4, skip("left")],
  [5, skip("right")],
  [12, shiftSpeed(1)],
  [13, shiftSpeed(-1)],
  [14, skip("left")],
  [15, skip("right")],
]);
const PAD = { back: 1, further: 6, nearer: 7 };

interface Steering {
  readonly right: number;
  readonly forward: number;
  readonly turn: number;
  readonly down: number;
  readonly away: number;
}

function steer(watching: Watching, { right, forward, turn, down, away }: Steering, elapsedS: number): void {
  const [reach, radians] = [PER_S.pan * elapsedS, PER_S.radians * elapsedS];
  if (right !== 0 || forward !== 0) watching.pan(right * reach, forward * reach);
  if (turn !== 0 || down !== 0) watching.look(turn * radians, down * radians);
  if (away !== 0) watching.zoom(PER_S.zoom ** (away * elapsedS));
}

function keyReader(watching: Watching, signal: AbortSignal): (elapsedS: number) => void {
  const held = new Set<string>();
  const press = (event: KeyboardEvent): void => {
    const { code, repeat, target } = event;
    const order = KEYS[code];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (CAMERA_KEYS.includes(code)) held.add(code);
    if (!order || (code === "Space" && target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    if (!repeat || (order !== toggle && order !== swapCamera)) order(watching);
  };
  addEventListener("keydown", press, { signal });
  addEventListener("keyup", ({ code }) => held.delete(code), { signal });
  addEventListener("blur", () => held.clear(), { signal });
  const axis = (plus: string, minus: string): number => Number(held.has(plus)) - Number(held.has(minus));
  return (elapsedS) => {
    const [right, forward] = [axis("KeyD", "KeyA"), axis("KeyW", "KeyS")];
    steer(watching, { right, forward, turn: axis("KeyE", "KeyQ"), down: 0, away: axis("KeyF", "KeyR") }, elapsedS);
  };
}

function padReader(watching: Watching, onUse: () => void): (elapsedS: number) => void {
  let before: readonly boolean[] | undefined;
  return (elapsedS) => {
    const pad = chosenGamepad();
    if (!pad) return;
    const held = pad.buttons.map(({ pressed }) => pressed);
    // The press that opened the viewer is no order, and the one that closes it must be over before the menu looks.
    const was = before ?? held;
    before = held;
    if (held.includes(true)) onUse();
    for (const [place, order] of PAD_BUTTONS) if (held[place] && !was[place]) order(watching);
    if (was[PAD.back] && !held[PAD.back]) watching.close();
    const [moveX = 0, moveY = 0, lookX = 0, lookY = 0] = pad.axes;
    const look = stickTilt(lookX, lookY);
    const away = Number(held[PAD.further] ?? 0) - Number(held[PAD.nearer] ?? 0);
    steer(watching, { ...stickTilt(moveX, -moveY), turn: look.right, down: look.forward, away }, elapsedS);
  };
}

/** One finger or the left button turns the camera; two fingers or another button move it; a pinch or the wheel zooms. */
function listenToDrags(surface: HTMLElement, watching: Watching, signal: AbortSignal): void {
  const fingers = new Map<number, { x: number; y: number }>();
  const spread = (): number => {
    const [a, b] = fingers.values();
    return a && b ? Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)) : 1;
  };
  const grab = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    fingers.set(pointerId, { x, y });
    surface.setPointerCapture(pointerId);
  };
  const drag = ({ pointerId, buttons, shiftKey, clientX: x, clientY: y }: PointerEvent): void => {
    const last = fingers.get(pointerId);
    if (!last) return;
    const [right, down, spreadBefore] = [x - last.x, y - last.y, spread()];
    fingers.set(pointerId, { x, y });
    const reach = PER_PIXEL.pan / fingers.size;
    if (fingers.size > 1 || buttons > 1 || shiftKey) watching.pan(-right * reach, down * reach);
    else watching.look(right * PER_PIXEL.radians, down * PER_PIXEL.radians);
    if (fingers.size > 1) watching.zoom(spreadBefore / spread());
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    watching.zoom(PER_PIXEL.zoom ** event.deltaY);
  };
  surface.addEventListener("pointerdown", grab, { signal });
  surface.addEventListener("pointermove", drag, { signal });
  for (const type of ["pointerup", "pointercancel"] as const) {
    surface.addEventListener(type, ({ pointerId }) => fingers.delete(pointerId), { signal });
  }
  surface.addEventListener("wheel", wheel, { signal, passive: false });
  surface.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}

/** Joins every device to the viewer until `signal` aborts, and gives the function to call each frame. */
export function listenToViewer(
  surface: HTMLElement,
  watching: Watching,
  onGamepad: () => void,
  signal: AbortSignal,
): (elapsedS: number) => void {
  const readers = [keyReader(watching, signal), padReader(watching, onGamepad)];
  listenToDrags(surface, watching, signal);
  return (elapsedS) => readers.forEach((read) => read(elapsedS));
}
