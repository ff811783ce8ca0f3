import { parseTree } from "jsonc-parser";
import { isSeq, parseDocument, stringify, Document as YamlDocument } from "yaml";
import { TABLES } from "../kinds.ts";
import { decode } from "../read/decode.ts";
import { DATA_FILE, readDocument, type Source } from "../read/document.ts";

export type Syntax = "json" | "yaml";

/** One record, or one table, as a text of its own. A table's `id` is its `kind`. */
export interface Sheet {
  readonly kind: string;
  readonly id: string;
  readonly syntax: Syntax;
  readonly text: string;
}

export interface ShippedSheet extends Sheet {
  /** The file that holds it, from the content folder. */
  readonly file: string;
}

/** No line is folded, so an edit leaves the other lines as they are. */
export const YAML_LAYOUT = { lineWidth: 0, aliasDuplicateObjects: false };

export type Named = Pick<Sheet, "kind" | "id">;

export function keyOf({ kind, id }: Named): string {
  return `${kind}/${id}`;
}

export function isTable(kind: string): boolean {
  return Object.hasOwn(TABLES, kind);
}

/** The file that the sheet would be by itself: the name that its problems carry. */
export function sheetFile({ kind, id, syntax }: Omit<Sheet, "text">): string {
  return isTable(kind) ? `${kind}.${syntax}` : `${kind}/${id}.${syntax}`;
}

/** `undefined` when the text cannot be read. */
export function valueOf({ syntax, text }: Pick<Sheet, "syntax" | "text">): unknown {
  return readDocument({ file: `sheet.${syntax}`, data: text }).value;
}

function jsonItems(text: string): string[] {
  return (parseTree(text, [], { allowTrailingComma: true })?.children ?? []).map(({ offset, length }) => {
    const indent = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
    return `${text.slice(offset, offset + length).replaceAll(`\n${indent}`, "\n")}\n`;
  });
}

function yamlItems(text: string, values: readonly unknown[]): string[] {
  const { contents } = parseDocument(text);
  return (isSeq(contents) ? contents.items : []).map((item, index) => {
    try {
      return new YamlDocument(item).toString(YAML_LAYOUT);
    } catch {
      // It borrows an anchor from another record.
      return stringify(values[index], YAML_LAYOUT);
    }
  });
}

/** Cuts content that compiles into sheets, keeping each one's layout and comments. Files are named from the content folder. */
export function splitIntoSheets(files: readonly Source[]): ShippedSheet[] {
  return files.flatMap((source) => {
    const { file } = source;
    const { text } = decode(source.data);
    const { value } = readDocument(source);
    const syntax: Syntax = /\.ya?ml$/i.test(file) ? "yaml" : "json";
    const [top = "", ...below] = file.split("/");
    const kind = top.replace(DATA_FILE, "");
    if (below.length === 0) return [{ kind, id: kind, syntax, text, file }];
    const records = (Array.isArray(value) ? value : [value]) as { id: string }[];
    const texts = !Array.isArray(value) ? [text] : syntax === "json" ? jsonItems(text) : yamlItems(text, value);
    return records.map((record, index) => {
      return { kind, id: record.id.trim(), syntax, text: texts[index] ?? "", file };
    });
  });
}
