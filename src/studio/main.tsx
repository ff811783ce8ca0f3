// The designer's studio, bundled apart from the game. Start here; shell/pages.ts lists its pages, and
// drafts/workspace.ts holds what is being edited.
import { effect } from "@preact/signals";
import { render } from "preact";
import { adventureContent } from "virtual:adventure";
import { locales } from "virtual:content";
import { effectContent } from "virtual:effects";
import { soundContent } from "virtual:sound";
import { models, sheets } from "virtual:studio";
import { requestPersistence } from "../storage/persistence.ts";
import { t } from "../ui/i18n.ts";
import { guardAgainstDoubleTaps } from "../ui/widgets/double-tap.ts";
import { createChecker } from "./drafts/checker.ts";
import { Workspace } from "./drafts/workspace.ts";
import { Shell } from "./shell/shell.tsx";
import { startTexts } from "./shell/texts.ts";
import { announce } from "./shell/toast.tsx";
import "./styles/index.css";

/** Storage that never answers must not keep the studio shut. */
const PATIENCE_MS = 4000;

startTexts(locales);
guardAgainstDoubleTaps();
const shipped = Object.freeze({ ...adventureContent, ...soundContent, ...effectContent });
const workspace = new Workspace(shipped, sheets, models, createChecker(sheets, models), () => sessionStorage);
const opened = workspace.open().then((cleared) => {
  if (cleared > 0) announce(t("studio.storage.shipped"));
});

void Promise.race([opened, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]).then(() => {
  document.body.replaceChildren();
  render(<Shell workspace={workspace} />, document.body);
});

effect(function () {
  if (!workspace.history.canUndo.value) return;
  this.dispose();
  void requestPersistence().then((promised) => (workspace.evictable.value = !promised));
});

// Leaving a field, or coming over from the tab where it was typed in, makes what it holds final.
for (const event of ["focusout", "hashchange", "focus"]) addEventListener(event, () => workspace.typing.end());

// Back can wake this page as it was left, after later pages of the same tab have changed the drafts and the history.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  workspace.history.load();
  void workspace.store.load();
});

addEventListener("beforeunload", (event) => {
  if (workspace.store.unsaved) event.preventDefault();
});

// The game's own worker stores the studio too. It is the game that offers an update.
if (import.meta.env.PROD && "serviceWorker" in navigator)
  navigator.serviceWorker.register("./sw.js").catch(() => undefined);
