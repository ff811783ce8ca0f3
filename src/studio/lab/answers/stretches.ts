import type { BreakEvenVerdict } from "./turn.ts";

export interface Stretch {
  readonly state: BreakEvenVerdict["state"];
  readonly from: number;
  readonly to: number;
}

/** The runs of neighbouring values that end alike. */
export function stretchesOf(
  values: readonly number[],
  verdicts: readonly Pick<BreakEvenVerdict, "state">[],
): Stretch[] {
  const stretches: Stretch[] = [];
  for (const [index, { state }] of verdicts.entries()) {
    const to = values[index] ?? NaN;
    const from = stretches.at(-1)?.state === state ? stretches.pop()?.from : undefined;
    stretches.push({ state, from: from ?? to, to });
  }
  return stretches;
}

export function nearestIndex(values: readonly number[], wanted: number): number {
  const gaps = values.map((value) => Math.abs(value - wanted));
  return gaps.indexOf(Math.min(...gaps));
}
