import { isRealmHost } from "../net/api/host.ts";
import { t } from "../ui/i18n.ts";
import { notify } from "../ui/model.ts";
import type { GamePage } from "./parts.ts";
import { host } from "./host.ts";
import { inTab, REALM_LINK } from "./realm-tab.ts";

function isBoundForRealm(): boolean {
  return REALM_LINK.test(location.hash) || (inTab("hero") ?? inTab("party")) !== null;
}

/** Fetches the realm's code, or where no realm serves the page, the words on what one is. */
export async function openRealm(page: GamePage): Promise<void> {
  try {
    if (isBoundForRealm() || isRealmHost(await host)) (await import("./realm/realm.tsx")).openLobby(page);
    else (await import("./realm/about.tsx")).openAbout(page.model);
  } catch {
    notify(page.model, { text: () => t("challenges.failed"), tone: "warning" });
  }
}

/** Offers the realm that serves the page, and goes into it after a reload or by a link. */
export function connectRealm({ model, actions }: Pick<GamePage, "model" | "actions">): void {
  void host.then((said) => (model.hasRealm.value = isRealmHost(said)));
  if (isBoundForRealm()) actions.openRealm();
  // A link that is opened in a tab of the game changes only the fragment.
  addEventListener("hashchange", ({ newURL }) => {
    if (REALM_LINK.test(new URL(newURL).hash)) actions.openRealm();
  });
}
