import { TABLES } from "../kinds.ts";
import type { Source } from "../read/document.ts";
import { fileOf, keyOf, type Sheet, type ShippedSheet } from "./records.ts";

/** What a designer has made of one record. */
export interface Change extends Omit<Sheet, "text"> {
  /** `null` deletes the record. */
  readonly text: string | null;
  /** The hash of the shipped record that it started from; `null` for a new one. */
  readonly base: string | null;
}

export function isTable(kind: string): boolean {
  return Object.hasOwn(TABLES, kind);
}

export function sheetFile(sheet: Omit<Sheet, "text">): string {
  return fileOf(sheet, isTable(sheet.kind));
}

/** The shipped sheets with the changes on top, by their keys. */
export function applyChanges(shipped: readonly ShippedSheet[], changes: Iterable<Change>): Map<string, Sheet> {
  const sheets = new Map<string, Sheet>(shipped.map((sheet) => [keyOf(sheet), sheet]));
  for (const { kind, id, syntax, text } of changes) {
    if (text === null) sheets.delete(keyOf({ kind, id }));
    else sheets.set(keyOf({ kind, id }), { kind, id, syntax, text });
  }
  return sheets;
}

export function sourcesOf(sheets: Iterable<Sheet>): Source[] {
  return Array.from(sheets, (sheet) => ({ file: sheetFile(sheet), data: sheet.text }));
}
