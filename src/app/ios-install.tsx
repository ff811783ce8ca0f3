import { computed } from "@preact/signals";
import { hasProgress } from "../game/save/save-summary.ts";
import { t } from "../ui/i18n.ts";
import type { AppModel, Notice } from "../ui/model.ts";
import type { Backups } from "../ui/saves/backups.ts";
import { BringSave, InstallGuide } from "../ui/saves/ios-dialogs.tsx";

function isInstalled(): boolean {
  if ("standalone" in navigator && navigator.standalone === true) return true;
  return matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;
}

/** Shows a notice on the bare start screen while it is `wanted`, until the player closes it or acts on it. */
function showAtStart(model: AppModel, notice: Notice, wanted: () => boolean): void {
  const { screen, overlay, notices } = model;
  let shown = false;
  let closed = false;
  // A phone has little room, so it waits for its turn after other notices.
  const isBare = (): boolean =>
    screen.value.name === "start" && overlay.value === null && notices.value.every((other) => other === notice);
  computed(() => isBare() && wanted()).subscribe((due) => {
    const others = notices.value.filter((other) => other !== notice);
    closed ||= shown && others.length === notices.value.length;
    shown = due && !closed;
    notices.value = shown ? [...others, notice] : others;
  });
}

/**
 * Safari erases a site's storage after seven days without a visit. It spares a game on the Home Screen, but gives that
 * a separate, empty storage. So the browser's tab leads to installing, and the installed game offers to take the save.
 */
export function guideIosInstall(model: AppModel, backups: Backups): void {
  const { overlay, save } = model;
  const dialog = { model, backups, onClose: () => (overlay.value = null) };

  const paste = async (): Promise<void> => {
    const outcome = await backups.paste();
    // There is nothing here to lose, so nothing to ask.
    if ("accept" in outcome && !hasProgress(save.value) && model.screen.value.name === "start") outcome.accept();
    else if (model.screen.value.name === "start")
      overlay.value = { name: "install", view: <BringSave {...dialog} first={outcome} /> };
  };
  const guide = (): void => void (overlay.value = { name: "install", view: <InstallGuide {...dialog} /> });

  if (isInstalled()) {
    model.iosHome.value = "installed";
    const action = { label: () => t("saves.ios.paste"), run: () => void paste() };
    showAtStart(model, { text: () => t("saves.ios.bring"), tone: "info", action }, () => !hasProgress(save.value));
  } else {
    model.iosHome.value = "browser";
    model.install.value = guide;
    const text = (): string => t(hasProgress(save.value) ? "saves.ios.after" : "saves.ios.before");
    showAtStart(model, { text, tone: "info", action: { label: () => t("saves.ios.how"), run: guide } }, () => true);
  }
}
