import type { Setup } from "../../world/state.ts";
import { fieldsOf, type SnapshotField, type SnapshotTable } from "../../snapshot/fields.ts";

/** A table as the wire has it: its number, and the fields that are written. */
export interface TableLayout {
  readonly index: number;
  readonly table: SnapshotTable<unknown>;
  readonly written: readonly { readonly name: string; readonly field: SnapshotField<unknown> }[];
}

const layouts = new Map<SnapshotTable<unknown>, ReadonlyMap<SnapshotTable<unknown>, TableLayout>>();

/** Every table under a root, which is the first. The wire carries what a replay films, so the two cannot drift. */
export function layoutOf(root: SnapshotTable<unknown>): ReadonlyMap<SnapshotTable<unknown>, TableLayout> {
  const known = layouts.get(root);
  if (known) return known;
  const tables = new Set([root]);
  for (const table of tables)
    for (const [, field] of fieldsOf(table)) for (const part of field.tables ?? []) tables.add(part);
  const sheetOf = (table: SnapshotTable<unknown>, index: number): [SnapshotTable<unknown>, TableLayout] => [
    table,
    { index, table, written: fieldsOf(table).flatMap(([name, field]) => ("write" in field ? { name, field } : [])) },
  ];
  const layout = new Map([...tables].map(sheetOf));
  layouts.set(root, layout);
  return layout;
}

/** The cards, moves and shapes that both ends have from the setup, and so are never sent. */
export function stockProps({ cards }: Setup): unknown[] {
  return Object.values(cards).flatMap((card) => [
    card,
    ...card.moves.flatMap((move) => [move, ...(move.shape ? [move.shape] : [])]),
  ]);
}

/** Ends a run of entries in a frame. */
export const END = -1;
