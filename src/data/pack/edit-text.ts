import { parseDocument, stringify } from "yaml";
import { isHolder, valueAt } from "../lookup.ts";
import type { Change } from "./changes.ts";
import { differences } from "./differences.ts";
import { sameValue } from "../same-value.ts";
import { valueOf, YAML_LAYOUT, type Sheet, type Syntax } from "./records.ts";
import type { Path } from "../read/problem.ts";
import { KEY_ALIASES } from "../schemas/fields.ts";
import { editJson, writeJson } from "./edit-json.ts";

type Written = Pick<Sheet, "syntax" | "text">;

export function write(syntax: Syntax, value: unknown): string {
  return syntax === "json" ? `${writeJson(value)}\n` : stringify(value, YAML_LAYOUT);
}

/** The key as its holder spells it, which may be an alias such as `ATK`. */
export function writtenKey(holder: unknown, key: string): string {
  if (!isHolder(holder) || Object.hasOwn(holder, key)) return key;
  const aliases = [...KEY_ALIASES.values()].flatMap((table) => Object.entries(table));
  return aliases.find(([alias, meant]) => meant === key && Object.hasOwn(holder, alias))?.[0] ?? key;
}

function changed(holder: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  if (holder === undefined && value === undefined) return undefined;
  const inner = changed(valueAt(holder, [step]), rest, value);
  if (typeof step === "number") {
    const items: unknown[] = Array.isArray(holder) ? holder : [];
    return inner === undefined ? items.toSpliced(step, 1) : items.toSpliced(step, 1, inner);
  }
  const fields = Object.entries({ ...(isHolder(holder) ? holder : {}), [step]: inner });
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
}

function editYaml(text: string, path: Path, value: unknown): string {
  const document = parseDocument(text);
  try {
    if (value === undefined) document.deleteIn(path);
    else document.setIn(path, typeof value === "object" ? document.createNode(value, YAML_LAYOUT) : value);
    return document.toString(YAML_LAYOUT);
  } catch {
    // The path leads through an alias.
    return text;
  }
}

/**
 * The text with one value set, or removed by `undefined`. The rest keeps its layout and comments where it can: a value
 * that YAML shares by an anchor makes the text be written anew. A text that cannot be read is left as it is.
 */
export function withValue({ syntax, text }: Written, path: Path, value: unknown): string {
  const before = valueOf({ syntax, text });
  if (before === undefined) return text;
  const spelt: (string | number)[] = [];
  for (const step of path) spelt.push(typeof step === "string" ? writtenKey(valueAt(before, spelt), step) : step);
  const wanted = changed(before, spelt, value);
  const edited = (syntax === "json" ? editJson : editYaml)(text, spelt, value);
  return sameValue(valueOf({ syntax, text: edited }), wanted) ? edited : write(syntax, wanted);
}

/** The designer's own changes, made again on the record as it is shipped now. Where both changed a value, the draft wins. */
export function mergeInto(shipped: Written, { syntax, base, text }: Change): string | undefined {
  const [before, mine] = [base, text].map((one) => (one === null ? undefined : valueOf({ syntax, text: one })));
  if (before === undefined || mine === undefined) return undefined;
  const theirs = valueOf(shipped);
  let merged = shipped.text;
  for (const { path } of differences(before, mine)) {
    // Where the game has moved a list's items or dropped a part, the designer's whole list or part is taken.
    const moved = path.findIndex((step, i) => {
      const [was, is] = [before, theirs].map((value) => valueAt(value, path.slice(0, i)));
      return typeof step === "number" ? !sameOrder(was, is) : is === undefined;
    });
    const place = moved < 0 ? path : path.slice(0, moved);
    merged = withValue({ ...shipped, text: merged }, place, valueAt(mine, place));
  }
  return merged;
}

function sameOrder(a: unknown, b: unknown): boolean {
  const ids = (list: unknown): unknown => Array.isArray(list) && list.map((item) => valueAt(item, ["id"]) ?? null);
  return sameValue(ids(a), ids(b));
}
