import { find } from "../../../data/lookup.ts";
import type { Text } from "../../../data/schemas/fields.ts";
import { inLanguage, language } from "../../i18n.ts";

/** `12,500`, with at most this many decimals. */
export function formatFigure(value: number, decimals = 0): string {
  return value.toLocaleString("en", { maximumFractionDigits: decimals });
}

/** A point of agility is a fraction of a percent, which whole percents would hide. */
export function formatFinePercent(share: number): string {
  return `${formatFigure(share * 100, 1)}%`;
}

/** What the content no longer has is shown by its id. */
export function nameIn(records: Readonly<Record<string, { name: Text }>>, id: string): string {
  const record = find(records, id);
  return record ? inLanguage(record.name) : id;
}

/** On the device's own clock. */
export function formatMoment(ms: number, parts: Intl.DateTimeFormatOptions): string {
  return new Date(ms).toLocaleString(language.value, { ...parts, numberingSystem: "latn", calendar: "gregory" });
}
