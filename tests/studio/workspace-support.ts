import { onTestFinished } from "vitest";
import { checkChanges } from "../../src/game/content.ts";
import { foldersFrom, modelsIn } from "../../src/server/load-data.ts";
import { loadSheets } from "../../src/server/load-sheets.ts";
import { Workspace } from "../../src/studio/drafts/workspace.ts";
import { content } from "../support/content.ts";

export const sheets = loadSheets(foldersFrom().dataDir);
export const models = modelsIn(foldersFrom().modelsDir);

export const sheetOf = (kind, id = kind) => sheets.find((sheet) => sheet.kind === kind && sheet.id === id);

export function changeOf(kind, id, text) {
  const sheet = sheetOf(kind, id);
  return { kind, id, syntax: sheet?.syntax ?? "json", text, base: sheet?.text ?? null };
}

/** A tab's `sessionStorage`, which refuses a text of more than `room` characters. */
export function tabStorage(room = Infinity) {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (text.length > room) throw new DOMException("", "QuotaExceededError");
      items.set(key, text);
    },
  };
}

/**
 * A tab of the studio. Compiling is slow, so only a test that asks for it has its drafts compiled. Given the `storage`
 * of an earlier tab, it is that tab after a reload.
 */
export async function openTab({ compiles = false, shipped = sheets, storage = tabStorage() } = {}) {
  const check = async (changes) =>
    compiles ? checkChanges(shipped, changes, models) : { content, problems: [], references: [] };
  const workspace = new Workspace(content, shipped, models, check, () => storage);
  onTestFinished(() => workspace.store.close());
  await workspace.open();
  return workspace;
}
