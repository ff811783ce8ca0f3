import * as z from "zod/mini";
import type { Change } from "../../data/pack/changes.ts";

/** One record's draft on either side of a step. `undefined` is no draft. */
export interface RecordStep {
  readonly key: string;
  readonly before: Change | undefined;
  readonly after: Change | undefined;
}

export interface Step {
  readonly records: readonly RecordStep[];
  /** Whether it threw drafts away, as a reset, a deletion or an import does, rather than building on them. */
  readonly discards: boolean;
}

/** The next step of each way is the last of its list. */
export type Stacks = Readonly<Record<"undo" | "redo", readonly Step[]>>;

const FORMAT = "castle-war-history";

const count = z.int().check(z.nonnegative());
const storedDraft = z.optional(
  z.object({
    kind: z.string(),
    id: z.string(),
    syntax: z.enum(["json", "yaml"]),
    text: z.nullable(count),
    base: z.nullable(count),
  }),
);
const storedSteps = z.array(
  z.object({
    records: z.array(z.object({ key: z.string(), before: storedDraft, after: storedDraft })),
    discards: z.boolean(),
  }),
);
/** A text is whole, or is made of an earlier one: its index, how much of its start and end stay, and what lies between. */
const storedText = z.union([z.string(), z.tuple([count, count, count, z.string()])]);
const stored = z.object({
  format: z.literal(FORMAT),
  version: z.literal(1),
  texts: z.array(storedText),
  undo: storedSteps,
  redo: storedSteps,
});

type StoredDraft = z.output<typeof storedDraft>;
type StoredSteps = z.output<typeof storedSteps>;
type Splice = readonly [head: number, tail: number, middle: string];

function spliceBetween(from: string, to: string): Splice {
  const most = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < most && from[head] === to[head]) head++;
  while (head + tail < most && from[from.length - 1 - tail] === to[to.length - 1 - tail]) tail++;
  return [head, tail, to.slice(head, to.length - tail)];
}

function unpack({ texts: written, undo, redo }: z.output<typeof stored>): Stacks {
  const texts: string[] = [];
  const textAt = (index: number): string => z.parse(z.string(), texts[index]);
  for (const text of written) {
    if (typeof text === "string") texts.push(text);
    else {
      const [index, head, tail, middle] = text;
      const from = textAt(index);
      texts.push(from.slice(0, head) + middle + from.slice(from.length - tail));
    }
  }
  const textOf = (index: number | null): string | null => (index === null ? null : textAt(index));
  const draftOf = (draft: StoredDraft): Change | undefined =>
    draft && { ...draft, text: textOf(draft.text), base: textOf(draft.base) };
  const stepsOf = (steps: StoredSteps): Step[] =>
    steps.map(({ records, discards }) => ({
      records: records.map(({ key, before, after }) => ({ key, before: draftOf(before), after: draftOf(after) })),
      discards,
    }));
  return { undo: stepsOf(undo), redo: stepsOf(redo) };
}

/**
 * Keeps the history in the tab's `sessionStorage`, which holds only a few megabytes. So each version of a record is
 * stored as its difference from the version before. It never throws.
 */
export class HistoryStore {
  private readonly storage: () => Storage;
  /** The differences of the last write, by the text that each makes. A typed key then compares one text, not all. */
  private known = new Map<string, { readonly from: string; readonly splice: Splice }>();

  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  /** A history that is missing, damaged or of another version is an empty one. */
  read(): Stacks {
    try {
      return unpack(z.parse(stored, JSON.parse(this.storage().getItem(FORMAT) ?? "")));
    } catch {
      return { undo: [], redo: [] };
    }
  }

  /** Tells whether the browser took it. If not, the steps that it last took stay stored. */
  write(stacks: Stacks): boolean {
    const json = JSON.stringify(this.pack(stacks));
    try {
      this.storage().setItem(FORMAT, json);
      return true;
    } catch {
      return false;
    }
  }

  private pack({ undo, redo }: Stacks): z.output<typeof stored> {
    const texts: z.output<typeof storedText>[] = [];
    const indexes = new Map<string, number>();
    const latest = new Map<string, { readonly text: string; readonly index: number }>();
    const known = this.known;
    this.known = new Map();

    const add = (key: string, text: string): number => {
      const earlier = latest.get(key);
      if (!earlier) return texts.push(text) - 1;
      const last = known.get(text);
      const splice = last?.from === earlier.text ? last.splice : spliceBetween(earlier.text, text);
      this.known.set(text, { from: earlier.text, splice });
      return texts.push([earlier.index, ...splice]) - 1;
    };
    const indexOf = (key: string, text: string | null): number | null => {
      if (text === null) return null;
      const index = indexes.get(text) ?? add(key, text);
      indexes.set(text, index);
      latest.set(key, { text, index });
      return index;
    };
    const draftOf = (key: string, draft: Change | undefined): StoredDraft => {
      if (!draft) return undefined;
      // A base that is known already is not the version before: the next text is far closer to the last one.
      const base = draft.base === null ? null : (indexes.get(draft.base) ?? indexOf(key, draft.base));
      return { ...draft, base, text: indexOf(key, draft.text) };
    };
    const stepsOf = (steps: readonly Step[]): StoredSteps =>
      steps.map(({ records, discards }) => ({
        records: records.map(({ key, before, after }) => {
          return { key, before: draftOf(key, before), after: draftOf(key, after) };
        }),
        discards,
      }));
    return { format: FORMAT, version: 1, undo: stepsOf(undo), redo: stepsOf(redo), texts };
  }
}
