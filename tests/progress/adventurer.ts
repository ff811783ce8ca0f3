import { applyCommand } from "../../src/progress/hero/apply.ts";
import { newHero } from "../../src/progress/hero/hero.ts";
import { content } from "../support/content.ts";

export const MINUTE = 60_000;
export const DAY = 1440 * MINUTE;
/** A Monday at 10:20, when no event runs. */
export const MONDAY = { ms: Date.UTC(2026, 0, 5, 10, 20), offsetMin: 0 };
export const later = (ms, offsetMin = 0) => ({ ms: MONDAY.ms + ms, offsetMin });
export const stack = (item, count = 1, plus = 0) => ({ item, plus, count });

export const heroWith = (more = {}) => ({
  ...newHero(content, { id: "h", name: "Layla", team: "mario", seed: 1 }),
  ...more,
});

/** A hero who is played command by command. `does` throws on a refusal, and `refuses` gives its reason. */
export function playing(more = {}, rules = content) {
  const player = {
    hero: heroWith(more),
    now: MONDAY,
    does(type, fields = {}) {
      const applied = applyCommand(rules, player.hero, { type, ...fields }, player.now);
      if (!applied.ok) throw new Error(`${type}: ${JSON.stringify(applied.refusal)}`);
      player.hero = applied.hero;
      return applied.news;
    },
    refuses: (type, fields = {}) => applyCommand(rules, player.hero, { type, ...fields }, player.now).refusal?.reason,
  };
  return player;
}
