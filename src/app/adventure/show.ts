import { batch, computed, effect, untracked } from "@preact/signals";
import ar from "../../data/locales/adventure.ar.json" with { type: "json" };
import en from "../../data/locales/adventure.en.json" with { type: "json" };
import { clockHold } from "../../progress/hero/clock.ts";
import { canCheckIn } from "../../progress/hero/daily.ts";
import type { AdventureViewModel } from "../../ui/adventure/view-model/view-model.ts";
import "../../ui/adventure/styles/index.css";
import { currentMinute } from "../../ui/clock.ts";
import { addTexts } from "../../ui/i18n.ts";
import type { AppModel, AdventureUi } from "../../ui/model.ts";
import type { GamePage } from "../parts.ts";
import { keepAwakeWhile } from "../wake-lock.ts";
import type { AdventureDriver } from "./driver.ts";

addTexts({ ar, en });

/** An open dialog pauses the game. So does the page, for Escape, a hidden tab or a lost picture, and that opens one. */
function pauseUnderDialogs({ screen }: AppModel, viewModel: AdventureViewModel): (() => void)[] {
  const isCovered = computed(() => viewModel.panel.value !== null || viewModel.question.value !== null);
  const follow = (): void => {
    const name = isCovered.peek() ? "pause" : "play";
    if (screen.peek().name !== name) screen.value = { name };
  };
  return [
    isCovered.subscribe(follow),
    screen.subscribe(({ name }) => {
      if (name === "start" || (name === "pause") === isCovered.peek()) return;
      if (name === "pause") viewModel.open({ name: "pause" });
      else viewModel.close();
      follow();
    }),
  ];
}

/** Playing on a day is what earns its VIP points, also when the day turns in the middle of play. */
function checkInDaily(viewModel: AdventureViewModel): () => void {
  let wasHeld = false;
  return viewModel.now.subscribe((now) => {
    const isHeld = clockHold(viewModel.hero.peek(), now) !== null;
    // Under a clock that has gone back, the refusal tells the player so, once.
    if (isHeld ? !wasHeld : canCheckIn(viewModel.hero.peek(), now)) viewModel.order({ type: "check_in" });
    wasHeld = isHeld;
  });
}

/** Puts an adventure on screen until the player goes back to the start screen. `onEnd` is called then. */
export function showAdventure(
  { model, play }: GamePage,
  driver: AdventureDriver,
  adventureUi: AdventureUi,
  onEnd: () => void,
): void {
  const { viewModel } = driver;
  play.start(driver);
  batch(() => {
    model.overlay.value = null;
    model.adventure.value = adventureUi;
    // An undo that is offered any later could take back what has been won since.
    model.notices.value = model.notices.value.filter(({ tone, action }) => tone === "warning" && !action);
  });
  const stops = [
    ...pauseUnderDialogs(model, viewModel),
    checkInDaily(viewModel),
    keepAwakeWhile(() => model.screen.value.name === "play" && (viewModel.auto.value || viewModel.walk.value !== null)),
    // No step is taken under a dialog, but the clock goes on.
    currentMinute.subscribe(() => viewModel.read()),
    viewModel.world.subscribe(() => driver.follow()),
    effect(() => {
      if (model.adventure.value === adventureUi) return;
      untracked(() => {
        for (const stop of stops) stop();
        driver.end();
        onEnd();
      });
    }),
  ];
}
