import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { splitIntoSheets } from "../../src/data/pack/records.ts";

/** The data folder that version 1 shipped, by each file's name in it. */
export const DATA_V1 = unzipSync(readFileSync("tests/fixtures/data-v1.zip"));

export const SHEETS_V1 = splitIntoSheets(
  Object.entries(DATA_V1)
    .filter(([file]) => file.startsWith("content/"))
    .map(([file, data]) => ({ file: file.slice("content/".length), data })),
);

export const sheetV1 = (kind, id) => SHEETS_V1.find((sheet) => sheet.kind === kind && sheet.id === id);
export const recordV1 = (kind, id) => JSON.parse(sheetV1(kind, id).text);
