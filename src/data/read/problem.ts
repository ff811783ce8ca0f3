import type { Language, Text } from "../schemas/fields.ts";

/** The keys and indexes that lead from the top of a document to one value. */
export type Path = readonly (string | number)[];

export type Severity = "error" | "warning";

export interface Problem {
  severity: Severity;
  file: string;
  /** From 1, as is `column`. */
  line: number;
  column: number;
  /** Such as `moves[2].windup_s`. Empty when the problem is with the file as a whole. */
  field: string;
  /** The cause and the likely mend. What is quoted from a file stands between backticks. */
  message: Text;
}

/** A value with any warnings, or every problem that stands in its way. */
export type Outcome<T> = { ok: true; value: T; problems: Problem[] } | { ok: false; problems: Problem[] };

/** An error in a file as a whole. */
export function fileProblem(file: string, message: Text): Problem {
  return { severity: "error", file, line: 1, column: 1, field: "", message };
}

export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some(({ severity }) => severity === "error");
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function inReadingOrder(problems: readonly Problem[]): Problem[] {
  return problems.toSorted((a, b) => compareText(a.file, b.file) || a.line - b.line || a.column - b.column);
}

/** Spells out control and direction characters, which could hide or reorder the message around them. */
export function visible(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u200b\u2028\u2029\ufeff]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function fieldName(path: Path): string {
  return visible(path.map((step, i) => (typeof step === "number" ? `[${step}]` : i ? `.${step}` : step)).join(""));
}

export const SEVERITY_NAMES: Readonly<Record<Severity, Text>> = {
  error: { ar: "خطأ", en: "error" },
  warning: { ar: "تحذير", en: "warning" },
};

/** One line, `file:line:column: error: field: message`, which terminals and editors turn into a link. */
export function formatProblem(problem: Problem, language: Language): string {
  const { file, line, column, severity, field, message } = problem;
  const parts = [`${visible(file)}:${line}:${column}`, SEVERITY_NAMES[severity][language], field, message[language]];
  return parts.filter(Boolean).join(": ");
}
