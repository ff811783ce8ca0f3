import type { Phase } from "../data/schemas/move.ts";
import { SAME_AMOUNT } from "./tolerance.ts";

export function isLowEnoughFor(belowHp: number, hpShare: number): boolean {
  return hpShare <= belowHp + SAME_AMOUNT;
}

/** The index of the phase that this share of health falls in. */
export function phaseAt(phases: readonly Phase[], hpShare: number): number {
  return Math.max(
    0,
    phases.findLastIndex((phase) => isLowEnoughFor(phase.below_hp, hpShare)),
  );
}
