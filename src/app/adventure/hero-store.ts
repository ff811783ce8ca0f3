import type { AdventureContent } from "../../data/kinds.ts";
import type { Applied } from "../../progress/hero/apply.ts";
import type { Now } from "../../progress/hero/clock.ts";
import type { Hero } from "../../progress/hero/hero.ts";
import type { HeroStore } from "../../game/adventure/contract.ts";
import { applyToHero, heroIn } from "../../game/save/heroes.ts";
import type { Save } from "../../game/save/save.ts";
import type { SaveStore } from "../../storage/save-store.ts";

export function deviceNow(): Now {
  const date = new Date();
  return { ms: date.getTime(), offsetMin: -date.getTimezoneOffset() };
}

/**
 * Keeps one hero in the device's save, which `current` reads. The store gets the command and not its outcome, and
 * judges it again on the newest stored hero: what another tab has spent or handed in is then refused, not repeated.
 *
 * A kill or a find is stored only once `worldStored` resolves. Otherwise a page that died between the two writes would
 * come back with the pay in the save and the enemy still alive, to be paid for again.
 */
export function saveHeroStore(
  content: AdventureContent,
  store: SaveStore,
  current: () => Save,
  first: Hero,
  worldStored?: () => Promise<void>,
): HeroStore {
  let kept = first;
  return {
    hero: () => (kept = heroIn(current(), first.id) ?? kept),
    now: deviceNow,
    apply(command) {
      const now = deviceNow();
      // The command is judged here first, and that verdict stands for as long as the heroes are the same.
      let last: { before: Save["heroes"]; after: Save["heroes"]; applied: Applied } | undefined;
      const judge = (save: Save): NonNullable<typeof last> => {
        if (last?.before === save.heroes) return last;
        const { save: next, applied } = applyToHero(content, save, first.id, command, now);
        return (last = { before: save.heroes, after: next.heroes, applied });
      };
      const { applied } = judge(current());
      if (!applied.ok) return applied;
      const notBefore = command.type === "kill" || command.type === "find" ? worldStored?.() : undefined;
      void store.update((save) => ({ ...save, heroes: judge(save).after }), notBefore);
      return applied;
    },
  };
}
