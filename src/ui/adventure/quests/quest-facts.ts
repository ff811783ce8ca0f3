import type { AdventureContent } from "../../../data/kinds.ts";
import { need } from "../../../data/lookup.ts";
import type { Text } from "../../../data/schemas/fields.ts";
import type { Quest, QuestGoal } from "../../../data/schemas/quest.ts";
import type { Now } from "../../../progress/hero/clock.ts";
import type { Hero } from "../../../progress/hero/hero.ts";
import { isQuestDone, questStatus } from "../../../progress/hero/quests.ts";
import { followedQuest } from "../../../game/adventure/guidance.ts";
import { inLanguage, t } from "../../i18n.ts";

const OPEN = ["ready", "active", "offered"] as const;

export interface OpenQuest {
  readonly quest: Quest;
  readonly status: (typeof OPEN)[number];
  /** Who offers it, or who waits for it. */
  readonly npc: string;
}

/** The quests that the hero can do something about: those nearest their end first, and the story before the dailies. */
export function openQuests(content: AdventureContent, hero: Hero, now: Now): OpenQuest[] {
  const quests = Object.values(content.quests)
    .sort((a, b) => Number(a.daily) - Number(b.daily) || a.level - b.level)
    .map((quest) => ({ quest, status: questStatus(content, hero, quest, now) }));
  return OPEN.flatMap((status) =>
    quests
      .filter((each) => each.status === status)
      .map(({ quest }) => ({ quest, status, npc: status === "offered" ? quest.giver : (quest.taker ?? quest.giver) })),
  );
}

export function followedIn(content: AdventureContent, hero: Hero, now: Now): OpenQuest | undefined {
  const followed = followedQuest(content, hero, now);
  return openQuests(content, hero, now).find(({ quest }) => quest === followed);
}

export function storyProgress(content: AdventureContent, hero: Hero): { done: number; all: number } {
  const story = Object.values(content.quests).filter(({ daily }) => !daily);
  return { done: story.filter(({ id }) => isQuestDone(hero, id)).length, all: story.length };
}

function targetOf(content: AdventureContent, goal: QuestGoal): Text | undefined {
  const regions = Object.values(content.regions);
  switch (goal.kind) {
    case "kill":
      return need(content.cards, goal.card).name;
    case "collect":
      return need(content.items, goal.item).name;
    case "reach":
      return regions.flatMap(({ places }) => places).find(({ id }) => id === goal.place)?.name;
    case "survive":
      return regions.flatMap(({ set_pieces }) => set_pieces).find(({ id }) => id === goal.set_piece)?.hint;
    case "boss": {
      const { gate } = need(content.regions, goal.region);
      const [boss] = gate ? need(content.encounters, gate.encounter).enemies : [];
      return boss && need(content.cards, boss.card).name;
    }
  }
}

export function goalText(content: AdventureContent, goal: QuestGoal): string {
  const target = targetOf(content, goal);
  return t(`adventure.goal.${goal.kind}`, { name: target ? inLanguage(target) : "" });
}
