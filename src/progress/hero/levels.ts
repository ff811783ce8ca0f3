import type { AdventureContent } from "../../data/kinds.ts";
import { ATTRIBUTES, type Attributes } from "../../data/schemas/hero.ts";
import type { Act } from "./commands.ts";
import { NO_POINTS, type Hero } from "./hero.ts";
import { pay, valueAtLevel, type HeroTransaction, type CommandVerdict } from "./turn.ts";
import { vipOf } from "./vip.ts";

/** From this level to the next. Null at the last. */
export function expToNext(content: AdventureContent, level: number): number | null {
  return level < content.hero.caps.level_max ? valueAtLevel(content.adventure.levels.exp, level - 1) : null;
}

export function rankOf({ adventure: { levels } }: AdventureContent, level: number): string {
  return (levels.ranks.findLast((rank) => level >= rank.level) ?? levels.ranks[0])?.name ?? "";
}

export function totalOf(points: Partial<Attributes>): number {
  return ATTRIBUTES.reduce((sum, name) => sum + (points[name] ?? 0), 0);
}

export function freePoints(content: AdventureContent, hero: Hero): number {
  const earned = (hero.level - 1) * content.hero.progression.free_points_per_level;
  return Math.max(0, earned + (vipOf(content, hero)?.free_points ?? 0) - totalOf(hero.points));
}

/** The free points, each given to the attribute that is furthest behind its suggested share. */
export function suggestedPoints(content: AdventureContent, hero: Hero): Attributes {
  const weights = content.adventure.points.suggested;
  const points = { ...NO_POINTS };
  for (let left = freePoints(content, hero); left > 0; left--) {
    const claims = ATTRIBUTES.map((name) => weights[name] / (hero.points[name] + points[name] + 0.5));
    points[ATTRIBUTES[claims.indexOf(Math.max(...claims))] ?? ATTRIBUTES[0]]++;
  }
  return points;
}

export function withPoints(hero: Hero, points: Partial<Attributes>): Hero {
  const sums = { ...hero.points };
  for (const name of ATTRIBUTES) sums[name] += points[name] ?? 0;
  return { ...hero, points: sums };
}

export function spendPoints({ content, hero }: HeroTransaction, { points }: Act<"spend_points">): CommandVerdict {
  const need = totalOf(points);
  const have = freePoints(content, hero);
  if (need === 0) return { reason: "nothing_to_do" };
  if (need > have) return { reason: "too_few_points", need, have };
  hero.points = withPoints(hero, points).points;
  return undefined;
}

export function resetPrice({ adventure }: AdventureContent, hero: Hero): number {
  return adventure.points.reset_gold * hero.level;
}

export function resetPoints(turn: HeroTransaction): CommandVerdict {
  const { content, hero } = turn;
  if (totalOf(hero.points) === 0) return { reason: "nothing_to_do" };
  hero.points = { ...NO_POINTS };
  return pay(turn, { gold: resetPrice(content, hero) });
}
