import type { LocalTime } from "../../combat/variants.ts";
import { DAY_MIN } from "../../data/schemas/adventure.ts";
import type { Hero } from "./hero.ts";

export interface Now {
  readonly ms: number;
  /** Minutes east of UTC. */
  readonly offsetMin: number;
}

export const MINUTE_MS = 60_000;
/** A clock that is put right by this little has not been set back. */
const DRIFT_MIN = 5;
/** The first of January 1970 was a Thursday. */
const FIRST_WEEKDAY = 4;

/** Minutes since 1970 on the player's own clock. Schedules go by it, so a change of time zone is a change of the clock. */
export function minuteOf({ ms, offsetMin }: Now): number {
  return Math.floor(ms / MINUTE_MS + offsetMin);
}

/** The moment at which the player's clock shows this minute. */
export function momentOf(minute: number, { offsetMin }: Now): number {
  return (minute - offsetMin) * MINUTE_MS;
}

export function dayOf(now: Now): number {
  return Math.floor(minuteOf(now) / DAY_MIN);
}

export function weekdayOf(day: number): number {
  return (((day + FIRST_WEEKDAY) % 7) + 7) % 7;
}

export function localTimeOf(now: Now): LocalTime {
  const day = dayOf(now);
  return { weekday: weekdayOf(day), hour: (minuteOf(now) - day * DAY_MIN) / 60 };
}

/** Why all that goes by the clock is on hold, and until when. */
export interface ClockHold {
  /** `behind`: the clock has shown a later time. `spent`: this day was played before the clock was put right. */
  readonly cause: "behind" | "spent";
  readonly untilMs: number;
}

export function clockHold({ latestMin, spentDays }: Hero, now: Now): ClockHold | null {
  if (latestMin !== null && minuteOf(now) < latestMin - DRIFT_MIN) {
    return { cause: "behind", untilMs: momentOf(latestMin, now) };
  }
  let day = dayOf(now);
  for (const spent = new Set(spentDays); spent.has(day);) day++;
  return day === dayOf(now) ? null : { cause: "spent", untilMs: momentOf(day * DAY_MIN, now) };
}

/** Whether something that is given once a day, and was last given on `lastDay`, is due. */
export function isDue(hero: Hero, lastDay: number | null, now: Now): boolean {
  return !clockHold(hero, now) && (lastDay === null || lastDay < dayOf(now));
}

export function latestDayOf({ latestMin }: Hero, now: Now): number {
  return Math.max(dayOf(now), Math.floor((latestMin ?? -Infinity) / DAY_MIN));
}

/** Whether `reset_clock` would help: it gives up today, so not when the hold ends by tomorrow anyway. */
export function canResetClock(hero: Hero, now: Now): boolean {
  return latestDayOf(hero, now) > dayOf(now) + 1;
}

export function noteTime(hero: Hero, now: Now): void {
  hero.latestMin = Math.max(minuteOf(now), hero.latestMin ?? -Infinity);
  if (!hero.playedDays.includes(dayOf(now))) hero.playedDays.push(dayOf(now));
}
