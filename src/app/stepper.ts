import { STEP_S } from "../world/time.ts";

/** A frame that took longer, such as the first after a hidden tab, is not caught up with. */
export const LONGEST_FRAME_S = 0.2;

/** Turns the screen's uneven frames into the world's even steps. */
export class Stepper {
  #owedS = 0;

  /** How far the picture is from the step before last to the last, 0..1. */
  get blend(): number {
    return this.#owedS / STEP_S;
  }

  stepsFor(elapsedS: number): number {
    this.#owedS += Math.min(elapsedS, LONGEST_FRAME_S);
    const steps = Math.floor(this.#owedS / STEP_S);
    this.#owedS -= steps * STEP_S;
    return steps;
  }
}
