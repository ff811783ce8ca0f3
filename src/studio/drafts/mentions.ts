import type { Reference } from "../../data/checks/refer.ts";
import { isBranch } from "../../data/lookup.ts";
import { valueOf, type Named, type Sheet } from "../../data/pack/records.ts";
import type { Path } from "../../data/read/problem.ts";
import { patternOf } from "../forms/blank.ts";

function* pathsTo(id: string, value: unknown, path: Path): Generator<Path> {
  if (path.at(-1) === id || (typeof value === "string" && value.trim() === id)) yield path;
  else if (isBranch(value)) {
    for (const [key, part] of Object.entries(value)) {
      yield* pathsTo(id, part, [...path, Array.isArray(value) ? Number(key) : key]);
    }
  }
}

/**
 * Where a draft with an error may name a record. The content's checks do not follow such a draft, so it is searched
 * for the id. `followed` tells which fields are known to name another kind. A text that cannot be read gives no field.
 */
export function mentionsIn(sheet: Sheet, { kind, id }: Named, followed: readonly Reference[]): Reference[] {
  const from = { kind: sheet.kind, id: sheet.id };
  const value = valueOf(sheet);
  if (!isBranch(value)) return sheet.text.split(/[^\w.-]+/).includes(id) ? [{ from, path: [], kind, id }] : [];
  const mayNameIt = (path: Path): boolean => {
    const known = followed.filter((one) => one.from.kind === sheet.kind && patternOf(one.path) === patternOf(path));
    // A field called `id` gives a record or a part its own name, unless the checks are known to follow it.
    return known.length > 0 ? known.some((one) => one.kind === kind) : path.at(-1) !== "id";
  };
  return [...pathsTo(id, value, [])].filter(mayNameIt).map((path) => ({ from, path, kind, id }));
}
