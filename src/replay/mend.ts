import * as z from "zod/mini";
import { isBranch, valueAt } from "../data/lookup.ts";
import type { Path } from "../data/read/problem.ts";

/** Each round mends all that the schema has named, and a mend may bring more to light. */
const ROUNDS = 12;
/** No list of the content is near this long, and every item of one is work for the picture or the rules. */
const LONGEST_LIST = 256;

type Holder = Record<string | number, unknown>;

function copyOf(value: unknown): unknown {
  const shorten = (_: string, part: unknown): unknown => (Array.isArray(part) ? part.slice(0, LONGEST_LIST) : part);
  return value === undefined ? undefined : JSON.parse(JSON.stringify(value, shorten));
}

function takeOut(box: Holder, path: Path): void {
  Reflect.deleteProperty(Object(valueAt(box, path.slice(0, -1))) as object, path.at(-1) ?? "");
}

/** Puts the stand-in's value at `path`. Failing that it takes the value out, and failing that its holder. */
function repair(box: Holder, standIn: Holder, path: Path, tried: Set<string>): void {
  const holder = valueAt(box, path.slice(0, -1));
  const key = path.at(-1);
  if (key === undefined || !isBranch(holder)) return;
  const firstItems = path.map((step) => (typeof step === "number" ? 0 : step));
  const spare = valueAt(standIn, path) ?? valueAt(standIn, firstItems);
  const name = JSON.stringify(path);
  if (spare !== undefined && !tried.has(name)) holder[key] = copyOf(spare);
  else if (Object.hasOwn(holder, key) && path.length > 1) takeOut(box, path);
  else repair(box, standIn, path.slice(0, -1), tried);
  tried.add(name);
}

function withoutHoles(_key: string, part: unknown): unknown {
  return Array.isArray(part) ? Object.values(part) : part;
}

/**
 * A piece of content from another version, made to fit today's schema: fields that are gone are dropped, new ones
 * get their defaults, and what is no longer allowed comes from `standIn`, a sound piece of the same kind.
 */
export function mend<T>(schema: z.ZodMiniType<T>, recorded: unknown, standIn: T): T {
  const box: Holder = { piece: copyOf(recorded) };
  const tried = new Set<string>();
  for (let round = 0; round < ROUNDS; round++) {
    const parsed = z.safeParse(schema, box.piece);
    if (parsed.success) return parsed.data;
    const { issues } = parsed.error;
    for (const issue of issues) {
      const path = ["piece", ...(issue.path as Path)];
      if (issue.code === "unrecognized_keys") for (const key of issue.keys) takeOut(box, [...path, key]);
      // An item of a kind that is gone, such as a rule, is better left out than made into another.
      else if (issue.code === "invalid_union" && typeof path.at(-2) === "number") takeOut(box, path.slice(0, -1));
      else repair(box, { piece: standIn }, path, tried);
    }
    box.piece = JSON.parse(JSON.stringify(box.piece ?? null, withoutHoles));
  }
  return standIn;
}
