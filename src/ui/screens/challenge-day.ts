import { dailySeed, dayOfSeed } from "../../game/entry.ts";
import { currentMinute } from "../clock.ts";
import { language, t } from "../i18n.ts";

const DAY_AND_MONTH = { day: "numeric", month: "long", numberingSystem: "latn" } as const;

/** The seed of a run that begins now. A component that asks is redrawn at midnight. */
export function todaysSeed(): number {
  return dailySeed(new Date(currentMinute.value));
}

export function dayName(seed: number): string {
  return dayOfSeed(seed).toLocaleDateString(language.value, DAY_AND_MONTH);
}

/** A run counts for the day on which it was sealed, which may be over. */
export function bestOfDayLabel(seed: number): string {
  return seed === todaysSeed() ? t("challenges.bestToday") : t("challenges.bestOn", { day: dayName(seed) });
}
