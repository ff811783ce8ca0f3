import { registerSW } from "virtual:pwa-register";
import { t } from "../ui/i18n.ts";
import { notify, type Actions, type AppModel } from "../ui/model.ts";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

const UPDATE_CHECK_MS = 60 * 60 * 1000;

/** An iPad calls itself a Mac, and only its touch screen gives it away. */
function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
}

/** `saveReady` settles when the model holds the stored save. */
export function offerInstall(model: AppModel, actions: Actions, saveReady: Promise<void>): void {
  if (isIos()) {
    // Without this code the game still plays, and the next visit fetches it again.
    Promise.all([import("./ios-install.tsx"), actions.openBackups(), saveReady]).then(
      ([{ guideIosInstall }, backups]) => guideIosInstall(model, backups),
      () => undefined,
    );
  }
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    model.install.value = () => {
      model.install.value = null;
      void (event as InstallPrompt).prompt();
    };
  });
  addEventListener("appinstalled", () => (model.install.value = null));
}

/** Keeps the game for offline play. A new version waits until this player takes it, even if another tab already has. */
export function keepOffline(model: AppModel, beforeUpdate: () => Promise<void>): void {
  let registration: ServiceWorkerRegistration | undefined;
  const update = (): void => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    if (registration?.waiting) void activate();
    else location.reload();
  };
  const offerUpdate = (): void => {
    model.applyUpdate.value = () => void beforeUpdate().then(update);
  };
  const activate = registerSW({
    immediate: true,
    onNeedRefresh: offerUpdate,
    onNeedReload: offerUpdate,
    onOfflineReady() {
      if (model.screen.value.name === "start") notify(model, { text: () => t("pwa.offline"), tone: "info" });
    },
    onRegisteredSW(_url, registered) {
      registration = registered;
      // An installed game may stay open for days. Offline, the check fails and the next one tries again.
      setInterval(() => void registered?.update().catch(() => undefined), UPDATE_CHECK_MS);
    },
  });
}
