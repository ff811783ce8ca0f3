import { ADVENTURE_PARTS, COLLECTIONS, TABLES } from "../../data/kinds.ts";
import { find } from "../../data/lookup.ts";
import { isTable, keyOf, valueOf, type Named, type Sheet } from "../../data/pack/records.ts";
import type { Workspace } from "../drafts/workspace.ts";
import { kindName, ownName } from "../forms/labels.ts";
import type { Schema } from "../forms/shape.ts";
import { linkTo } from "../shell/route.ts";

const SCHEMAS: Readonly<Record<string, Schema>> = { ...COLLECTIONS, ...TABLES };
const BATTLE = ["cards", "configs", "bundles", "resolver", "encounters", "levels"];
const ADVENTURE = [...new Set(["quests", "items", "npcs", "regions", ...ADVENTURE_PARTS])].filter(
  (kind) => !isTable(kind),
);
const others = (kinds: object): string[] =>
  Object.keys(kinds).filter((kind) => !BATTLE.includes(kind) && !ADVENTURE.includes(kind));

/** Every kind of content, in the groups that the editor lists. */
export const KIND_GROUPS = [
  ["battle", BATTLE],
  ["adventure", ADVENTURE],
  ["records", others(COLLECTIONS)],
  ["tables", others(TABLES)],
] as const;

export function schemaOf(kind: string): Schema | undefined {
  return find(SCHEMAS, kind);
}

const VALUES = new WeakMap<Sheet, unknown>();

/** `valueOf`, read once for each text: a list shows every record at each key that is typed. */
export function readSheet(sheet: Sheet | undefined): unknown {
  if (sheet && !VALUES.has(sheet)) VALUES.set(sheet, valueOf(sheet));
  return sheet && VALUES.get(sheet);
}

export function sheetsOf(workspace: Workspace, kind: string): Sheet[] {
  return [...workspace.sheets.value.values()].filter((sheet) => sheet.kind === kind);
}

export function recordNameOf(workspace: Workspace, record: Named): string {
  if (isTable(record.kind)) return kindName(record.kind);
  const key = keyOf(record);
  const sheets = [workspace.sheets.value.get(key), workspace.originals.get(key)];
  return sheets.map((sheet) => ownName(readSheet(sheet))).find(Boolean) ?? record.id;
}

export function editPath({ kind, id }: Named): string[] {
  return isTable(kind) ? ["edit", kind] : ["edit", kind, id];
}

/** The address of a record's editor, opened at `field` if one is given. */
export function editLink(record: Named, field?: string): string {
  return linkTo(editPath(record), { field: field || undefined });
}
