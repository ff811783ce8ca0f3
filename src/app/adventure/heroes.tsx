// The adventure's wiring in the page, loaded when it is opened. Start here, with the list of heroes that leads into
// it.
import { adventureContent as content } from "virtual:adventure";
import { newHero, type Hero } from "../../progress/hero/hero.ts";
import { addHero, heroIn, readHeroes, removeHero, removeUnreadable } from "../../game/save/heroes.ts";
import { Heroes, type HeroRoster } from "../../ui/adventure/heroes/heroes.tsx";
import { newSeed } from "../rooms.ts";
import { askToPersist } from "../saves.ts";
import { forgetAdventure, loadAdventure, playLocalHero, type StoredAdventure } from "./local-hero.tsx";
import type { GamePage } from "../parts.ts";

/** Shows the heroes of this device over the start screen. */
export function openHeroes(page: GamePage): void {
  const { model, store, fights } = page;
  const begin = (hero: Hero, isNew: boolean, stored?: StoredAdventure): void => {
    void askToPersist(model);
    playLocalHero(page, hero, isNew, stored);
  };
  const resume = async (hero: Hero | undefined): Promise<void> => {
    if (!hero) return;
    const stored = await loadAdventure(fights, hero);
    // A second tap has been quicker, or the dialog has been closed.
    if (model.adventure.value || model.overlay.value?.name !== "heroes") return;
    const latest = heroIn(model.save.value, hero.id);
    if (latest === hero) begin(hero, false, stored);
    else await resume(latest);
  };
  const roster: HeroRoster = {
    read: () => readHeroes(model.save.value),
    create(name, team) {
      // A second tap may come before the dialog is gone.
      if (model.adventure.value) return;
      const seed = newSeed();
      const hero = newHero(content, { id: `${Date.now().toString(36)}-${seed.toString(36)}`, name, team, seed });
      void store.update((save) => addHero(save, hero));
      begin(hero, true);
    },
    play: (heroId) => void resume(heroIn(model.save.value, heroId)),
    remove(heroId) {
      void store.update((save) => removeHero(save, heroId));
      forgetAdventure(fights, heroId);
    },
    discard: (hero) => void store.update((save) => removeUnreadable(save, hero)),
  };
  // The player may have gone into a room while this was being fetched.
  if (model.screen.value.name === "start")
    model.overlay.value = { name: "heroes", view: <Heroes {...{ model, content, roster }} /> };
}
