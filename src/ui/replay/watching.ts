import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Label } from "../../replay/input-log.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4] as const;

/** A replay on the screen, as its controls see it. */
export interface Watching {
  readonly label: Label;
  readonly lastTick: number;
  /** The ticks that the time line marks. */
  readonly turningPoints: readonly number[];
  readonly tick: ReadonlySignal<number>;
  /** Counts the times that the replay has leapt to another moment. */
  readonly leaps: ReadonlySignal<number>;
  readonly playing: ReadonlySignal<boolean>;
  readonly speed: Signal<number>;
  readonly freeCamera: Signal<boolean>;
  /** Plays or pauses. At the end it plays from the start. */
  readonly toggle: () => void;
  readonly seek: (tick: number) => void;
  /** In radians. */
  readonly look: (right: number, down: number) => void;
  /** 1 is the distance from the camera to what it looks at. To move the camera sets it free. */
  readonly pan: (right: number, forward: number) => void;
  /** A factor above 1 takes the camera further off. */
  readonly zoom: (factor: number) => void;
  readonly close: () => void;
}
