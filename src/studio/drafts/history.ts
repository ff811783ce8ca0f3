import { computed, signal } from "@preact/signals";
import type { Change } from "../../data/pack/changes.ts";

/** The drafts of some records, by their keys. `undefined` is no draft. */
export type Edits = ReadonlyMap<string, Change | undefined>;

interface Step {
  readonly before: Edits;
  readonly after: Edits;
  /** Names the field being typed in. */
  readonly typing?: string | undefined;
  readonly atMs: number;
}

const MAX_STEPS = 300;
/** Keys in one field with no longer pause than this are undone together. */
const BURST_MS = 1500;

export class History {
  private readonly done = signal<readonly Step[]>([]);
  private readonly undone = signal<readonly Step[]>([]);
  readonly canUndo = computed(() => this.done.value.length > 0);
  readonly canRedo = computed(() => this.undone.value.length > 0);

  record(step: Step): void {
    const last = this.undone.value.length ? undefined : this.done.value.at(-1);
    const goesOn = step.typing !== undefined && last?.typing === step.typing && step.atMs - last.atMs < BURST_MS;
    const earlier = goesOn ? this.done.value.slice(0, -1) : this.done.value.slice(1 - MAX_STEPS);
    this.done.value = [...earlier, goesOn ? { ...step, before: last.before } : step];
    this.undone.value = [];
  }

  /** What to put back, if anything. */
  undo(): Edits | undefined {
    const step = this.done.value.at(-1);
    if (!step) return undefined;
    this.done.value = this.done.value.slice(0, -1);
    this.undone.value = [...this.undone.value, step];
    return step.before;
  }

  redo(): Edits | undefined {
    const step = this.undone.value.at(-1);
    if (!step) return undefined;
    this.undone.value = this.undone.value.slice(0, -1);
    this.done.value = [...this.done.value, { ...step, typing: undefined }];
    return step.after;
  }

  /** For a record that another tab has changed: stepping back here would wipe out that tab's work. */
  forget(key: string): void {
    for (const steps of [this.done, this.undone]) steps.value = steps.value.filter(({ after }) => !after.has(key));
  }
}
