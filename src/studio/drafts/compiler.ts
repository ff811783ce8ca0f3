import { batch, computed, signal } from "@preact/signals";
import type { Reference } from "../../data/checks/refer.ts";
import { deepFreeze } from "../../data/freeze.ts";
import type { AllContent } from "../../data/kinds.ts";
import { applyChanges, sourcesOf, type Change } from "../../data/pack/changes.ts";
import { keyOf, sheetFile, type Sheet } from "../../data/pack/records.ts";
import type { Problem } from "../../data/read/problem.ts";
import type { Checker } from "./checker.ts";
import type { Typing } from "./typing.ts";

export type Changes = ReadonlyMap<string, Change>;

function keysThatDiffer(one: Changes, other: Changes): string[] {
  return [...new Set([...one.keys(), ...other.keys()])].filter((key) => one.get(key) !== other.get(key));
}

/** `changes`, with the records of `keys` as they are in `source`. */
export function withDraftsOf(source: Pick<Changes, "get">, keys: Iterable<string>, changes: Changes): Changes {
  const mixed = new Map(changes);
  for (const key of keys) {
    const change = source.get(key);
    if (change) mixed.set(key, change);
    else mixed.delete(key);
  }
  return mixed;
}

function placeOf({ from, path, kind, id }: Reference): string {
  return JSON.stringify([keyOf(from), path, kind, id]);
}

/** Keeps compiled content up with the drafts. While a check runs, only the latest drafts wait for the next. */
export class Compiler {
  readonly content;
  readonly sources;
  readonly problems = signal<readonly Problem[]>([]);
  /** The drafts that `problems` are about. */
  readonly checked = signal<Changes | undefined>(undefined);
  /** The keys of the records whose drafts are not in `content`, because they have an error or cause one. */
  readonly heldBack = computed(() => new Set(keysThatDiffer(this.checked.value ?? new Map(), this.lastGood.value)));
  readonly references = computed(() => this.allReferences());
  /** The drafts that `content` was compiled from, and what the checks followed in that content. */
  private readonly lastGood = signal<Changes>(new Map());
  private readonly lastGoodReferences = signal<readonly Reference[] | undefined>(undefined);
  /** What the checks followed in the `checked` drafts. */
  private readonly followed = signal<readonly Reference[]>([]);
  /** Each record's last good draft that was not typed over. */
  private lastFinished: Changes = new Map();
  private next: Changes | undefined;
  private running: Promise<void> | undefined;
  private readonly sheets: readonly Sheet[];
  private readonly check: Checker;
  private readonly typing: Typing;

  constructor(shipped: AllContent, sheets: readonly Sheet[], check: Checker, typing: Typing) {
    this.sheets = sheets;
    this.check = check;
    this.typing = typing;
    this.content = signal(shipped);
    this.sources = signal(sourcesOf(sheets));
  }

  /** Resolves once the signals have caught up. */
  update(changes: Changes): Promise<void> {
    this.next = changes;
    return (this.running ??= this.run());
  }

  private async run(): Promise<void> {
    for (let changes = this.next; changes; changes = this.next) {
      this.next = undefined;
      await this.compile(changes);
    }
    this.running = undefined;
  }

  private async compile(changes: Changes): Promise<void> {
    const { content, problems, references } = await this.check([...changes.values()]);
    if (!content && !this.lastGoodReferences.value) await this.attempt(this.lastGood.value);
    batch(() => {
      this.problems.value = problems;
      this.followed.value = references;
      this.checked.value = changes;
      if (content) this.adopt(changes, content, references);
    });
    if (content) return;
    await this.adoptSoundDrafts(changes, problems);

    const halfTyped = [...this.heldBack.value].filter((key) => this.typing.isUnfinished(this.lastGood.value.get(key)));
    if (halfTyped.length > 0) await this.attempt(withDraftsOf(this.lastFinished, halfTyped, this.lastGood.value));
  }

  /** One unfinished draft must not hold back the others: it stands as it last compiled. */
  private async adoptSoundDrafts(changes: Changes, problems: readonly Problem[]): Promise<void> {
    const files = new Set(problems.filter(({ severity }) => severity === "error").map(({ file }) => file));
    const broken = [...changes.values()].filter((change) => files.has(sheetFile(change))).map(keyOf);
    const sound = withDraftsOf(this.lastGood.value, broken, changes);
    const untried = keysThatDiffer(sound, this.lastGood.value);
    if (untried.length === 0) return;
    if (keysThatDiffer(sound, changes).length > 0 && (await this.attempt(sound))) return;

    // A draft can break another record than its own, as a deletion does. Only trying each one tells which it is.
    for (const key of untried.length > 1 ? untried : []) {
      if (this.next) return;
      await this.attempt(withDraftsOf(sound, [key], this.lastGood.value));
    }
  }

  private async attempt(changes: Changes): Promise<boolean> {
    const { content, references } = await this.check([...changes.values()]);
    if (content) this.adopt(changes, content, references);
    return Boolean(content);
  }

  private adopt(changes: Changes, content: AllContent, references: readonly Reference[]): void {
    const before = this.lastGood.value;
    const finished = keysThatDiffer(before, changes).filter((key) => !this.typing.isUnfinished(before.get(key)));
    this.lastFinished = withDraftsOf(before, finished, this.lastFinished);
    batch(() => {
      this.lastGood.value = changes;
      this.lastGoodReferences.value = references;
      if (content.hash === this.content.value.hash) return;
      this.content.value = deepFreeze(content);
      this.sources.value = sourcesOf(applyChanges(this.sheets, changes.values()).values());
    });
  }

  /** The checks do not follow a record with a mistake, nor all that hangs on it. Those still use what they used. */
  private allReferences(): readonly Reference[] {
    const [followed, heldBack] = [this.followed.value, this.heldBack.value];
    if (heldBack.size === 0) return followed;
    const sheets = applyChanges(this.sheets, this.checked.value?.values() ?? []);
    const [places, records] = [new Set(followed.map(placeOf)), new Set(followed.map(({ from }) => keyOf(from)))];
    const missed = (this.lastGoodReferences.value ?? []).filter((reference) => {
      const key = keyOf(reference.from);
      return sheets.has(key) && (heldBack.has(key) ? !records.has(key) : !places.has(placeOf(reference)));
    });
    return [...followed, ...missed];
  }
}
