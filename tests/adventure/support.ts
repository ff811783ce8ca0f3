import { newHero } from "../../src/progress/hero/hero.ts";
import { createAdventure } from "../../src/game/adventure/adventure.ts";
import { NO_ASSISTS } from "../../src/game/room.ts";
import { memoryHeroStore } from "../../src/balance/story/story-bot.ts";
import { IDLE } from "../../src/world/command.ts";
import { levelOf } from "../../src/world/level/level.ts";
import { onFloor } from "../../src/world/level/surface.ts";
import { content } from "../support/content.ts";

/** A Monday morning with no event running. */
export const MORNING = { ms: Date.UTC(2027, 0, 4, 9, 40), offsetMin: 0 };
export const OPTIONS = { difficulty: "normal", assists: NO_ASSISTS };

/** A hero who has done all that `quest` waits for, and has taken it on in `region`. */
export function heroAt(quest, region, more = {}) {
  const before = new Set(content.quests[quest].after);
  for (const id of before) for (const earlier of content.quests[id].after) before.add(earlier);
  const changes = [...before].reverse().flatMap((id) => content.quests[id].changes);
  return {
    level: content.quests[quest].level,
    region,
    done: Object.fromEntries([...before].map((id) => [id, 0])),
    stages: Object.fromEntries(changes.map(({ region, stage }) => [region, stage])),
    active: [{ quest, counts: {} }],
    ...more,
  };
}

/** An adventure in memory. `log` gathers its news. */
export function begin(traits = {}, { clock = { now: MORNING }, with: edited = content } = {}) {
  const hero = { ...newHero(edited, { id: "h", name: "سلمى", team: "mario", seed: 7 }), ...traits };
  const heroStore = memoryHeroStore(edited, hero, () => clock.now);
  const adventure = createAdventure(edited, heroStore, OPTIONS);
  const log = [];
  const game = {
    adventure,
    heroStore,
    log,
    get me() {
      return adventure.world.state.fighters[0];
    },
    /** Gives the order, and returns the news of it. */
    order(order) {
      log.push(...adventure.takeNews());
      adventure.order(order);
      const news = adventure.takeNews();
      log.push(...news);
      return news;
    },
    /** Steps until `isDone`, and tells whether it came. */
    run(seconds, isDone = () => false, command = {}) {
      for (let step = 0; step < seconds * 60 && !isDone(); step++) {
        adventure.step({ ...IDLE, ...command });
        log.push(...adventure.takeNews());
      }
      return Boolean(isDone());
    },
    heard: (type, more = {}) =>
      log.some((each) => each.type === type && Object.entries(more).every(([key, value]) => each[key] === value)),
    walkTo(key, region = adventure.world.region.id) {
      game.order({ type: "walk_to_spot", region, key });
      return game.run(120, () => !adventure.walk);
    },
    place: (at) => Object.assign(game.me, onFloor(levelOf(adventure.world), at)),
  };
  return game;
}

export const refusalIn = (news) => news.find(({ type }) => type === "refused")?.refusal;
