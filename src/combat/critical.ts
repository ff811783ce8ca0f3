import type { Card } from "../data/schemas/card.ts";
import { SAME_AMOUNT } from "./tolerance.ts";

/** Adds one hit to the attacker's meter. The hit that fills it is critical, so nothing is rolled. */
export function fillsCriticalMeter(attacker: { readonly card: Card; criticalMeter: number }, extraShare = 0): boolean {
  attacker.criticalMeter += Math.min(1, (attacker.card.critical?.share ?? 0) + extraShare);
  if (attacker.criticalMeter < 1 - SAME_AMOUNT) return false;
  attacker.criticalMeter -= 1;
  return true;
}
