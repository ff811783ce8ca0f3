import type { Reference } from "../checks/refer.ts";
import { compile, type CompileOptions } from "../compile.ts";
import type { AllContent } from "../kinds.ts";
import { isHolder } from "../lookup.ts";
import { problemAt } from "../read/check.ts";
import { readDocument, type Source } from "../read/document.ts";
import { fileProblem, inReadingOrder, type Problem } from "../read/problem.ts";
import { sameValue } from "../same-value.ts";
import type { Text } from "../schemas/fields.ts";
import { isTable, keyOf, sheetFile, valueOf, type Sheet } from "./records.ts";

/** What a designer has made of one record. */
export interface Change extends Omit<Sheet, "text"> {
  /** `null` deletes the record. */
  readonly text: string | null;
  /** The shipped text that it started from; `null` for a new record. */
  readonly base: string | null;
}

export interface Checked {
  /** Left out when there are errors. */
  readonly content?: AllContent;
  readonly problems: readonly Problem[];
  readonly references: readonly Reference[];
}

const ONE_RECORD: Text = {
  ar: "تحوي المسوّدة سجلًّا واحدًا، لا قائمة سجلات. أنشئ لكل سجل مسوّدته.",
  en: "A draft holds one record, not a list of them. Make a draft for each.",
};
const STALE: Text = {
  ar: "تغيّر هذا السجل في اللعبة بعد أن بدأت مسوّدته. ادمج التغييرين في المرسم.",
  en: "The game's own record has changed since this draft began. Merge the two in the studio.",
};

function keepsId(id: string): Text {
  return {
    ar: `يبقى معرّف هذا السجل \`${id}\`. لتسميته بمعرّف آخر استنسخه.`,
    en: `This record's id stays \`${id}\`. To give it another, duplicate it.`,
  };
}

/** The shipped sheets with the changes on top, by their keys. */
export function applyChanges(shipped: readonly Sheet[], changes: Iterable<Change>): Map<string, Sheet> {
  const sheets = new Map(shipped.map((sheet) => [keyOf(sheet), sheet]));
  for (const { kind, id, syntax, text } of changes) {
    if (text === null) sheets.delete(keyOf({ kind, id }));
    else sheets.set(keyOf({ kind, id }), { kind, id, syntax, text });
  }
  return sheets;
}

export function sourcesOf(sheets: Iterable<Sheet>): Source[] {
  return Array.from(sheets, (sheet) => ({ file: sheetFile(sheet), data: sheet.text }));
}

/** Whether the shipped record is no longer the one that the change started from. */
export function isStale({ syntax, base }: Change, shipped: Sheet | undefined): boolean {
  if (base === null || !shipped) return (base === null) !== !shipped;
  return base !== shipped.text && !sameValue(valueOf({ syntax, text: base }), valueOf(shipped));
}

/** Whether it leaves the shipped record's values and comments as they are. */
export function changesNothing({ syntax, text }: Change, shipped: Sheet | undefined): boolean {
  if (text === null || !shipped) return text === null && !shipped;
  const comments = (of: string): string => (of.match(/(\/\/|\/\*|# ).*/g) ?? []).join("").replace(/\s/g, "");
  const { value, problems } = readDocument({ file: `sheet.${syntax}`, data: text });
  return problems.length === 0 && sameValue(value, valueOf(shipped)) && comments(text) === comments(shipped.text);
}

function checkIdentity(change: Change): Problem[] {
  if (change.text === null || isTable(change.kind)) return [];
  const document = readDocument({ file: sheetFile(change), data: change.text });
  const { value } = document;
  if (Array.isArray(value)) return [problemAt(document, [], ONE_RECORD)];
  const renamed = isHolder(value) && typeof value.id === "string" && value.id.trim() !== change.id;
  return renamed ? [problemAt(document, ["id"], keepsId(change.id))] : [];
}

/** Compiles the shipped content with the changes on top. */
export function compileChanges(
  shipped: readonly Sheet[],
  changes: readonly Change[],
  options: Pick<CompileOptions, "models" | "checkReachability">,
): Checked {
  let references: Reference[] = [];
  const files = sourcesOf(applyChanges(shipped, changes).values());
  const outcome = compile(files, { ...options, onReferences: (found) => (references = found) });
  const misnamed = changes.flatMap(checkIdentity);
  const originals = applyChanges(shipped, []);
  const stale = changes
    .filter((change) => isStale(change, originals.get(keyOf(change))))
    .map((change): Problem => ({ ...fileProblem(sheetFile(change), STALE), severity: "warning" }));
  const problems = inReadingOrder([...misnamed, ...stale, ...outcome.problems]);
  return { problems, references, ...(outcome.ok && misnamed.length === 0 && { content: outcome.value }) };
}
