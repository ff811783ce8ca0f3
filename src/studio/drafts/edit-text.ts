import { applyEdits, modify } from "jsonc-parser";
import { parseDocument } from "yaml";
import type { Sheet } from "../../data/pack/records.ts";
import type { Path } from "../../data/read/problem.ts";

/** The sheet's text with one value set, or removed by `undefined`. The rest keeps its layout and comments. */
export function withValue({ syntax, text }: Pick<Sheet, "syntax" | "text">, path: Path, value: unknown): string {
  if (syntax === "json") {
    return applyEdits(text, modify(text, [...path], value, { formattingOptions: { insertSpaces: true, tabSize: 2 } }));
  }
  const document = parseDocument(text);
  if (value === undefined) document.deleteIn(path);
  else document.setIn(path, value);
  return document.toString({ lineWidth: 120 });
}
