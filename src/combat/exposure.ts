import type { Card } from "../data/schemas/card.ts";

/** What the side that a blow comes from, and an open core, do to it. */
export interface Exposure {
  blocked: boolean;
  weakPoint: boolean;
  factor: number;
}

/** `facing` is 1 for a blow from straight ahead and −1 for one from behind. Two weak points do not multiply. */
export function exposureOf(
  { guard, back, core }: Card,
  facing: number,
  guarding: boolean,
  coreOpen: boolean,
): Exposure {
  const blocked = guarding && guard !== undefined && facing > guard.min_dot;
  const weak = Math.max(core && coreOpen ? core.factor : 1, back && facing < back.max_dot ? back.factor : 1);
  return { blocked, weakPoint: weak > 1, factor: weak * (blocked ? 1 - guard.mitigate : 1) };
}
