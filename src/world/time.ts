/** The live world counts time in whole steps; adding up sixtieths would drift. */
export const STEPS_PER_S = 60;
export const STEP_S = 1 / STEPS_PER_S;

export function toSteps(seconds: number): number {
  return Math.round(seconds * STEPS_PER_S);
}

export function toSeconds(steps: number): number {
  return steps / STEPS_PER_S;
}
