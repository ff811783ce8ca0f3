// The checks that a schema cannot make, such as references between records, with a file for each kind of record. Start
// here: a draft is the content as read so far, with the means to report a problem at its line.
import type * as z from "zod/mini";
import { COLLECTIONS, TABLES, type AllContent } from "../kinds.ts";
import { checkPart, locate, problemAt } from "../read/check.ts";
import { DATA_FILE, readDocument, type Document, type Source } from "../read/document.ts";
import { say, sentences } from "../read/messages.ts";
import { nearest, suggest } from "../read/nearest.ts";
import { compareText, fileProblem, hasErrors, type Path, type Problem } from "../read/problem.ts";
import { sameValue } from "../same-value.ts";
import type { ReportProblem } from "../schemas/fields.ts";
import type { LevelRecord } from "../schemas/level.ts";

export type Kind = keyof typeof COLLECTIONS;
type TableName = keyof typeof TABLES;

/** A record that fits its schema, and the way to raise a problem in the file that it came from. */
export interface DraftRecord<T> {
  value: T;
  report: ReportProblem;
}

export interface Shelf<T> {
  entries: Map<string, DraftRecord<T>>;
  /** Where each id is defined, also those of records with mistakes: a reference to one of them is not dangling. */
  places: Map<string, { document: Document; path: Path }>;
  /** Whether a file was so broken that it may hold ids that are not in `places`. */
  incomplete: boolean;
}

/** As much of the content as could be read, so that one mistake neither hides nor causes others. */
export interface Draft {
  shelves: { [K in Kind]: Shelf<AllContent[K][string]> };
  tables: { [K in TableName]?: DraftRecord<AllContent[K]> };
  problems: Problem[];
  /** Every field that the checks have followed to another record. */
  referrals: { report: ReportProblem; path: Path; kind: Kind; id: string | undefined }[];
}

const MOST_PROBLEMS = 1000;
const KINDS = Object.keys(COLLECTIONS) as Kind[];
const TABLE_NAMES = Object.keys(TABLES) as TableName[];

/** There are errors enough to refuse the content, and each further one would only cost time. */
export function isSwamped({ problems }: Draft): boolean {
  return problems.length >= MOST_PROBLEMS && hasErrors(problems);
}

function enter(
  draft: Draft,
  document: Document,
  path: Path,
  record: unknown,
  schema: z.ZodMiniType,
): DraftRecord<unknown> | undefined {
  const checked = checkPart(document, path, record, schema);
  draft.problems.push(...checked.problems);
  const reported = new Set<string>();
  const report: ReportProblem = (inner, message, severity) => {
    if (isSwamped(draft)) return;
    // Several records may lead to one mistake, as the encounters of one level do to a bundle's roster.
    const key = JSON.stringify([inner, message]);
    if (!reported.has(key)) draft.problems.push(problemAt(document, [...path, ...inner], message, severity));
    reported.add(key);
  };
  return checked.ok ? { value: checked.value, report } : undefined;
}

function shelve(draft: Draft, kind: Kind, document: Document): void {
  const shelf: Shelf<unknown> = draft.shelves[kind];
  const { value } = document;
  if (value === undefined) {
    shelf.incomplete = true;
    return;
  }
  const records: [Path, unknown][] = Array.isArray(value) ? value.map((record, i) => [[i], record]) : [[[], value]];
  for (const [path, record] of records) {
    if (isSwamped(draft)) {
      shelf.incomplete = true;
      return;
    }
    const entry = enter(draft, document, path, record, COLLECTIONS[kind]);
    const written = (record as { id?: unknown } | null)?.id;
    if (typeof written !== "string") {
      shelf.incomplete = true;
      continue;
    }
    const id = written.trim();
    const first = shelf.places.get(id);
    if (first) {
      const { file, line } = locate(first.document, [...first.path, "id"]);
      const place = `${file.split("/").slice(-2).join("/")}:${line}`;
      draft.problems.push(problemAt(document, [...path, "id"], say("repeated_id", { id, place })));
      continue;
    }
    shelf.places.set(id, { document, path });
    if (entry) shelf.entries.set(id, entry);
  }
}

/** The levels of the last reading, by id. */
let lastLevels = new Map<string, LevelRecord>();

/**
 * Navigation takes seconds to build, and is kept with a level's record. So a level that has not changed stays the very
 * same record, and the studio pays only for the one that is being edited.
 */
function reuseLevels({ entries }: Shelf<LevelRecord>): void {
  for (const [id, entry] of entries) {
    const last = lastLevels.get(id);
    if (last && sameValue(last, entry.value)) entry.value = last;
  }
  lastLevels = new Map(Array.from(entries, ([id, { value }]) => [id, value]));
}

export function readDraft(files: readonly Source[], root: string): Draft {
  const shelves = KINDS.map((kind) => [kind, { entries: new Map(), places: new Map(), incomplete: false }]);
  const draft: Draft = {
    shelves: Object.fromEntries(shelves) as Draft["shelves"],
    tables: {},
    problems: [],
    referrals: [],
  };
  const tableFiles = new Map<TableName, string>();

  for (const source of files.toSorted((a, b) => compareText(a.file, b.file))) {
    const [top = "", ...below] = source.file.slice(root.length).split("/");
    const kind = below.length ? KINDS.find((name) => name === top) : undefined;
    const table = below.length ? undefined : TABLE_NAMES.find((name) => name === top.replace(DATA_FILE, ""));
    const document = readDocument(source);
    draft.problems.push(...document.problems);
    if (kind) {
      shelve(draft, kind, document);
    } else if (!table) {
      const places = [...KINDS.map((name) => `${name}/`), ...TABLE_NAMES.map((name) => `${name}.json`)];
      const name = below.length ? `${top}/` : top;
      draft.problems.push(fileProblem(source.file, sentences(say("unknown_place", { name }), suggest(name, places))));
      const meant = nearest(top, KINDS) as Kind | undefined;
      if (meant) draft.shelves[meant].incomplete = true;
    } else if (tableFiles.has(table)) {
      draft.problems.push(fileProblem(source.file, say("repeated_file", { file: tableFiles.get(table) ?? "" })));
    } else {
      tableFiles.set(table, top);
      if (document.value === undefined) continue;
      Object.assign(draft.tables, { [table]: enter(draft, document, [], document.value, TABLES[table]) });
    }
  }
  for (const table of TABLE_NAMES) {
    if (!tableFiles.has(table)) draft.problems.push(fileProblem(`${root}${table}.json`, say("missing_file")));
  }
  reuseLevels(draft.shelves.levels);
  return draft;
}

/** The sound records of one kind. */
export function recordsIn<K extends Kind>(draft: Draft, kind: K): AllContent[K][string][] {
  return Array.from(draft.shelves[kind].entries.values(), ({ value }) => value);
}
