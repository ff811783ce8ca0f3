import { followedQuest } from "../../../session/adventure/guidance.ts";
import type { Action } from "../../input/bindings.ts";
import type { Saga } from "../saga.ts";

export const POTIONS = ["potion1", "potion2"] as const;

function followQuest(saga: Saga): void {
  const followed = followedQuest(saga.content, saga.hero.peek(), saga.now.peek());
  if (saga.walk.peek()) saga.order({ type: "stop" });
  else if (followed) saga.order({ type: "walk_to_quest", quest: followed.id });
  else saga.open({ name: "menu", tab: "quests" });
}

/** Acts on the presses that are no part of the hero's fighting. */
export function obey(saga: Saga, presses: ReadonlySet<Action>): void {
  if (presses.size === 0) return;
  const hero = saga.hero.peek();
  if (presses.has("gate") && saga.near.peek()) saga.order({ type: "interact" });
  else if (presses.has("auto")) saga.order({ type: "set_auto", on: !saga.auto.peek() });
  if (presses.has("quest")) followQuest(saga);
  if (presses.has("map")) saga.open({ name: "menu", tab: "map" });
  if (presses.has("menu")) saga.open({ name: "menu", tab: saga.waiting.peek()[0] ?? "bag" });
  POTIONS.forEach((action, slot) => {
    if (!presses.has(action)) return;
    const item = hero.belt[slot];
    if (item) saga.order({ type: "use", item });
    else saga.open({ name: "menu", tab: "bag" });
  });
}
