import { strToU8, unzipSync, zipSync } from "fflate";
import * as z from "zod/mini";
import { checkDocument } from "../../data/read/check.ts";
import { MAX_BYTES } from "../../data/read/decode.ts";
import { readDocument, type Document, type Source } from "../../data/read/document.ts";
import { fileProblem, type Outcome } from "../../data/read/problem.ts";
import { option, type Text } from "../../data/schemas/fields.ts";
import { METHODS, type Method, type Run, FORMAT_VERSION } from "../output.ts";
import { formatVersion, type Scenario } from "../scenario.ts";
import { csvFile, LOG_COLUMNS, logCells, RESULT_COLUMNS, resultCells, WINDOW_COLUMNS, windowCells } from "./csv.ts";
import { batched } from "./json.ts";

const SNAPSHOT = "scenario_snapshot.json";
const MANIFEST = "manifest.json";

const manifest = z.object({ format_version: formatVersion, method: option(METHODS) });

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
    "result.json": jsonFile(result),
    "result.csv": bytesOf(csvFile(RESULT_COLUMNS, [result], resultCells)),
    "windows.csv": bytesOf(csvFile(WINDOW_COLUMNS, windows, windowCells)),
    "log.csv": bytesOf(csvFile(LOG_COLUMNS, log, logCells)),
    [SNAPSHOT]: jsonFile(scenario),
  };
  const about = jsonFile({ format_version: FORMAT_VERSION, method: result.method });
  // A zip keeps local time, so a fixed local date is the same bytes in every time zone.
  const zip = zipSync({ [MANIFEST]: about, ...files }, { mtime: new Date(2000, 0, 1, 12) });
  return { ...files, "run_package.zip": zip };
}

/** A scenario that is yet to be checked, with the method that its Run Package was solved by, if it came in one. */
export interface Opened {
  document: Document;
  method?: Method | undefined;
}

function unpack(file: string, zip: Uint8Array): Outcome<Opened> {
  // Someone who unpacks a package and zips its folder again moves the files one level down.
  const isNamed = (path: string, name: string): boolean => path.split(/[/\\]/).at(-1) === name;
  const wanted = new Set([SNAPSHOT, MANIFEST]);
  let snapshots = 0;
  let entries: [string, Uint8Array][];
  try {
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      if (isNamed(name, SNAPSHOT)) snapshots++;
      return originalSize <= MAX_BYTES && [...wanted].some((each) => isNamed(name, each) && wanted.delete(each));
    };
    entries = Object.entries(unzipSync(zip, { filter }));
  } catch {
    return { ok: false, problems: [fileProblem(file, TEXTS.damaged)] };
  }
  const [snapshot, about] = [SNAPSHOT, MANIFEST].map((name) => {
    const data = entries.find(([path]) => isNamed(path, name))?.[1];
    return data && readDocument({ file: `${file}/${name}`, data });
  });
  if (!snapshot || snapshots > 1) return { ok: false, problems: [fileProblem(file, TEXTS.noSnapshot)] };
  if (!about) return { ok: true, value: { document: snapshot }, problems: [] };
  const checked = checkDocument(about, manifest);
  return checked.ok ? { ...checked, value: { document: snapshot, method: checked.value.method } } : checked;
}

export function isZip(data: Source["data"]): data is Uint8Array {
  return typeof data !== "string" && data[0] === 0x50 && data[1] === 0x4b && (data[2] === 3 || data[2] === 5);
}

/** Reads JSON, YAML, or the snapshot in a Run Package. */
export function openSource(source: Source): Outcome<Opened> {
  if (isZip(source.data)) return unpack(source.file, source.data);
  return { ok: true, value: { document: readDocument(source) }, problems: [] };
}
