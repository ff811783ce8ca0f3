import { SAME_TIME_S } from "../combat/tolerance.ts";

/** The live world counts time in whole steps; adding up sixtieths would drift. */
export const STEPS_PER_S = 60;
export const STEP_S = 1 / STEPS_PER_S;

export function toSteps(seconds: number): number {
  return Math.round(seconds * STEPS_PER_S);
}

export function toSeconds(steps: number): number {
  return steps / STEPS_PER_S;
}

/** The step in which an exact time falls. */
export function tickOf(timeS: number): number {
  return Math.ceil((timeS - SAME_TIME_S) * STEPS_PER_S);
}
