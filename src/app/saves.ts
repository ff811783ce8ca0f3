import { batch } from "@preact/signals";
import { formatProblem } from "../data/read/problem.ts";
import type { Progress } from "../progress/progress.ts";
import type { Save, SaveHealth } from "../session/save.ts";
import { requestPersistence } from "../storage/persistence.ts";
import { openSaveStore, type SaveStore } from "../storage/save-store.ts";
import { language, t } from "../ui/i18n.ts";
import { notify, type ImportOutcome, type Model, type Notice } from "../ui/model.ts";

/** Opens the store, and keeps the model and its warnings up with it. */
export function connectSaves(model: Model): SaveStore {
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
export async function askToPersist(model: Model): Promise<void> {
  model.evictable.value = !(await requestPersistence());
}

export async function readBackupFile(file: File): Promise<ImportOutcome> {
  try {
    const { readBackup } = await import("../storage/backup.ts");
    const reading = await readBackup(file);
    if (reading.kind === "ok") return reading;
    if (reading.kind !== "damaged") return { refusal: () => t(`backup.${reading.kind}`) };
    return { refusal: () => t("backup.damaged", { problem: formatProblem(reading.problem, language.value) }) };
  } catch {
    return { refusal: () => t("backup.unreadable") };
  }
}

export async function replaceSave(model: Model, store: SaveStore, save: Save): Promise<void> {
  const before = "stored" in model.saveHealth.value ? undefined : model.save.value;
  await store.replace(save);
  if (!before) return;
  const action = { label: () => t("backup.undo"), run: () => void store.replace(before) };
  notify(model, { text: () => t("backup.imported"), tone: "info", action });
}
