import { strToU8, zipSync } from "fflate";
import { MAX_BYTES } from "../../data/read/decode.ts";
import { readDocument, type Document, type Source } from "../../data/read/document.ts";
import { fileProblem, type Outcome } from "../../data/read/problem.ts";
import type { Text } from "../../data/schemas/fields.ts";
import type { Run } from "../output.ts";
import type { Scenario } from "../scenario.ts";
import { csvFile, LOG_COLUMNS, logCells, RESULT_COLUMNS, resultCells, WINDOW_COLUMNS, windowCells } from "./csv.ts";
import { batched } from "./json.ts";
import { entriesOf, extract } from "./unzip.ts";

export const RESULT = "result.json";
export const SNAPSHOT = "scenario_snapshot.json";

const TEXTS = {
  damaged: {
    ar: "ملف zip هذا تالف أو مبتور. صدّر حزمة التشغيل من جديد.",
    en: "This zip file is damaged or cut short. Export the Run Package again.",
  },
  noSnapshot: {
    ar: "ليس ملف zip هذا حزمة تشغيل واحدة: يجب أن يحوي `scenario_snapshot.json` واحدًا لا يتجاوز 5 ميغابايت.",
    en: "This zip file is not one Run Package: it must hold one `scenario_snapshot.json`, of at most 5 MB.",
  },
} satisfies Record<string, Text>;

function bytesOf(pieces: Iterable<string>): Uint8Array {
  const chunks = Array.from(batched(pieces), (text) => strToU8(text));
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** Indented, unless that would make it too large to be read back. */
function jsonFile(value: unknown): Uint8Array {
  const indented = strToU8(`${JSON.stringify(value, null, 2)}\n`);
  return indented.length <= MAX_BYTES ? indented : strToU8(`${JSON.stringify(value)}\n`);
}

/** Every export of a run, by file name. The same run gives the same bytes anywhere and at any time. */
export function exportsOf(scenario: Scenario, { result, windows, log }: Run): Record<string, Uint8Array> {
  const files = {
    [RESULT]: jsonFile(result),
    "result.csv": bytesOf(csvFile(RESULT_COLUMNS, [result], resultCells)),
    "windows.csv": bytesOf(csvFile(WINDOW_COLUMNS, windows, windowCells)),
    "log.csv": bytesOf(csvFile(LOG_COLUMNS, log, logCells)),
    [SNAPSHOT]: jsonFile({ ...scenario, method: result.method === "hits" ? "hits" : undefined }),
  };
  // A zip keeps local time, so a fixed local date is the same bytes in every time zone.
  const zip = zipSync(files, { mtime: new Date(2000, 0, 1, 12) });
  return { ...files, "run_package.zip": zip };
}

function unpack(file: string, zip: Uint8Array): Outcome<Document> {
  const refuse = (message: Text): Outcome<Document> => ({ ok: false, problems: [fileProblem(file, message)] });
  let data: Uint8Array;
  try {
    // Someone who unpacks a package and zips its folder again moves the files one level down.
    const [snapshot, another] = entriesOf(zip, (name) => name.split(/[/\\]/).at(-1) === SNAPSHOT);
    if (!snapshot || another || snapshot.size > MAX_BYTES) return refuse(TEXTS.noSnapshot);
    data = extract(zip, snapshot);
  } catch {
    return refuse(TEXTS.damaged);
  }
  return { ok: true, value: readDocument({ file: `${file}/${SNAPSHOT}`, data }), problems: [] };
}

export function isZip(data: Source["data"]): data is Uint8Array {
  return typeof data !== "string" && data[0] === 0x50 && data[1] === 0x4b && (data[2] === 3 || data[2] === 5);
}

/** Reads JSON, YAML, or the snapshot in a Run Package. */
export function openSource(source: Source): Outcome<Document> {
  if (isZip(source.data)) return unpack(source.file, source.data);
  return { ok: true, value: readDocument(source), problems: [] };
}
