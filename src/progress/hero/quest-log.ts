import { find } from "../../data/lookup.ts";
import type { QuestGoal } from "../../data/schemas/quest.ts";
import { useUp } from "./bag.ts";
import { latestDayOf } from "./clock.ts";
import type { Act } from "./commands.ts";
import { refuseUnlessDue } from "./daily.ts";
import { grant, grantVipPoints } from "./grant.ts";
import type { Hero } from "./hero.ts";
import { activeQuests, goalKey, goalsOf, isLater, isQuestDone, questStatus, stageOf } from "./quests.ts";
import type { HeroTransaction, CommandVerdict } from "./turn.ts";

function isActive(hero: Hero, questId: string): boolean {
  return hero.active.some(({ quest }) => quest === questId);
}

function strikeOff({ content, hero }: HeroTransaction, questId: string): void {
  hero.active = hero.active.filter(({ quest }) => quest !== questId);
  if (hero.tracked === questId) hero.tracked = activeQuests(content, hero)[0]?.id ?? null;
}

export function accept(turn: HeroTransaction, { quest: id }: Act<"accept">): CommandVerdict {
  const { content, hero, now, news } = turn;
  const quest = find(content.quests, id);
  if (!quest) return { reason: "unknown", id };
  if (questStatus(content, hero, quest, now) !== "offered") {
    const first = quest.after.find((earlier) => !isQuestDone(hero, earlier));
    if (first !== undefined) return { reason: "quest_first", quest: first };
    const waits = quest.daily && !isActive(hero, id) ? refuseUnlessDue(turn, find(hero.done, id) ?? null) : undefined;
    return waits ?? { reason: "quest_not_offered", quest: id };
  }
  hero.active.push({ quest: id, counts: {} });
  hero.tracked = id;
  news.push({ type: "quest_accepted", quest: id });
  return undefined;
}

export function handIn(turn: HeroTransaction, { quest: id }: Act<"hand_in">): CommandVerdict {
  const { content, hero, now, news } = turn;
  const quest = find(content.quests, id);
  if (!quest) return { reason: "unknown", id };
  if (!isActive(hero, id)) return { reason: "quest_not_active", quest: id };
  if (questStatus(content, hero, quest, now) !== "ready") return { reason: "quest_not_ready", quest: id };
  for (const goal of quest.goals) {
    const refusal = goal.kind === "collect" ? useUp(turn, goal.item, goal.count) : undefined;
    if (refusal) return refusal;
  }
  strikeOff(turn, id);
  hero.done[id] = latestDayOf(hero, now);
  news.push({ type: "quest_done", quest: id });
  grant(turn, quest.rewards, "quest");
  if (quest.daily) grantVipPoints(turn, content.adventure.vip.points_a_daily);
  for (const { region, stage } of quest.changes) {
    if (!isLater(stage, stageOf(content, hero, region))) continue;
    hero.stages[region] = stage;
    news.push({ type: "stage", region, stage });
  }
  return undefined;
}

/** What was collected stays in the bag. */
export function abandon(turn: HeroTransaction, { quest }: Act<"abandon">): CommandVerdict {
  if (!isActive(turn.hero, quest)) return { reason: "quest_not_active", quest };
  strikeOff(turn, quest);
  return undefined;
}

export function track({ hero }: HeroTransaction, { quest }: Act<"track">): CommandVerdict {
  if (quest !== null && !isActive(hero, quest)) return { reason: "quest_not_active", quest };
  hero.tracked = quest;
  return undefined;
}

/** Counts one deed for every active quest that still has such a goal. */
export function advance({ content, hero }: HeroTransaction, deed: QuestGoal): void {
  const key = goalKey(deed);
  for (const { quest: id, counts } of hero.active) {
    const quest = find(content.quests, id);
    const open =
      quest && goalsOf(content, hero, quest).some(({ goal, have, need }) => goalKey(goal) === key && have < need);
    if (open) counts[key] = (find(counts, key) ?? 0) + 1;
  }
}

/** Tells of each goal that has moved on since `before`, whatever moved it: an item may come from anywhere. */
export function reportGoals({ content, hero, now, news }: HeroTransaction, before: Hero): void {
  for (const quest of activeQuests(content, hero)) {
    const earlier = goalsOf(content, before, quest);
    goalsOf(content, hero, quest).forEach(({ have, need }, index) => {
      if (have > (earlier[index]?.have ?? 0)) news.push({ type: "goal", quest: quest.id, index, have, need });
    });
    const isReady = (one: Hero): boolean => questStatus(content, one, quest, now) === "ready";
    if (isReady(hero) && !isReady(before)) news.push({ type: "quest_ready", quest: quest.id });
  }
}
