import { readFileSync } from "node:fs";
import path from "node:path";
import { splitIntoSheets, type ShippedSheet } from "../data/pack/records.ts";
import type { Source } from "../data/read/document.ts";
import { dataFilesIn } from "./load-data.ts";

/** The files of a data folder's content, named from the content folder. */
export function contentSourcesIn(dataDir: string): Source[] {
  const folder = path.join(dataDir, "content");
  const open = (file: string): Source => ({
    file: path.relative(folder, file).replaceAll(path.sep, "/"),
    data: readFileSync(file),
  });
  return dataFilesIn(folder).sort().map(open);
}

/** Each record of a data folder that compiles, as a text of its own. */
export function loadSheets(dataDir: string): ShippedSheet[] {
  return splitIntoSheets(contentSourcesIn(dataDir));
}
