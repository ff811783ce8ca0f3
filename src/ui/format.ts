/** `01:05` */
export function formatClock(seconds: number): string {
  const whole = Math.floor(seconds);
  return [Math.floor(whole / 60), whole % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

export function formatPercent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Health and damage are shown whole, and never as 0 while there is some. */
export function formatAmount(amount: number): string {
  return String(amount > 0 ? Math.max(1, Math.round(amount)) : 0);
}
