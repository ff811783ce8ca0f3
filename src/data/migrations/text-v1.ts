// Rewrites the text of version 1 records in today's shape. The layout and the comments stay.
import { createScanner } from "jsonc-parser";
import { Lexer } from "yaml";
import { find, isHolder, valueAt } from "../lookup.ts";
import { withValue } from "../pack/edit-text.ts";
import { valueOf, type Sheet } from "../pack/records.ts";
import { decode } from "../read/decode.ts";
import { readDocument, type Document } from "../read/document.ts";
import type { Path } from "../read/problem.ts";
import type { TextPosition } from "../read/tree.ts";
import { sameValue } from "../same-value.ts";
import { upgradeBundleV1 } from "./rules-v1.ts";

/** A text that holds one record of a kind, or a list of them. */
export type RecordText = Pick<Sheet, "kind" | "syntax" | "text">;

/** The two kinds of version 1 that are now levels. */
export type GeometryKind = "arenas" | "lands";

/** Gives the id of the level that an arena or a land has become. */
export type LevelNamer = (kind: GeometryKind, id: string) => string;

/** The kinds that stood on geometry: the key that named it, and the kind that it named. */
export const LEVEL_USERS: Readonly<Record<string, { readonly key: string; readonly kind: GeometryKind }>> = {
  encounters: { key: "arena", kind: "arenas" },
  regions: { key: "land", kind: "lands" },
};

/** Each kind's renamed key. A file that was moved into `levels/` by hand may still have an arena's. */
const RENAMED_KEYS: Readonly<Record<string, readonly [old: string, today: string]>> = {
  arenas: ["obstacles", "props"],
  levels: ["obstacles", "props"],
  encounters: ["arena", "level"],
  regions: ["land", "level"],
};

export function isGeometryKind(kind: string): kind is GeometryKind {
  return kind === "arenas" || kind === "lands";
}

export function recordsAt(value: unknown): (readonly [Path, unknown])[] {
  return Array.isArray(value) ? value.map((record, i) => [[i], record]) : [[[], value]];
}

/** Whether only version 1 reads this record. */
export function isVersion1(kind: string, record: unknown): boolean {
  if (isGeometryKind(kind)) return true;
  if (kind === "bundles") return !sameValue(upgradeBundleV1(record), record);
  const [old, today = ""] = find(RENAMED_KEYS, kind) ?? [];
  return old !== undefined && isHolder(record) && old in record && !(today in record);
}

function read({ syntax, text }: RecordText): Document {
  return readDocument({ file: `sheet.${syntax}`, data: text });
}

function offsetOf({ root }: Document, path: Path): number | undefined {
  return path.reduce<TextPosition | undefined>((position, step) => position?.children?.get(step), root)?.offset;
}

/** Finds `key: id` in a text whose syntax is broken. The groups are what stands before the key, after it, and the id. */
function fieldPattern(key: string): RegExp {
  return new RegExp(String.raw`((?:^|[{,])[ \t]*["'“”]?)${key}(["'“”]?[ \t]*:[ \t]*["'“”]?)([\w.-]*)`, "m");
}

/** The ids that the records hold under `key`, even if the text cannot be parsed. */
export function idsUnder(written: RecordText, key: string): string[] {
  const value = valueOf(written);
  const found =
    value === undefined
      ? [fieldPattern(key).exec(written.text)?.[3]]
      : recordsAt(value).map(([, record]) => valueAt(record, [key]));
  return found.flatMap((id) => (typeof id === "string" ? id.trim() : []));
}

function withKeyRenamed(written: RecordText, old: string, today: string): string {
  const document = read(written);
  if (document.value === undefined) return written.text.replace(fieldPattern(old), `$1${today}$2$3`);
  const offsets = recordsAt(document.value)
    .filter(([, record]) => isVersion1(written.kind, record))
    .flatMap(([path]) => offsetOf(document, [...path, old]) ?? []);
  // YAML's merge keys let several records share one written key.
  const starts = new Set(offsets.map((offset) => written.text.indexOf(old, offset)));
  return written.text.replaceAll(old, (word, offset: number) => (starts.has(offset) ? today : word));
}

function withIdsRenamed(written: RecordText, key: string, rename: (id: string) => string): string {
  const value = valueOf(written);
  if (value === undefined) {
    const renamed = (_: string, before: string, after: string, id: string): string => before + key + after + rename(id);
    return written.text.replace(fieldPattern(key), renamed);
  }
  return recordsAt(value).reduce((text, [path, record]) => {
    const id = valueAt(record, [key]);
    if (typeof id !== "string" || rename(id.trim()) === id.trim()) return text;
    return withValue({ ...written, text }, [...path, key], rename(id.trim()));
  }, written.text);
}

function commentsIn({ syntax, text }: RecordText): string[] {
  if (syntax === "yaml") return [...new Lexer().lex(text)].filter((token) => token.startsWith("#"));
  const scanner = createScanner(text);
  const comments: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const token = text.slice(scanner.getTokenOffset(), scanner.getPosition());
    if (/^\/[/*]/.test(token)) comments.push(token);
  }
  return comments;
}

/** The comments that an edit has dropped come back, above the line of the field at `path`. */
function withCommentsOf(before: RecordText, text: string, path: Path): string {
  const after = { ...before, text };
  const kept = new Set(commentsIn(after).map((comment) => comment.trim()));
  const lost = commentsIn(before).filter((comment) => !kept.has(comment.trim()));
  if (lost.length === 0) return text;
  const lineStart = text.slice(0, offsetOf(read(after), path) ?? 0).lastIndexOf("\n") + 1;
  const indent = /^[ \t]*/.exec(text.slice(lineStart))?.[0] ?? "";
  return text.slice(0, lineStart) + lost.map((comment) => `${indent}${comment}\n`).join("") + text.slice(lineStart);
}

/** A list that only loses items is edited item by item, so that the others keep their own layout. */
function withField(written: RecordText, path: Path, before: unknown, after: unknown): string {
  if (!Array.isArray(before) || !Array.isArray(after)) return withValue(written, path, after);
  const stays = (item: unknown): boolean => after.some((other) => sameValue(item, other));
  if (!sameValue(before.filter(stays), after)) return withValue(written, path, after);
  return before.reduceRight<string>(
    (text, item, i) => (stays(item) ? text : withValue({ ...written, text }, [...path, i], undefined)),
    written.text,
  );
}

function withTriggers(written: RecordText): string {
  return recordsAt(valueOf(written)).reduce((start, [path, bundle]) => {
    const upgraded = upgradeBundleV1(bundle);
    if (!isHolder(bundle) || !isHolder(upgraded)) return start;
    const keys = Object.keys({ ...upgraded, ...bundle }).filter((key) => !sameValue(bundle[key], upgraded[key]));
    const edited = keys.reduce(
      (text, key) => withField({ ...written, text }, [...path, key], bundle[key], upgraded[key]),
      start,
    );
    return withCommentsOf({ ...written, text: start }, edited, [...path, "triggers"]);
  }, written.text);
}

/** The text in today's shape. One that needs no change is returned as it is, and one with errors keeps them. */
export function upgradeTextV1(original: RecordText, nameLevel: LevelNamer): string {
  const { kind } = original;
  const written = { ...original, text: decode(original.text).text };
  const [user, renamed] = [find(LEVEL_USERS, kind), find(RENAMED_KEYS, kind)];
  let { text } = written;
  if (kind === "bundles") text = withTriggers(written);
  else if (user) text = withIdsRenamed(written, user.key, (id) => nameLevel(user.kind, id));
  else if (isGeometryKind(kind)) text = withIdsRenamed(written, "id", (id) => nameLevel(kind, id));
  if (renamed) text = withKeyRenamed({ ...written, text }, ...renamed);
  return text === written.text ? original.text : withCommentsOf(written, text, []);
}
