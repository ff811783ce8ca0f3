import { computed } from "@preact/signals";
import type { Model } from "../ui/model.ts";
import { forgetLink } from "./links.ts";

/**
 * The browser's Back, and a phone's back swipe, step back inside the game. Only at the bare start screen do they leave
 * the page: everywhere else one spare entry of history stands in their way.
 */
export function catchBackButton(model: Model, stepBack: () => void): void {
  const inside = computed(() => model.screen.value.name !== "start" || model.overlay.value !== null);
  let guarded = false;
  const guard = (): void => {
    if (guarded || !inside.value) return;
    guarded = true;
    history.pushState(null, "");
  };
  inside.subscribe(guard);
  addEventListener("popstate", () => {
    guarded = false;
    if (inside.value) stepBack();
    // The entry below may still hold a link whose room has been left.
    if (model.visit.value?.standing.kind !== "linked") forgetLink();
    guard();
  });
}
