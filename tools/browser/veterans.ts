import type { AdventureContent } from "../../src/data/kinds.ts";
import { need } from "../../src/data/lookup.ts";
import type { Quest } from "../../src/data/schemas/quest.ts";
import { newHero, type Hero } from "../../src/progress/hero/hero.ts";
import { suggestedPoints, withPoints } from "../../src/progress/hero/levels.ts";

function storyBefore(content: AdventureContent, quest: Quest): Quest[] {
  const earlier = quest.after.map((id) => need(content.quests, id));
  return [...new Set(earlier.flatMap((each) => [...storyBefore(content, each), each]))];
}

/** A hero who has just taken this quest, and stands in this region with the story's gear so far. */
export function veteran(content: AdventureContent, questId: string, region: string, name: string): Hero {
  const quest = need(content.quests, questId);
  const story = storyBefore(content, quest);
  const teams = Object.keys(content.teams);
  const hero = newHero(content, { id: questId, name, team: teams[story.length % teams.length] ?? "", seed: 1 });
  for (const { id, changes, rewards } of story) {
    hero.done[id] = 0;
    hero.purse.gold += rewards.gold;
    for (const change of changes) hero.stages[change.region] = change.stage;
    for (const { item, count } of rewards.items) {
      const slot = need(content.items, item).wear?.slot;
      const stack = hero.bag.find((each) => each.item === item);
      if (slot) hero.worn[slot] = { item, plus: 0 };
      else if (stack) stack.count += count;
      else hero.bag.push({ item, plus: 0, count });
    }
  }
  const grown = { ...hero, region, level: quest.level, tracked: questId, active: [{ quest: questId, counts: {} }] };
  return withPoints(grown, suggestedPoints(content, grown));
}
