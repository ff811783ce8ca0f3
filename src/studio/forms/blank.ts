import { fieldName, type Path } from "../../data/read/problem.ts";
import { shapeOf, type Fields, type Schema } from "./shape.ts";

/** What is known of a kind's fields beyond their schemas. */
export interface Hints {
  /** The ids that the field at `path` may name, with their names; `undefined` if it is no reference. */
  choicesAt(path: Path): readonly (readonly [id: string, name: string])[] | undefined;
  /** A better first value than the schema alone suggests. */
  starterAt(path: Path): unknown;
}

/** `moves[].sound`: the same for every item of a list. */
export function patternOf(path: Path): string {
  return fieldName(path).replace(/\[\d+\]/g, "[]");
}

export function blankFields(fields: Fields, path: Path, hints: Hints): Record<string, unknown> {
  const needed = Object.entries(fields).filter(([, field]) => {
    const { optional, fallback } = shapeOf(field);
    return !optional && fallback === undefined;
  });
  return Object.fromEntries(needed.map(([key, field]) => [key, blankOf(field, [...path, key], hints)]));
}

/** A first value for a part that the designer adds: only what is required, and valid wherever that can be guessed. */
export function blankOf(schema: Schema, path: Path, hints: Hints): unknown {
  const starter = hints.starterAt(path);
  if (starter !== undefined) return starter;
  const shape = shapeOf(schema);
  switch (shape.type) {
    case "number":
      return shape.min < 0 && shape.max >= 0 ? 0 : Math.min(shape.max, Math.max(shape.min, 1));
    case "string":
      if (shape.format === "colour") return "#2fe0cf";
      return shape.format === "id" ? (hints.choicesAt(path)?.[0]?.[0] ?? "") : "";
    case "flag":
      return false;
    case "option":
      return shape.values[0];
    case "words":
      return { ar: "", en: "" };
    case "object":
      return blankFields(shape.fields, path, hints);
    case "list":
      return Array.from({ length: shape.min }, (_, index) => blankOf(shape.item, [...path, index], hints));
    case "variants": {
      const [name, fields = {}] = Object.entries(shape.variants)[0] ?? [];
      return { [shape.key]: name, ...blankFields(fields, path, hints) };
    }
    case "either":
      return shape.options[0] && blankOf(shape.options[0], path, hints);
    case "map":
      return {};
    case "free":
      return "";
  }
}
