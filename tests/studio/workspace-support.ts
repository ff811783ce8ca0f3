import { onTestFinished } from "vitest";
import { checkChanges } from "../../src/data/pack/changes.ts";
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

/** A tab of the studio. Compiling is slow, so only a test that asks for it has its drafts compiled. */
export async function openTab({ compiles = false, shipped = sheets } = {}) {
  const check = async (changes) =>
    compiles ? checkChanges(shipped, changes, models) : { content, problems: [], references: [] };
  const workspace = new Workspace(content, shipped, models, check);
  onTestFinished(() => workspace.store.close());
  await workspace.open();
  return workspace;
}
