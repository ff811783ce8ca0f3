import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { AppModel } from "../ui/model.ts";
import { forgetLink } from "./links.ts";

/** Safari has none, and TypeScript's DOM types do not list it yet. */
declare const CloseWatcher: (new (options: { signal: AbortSignal }) => EventTarget) | undefined;

/** Calls `onBack` for each press of Android's Back while `inside`. The press then never reaches the history. */
function watchCloseRequests(inside: ReadonlySignal<boolean>, onBack: () => void): void {
  if (typeof CloseWatcher === "undefined") return;
  effect(() => {
    if (!inside.value) return undefined;
    const watching = new AbortController();
    const { signal } = watching;
    // A watcher hears one request only.
    const watch = (): void =>
      new CloseWatcher({ signal }).addEventListener("close", () => {
        watch();
        onBack();
      });
    watch();
    // Escape is a close request too, and the keyboard's listener already acts on it.
    addEventListener("keydown", (event) => event.key === "Escape" && event.preventDefault(), { capture: true, signal });
    return () => watching.abort();
  });
}

/**
 * The browser's Back, and a phone's back button or swipe, step back inside the game. Only at the bare start screen do
 * they leave the page: everywhere else one spare entry of history stands in their way. Chrome skips an entry that was
 * made with no tap since the last Back, which on Android closes the game, so there Back is caught as a close request.
 */
export function catchBackButton(model: AppModel, stepBack: () => void): void {
  const inside = computed(() => model.screen.value.name !== "start" || model.overlay.value !== null);
  let guarded = false;
  let droppingGuard = false;
  const guard = (): void => {
    if (guarded || !inside.value) return;
    guarded = true;
    history.pushState(null, "");
  };
  inside.subscribe(guard);
  addEventListener("popstate", () => {
    if (inside.value && !droppingGuard) stepBack();
    guarded = droppingGuard = false;
    // The entry below may still hold a link whose room has been left.
    if (model.activeRoom.value?.purpose.kind !== "linked") forgetLink();
    guard();
  });
  watchCloseRequests(inside, () => {
    stepBack();
    if (inside.value || !guarded) return;
    // Left in place, the spare entry would swallow the press that is meant to leave the start screen.
    droppingGuard = true;
    history.back();
  });
}
