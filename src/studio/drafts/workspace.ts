import { batch, computed, signal, type ReadonlySignal } from "@preact/signals";
import type { Reference } from "../../data/checks/refer.ts";
import type { AllContent } from "../../data/kinds.ts";
import { applyChanges, isIdle, type Change } from "../../data/pack/changes.ts";
import { keyOf, sheetFile, type Named, type Sheet } from "../../data/pack/records.ts";
import type { Source } from "../../data/read/document.ts";
import { fieldName, type Path, type Problem } from "../../data/read/problem.ts";
import type { Checker } from "./checker.ts";
import { Compiler, type Changes } from "./compiler.ts";
import { withValue } from "./edit-text.ts";
import { History, type Edits } from "./history.ts";
import { DraftStore } from "./store.ts";

/** While keys come faster than this, compiling waits: taking in its result would cost the page a frame. */
const TYPING_PAUSE_MS = 150;

export interface ValueEdit extends Named {
  readonly path: Path;
  readonly value: unknown;
}

/** The game's content with the designer's drafts on top. */
export class Workspace {
  readonly shipped: AllContent;
  readonly models: readonly string[];
  readonly check: Checker;
  /** The last content that compiled. A draft with an error stands in it as it was before the error. */
  readonly content: ReadonlySignal<AllContent>;
  /** The files that `content` was compiled from, in the form that `compile` takes. */
  readonly sources: ReadonlySignal<readonly Source[]>;
  readonly problems: ReadonlySignal<readonly Problem[]>;
  readonly references: ReadonlySignal<readonly Reference[]>;
  readonly changes = signal<Changes>(new Map());
  /** Whether `problems` are about the drafts as they are now. */
  readonly settled = computed(() => this.compiler.checked.value === this.changes.value);
  /** Every record's text as it is now, and as it is shipped, by its key. */
  readonly sheets = computed(() => applyChanges([...this.originals.values()], this.changes.value.values()));
  readonly originals: ReadonlyMap<string, Sheet>;
  readonly history = new History();
  /** The browser has been asked to keep the drafts, and would not promise to. */
  readonly evictable = signal(false);
  readonly store = new DraftStore((edits) => {
    for (const key of edits.keys()) this.history.forget(key);
    this.show(edits);
  });
  private readonly compiler: Compiler;
  private pause: ReturnType<typeof setTimeout> | undefined;
  private lastTyped: { field: string | undefined; from: Sheet; to: string } | undefined;

  constructor(shipped: AllContent, sheets: readonly Sheet[], models: readonly string[], check: Checker) {
    this.shipped = shipped;
    this.models = models;
    this.check = check;
    this.originals = applyChanges(sheets, []);
    this.compiler = new Compiler(shipped, sheets, check);
    this.content = this.compiler.content;
    this.sources = this.compiler.sources;
    this.problems = this.compiler.problems;
    this.references = this.compiler.references;
  }

  /** Loads the stored drafts. Those that the game now ships as they are have done their work: it says how many. */
  async open(): Promise<number> {
    await this.store.load();
    const idle = [...this.changes.value].filter(([key, change]) => isIdle(change, this.originals.get(key)));
    if (idle.length) this.put(new Map(idle.map(([key]) => [key, undefined])));
    const compiled = this.settle();
    if (this.changes.value.size > 0) await compiled;
    return idle.length;
  }

  /** Resolves once `content` and `problems` have caught up with the drafts. */
  settle(): Promise<void> {
    clearTimeout(this.pause);
    return this.compiler.update(this.changes.value);
  }

  isDrafted(kind: string, id: string): boolean {
    return this.changes.value.has(keyOf({ kind, id }));
  }

  problemsOf(sheet: Omit<Sheet, "text">): Problem[] {
    return this.problems.value.filter(({ file }) => file === sheetFile(sheet));
  }

  /** The record that a problem is in. */
  ownerOf({ file }: Problem): Named | undefined {
    return [...this.sheets.value.values()].find((sheet) => sheetFile(sheet) === file);
  }

  usesOf(record: Named): Reference[] {
    const key = keyOf(record);
    return this.references.value.filter(
      ({ kind, id, from }) => kind === record.kind && id === record.id && keyOf(from) !== key,
    );
  }

  /** Sets one value of a record, or removes it by `undefined`. Keys typed in a row are one step of the history. */
  setValue(kind: string, id: string, path: Path, value: unknown, typing = false): void {
    const key = keyOf({ kind, id });
    const sheet = this.sheets.value.get(key);
    if (!sheet) return;
    const field = typing ? `${key} ${fieldName(path)}` : undefined;
    // Each key starts from the text before the first, so a field that was empty on the way keeps its place in it.
    const last = this.lastTyped;
    const from = typing && last && last.field === field && last.to === sheet.text ? last.from : sheet;
    const to = withValue(from, path, value);
    this.lastTyped = { field, from, to };
    const change = this.changeOf(sheet, to);
    this.commit(new Map([[key, isIdle(change, this.originals.get(key)) ? undefined : change]]), field);
  }

  /** Sets several values, of any records, in one step of the history. */
  setValues(edits: readonly ValueEdit[]): void {
    const edited = new Map<string, Sheet>();
    for (const edit of edits) {
      const sheet = edited.get(keyOf(edit)) ?? this.sheets.value.get(keyOf(edit));
      if (sheet) edited.set(keyOf(edit), { ...sheet, text: withValue(sheet, edit.path, edit.value) });
    }
    this.replace(Array.from(edited.values(), (sheet) => this.changeOf(sheet, sheet.text)));
  }

  /** Writes a record's whole text, making the record if it is new. `null` deletes it. */
  setText(sheet: Omit<Sheet, "text">, text: string | null, typing = false): void {
    const key = keyOf(sheet);
    const asShipped = text === (this.originals.get(key)?.text ?? null);
    this.commit(new Map([[key, asShipped ? undefined : this.changeOf(sheet, text)]]), typing ? key : undefined);
  }

  /** Puts whole drafts in place, in one step. */
  replace(changes: readonly Change[]): void {
    const kept = (change: Change): boolean => !isIdle(change, this.originals.get(keyOf(change)));
    this.commit(new Map(changes.map((change) => [keyOf(change), kept(change) ? change : undefined])));
  }

  reset(records: readonly Named[]): void {
    this.commit(new Map(records.map((record) => [keyOf(record), undefined])));
  }

  /** Takes a step through the history, and gives the keys of the records that it changed. */
  step(way: "undo" | "redo"): string[] {
    const edits = this.history[way]();
    if (edits) this.put(edits);
    return [...(edits?.keys() ?? [])];
  }

  private changeOf({ kind, id, syntax }: Omit<Sheet, "text">, text: string | null): Change {
    const key = keyOf({ kind, id });
    const earlier = this.changes.value.get(key);
    return { kind, id, syntax, text, base: earlier ? earlier.base : (this.originals.get(key)?.text ?? null) };
  }

  private commit(after: Edits, typing?: string): void {
    const before = new Map([...after.keys()].map((key) => [key, this.changes.value.get(key)]));
    const differs = ([key, change]: [string, Change | undefined]): boolean =>
      change?.text !== before.get(key)?.text || change?.base !== before.get(key)?.base;
    if (![...after].some(differs)) return;
    batch(() => {
      this.history.record({ before, after, typing, atMs: Date.now() });
      this.put(after, typing !== undefined);
    });
  }

  private put(edits: Edits, typing = false): void {
    this.show(edits, typing);
    void this.store.save(edits);
  }

  private show(edits: Edits, typing = false): void {
    const changes = new Map(this.changes.value);
    for (const [key, change] of edits) {
      if (change) changes.set(key, change);
      else changes.delete(key);
    }
    this.changes.value = changes;
    clearTimeout(this.pause);
    if (typing) this.pause = setTimeout(() => void this.settle(), TYPING_PAUSE_MS);
    else void this.settle();
  }
}
