import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { format, resolveConfig } from "prettier";
import { isNode, parseDocument } from "yaml";
import { valueAt } from "../../src/data/lookup.ts";
import { isStale, type Change } from "../../src/data/pack/changes.ts";
import { keyOf, sheetFile, valueOf, YAML_LAYOUT, type ShippedSheet } from "../../src/data/pack/records.ts";
import { decode } from "../../src/data/read/decode.ts";
import { fileProblem, type Outcome } from "../../src/data/read/problem.ts";
import { sameValue } from "../../src/data/same-value.ts";
import type { Text } from "../../src/data/schemas/fields.ts";
import { checkChanges } from "../../src/game/content.ts";
import { loadData, modelsIn, PROJECT, type Folders } from "../../src/server/load-data.ts";
import { loadSheets } from "../../src/server/load-sheets.ts";
import { editJson } from "../../src/data/pack/edit-json.ts";
import { withValue, write } from "../../src/data/pack/edit-text.ts";

const OUTSIDE: Text = {
  ar: "يقود هذا المسار إلى خارج مجلد البيانات، فلم يُكتب شيء.",
  en: "This path leads out of the data folder, so nothing was written.",
};

/** `text` is the file as it is so far. Gives `null` when nothing is left of it. */
function changedFile(text: string, { syntax }: ShippedSheet, change: Change): string | null {
  const records = valueOf({ syntax, text });
  const value = change.text === null ? undefined : valueOf({ syntax: change.syntax, text: change.text });
  const own = change.text === null || change.syntax === syntax ? change.text : write(syntax, value);
  if (!Array.isArray(records)) return own;
  const index = records.findIndex((record) => String(valueAt(record, ["id"])).trim() === change.id);
  if (own === null) return records.length > 1 ? withValue({ syntax, text }, [index], undefined) : null;
  const spliced = syntax === "json" ? editJson(text, [index], value, own) : withYamlItem(text, index, own);
  const whole = sameValue(valueOf({ syntax, text: spliced }), records.with(index, value));
  return whole ? spliced : withValue({ syntax, text }, [index], value);
}

function withYamlItem(text: string, index: number, item: string): string {
  const list = parseDocument(text);
  const [old, { contents }] = [list.get(index), parseDocument(item)];
  if (contents) contents.spaceBefore = isNode(old) && old.spaceBefore === true;
  list.set(index, contents);
  try {
    return list.toString(YAML_LAYOUT);
  } catch {
    // Another record borrows an anchor from the one replaced.
    return text;
  }
}

/** A new record's file, whose name may be taken by one that holds other records. */
function freeName(change: Change, isTaken: (file: string) => boolean): string {
  let file = sheetFile(change);
  for (let n = 2; isTaken(file); n++) file = sheetFile({ ...change, id: `${change.id}-${n}` });
  return file;
}

/** Links are followed, as writing would follow them. */
function liesInside(folder: string, file: string): boolean {
  let known = file;
  while (!existsSync(known)) known = path.dirname(known);
  return `${realpathSync(known)}${path.sep}`.startsWith(`${realpathSync(folder)}${path.sep}`);
}

function put(file: string, data: string | Uint8Array | null): void {
  if (data === null) {
    rmSync(file, { force: true });
    return;
  }
  mkdirSync(path.dirname(file), { recursive: true });
  const beside = path.join(path.dirname(file), `.${path.basename(file)}.saving`);
  writeFileSync(beside, data);
  renameSync(beside, file);
}

/** Writes drafts into the content folder: all of them, and only if the content then compiles. Gives the files' names. */
export async function writeChanges(folders: Folders, changes: readonly Change[]): Promise<Outcome<string[]>> {
  const loaded = loadData(folders);
  if (!loaded.ok) return loaded;
  const sheets = loadSheets(folders.dataDir);
  const shippedAs = (change: Change): ShippedSheet | undefined => sheets.find((one) => keyOf(one) === keyOf(change));
  const { content, problems } = checkChanges(sheets, changes, modelsIn(folders.modelsDir));
  if (!content || changes.some((one) => isStale(one, shippedAs(one)))) return { ok: false, problems: [...problems] };

  const folder = path.join(folders.dataDir, "content");
  const at = (file: string): string => path.join(folder, file);
  const texts = new Map<string, string | null>();
  const isTaken = (file: string): boolean =>
    existsSync(at(file)) || [...texts.keys()].some((other) => other.toLowerCase() === file.toLowerCase());
  for (const change of changes) {
    const shipped = shippedAs(change);
    if (shipped) {
      const text = texts.get(shipped.file) ?? decode(readFileSync(at(shipped.file))).text;
      texts.set(shipped.file, changedFile(text, shipped, change));
    } else if (change.text !== null) texts.set(freeName(change, isTaken), change.text);
  }
  const outside = [...texts.keys()].filter((file) => !liesInside(folder, at(file)));
  if (outside.length) return { ok: false, problems: outside.map((file) => fileProblem(file, OUTSIDE)) };

  const options = await resolveConfig(path.join(PROJECT, "package.json"));
  for (const [file, text] of texts) {
    if (text !== null) texts.set(file, await format(text, { ...options, filepath: file }));
  }
  const replaced = new Map<string, Uint8Array | null>();
  try {
    for (const [file, text] of texts) {
      const before = existsSync(at(file)) ? readFileSync(at(file)) : null;
      put(at(file), text);
      replaced.set(file, before);
    }
  } catch (error) {
    for (const [file, before] of replaced) put(at(file), before);
    throw error;
  }
  return { ok: true, value: [...texts.keys()], problems: [] };
}
