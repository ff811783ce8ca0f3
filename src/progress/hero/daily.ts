import type { AdventureContent } from "../../data/kinds.ts";
import { canResetClock, clockHold, dayOf, isDue, minuteOf, type Now } from "./clock.ts";
import { grant, grantVipPoints, NO_GOODS } from "./grant.ts";
import type { Hero } from "./hero.ts";
import type { HeroTransaction, CommandVerdict } from "./turn.ts";

export function refuseUnlessDue({ hero, now }: HeroTransaction, lastDay: number | null): CommandVerdict {
  if (isDue(hero, lastDay, now)) return undefined;
  const hold = clockHold(hero, now);
  return hold ? { reason: "clock", ...hold } : { reason: "already_today" };
}

export function canCheckIn(hero: Hero, now: Now): boolean {
  return isDue(hero, hero.checkInDay, now);
}

export function checkIn(turn: HeroTransaction): CommandVerdict {
  const { content, hero, now } = turn;
  const refusal = refuseUnlessDue(turn, hero.checkInDay);
  if (refusal) return refusal;
  hero.checkInDay = dayOf(now);
  grantVipPoints(turn, content.adventure.vip.points_a_day);
  return undefined;
}

export function canClaimGift(hero: Hero, now: Now): boolean {
  return isDue(hero, hero.giftDay, now);
}

/** The place in `gifts` of the one that comes next. */
export function nextGift({ adventure }: AdventureContent, hero: Hero): number {
  return hero.gifts % adventure.gifts.length;
}

export function claimGift(turn: HeroTransaction): CommandVerdict {
  const { content, hero, now } = turn;
  const refusal = refuseUnlessDue(turn, hero.giftDay);
  if (refusal) return refusal;
  grant(turn, content.adventure.gifts[nextGift(content, hero)] ?? NO_GOODS, "gift");
  hero.gifts++;
  hero.giftDay = dayOf(now);
  return undefined;
}

/** The way out for a clock that once ran far ahead: time goes on from now, and skips every day that was played. */
export function resetClock({ hero, now }: HeroTransaction): CommandVerdict {
  if (!canResetClock(hero, now)) return { reason: "nothing_to_do" };
  const today = dayOf(now);
  hero.spentDays = [...new Set([today, ...hero.playedDays.filter((day) => day > today)])];
  hero.latestMin = minuteOf(now);
  hero.checkInDay = today;
  hero.giftDay = today;
  hero.done = Object.fromEntries(Object.entries(hero.done).map(([quest, day]) => [quest, Math.min(day, today)]));
  hero.beaten = {};
  return undefined;
}
