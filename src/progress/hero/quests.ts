import { resolveVariant, timeOfDayAt } from "../../combat/variants.ts";
import type { Context } from "../../data/context.ts";
import type { AdventureContent } from "../../data/kinds.ts";
import { find } from "../../data/lookup.ts";
import { STAGES, type RegionStage } from "../../data/schemas/level.ts";
import type { Quest, QuestGoal } from "../../data/schemas/quest.ts";
import { heldOf } from "./bag.ts";
import { isDue, localTimeOf, type Now } from "./clock.ts";
import type { Hero } from "./hero.ts";

export type QuestStatus = "locked" | "offered" | "active" | "ready" | "done";

export interface GoalProgress {
  readonly goal: QuestGoal;
  readonly have: number;
  readonly need: number;
}

/** A count is kept under what it counts and not under its place, so that a designer may reorder a quest's goals. */
export function goalKey(goal: QuestGoal): string {
  switch (goal.kind) {
    case "kill":
      return `kill:${goal.card}`;
    case "collect":
      return `collect:${goal.item}`;
    case "reach":
      return `reach:${goal.place}`;
    case "survive":
      return `survive:${goal.set_piece}`;
    case "boss":
      return `boss:${goal.region}`;
  }
}

/** A daily quest is done from its first hand-in on. */
export function isQuestDone(hero: Hero, questId: string): boolean {
  return find(hero.done, questId) !== undefined;
}

export function isChestOpen(hero: Hero, chestId: string): boolean {
  return hero.chests.includes(chestId);
}

/** In the order taken. One that the content no longer has is kept in the hero, and left out here. */
export function activeQuests(content: AdventureContent, hero: Hero): Quest[] {
  return hero.active.flatMap(({ quest }) => find(content.quests, quest) ?? []);
}

export function goalsOf(_content: AdventureContent, hero: Hero, quest: Quest): GoalProgress[] {
  const counts = hero.active.find((taken) => taken.quest === quest.id)?.counts ?? {};
  return quest.goals.map((goal) => {
    const need = "count" in goal ? goal.count : 1;
    const have = goal.kind === "collect" ? heldOf(hero, goal.item) : (find(counts, goalKey(goal)) ?? 0);
    return { goal, have: Math.min(have, need), need };
  });
}

export function questStatus(content: AdventureContent, hero: Hero, quest: Quest, now: Now): QuestStatus {
  if (hero.active.some((taken) => taken.quest === quest.id)) {
    return goalsOf(content, hero, quest).every(({ have, need }) => have >= need) ? "ready" : "active";
  }
  const doneDay = find(hero.done, quest.id) ?? null;
  if (doneDay === null && !quest.after.every((id) => isQuestDone(hero, id))) return "locked";
  if (!quest.daily) return doneDay === null ? "offered" : "done";
  if (isDue(hero, doneDay, now)) return "offered";
  return doneDay === null ? "locked" : "done";
}

/** How many of an item the active quests ask for in all, and the first of them that does. */
export function questNeed(
  content: AdventureContent,
  hero: Hero,
  itemId: string,
): { quest: string; count: number } | null {
  const asks = activeQuests(content, hero).flatMap(({ id, goals }) =>
    goals.flatMap((goal) => (goal.kind === "collect" && goal.item === itemId ? [{ id, count: goal.count }] : [])),
  );
  return asks[0] ? { quest: asks[0].id, count: asks.reduce((sum, { count }) => sum + count, 0) } : null;
}

/** How many more of an item the active quests ask for. */
export function lackOf(content: AdventureContent, hero: Hero, itemId: string): number {
  return Math.max(0, (questNeed(content, hero, itemId)?.count ?? 0) - heldOf(hero, itemId));
}

export function isLater(stage: RegionStage, than: RegionStage): boolean {
  return STAGES.indexOf(stage) > STAGES.indexOf(than);
}

export function stageOf(content: AdventureContent, hero: Hero, regionId: string): RegionStage {
  const starts = find(content.regions, regionId)?.starts ?? STAGES[0];
  const reached = find(hero.stages, regionId) ?? starts;
  return isLater(reached, starts) ? reached : starts;
}

/** What the runes of a region's gate show. */
export function gateContext(
  content: AdventureContent,
  hero: Hero,
  regionId: string,
  cursed: boolean,
  now: Now,
): Context {
  const stage = stageOf(content, hero, regionId);
  const liberated = stage === "liberated";
  return resolveVariant(content.resolver, {
    time_of_day: timeOfDayAt(content.resolver.clock, localTimeOf(now)),
    region_state: liberated ? "intact" : stage,
    mode: cursed ? "cursed" : "normal",
    liberated,
  }).context;
}
