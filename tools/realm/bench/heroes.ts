import type { AdventureContent } from "../../../src/data/kinds.ts";
import type { Hero } from "../../../src/progress/hero/hero.ts";
import { followedQuest } from "../../../src/game/adventure/guidance.ts";
import { StoryBot } from "../../../src/balance/story/story-bot.ts";

/** A hero as he is before each quest of the story, so that the bots fill every region and fight every boss. */
export function heroesAlongTheStory(content: AdventureContent): Hero[] {
  const bot = new StoryBot(content, { seed: 1, difficulty: content.game.start.difficulty });
  const heroes: Hero[] = [];
  const next = (): ReturnType<typeof followedQuest> => followedQuest(content, bot.hero, { ms: 0, offsetMin: 0 });
  for (let quest = next(); quest && !quest.daily; quest = next()) {
    heroes.push({ ...bot.hero, latestMin: null, playedDays: [] });
    if (!bot.play(quest).done) throw new Error(`The bot cannot finish ${quest.id}.`);
  }
  return heroes;
}
