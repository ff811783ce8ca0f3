import type { Path } from "./read/problem.ts";

/** The record with this id, if there is one. Safe for ids from outside, such as `constructor`. */
export function find<T>(records: Readonly<Record<string, T>>, id: string): T | undefined {
  return Object.hasOwn(records, id) ? records[id] : undefined;
}

/** The record with this id, where loading has already checked that it exists. */
export function need<T>(records: Readonly<Record<string, T>>, id: string): T {
  const record = find(records, id);
  if (record === undefined) throw new Error(`No content has the id "${id}"`);
  return record;
}

/** An object or a list. */
export function isBranch(value: unknown): value is Record<string | number, unknown> {
  return typeof value === "object" && value !== null;
}

/** An object that is not a list. */
export function isHolder(value: unknown): value is Readonly<Record<string, unknown>> {
  return isBranch(value) && !Array.isArray(value);
}

/** The value at `path`, if there is one. As safe as `find` for steps from outside. */
export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, step) => (isBranch(value) ? find(value, String(step)) : undefined), root);
}
