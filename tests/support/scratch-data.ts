import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { applyEdits, modify } from "jsonc-parser";
import { foldersFrom } from "../../src/server/load-data.ts";

/** A copy of the game's data in a temporary folder, to edit as a designer would. */
export function scratchData() {
  const dataDir = realpathSync(mkdtempSync(path.join(tmpdir(), "castle-war-data-")));
  for (const name of ["content", "locales"]) {
    cpSync(path.join(foldersFrom().dataDir, name), path.join(dataDir, name), { recursive: true });
  }
  const pathOf = (file: string) => path.join(dataDir, "content", file);
  return {
    dataDir,
    pathOf,
    /** Saves the file with one value changed, and gives the line that the field is on. */
    set(file: string, field: (string | number)[], value: unknown) {
      const text = readFileSync(pathOf(file), "utf8");
      const edits = modify(text, field, value, {});
      writeFileSync(pathOf(file), applyEdits(text, edits));
      return text.slice(0, edits[0]?.offset).split("\n").length;
    },
    remove: () => rmSync(dataDir, { recursive: true, force: true }),
  };
}
