/** Moments this close are one instant. */
export const SAME_TIME_S = 1e-9;

/** Health, shares of health, mana and stamina this close are equal. */
export const SAME_AMOUNT = 1e-6;

export function reached(nowS: number, momentS: number): boolean {
  return nowS >= momentS - SAME_TIME_S;
}
