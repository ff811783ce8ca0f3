// The designer's changes to the content: stored, checked in a worker, and undone. Start here.
import { batch, computed, signal, type ReadonlySignal } from "@preact/signals";
import type { Reference } from "../../data/checks/refer.ts";
import type { AllContent } from "../../data/kinds.ts";
import { applyChanges, changesNothing, type Change } from "../../data/pack/changes.ts";
import { keyOf, sheetFile, type Named, type Sheet } from "../../data/pack/records.ts";
import type { Source } from "../../data/read/document.ts";
import { fieldName, type Path, type Problem } from "../../data/read/problem.ts";
import type { Checker } from "./checker.ts";
import { Compiler, withDraftsOf, type Changes } from "./compiler.ts";
import { withValue } from "../../data/pack/edit-text.ts";
import { History, isSameDraft, type Edits, type HistoryMove, type Way } from "./history.ts";
import { mentionsIn } from "./mentions.ts";
import { DraftStore } from "./store.ts";
import { firstChangedLine, Typing } from "./typing.ts";

/** While keys come faster than this, compiling waits: taking in its result would cost the page a frame. */
const TYPING_PAUSE_MS = 150;

interface ValueEdit extends Named {
  readonly path: Path;
  readonly value: unknown;
}

interface Manner {
  /** Names the field or the text that is being typed in. Keys typed in a row there are one step of the history. */
  readonly field?: string | undefined;
  /** Names where in the record the keys go: the field, or one line of the text. */
  readonly place?: string | undefined;
  readonly discards?: boolean;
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
  readonly history: History;
  readonly typing = new Typing();
  /** The browser has been asked to keep the drafts, and would not promise to. */
  readonly evictable = signal(false);
  readonly store: DraftStore;
  private readonly compiler: Compiler;
  private pause: ReturnType<typeof setTimeout> | undefined;
  private lastTyped: { field: string | undefined; from: Sheet; to: string } | undefined;

  constructor(
    shipped: AllContent,
    sheets: readonly Sheet[],
    models: readonly string[],
    check: Checker,
    tabStorage: () => Storage,
  ) {
    this.history = new History(tabStorage);
    this.store = new DraftStore((edits) => this.receive(edits), tabStorage);
    this.shipped = shipped;
    this.models = models;
    this.check = check;
    this.originals = applyChanges(sheets, []);
    this.compiler = new Compiler(shipped, sheets, check, this.typing);
    this.content = this.compiler.content;
    this.sources = this.compiler.sources;
    this.problems = this.compiler.problems;
    this.references = this.compiler.references;
  }

  /** Loads the stored drafts. Those that the game now ships as they are have done their work: it says how many. */
  async open(): Promise<number> {
    await this.store.open([...this.originals.values()]);
    const idle = [...this.changes.value].filter(([key, change]) => changesNothing(change, this.originals.get(key)));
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

  /** Whether the record's draft is left out of `content`, because it has an error or causes one. */
  isHeldBack(record: Named): boolean {
    return this.compiler.heldBack.value.has(keyOf(record));
  }

  problemsOf(sheet: Omit<Sheet, "text">): Problem[] {
    return this.problems.value.filter(({ file }) => file === sheetFile(sheet));
  }

  /** The record that a problem is in. */
  ownerOf({ file }: Problem): Named | undefined {
    return [...this.sheets.value.values()].find((sheet) => sheetFile(sheet) === file);
  }

  /** The fields of other records that name this one, in drafts with errors too. */
  usesOf(record: Named): Reference[] {
    const references = this.references.value;
    const followed = references.filter(({ kind, id }) => kind === record.kind && id === record.id);
    const isNew = ({ from, path }: Reference): boolean =>
      !followed.some((use) => keyOf(use.from) === keyOf(from) && fieldName(use.path).startsWith(fieldName(path)));
    const mentions = [...this.compiler.heldBack.value]
      .flatMap((key) => this.sheets.value.get(key) ?? [])
      .flatMap((sheet) => mentionsIn(sheet, record, references));
    return [...followed, ...mentions.filter(isNew)].filter(({ from }) => keyOf(from) !== keyOf(record));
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
    this.commit(new Map([[key, changesNothing(change, this.originals.get(key)) ? undefined : change]]), {
      field,
      place: field,
    });
  }

  /** Sets several values, of any records, in one step of the history. */
  setValues(edits: readonly ValueEdit[]): void {
    const edited = new Map<string, Sheet>();
    for (const edit of edits) {
      const sheet = edited.get(keyOf(edit)) ?? this.sheets.value.get(keyOf(edit));
      if (sheet) edited.set(keyOf(edit), { ...sheet, text: withValue(sheet, edit.path, edit.value) });
    }
    this.commit(this.editsOf(Array.from(edited.values(), (sheet) => this.changeOf(sheet, sheet.text))));
  }

  /**
   * Writes values that were tried out on `content`, and resolves once `content` has them. It gives the records that it
   * left alone: a draft that is held back is not the version that was tried, and may not even be readable.
   */
  async keepValues(edits: readonly ValueEdit[]): Promise<Named[]> {
    await this.settle();
    const refused = edits.filter((edit) => this.isHeldBack(edit));
    this.setValues(edits.filter((edit) => !refused.includes(edit)));
    await this.settle();
    return refused.map(({ kind, id }) => ({ kind, id }));
  }

  /** Writes a record's whole text, making the record if it is new. `null` deletes it. */
  setText(sheet: Omit<Sheet, "text">, text: string | null, typing = false): void {
    const key = keyOf(sheet);
    const asShipped = text === (this.originals.get(key)?.text ?? null);
    const manner = typing ? { field: key, place: this.lineOf(key, text) } : { discards: text === null };
    this.commit(new Map([[key, asShipped ? undefined : this.changeOf(sheet, text)]]), manner);
  }

  /** Puts whole drafts in place, in one step. */
  replace(changes: readonly Change[]): void {
    this.commit(this.editsOf(changes), { discards: true });
  }

  reset(records: readonly Named[]): void {
    this.commit(new Map(records.map((record) => [keyOf(record), undefined])), { discards: true });
  }

  /** Takes a step through the history. A draft that cannot come back without undoing later work is set aside. */
  step(way: Way): HistoryMove {
    const move = this.history.move(way, this.changes.value);
    for (const change of move.edits.values()) this.typing.note(undefined, change);
    this.store.putAside(move.displaced);
    this.put(move.edits);
    return move;
  }

  /** Takes in stored drafts. Another tab's typing arrives here key by key. */
  private receive(edits: Edits): void {
    for (const [key, change] of edits) this.typing.note(this.lineOf(key, change?.text), change);
    this.show(edits);
  }

  /** Names the line in which `text` first differs from the record as it is now. */
  private lineOf(key: string, text: string | null | undefined): string {
    const [before, after] = [this.sheets.value.get(key)?.text, text ?? this.originals.get(key)?.text];
    return `${key}:${firstChangedLine(before ?? "", after ?? "")}`;
  }

  /** A change that leaves its record as it is shipped needs no draft. */
  private editsOf(changes: readonly Change[]): Edits {
    const kept = (change: Change): boolean => !changesNothing(change, this.originals.get(keyOf(change)));
    return new Map(changes.map((change) => [keyOf(change), kept(change) ? change : undefined]));
  }

  private changeOf({ kind, id, syntax }: Omit<Sheet, "text">, text: string | null): Change {
    const key = keyOf({ kind, id });
    const earlier = this.changes.value.get(key);
    return { kind, id, syntax, text, base: earlier ? earlier.base : (this.originals.get(key)?.text ?? null) };
  }

  private commit(edits: Edits, { field, place, discards = false }: Manner = {}): void {
    const records = [...edits]
      .map(([key, after]) => ({ key, before: this.changes.value.get(key), after }))
      .filter(({ before, after }) => !isSameDraft(before, after));
    if (records.length === 0) return;
    for (const { after } of records) this.typing.note(place, after);
    batch(() => {
      this.history.record({ records, discards: discards && records.some(({ before }) => before) }, field, Date.now());
      this.put(new Map(records.map(({ key, after }) => [key, after])), field !== undefined);
    });
  }

  private put(edits: Edits, typing = false): void {
    this.show(edits, typing);
    void this.store.save(edits);
  }

  private show(edits: Edits, typing = false): void {
    this.changes.value = withDraftsOf(edits, edits.keys(), this.changes.value);
    clearTimeout(this.pause);
    if (typing) this.pause = setTimeout(() => void this.settle(), TYPING_PAUSE_MS);
    else void this.settle();
  }
}
