import type { AdventureContent } from "../../data/kinds.ts";
import { find } from "../../data/lookup.ts";
import { DAY_MIN, type GameEvent } from "../../data/schemas/adventure.ts";
import { dayOf, minuteOf, momentOf, weekdayOf, type Now } from "./clock.ts";
import type { Hero } from "./hero.ts";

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

/** Also true of every earlier occurrence, and of those on a day that is spent. */
export function hasBeaten(hero: Hero, eventId: string, occurrence: number): boolean {
  return (
    occurrence <= (find(hero.beaten, eventId) ?? -Infinity) || hero.spentDays.includes(Math.floor(occurrence / DAY_MIN))
  );
}
