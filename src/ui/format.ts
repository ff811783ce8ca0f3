import { clamp } from "../combat/exact-math.ts";
import { SAME_AMOUNT } from "../combat/tolerance.ts";

/** `01:05` */
export function formatClock(seconds: number): string {
  const whole = Math.floor(seconds);
  return [Math.floor(whole / 60), whole % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

/** The time that a fight took. It is rounded up, so a time that missed its goal never reads the same as the goal. */
export function formatFightTime(seconds: number): string {
  return formatClock(Math.ceil(seconds));
}

/** Only nothing is shown as 0%, and only the whole as 100%. */
export function formatPercent(share: number): string {
  const percent = Math.round(share * 100);
  const isPart = share > SAME_AMOUNT && share < 1 - SAME_AMOUNT;
  return `${isPart ? clamp(percent, 1, 99) : percent}%`;
}

/** Health and damage are shown whole, and never as 0 while there is some. */
export function formatAmount(amount: number): string {
  return String(amount > 0 ? Math.max(1, Math.round(amount)) : 0);
}
