import { Inflate, strToU8, unzipSync, ZipPassThrough, zipSync, type UnzipFileInfo } from "fflate";
import { MAX_BYTES } from "../../data/read/decode.ts";
import { readDocument, type Document, type Source } from "../../data/read/document.ts";
import { fileProblem, type Outcome } from "../../data/read/problem.ts";
import type { Text } from "../../data/schemas/fields.ts";
import type { Run } from "../output.ts";
import type { Scenario } from "../scenario.ts";
import { csvFile, LOG_COLUMNS, logCells, RESULT_COLUMNS, resultCells, WINDOW_COLUMNS, windowCells } from "./csv.ts";
import { batched } from "./json.ts";

export const RESULT = "result.json";
export const SNAPSHOT = "scenario_snapshot.json";

const TEXTS = {
  damaged: {
    ar: "ملف zip هذا تالف أو مبتور أو محمي بكلمة مرور. صدّر حزمة التشغيل من جديد.",
    en: "This zip file is damaged or cut short, or has a password. Export the Run Package again.",
  },
  noSnapshot: {
    ar: "ليس ملف zip هذا حزمة تشغيل واحدة: يجب أن يحوي `scenario_snapshot.json` واحدًا لا يتجاوز 5 ميغابايت.",
    en: "This zip file is not one Run Package: it must hold one `scenario_snapshot.json`, of at most 5 MB.",
  },
  unknownMethod: {
    ar: "ملف zip هذا محمي بكلمة مرور أو مضغوط بطريقة غير مدعومة. فكّ ضغطه وافتح `scenario_snapshot.json`.",
    en: "This zip file has a password or an unusual compression. Unpack it and open `scenario_snapshot.json`.",
  },
} satisfies Record<string, Text>;

/** The compression methods that fflate reads: stored and deflated. */
const [STORED, DEFLATED] = [0, 8];
/** The signature that starts an entry of a zip's directory, and the offsets of that entry's fields. */
const DIRECTORY_MARK = 0x02014b50;
const FIELD = { method: 10, checksum: 16, nameLength: 28, name: 46 };
/** Packed data is inflated in pieces of this size, each of which may grow a thousand times. */
const PIECE_BYTES = 4096;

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

/** The snapshot's entry in the zip's directory, as a view that can be written to. */
function directoryEntryIn(zip: Uint8Array): DataView | undefined {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  for (let at = zip.length - FIELD.name; at >= 0; at--) {
    if (view.getUint32(at, true) !== DIRECTORY_MARK) continue;
    const nameAt = at + FIELD.name;
    const nameEnd = nameAt + view.getUint16(at + FIELD.nameLength, true);
    const nameTail = zip.subarray(Math.max(nameAt, nameEnd - SNAPSHOT.length - 1), nameEnd);
    if (isSnapshot(String.fromCharCode(...nameTail))) return new DataView(zip.buffer, zip.byteOffset + at, FIELD.name);
  }
  return undefined;
}

/** Someone who unpacks a package and zips its folder again moves the files one level down. */
function isSnapshot(path: string): boolean {
  return path.split(/[/\\]/).at(-1) === SNAPSHOT;
}

/** Throws as soon as the data proves larger than `size`. */
function inflateUpTo(packed: Uint8Array, size: number): Uint8Array {
  const data = new Uint8Array(size);
  let length = 0;
  const inflater = new Inflate((chunk) => {
    data.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < packed.length; at += PIECE_BYTES) {
    inflater.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  }
  return data.subarray(0, length);
}

function checksumOf(data: Uint8Array): number {
  const file = new ZipPassThrough("");
  file.ondata = () => undefined;
  file.push(data, true);
  return file.crc >>> 0;
}

/**
 * `unzipSync` checks no checksum, and inflates an entry to its end whatever size it claims. So it is given a copy of
 * the zip in which the snapshot is marked as stored, and hands over the bytes still packed.
 */
function extract(zip: Uint8Array, { name, compression, originalSize }: UnzipFileInfo): Uint8Array | undefined {
  const copy = new Uint8Array(zip);
  const entry = directoryEntryIn(copy);
  entry?.setUint16(FIELD.method, STORED, true);
  const packed = unzipSync(copy, { filter: (each) => each.name === name && each.compression === STORED })[name];
  if (!entry || !packed) return undefined;
  const data = compression === STORED ? packed : inflateUpTo(packed, originalSize);
  return data.length === originalSize && checksumOf(data) === entry.getUint32(FIELD.checksum, true) ? data : undefined;
}

/** The snapshot's bytes, or why there are none. */
function snapshotIn(zip: Uint8Array): Uint8Array | Text {
  const found: UnzipFileInfo[] = [];
  try {
    unzipSync(zip, {
      filter(entry) {
        if (isSnapshot(entry.name)) found.push(entry);
        return false;
      },
    });
    const [snapshot, another] = found;
    if (!snapshot || another || snapshot.originalSize > MAX_BYTES) return TEXTS.noSnapshot;
    if (![STORED, DEFLATED].includes(snapshot.compression)) return TEXTS.unknownMethod;
    // No packer makes a file this much larger, and the time to unpack it grows with its packed size.
    if (snapshot.size > 1.2 * snapshot.originalSize + 1024) return TEXTS.damaged;
    return extract(zip, snapshot) ?? TEXTS.damaged;
  } catch {
    return TEXTS.damaged;
  }
}

function unpack(file: string, zip: Uint8Array): Outcome<Document> {
  const snapshot = snapshotIn(zip);
  if (!(snapshot instanceof Uint8Array)) return { ok: false, problems: [fileProblem(file, snapshot)] };
  return { ok: true, value: readDocument({ file: `${file}/${SNAPSHOT}`, data: snapshot }), problems: [] };
}

export function isZip(data: Source["data"]): data is Uint8Array {
  return typeof data !== "string" && data[0] === 0x50 && data[1] === 0x4b && (data[2] === 3 || data[2] === 5);
}

/** Reads JSON, YAML, or the snapshot in a Run Package. */
export function openSource(source: Source): Outcome<Document> {
  if (isZip(source.data)) return unpack(source.file, source.data);
  return { ok: true, value: readDocument(source), problems: [] };
}
