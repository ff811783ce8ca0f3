import { batch } from "@preact/signals";
import type { Progress } from "../progress/progress.ts";
import type { SaveHealth } from "../game/save/save.ts";
import { requestPersistence } from "../storage/persistence.ts";
import { openSaveStore, type SaveStore } from "../storage/save-store.ts";
import { t } from "../ui/i18n.ts";
import { notify, type AppModel, type Notice } from "../ui/model.ts";

/** Opens the store, and keeps the model and its warnings up with it. */
export function connectSaves(model: AppModel): SaveStore {
  let warning: Notice | undefined;
  const warnOf = (health: SaveHealth): void => {
    model.notices.value = model.notices.value.filter((notice) => notice !== warning);
    if (health.kind === "ok" || "stored" in health) return;
    warning = { text: () => t(`storage.${health.kind}`), tone: "warning" };
    notify(model, warning);
  };
  return openSaveStore((save, health) =>
    batch(() => {
      if (health.kind !== model.saveHealth.value.kind) warnOf(health);
      model.save.value = save;
      model.saveHealth.value = health;
    }),
  );
}

export function changeProgress(store: SaveStore, change: (progress: Progress) => Progress): Promise<void> {
  return store.update((save) => ({ ...save, progress: change(save.progress) }));
}

/** Asked when the player first does something worth keeping, since some browsers put the question to them. */
export async function askToPersist(model: AppModel): Promise<void> {
  model.evictable.value = !(await requestPersistence());
}
