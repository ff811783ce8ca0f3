import { registerSW } from "virtual:pwa-register";
import { t } from "../ui/i18n.ts";
import { notify, type Model } from "../ui/model.ts";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

const UPDATE_CHECK_MS = 60 * 60 * 1000;

export function offerInstall(model: Model): void {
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
export function keepOffline(model: Model, beforeUpdate: () => Promise<void>): void {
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
