import { signal, type ReadonlySignal } from "@preact/signals";
import { compile } from "../../data/compile.ts";
import type { AllContent } from "../../data/kinds.ts";
import { applyChanges, sourcesOf, type Change } from "../../data/pack/changes.ts";
import { keyOf, type ShippedSheet } from "../../data/pack/records.ts";
import type { Source } from "../../data/read/document.ts";
import type { Path, Problem } from "../../data/read/problem.ts";
import { withValue } from "./edit-text.ts";

export interface Workspace {
  readonly shipped: AllContent;
  /** Shipped content with the drafts on top: the last that compiled. */
  readonly content: ReadonlySignal<AllContent>;
  /** The files that `content` was compiled from, in the form that `compile` takes. */
  readonly sources: ReadonlySignal<readonly Source[]>;
  readonly problems: ReadonlySignal<readonly Problem[]>;
  isDrafted(kind: string, id: string): boolean;
  /** Sets one value of a record as a draft, undoably. */
  setValue(kind: string, id: string, path: Path, value: unknown): void;
}

export function createWorkspace(shipped: AllContent, sheets: readonly ShippedSheet[]): Workspace {
  const changes = signal<ReadonlyMap<string, Change>>(new Map());
  const content = signal(shipped);
  const sources = signal(sourcesOf(sheets));
  const problems = signal<readonly Problem[]>([]);
  return {
    shipped,
    content,
    sources,
    problems,
    isDrafted: (kind, id) => changes.value.has(keyOf({ kind, id })),
    setValue(kind, id, path, value) {
      const key = keyOf({ kind, id });
      const sheet = applyChanges(sheets, changes.value.values()).get(key);
      if (!sheet) return;
      const base = sheets.find((one) => keyOf(one) === key)?.hash ?? null;
      const change = { kind, id, syntax: sheet.syntax, text: withValue(sheet, path, value), base };
      changes.value = new Map(changes.value).set(key, change);
      const files = sourcesOf(applyChanges(sheets, changes.value.values()).values());
      const outcome = compile(files);
      problems.value = outcome.problems;
      if (outcome.ok) [content.value, sources.value] = [outcome.value, files];
    },
  };
}
