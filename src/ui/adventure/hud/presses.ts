import { followedQuest } from "../../../game/adventure/guidance.ts";
import type { InputAction } from "../../input/bindings.ts";
import type { AdventureViewModel } from "../view-model/view-model.ts";

export const POTIONS = ["potion1", "potion2"] as const;

function followQuest(viewModel: AdventureViewModel): void {
  const followed = followedQuest(viewModel.content, viewModel.hero.peek(), viewModel.now.peek());
  if (viewModel.walk.peek()) viewModel.order({ type: "stop" });
  else if (followed) viewModel.order({ type: "walk_to_quest", quest: followed.id });
  else viewModel.open({ name: "menu", tab: "quests" });
}

/** Acts on the presses that are no part of the hero's fighting. */
export function handlePress(viewModel: AdventureViewModel, presses: ReadonlySet<InputAction>): void {
  if (presses.size === 0) return;
  const hero = viewModel.hero.peek();
  if (presses.has("gate") && viewModel.near.peek()) viewModel.order({ type: "interact" });
  else if (presses.has("auto")) viewModel.order({ type: "set_auto", on: !viewModel.auto.peek() });
  if (presses.has("quest")) followQuest(viewModel);
  if (presses.has("map")) viewModel.open({ name: "menu", tab: "map" });
  if (presses.has("menu")) viewModel.open({ name: "menu", tab: viewModel.waiting.peek()[0] ?? "bag" });
  POTIONS.forEach((action, slot) => {
    if (!presses.has(action)) return;
    const item = hero.belt[slot];
    if (item) viewModel.order({ type: "use", item });
    else viewModel.open({ name: "menu", tab: "bag" });
  });
}
