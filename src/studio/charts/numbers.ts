const FORMATS = new Map<number, Intl.NumberFormat>();

/** `12,345.68`: Western digits in both languages, as in the game, with no more decimals than it needs. */
export function formatNumber(value: number, decimals = 2): string {
  const format = FORMATS.get(decimals) ?? new Intl.NumberFormat("en", { maximumFractionDigits: decimals });
  FORMATS.set(decimals, format);
  return format
    .format(value)
    .replace(/^-(?=0$)/, "")
    .replace("-", "−");
}
