import { batch, effect, untracked } from "@preact/signals";
import { adventureContent as content } from "virtual:adventure";
import { clockHold } from "../../progress/hero/clock.ts";
import { canCheckIn } from "../../progress/hero/daily.ts";
import type { Hero } from "../../progress/hero/hero.ts";
import { createAdventure } from "../../session/adventure/adventure.ts";
import { heroIn } from "../../session/heroes.ts";
import type { SaveStore } from "../../storage/save-store.ts";
import { AdventureScreens } from "../../ui/adventure/adventure-screens.tsx";
import { difficultyOf } from "../../ui/adventure/dialogs/pause.tsx";
import { colourOf } from "../../ui/adventure/portrait.tsx";
import type { Saga } from "../../ui/adventure/saga.ts";
import { t } from "../../ui/i18n.ts";
import { notify, type Actions, type Model } from "../../ui/model.ts";
import type { Theatre } from "../replays.ts";
import { saveKeeper } from "./keeper.ts";
import { Tenancy } from "./tenancy.ts";

export interface Page extends Theatre {
  readonly actions: Actions;
  readonly store: SaveStore;
}

/** An open dialog pauses the game. So does the page, for Escape, a hidden tab or a lost picture, and that opens one. */
function pauseUnderDialogs({ screen }: Model, saga: Saga): (() => void)[] {
  const follow = (): void => {
    const name = saga.panel.peek() ? "pause" : "play";
    if (screen.peek().name !== name) screen.value = { name };
  };
  return [
    saga.panel.subscribe(follow),
    screen.subscribe(({ name }) => {
      if (name === "start" || (name === "pause") === (saga.panel.peek() !== null)) return;
      if (name === "pause") saga.open({ name: "pause" });
      else saga.close();
      follow();
    }),
  ];
}

/** Plays a hero of the save until the player goes back to the start screen. */
export function setOut(page: Page, hero: Hero, isNew: boolean): void {
  const { model, play, store, actions, controls, readout } = page;
  const keeper = saveKeeper(content, store, () => model.save.peek(), hero);
  // Read as each region or fight begins.
  const adventure = createAdventure(content, keeper, {
    get difficulty() {
      return difficultyOf(content, model.save.peek());
    },
    get assists() {
      return model.save.peek().settings.assists;
    },
  });
  const tenancy = new Tenancy(content, adventure, page);
  const { saga } = tenancy;
  const view = <AdventureScreens {...{ saga, model, actions, controls, readout }} />;
  const outing = { view, colour: colourOf(content, hero) };
  if (isNew) saga.open({ name: "opening" });
  play.tenant = tenancy;
  play.show("follow");
  batch(() => {
    model.overlay.value = null;
    model.outing.value = outing;
    // An undo that is offered any later could take back what has been won since.
    model.notices.value = model.notices.value.filter(({ tone, action }) => tone === "warning" && !action);
  });
  let wasHeld = false;
  const stops = [
    ...pauseUnderDialogs(model, saga),
    // Playing on a day is what earns its VIP points, also when the day turns in the middle of play.
    saga.now.subscribe((now) => {
      const isHeld = clockHold(saga.hero.peek(), now) !== null;
      // Under a clock that has gone back, the refusal tells the player so, once.
      if (isHeld ? !wasHeld : canCheckIn(saga.hero.peek(), now)) saga.order({ type: "check_in" });
      wasHeld = isHeld;
    }),
    saga.world.subscribe((world) => tenancy.show(world)),
    model.save.subscribe(() => {
      // After the change that is being made, so that its news and its hero are read together.
      queueMicrotask(() => {
        if (model.outing.value !== outing) return;
        if (heroIn(model.save.value, hero.id)) saga.read();
        else {
          actions.goHome();
          notify(model, { text: () => t("adventure.gone"), tone: "warning" });
        }
      });
    }),
    effect(() => {
      if (model.outing.value === outing) return;
      untracked(() => {
        for (const stop of stops) stop();
        tenancy.end();
      });
    }),
  ];
}
