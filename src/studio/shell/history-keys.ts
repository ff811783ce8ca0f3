import { useLayoutEffect } from "preact/hooks";
import { t } from "../../ui/i18n.ts";
import type { Way } from "../drafts/history.ts";
import type { Workspace } from "../drafts/workspace.ts";
import { currentRoute } from "./route.ts";
import { announce } from "./toast.tsx";

const MOST_NAMED = 3;

function listed(keys: readonly string[]): string {
  return [...keys.slice(0, MOST_NAMED), ...(keys.length > MOST_NAMED ? ["…"] : [])].join(", ");
}

/** There is one history for all records, so a step in one that is not on the screen says where it went. */
export function stepHistory(workspace: Workspace, way: Way): void {
  const { edits, skipped } = workspace.step(way);
  const [, kind, id = kind] = currentRoute().path;
  const unseen = [...edits.keys()].filter((key) => key !== [kind, id].join("/"));
  const news = [
    unseen.length > 0 && t(`studio.history.${way}ne`, { records: listed(unseen) }),
    skipped.length > 0 && t("studio.history.skipped", { records: listed(skipped) }),
  ].filter(Boolean);
  if (news.length > 0) announce(news.join(" "));
}

/** Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y. A text field that edits no record keeps the browser's own undo. */
export function useHistoryKeys(workspace: Workspace): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { ctrlKey, metaKey, altKey, shiftKey, key, code, target } = event;
      // On an Arabic layout the key types no Latin letter, and is known by its place.
      const letter = (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
      if (!(ctrlKey || metaKey) || altKey || (letter !== "z" && letter !== "y")) return;
      if (target instanceof Element && target.matches("[role=searchbox], form input, .cm-textfield, .new input"))
        return;
      event.preventDefault();
      stepHistory(workspace, letter === "y" || shiftKey ? "redo" : "undo");
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [workspace]);
}
