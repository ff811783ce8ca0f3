import { language } from "../../i18n.ts";

/** `12,500`, with at most this many decimals. */
export function formatFigure(value: number, decimals = 0): string {
  return value.toLocaleString("en", { maximumFractionDigits: decimals });
}

/** A point of agility is a fraction of a percent, which whole percents would hide. */
export function formatFinePercent(share: number): string {
  return `${formatFigure(share * 100, 1)}%`;
}

/** On the device's own clock. */
export function formatMoment(ms: number, parts: Intl.DateTimeFormatOptions): string {
  return new Date(ms).toLocaleString(language.value, { ...parts, numberingSystem: "latn", calendar: "gregory" });
}
