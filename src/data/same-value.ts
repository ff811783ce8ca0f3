import { find, isHolder } from "./lookup.ts";

/** For plain data. A key whose value is `undefined` counts as left out. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((each, nth) => sameValue(each, b[nth]));
  if (!isHolder(a) || !isHolder(b)) return false;
  for (const key in a) if (!sameValue(a[key], find(b, key))) return false;
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false;
  return true;
}
