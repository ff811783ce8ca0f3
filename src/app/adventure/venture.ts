import { batch, computed, effect, untracked } from "@preact/signals";
import ar from "../../data/locales/adventure.ar.json" with { type: "json" };
import en from "../../data/locales/adventure.en.json" with { type: "json" };
import { clockHold } from "../../progress/hero/clock.ts";
import { canCheckIn } from "../../progress/hero/daily.ts";
import type { SaveStore } from "../../storage/save-store.ts";
import type { Saga } from "../../ui/adventure/saga.ts";
import "../../ui/adventure/styles/index.css";
import { currentMinute } from "../../ui/clock.ts";
import { addTexts } from "../../ui/i18n.ts";
import type { Actions, Model, Outing } from "../../ui/model.ts";
import type { Theatre } from "../replays.ts";
import { keepAwakeWhile } from "../wake-lock.ts";
import type { Tenancy } from "./tenancy.ts";

addTexts({ ar, en });

export interface Page extends Theatre {
  readonly actions: Actions;
  readonly store: SaveStore;
}

/** An open dialog pauses the game. So does the page, for Escape, a hidden tab or a lost picture, and that opens one. */
function pauseUnderDialogs({ screen }: Model, saga: Saga): (() => void)[] {
  const isCovered = computed(() => saga.panel.value !== null || saga.question.value !== null);
  const follow = (): void => {
    const name = isCovered.peek() ? "pause" : "play";
    if (screen.peek().name !== name) screen.value = { name };
  };
  return [
    isCovered.subscribe(follow),
    screen.subscribe(({ name }) => {
      if (name === "start" || (name === "pause") === isCovered.peek()) return;
      if (name === "pause") saga.open({ name: "pause" });
      else saga.close();
      follow();
    }),
  ];
}

/** Playing on a day is what earns its VIP points, also when the day turns in the middle of play. */
function checkInDaily(saga: Saga): () => void {
  let wasHeld = false;
  return saga.now.subscribe((now) => {
    const isHeld = clockHold(saga.hero.peek(), now) !== null;
    // Under a clock that has gone back, the refusal tells the player so, once.
    if (isHeld ? !wasHeld : canCheckIn(saga.hero.peek(), now)) saga.order({ type: "check_in" });
    wasHeld = isHeld;
  });
}

/** Puts an adventure on screen until the player goes back to the start screen. `onEnd` is called then. */
export function venture({ model, play }: Page, tenancy: Tenancy, outing: Outing, onEnd: () => void): void {
  const { saga } = tenancy;
  play.tenant = tenancy;
  play.show("follow");
  batch(() => {
    model.overlay.value = null;
    model.outing.value = outing;
    // An undo that is offered any later could take back what has been won since.
    model.notices.value = model.notices.value.filter(({ tone, action }) => tone === "warning" && !action);
  });
  const stops = [
    ...pauseUnderDialogs(model, saga),
    checkInDaily(saga),
    keepAwakeWhile(() => model.screen.value.name === "play" && (saga.auto.value || saga.walk.value !== null)),
    // No step is taken under a dialog, but the clock goes on.
    currentMinute.subscribe(() => saga.read()),
    saga.world.subscribe((world) => tenancy.show(world)),
    effect(() => {
      if (model.outing.value === outing) return;
      untracked(() => {
        for (const stop of stops) stop();
        tenancy.end();
        onEnd();
      });
    }),
  ];
}
