import { batch, signal } from "@preact/signals";
import type { Reference } from "../../data/checks/refer.ts";
import { deepFreeze } from "../../data/freeze.ts";
import type { AllContent } from "../../data/kinds.ts";
import { applyChanges, sourcesOf, type Change } from "../../data/pack/changes.ts";
import { keyOf, sheetFile, type Sheet } from "../../data/pack/records.ts";
import type { Problem } from "../../data/read/problem.ts";
import type { Checker } from "./checker.ts";

export type Changes = ReadonlyMap<string, Change>;

function keysThatDiffer(one: Changes, other: Changes): string[] {
  return [...new Set([...one.keys(), ...other.keys()])].filter((key) => one.get(key) !== other.get(key));
}

/** Keeps compiled content up with the drafts. While a check runs, only the latest drafts wait for the next. */
export class Compiler {
  readonly content;
  readonly sources;
  readonly problems = signal<readonly Problem[]>([]);
  readonly references = signal<readonly Reference[]>([]);
  /** The drafts that `problems` are about. */
  readonly checked = signal<Changes | undefined>(undefined);
  private lastGood: Changes = new Map();
  private next: Changes | undefined;
  private running: Promise<void> | undefined;
  private readonly sheets: readonly Sheet[];
  private readonly check: Checker;

  constructor(shipped: AllContent, sheets: readonly Sheet[], check: Checker) {
    this.sheets = sheets;
    this.check = check;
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
    const broken = new Set(problems.filter(({ severity }) => severity === "error").map(({ file }) => file));
    const isBroken = (sheet: Omit<Sheet, "text">): boolean => broken.has(sheetFile(sheet));
    // A record with a mistake is not followed, but it still uses what it used.
    const sheets = applyChanges(this.sheets, changes.values());
    const followed = new Set(references.map(({ from }) => keyOf(from)));
    const remembered = this.references.value.filter(({ from }) => {
      const sheet = sheets.get(keyOf(from));
      return sheet && isBroken(sheet) && !followed.has(keyOf(from));
    });
    batch(() => {
      this.problems.value = problems;
      this.references.value = [...references, ...remembered];
      this.checked.value = changes;
      if (content) this.adopt(changes, content);
    });
    if (content) return;

    // One unfinished draft must not hold back the others: it stands as it last compiled.
    const sound = new Map(changes);
    for (const [key, change] of changes) {
      if (!isBroken(change)) continue;
      const earlier = this.lastGood.get(key);
      if (earlier) sound.set(key, earlier);
      else sound.delete(key);
    }
    const untried = keysThatDiffer(sound, this.lastGood);
    if (untried.length === 0) return;
    if (keysThatDiffer(sound, changes).length > 0 && (await this.attempt(sound))) return;

    // A draft can break another record than its own, as a deletion does. Only trying each one tells which it is.
    for (const key of untried.length > 1 ? untried : []) {
      if (this.next) return;
      const [step, change] = [new Map(this.lastGood), sound.get(key)];
      if (change) step.set(key, change);
      else step.delete(key);
      await this.attempt(step);
    }
  }

  private async attempt(changes: Changes): Promise<boolean> {
    const { content } = await this.check([...changes.values()]);
    if (content) this.adopt(changes, content);
    return Boolean(content);
  }

  private adopt(changes: Changes, content: AllContent): void {
    this.lastGood = changes;
    if (content.hash === this.content.value.hash) return;
    batch(() => {
      this.content.value = deepFreeze(content);
      this.sources.value = sourcesOf(applyChanges(this.sheets, changes.values()).values());
    });
  }
}
