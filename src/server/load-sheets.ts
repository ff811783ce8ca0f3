import { readFileSync } from "node:fs";
import path from "node:path";
import { splitIntoSheets, type ShippedSheet } from "../data/pack/records.ts";
import type { Source } from "../data/read/document.ts";
import { dataFilesIn } from "./load-data.ts";

/** Each record of a data folder that compiles, as a text of its own. */
export function loadSheets(dataDir: string): ShippedSheet[] {
  const folder = path.join(dataDir, "content");
  const open = (file: string): Source => ({
    file: path.relative(folder, file).replaceAll(path.sep, "/"),
    data: readFileSync(file),
  });
  return splitIntoSheets(dataFilesIn(folder).sort().map(open));
}
