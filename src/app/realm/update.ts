import type { AppModel } from "../../ui/model.ts";

/** Loads the version that the realm serves. A plain reload would only give the one that is kept for offline play. */
export async function updateApp(model: AppModel): Promise<void> {
  const registration = "serviceWorker" in navigator ? await navigator.serviceWorker.getRegistration() : undefined;
  await registration?.update().catch(() => undefined);
  const worker = registration?.installing ?? registration?.waiting;
  if (!worker) {
    location.reload();
    return;
  }
  worker.addEventListener("statechange", () => worker.state === "redundant" && location.reload());
  model.applyUpdate.subscribe((apply) => apply?.());
}
