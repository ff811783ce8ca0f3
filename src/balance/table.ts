import type { Language, Text } from "../data/schemas/fields.ts";

export type TextColumn<Row> = readonly [Text, (row: Row, language: Language) => string | number | undefined];

/** One line a row, in columns, so that a change of balance reads as a diff. The first `wordColumns` are words, the rest numbers. */
export function textTable<Row>(
  all: readonly TextColumn<Row>[],
  wordColumns: number,
  rows: readonly Row[],
  language: Language,
): string {
  const columns = all.map(([title, cellOf], index) => {
    const cells = [title[language], ...rows.map((row) => String(cellOf(row, language) ?? "-"))];
    const width = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => (index < wordColumns ? cell.padEnd(width) : cell.padStart(width)));
  });
  const lineAt = (line: number): string => `${columns.map((cells) => cells[line]).join("  ")}\n`;
  return Array.from({ length: rows.length + 1 }, (_, line) => lineAt(line)).join("");
}
