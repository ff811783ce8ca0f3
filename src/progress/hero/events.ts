import type { AdventureContent } from "../../data/kinds.ts";
import { find } from "../../data/lookup.ts";
import { DAY_MIN, type GameEvent } from "../../data/schemas/adventure.ts";
import { clockHold, dayOf, minuteOf, momentOf, weekdayOf, type Now } from "./clock.ts";
import type { Hero } from "./hero.ts";
import { expToNext } from "./levels.ts";

export interface Occurrence {
  readonly event: GameEvent;
  readonly startMs: number;
  readonly endMs: number;
  /** The minute of its start on the player's own clock, and so the same in every time zone. */
  readonly occurrence: number;
}

/** An event that a realm's staff may have started outside its schedule. */
export type StartedEvent = GameEvent & { readonly started?: Pick<Occurrence, "startMs" | "endMs"> };

/** The one that runs now, or else the next. */
export function nextOccurrence(event: StartedEvent, now: Now): Occurrence {
  const { started } = event;
  if (started && now.ms < started.endMs) {
    return { event, ...started, occurrence: minuteOf({ ...now, ms: started.startMs }) };
  }
  for (let day = dayOf(now); ; day++) {
    if (event.weekdays && !event.weekdays.includes(weekdayOf(day))) continue;
    for (let start = event.first_at_min; start < DAY_MIN; start += event.every_min) {
      const endMs = momentOf(day * DAY_MIN + Math.min(DAY_MIN, start + event.for_min), now);
      const occurrence = day * DAY_MIN + start;
      if (now.ms < endMs) return { event, startMs: momentOf(occurrence, now), endMs, occurrence };
    }
  }
}

/** Every event's running or next occurrence, the soonest first. */
export function scheduleAt(content: AdventureContent, now: Now): Occurrence[] {
  return Object.values(content.events)
    .map((event) => nextOccurrence(event, now))
    .sort((a, b) => a.startMs - b.startMs);
}

/** Those that run now. */
export function eventsAt(content: AdventureContent, now: Now): Occurrence[] {
  return scheduleAt(content, now).filter(({ startMs }) => startMs <= now.ms);
}

/** The next moment at which an event starts or ends. */
export function nextEventChange(content: AdventureContent, now: Now): number {
  return Math.min(...scheduleAt(content, now).map(({ startMs, endMs }) => (startMs > now.ms ? startMs : endMs)));
}

/** Also true of every earlier occurrence, and of those on a day that is spent. */
export function hasBeaten(hero: Hero, eventId: string, occurrence: number): boolean {
  return (
    occurrence <= (find(hero.beaten, eventId) ?? -Infinity) || hero.spentDays.includes(Math.floor(occurrence / DAY_MIN))
  );
}

/** Whether it has a boss who would pay this hero. */
export function hasBossFor(hero: Hero, { event, occurrence }: Occurrence, now: Now): boolean {
  return event.boss !== undefined && !clockHold(hero, now) && !hasBeaten(hero, event.id, occurrence);
}

/** Whether it has anything for this hero. Nothing pays while his clock is on hold, nor does EXP at the highest level. */
export function paysHero(content: AdventureContent, hero: Hero, running: Occurrence, now: Now): boolean {
  const { exp_factor, gold_factor, drop_factor } = running.event;
  const raisesLoot = gold_factor > 1 || drop_factor > 1 || (exp_factor > 1 && expToNext(content, hero.level) !== null);
  return hasBossFor(hero, running, now) || (raisesLoot && !clockHold(hero, now));
}
