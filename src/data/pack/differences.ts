import { isHolder, valueAt } from "../lookup.ts";
import type { Path } from "../read/problem.ts";

export interface Difference {
  readonly path: Path;
  /** `undefined` where there is no value. */
  readonly before: unknown;
  readonly after: unknown;
}

/** Each value that differs. A list whose length differs counts as one, since its items can no longer be paired. */
export function differences(before: unknown, after: unknown, path: Path = []): Difference[] {
  const within = (step: string | number): Difference[] =>
    differences(valueAt(before, [step]), valueAt(after, [step]), [...path, step]);
  if (isHolder(before) && isHolder(after)) return Object.keys({ ...before, ...after }).flatMap(within);
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    return [...before.keys()].flatMap(within);
  }
  return before === after ? [] : [{ path, before, after }];
}
