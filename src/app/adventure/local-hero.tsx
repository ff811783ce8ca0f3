import { adventureContent as content } from "virtual:adventure";
import type { Hero } from "../../progress/hero/hero.ts";
import { createAdventure } from "../../game/adventure/adventure.ts";
import { heroIn } from "../../game/save/heroes.ts";
import { AdventureScreens } from "../../ui/adventure/adventure-screens.tsx";
import { difficultyOf } from "../../ui/adventure/dialogs/pause.tsx";
import { heroColourOf } from "../../ui/adventure/heroes/portrait.tsx";
import { t } from "../../ui/i18n.ts";
import { notify } from "../../ui/model.ts";
import { deviceNow, saveHeroStore } from "./hero-store.ts";
import { AdventureDriver } from "./driver.ts";
import { showAdventure, type GamePage } from "./show.ts";

/** Plays a hero of the save until the player goes back to the start screen. */
export function playLocalHero(page: GamePage, hero: Hero, isNew: boolean): void {
  const { model, store, actions, controls, readout } = page;
  const heroStore = saveHeroStore(content, store, () => model.save.peek(), hero);
  // Read as each region or fight begins.
  const adventure = createAdventure(content, heroStore, {
    get difficulty() {
      return difficultyOf(content, model.save.peek());
    },
    get assists() {
      return model.save.peek().settings.assists;
    },
  });
  const driver = new AdventureDriver(adventure, page, deviceNow);
  const { viewModel } = driver;
  const view = <AdventureScreens {...{ viewModel, model, actions, controls, readout }} />;
  const adventureUi = { view, colour: heroColourOf(content, hero) };
  const stopReading = model.save.subscribe(() => {
    // After the change that is being made, so that its news and its hero are read together.
    queueMicrotask(() => {
      if (model.adventure.value !== adventureUi) return;
      if (heroIn(model.save.value, hero.id)) viewModel.read();
      else {
        actions.goHome();
        notify(model, { text: () => t("adventure.gone"), tone: "warning" });
      }
    });
  });
  if (isNew) viewModel.open({ name: "opening" });
  showAdventure(page, driver, adventureUi, stopReading);
}
