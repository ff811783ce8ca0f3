import type * as z from "zod/mini";
import { FORMATS, KEY_ALIASES, type Text } from "../schemas/fields.ts";
import { ruleKinds } from "../schemas/variant.ts";
import { listOf, say, sentences, type MessageKey } from "./messages.ts";
import { nearest, suggest } from "./nearest.ts";
import type { Path, Severity } from "./problem.ts";
import { movedRuleMessage, ownRuleHint } from "./rule-hints.ts";
import { MAX_PROBLEMS } from "./tree.ts";

type Issue = z.core.$ZodIssue;

/** A problem that does not know its file yet. */
export interface Finding {
  path: Path;
  message: Text;
  severity?: Severity;
  /** For a misspelt key: the field that it was meant to be. */
  meant?: Path;
  missing?: boolean;
}

/** The schema that raised an issue. */
export type SchemaOf = (issue: Issue) => z.core.$ZodType | undefined;

const TYPE_NAMES: Readonly<Record<string, MessageKey>> = {
  string: "type_text",
  number: "type_number",
  int: "type_whole",
  boolean: "type_flag",
  array: "type_list",
  tuple: "type_list",
  object: "type_object",
  record: "type_object",
};

function typeName(type: string): Text {
  return say(TYPE_NAMES[type] ?? "type_other", { type });
}

function shown(value: unknown): Text {
  if (typeof value === "object" && value !== null) return typeName(Array.isArray(value) ? "array" : "object");
  return listOf([typeof value === "string" ? `"${value}"` : String(value)]);
}

function shapeOf(schema: z.core.$ZodType | undefined): string[] {
  const def = schema?._zod.def;
  return def?.type === "object" ? Object.keys((def as z.core.$ZodObjectDef).shape) : [];
}

function missing(path: Path, mend: Text): Finding {
  const key = String(path.at(-1));
  const message = key === "ar" || key === "en" ? say(`missing_${key}`) : sentences(say("missing_field", { key }), mend);
  return { path, message, missing: true };
}

function wrongType(expected: string, input: unknown, schema: z.core.$ZodType | undefined): Text {
  if (typeof input === "number" && !Number.isFinite(input)) return say("not_finite");
  if (typeof input === "string" && (expected === "number" || expected === "int")) {
    if (/\p{Nd}[,،٬'’\s]\p{Nd}/u.test(input)) return say("number_separator", { value: input });
    if (/\p{Nd}\s*[%٪]/u.test(input)) return say("number_percent", { value: input });
  }
  if (typeof input === "string" && shapeOf(schema).join() === "ar,en") return say("needs_languages");
  return say("wrong_type", { expected: typeName(expected), found: shown(input) });
}

function notAnOption(path: Path, input: unknown, values: readonly unknown[]): Finding {
  const names = values.map(String);
  if (input === undefined) return missing(path, say("choose_from", { names: listOf(names) }));
  const mend = suggest(typeof input === "string" ? input : "", names);
  return { path, message: sentences(say("not_an_option", { found: shown(input) }), mend) };
}

function outOfRange(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall): Text {
  const small = issue.code === "too_small";
  const limit = String(small ? issue.minimum : issue.maximum);
  if (issue.origin === "string" || issue.origin === "array") {
    if (small && limit === "1") return say(`empty_${issue.origin as "string" | "array"}`);
    return say(small ? "too_short" : "too_long", { limit });
  }
  const values = { limit, value: String(issue.input) };
  if (small) return say(issue.inclusive ? "at_least" : "above", values);
  const message = say(issue.inclusive ? "at_most" : "below", values);
  const percent = Number(issue.input);
  const likePercent = limit === "1" && Number.isInteger(percent) && percent >= 5 && percent <= 100;
  return likePercent ? sentences(message, say("share_hint", { percent, share: percent / 100 })) : message;
}

function misspelt(holder: Path, key: string, meant: string): Finding {
  const message = sentences(say("unknown_key", { key }), say("did_you_mean", { meant }));
  return { path: [...holder, key], message, meant: [...holder, meant] };
}

function unknownKey(key: string, path: Path, given: object, schema: z.core.$ZodType | undefined): Finding {
  const at = [...path, key];
  const aliases = new Map(Object.entries((schema && KEY_ALIASES.get(schema)) ?? {}));
  const twin = aliases.get(key);
  if (twin !== undefined) return { path: at, message: say("alias_beside_key", { alias: key, key: twin }) };
  if (key === "K") return { path: at, message: say("misplaced_k") };
  const keys = shapeOf(schema);
  const spellings = [...keys, ...aliases.keys()];
  const absent = spellings.filter((name) => !Object.hasOwn(given, aliases.get(name) ?? name));
  const near = nearest(key, absent);
  if (near !== undefined) return misspelt(path, key, aliases.get(near) ?? near);
  return { path: at, message: sentences(say("unknown_key", { key }), say("known_keys", { names: listOf(keys) })) };
}

function noBranchFits(issue: z.core.$ZodIssueInvalidUnion, path: Path, schemaOf: SchemaOf): Finding[] {
  if (issue.discriminator !== undefined && "options" in issue) {
    const meant = issue.discriminator;
    const given = (issue.input ?? {}) as Record<string, unknown>;
    const key = meant in given ? undefined : nearest(meant, Object.keys(given));
    if (key !== undefined) return [misspelt(path.slice(0, -1), key, meant)];
    const finding = notAnOption(path, given[meant], issue.options ?? []);
    if (schemaOf(issue) !== ruleKinds) return [finding];
    return [{ ...finding, message: movedRuleMessage(given) ?? sentences(finding.message, ownRuleHint(given)) }];
  }
  // A branch that the value at least has the type of is the one that was meant.
  const mismatch = ([first]: Issue[]): string | undefined =>
    first?.code === "invalid_type" && first.path.length === 0 ? first.expected : undefined;
  const [closest] = issue.errors.filter((branch) => !mismatch(branch)).sort((a, b) => a.length - b.length);
  if (closest) return explainIssues(closest, schemaOf, path);
  const types = [...new Set(issue.errors.flatMap((branch) => mismatch(branch) ?? []))];
  if (types.length === 0) return [{ path, message: say("not_valid") }];
  if (typeof issue.input === "string" && types.includes("number") && /\p{Nd}/u.test(issue.input)) {
    return [{ path, message: wrongType("number", issue.input, undefined) }];
  }
  const expected = types.map(typeName).reduce((first, second) => say("either", { first, second }));
  if (issue.input === undefined) return [missing(path, say("add_it", { expected }))];
  return [{ path, message: say("wrong_type", { expected, found: shown(issue.input) }) }];
}

function explain(issue: Issue, schemaOf: SchemaOf, base: Path): Finding[] {
  const path = [...base, ...(issue.path as Path)];
  switch (issue.code) {
    case "invalid_type":
      if (issue.input === undefined) return [missing(path, say("add_it", { expected: typeName(issue.expected) }))];
      return [{ path, message: wrongType(issue.expected, issue.input, schemaOf(issue)) }];
    case "invalid_value":
      return [notAnOption(path, issue.input, issue.values)];
    case "too_big":
    case "too_small":
      return [{ path, message: outOfRange(issue) }];
    case "invalid_format": {
      const format = (["id", "colour"] as const).find((name) => String(FORMATS[name]) === issue.pattern);
      const values = { value: issue.input ?? "", format: issue.pattern ?? issue.format };
      return [{ path, message: say(format ? `bad_${format}` : "bad_format", values) }];
    }
    case "unrecognized_keys":
      return issue.keys.slice(0, MAX_PROBLEMS).map((key) => unknownKey(key, path, issue.input ?? {}, schemaOf(issue)));
    case "invalid_union":
      return noBranchFits(issue, path, schemaOf);
    case "invalid_key":
    case "invalid_element":
      return explainIssues(issue.issues, schemaOf, path);
    case "not_multiple_of":
      return [{ path, message: say("not_multiple", { divisor: issue.divisor }) }];
    case "custom":
      return [{ path, message: say("not_valid"), ...(issue.params as Partial<Finding> | undefined) }];
  }
}

/** Zod's issues as a person would put them: one finding for one mistake. */
export function explainIssues(issues: readonly Issue[], schemaOf: SchemaOf, base: Path = []): Finding[] {
  const findings = issues.slice(0, MAX_PROBLEMS).flatMap((issue) => explain(issue, schemaOf, base));
  if (issues.length > MAX_PROBLEMS) findings.push({ path: base, message: say("too_many_problems") });
  const settled = new Set(findings.flatMap(({ meant }) => (meant ? JSON.stringify(meant) : [])));
  return findings.filter((finding) => !(finding.missing && settled.has(JSON.stringify(finding.path))));
}
