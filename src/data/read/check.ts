import * as z from "zod/mini";
import { KEY_ALIASES, withWarnings, type Text } from "../schemas/fields.ts";
import { explainIssues, type Finding } from "./issues.ts";
import { say } from "./messages.ts";
import {
  fieldName,
  hasErrors,
  inReadingOrder,
  type Outcome,
  type Path,
  type Problem,
  type Severity,
} from "./problem.ts";
import type { Document, TextPosition } from "./tree.ts";

/** The key as the file spells it, which may be an alias. */
function spelling(place: TextPosition, step: string | number): string | number | undefined {
  if (place.children?.has(step)) return step;
  const aliases = [...KEY_ALIASES.values()].flatMap((table) => Object.entries(table));
  return aliases.find(([alias, key]) => key === step && place.children?.has(alias))?.[0];
}

/** Where the value at `path` is written. For a field that is not there, where its holder is. */
export function locate(document: Document, path: Path): Omit<Problem, "severity" | "message"> {
  const written = [...path];
  let place = document.root;
  for (const [i, step] of path.entries()) {
    const key = spelling(place, step);
    if (key === undefined) break;
    written[i] = key;
    place = place.children?.get(key) ?? place;
  }
  return { file: document.file, ...document.position(place.offset), field: fieldName(written) };
}

export function problemAt(document: Document, path: Path, message: Text, severity: Severity = "error"): Problem {
  return { severity, ...locate(document, path), message };
}

function parse<T extends z.core.$ZodType>(schema: T, value: unknown): { data?: z.output<T>; findings: Finding[] } {
  // A finished issue no longer says which schema raised it, so its message is made an index into this list.
  const raisers: unknown[] = [];
  const error = ({ inst }: z.core.$ZodRawIssue): string => String(raisers.push(inst) - 1);
  const schemaOf = ({ message }: z.core.$ZodIssue): z.core.$ZodType | undefined =>
    raisers[Number(message)] as z.core.$ZodType | undefined;
  try {
    const result = z.safeParse(schema, value, { reportInput: true, error });
    return result.success
      ? { data: result.data, findings: [] }
      : { findings: explainIssues(result.error.issues, schemaOf) };
  } catch (thrown) {
    // Zod spreads its issues into a call, which overflows the stack when there are a hundred thousand.
    if (!(thrown instanceof RangeError)) throw thrown;
    return { findings: [{ path: [], message: say("too_many_problems") }] };
  }
}

/** Checks one value of a document, found at `path`, leaving out the problems met in reading it. */
export function checkPart<T extends z.core.$ZodType>(
  document: Document,
  path: Path,
  value: unknown,
  schema: T,
): Outcome<z.output<T>> {
  const isWarning = ({ severity }: Finding): boolean => severity === "warning";
  const wary = withWarnings(() => parse(schema, value));
  const warnings = wary.findings.filter(isWarning);
  // To zod a warning is a failure like any other, so the value takes a second pass without them.
  const { data, findings } = warnings.length ? parse(schema, value) : wary;
  const problems = [...findings, ...warnings].map((finding) =>
    problemAt(document, [...path, ...finding.path], finding.message, finding.severity),
  );
  return findings.length ? { ok: false, problems } : { ok: true, value: data as z.output<T>, problems };
}

/** The document's value as `schema` gives it, or every problem with the file, in the order of its lines. */
export function checkDocument<T extends z.core.$ZodType>(document: Document, schema: T): Outcome<z.output<T>> {
  if (document.value === undefined) return { ok: false, problems: [...document.problems] };
  const checked = checkPart(document, [], document.value, schema);
  const problems = inReadingOrder([...document.problems, ...checked.problems]);
  return hasErrors(problems) ? { ok: false, problems } : { ...checked, problems };
}
