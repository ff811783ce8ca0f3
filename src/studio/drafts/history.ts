import { batch, computed, signal } from "@preact/signals";
import type { Change } from "../../data/pack/changes.ts";
import type { Changes } from "./compiler.ts";
import { HistoryStore, type RecordStep, type Stacks, type Step } from "./history-store.ts";

/** The drafts of some records, by their keys. `undefined` is no draft. */
export type Edits = ReadonlyMap<string, Change | undefined>;

export type Way = "undo" | "redo";

/** What one press of Undo or Redo comes to. */
export interface HistoryMove {
  readonly edits: Edits;
  /** The keys of the records that have changed since the step, as in another tab. They are left as they are. */
  readonly skipped: readonly string[];
  /** Discarded drafts that Undo would have brought back, had their records not changed since. */
  readonly displaced: readonly Change[];
}

const MAX_STEPS = 300;
/** Keys in one field with no longer pause than this are undone together. */
const BURST_MS = 1500;

export function isSameDraft(one: Change | undefined, other: Change | undefined): boolean {
  return one?.text === other?.text && one?.base === other?.base;
}

/** The oldest steps go first, but never one that holds the only copy of a discarded draft. */
function trimmed(steps: readonly Step[]): Step[] {
  return steps.filter(({ discards }, index) => discards || index >= steps.length - MAX_STEPS);
}

/** The steps of one tab. They last as long as the tab does, through reloads and visits to the game. */
export class History {
  private readonly stacks = signal<Stacks>({ undo: [], redo: [] });
  readonly canUndo = computed(() => this.stacks.value.undo.length > 0);
  readonly canRedo = computed(() => this.stacks.value.redo.length > 0);
  /** False while the browser refuses to store the steps, which then end with the page. */
  readonly lasting = signal(true);
  private readonly store: HistoryStore;
  private burst: { readonly field: string; readonly atMs: number } | undefined;

  constructor(storage: () => Storage) {
    this.store = new HistoryStore(storage);
    this.load();
  }

  /** Takes up the steps that this tab has stored, unless the page holds some that it could not store. */
  load(): void {
    this.burst = undefined;
    if (this.lasting.value) this.stacks.value = this.store.read();
  }

  /** `field` names the field that is being typed in, if the step is a typed key. */
  record(step: Step, field: string | undefined, atMs: number): void {
    const { undo } = this.stacks.value;
    const [[previous], [typed]] = [undo.at(-1)?.records ?? [], step.records];
    const inBurst = field !== undefined && this.burst?.field === field && atMs - this.burst.atMs < BURST_MS;
    this.burst = field === undefined ? undefined : { field, atMs };
    if (inBurst && previous && typed && isSameDraft(previous.after, typed.before)) {
      this.keep({ undo: undo.with(-1, { ...step, records: [{ ...typed, before: previous.before }] }), redo: [] });
    } else this.keep({ undo: trimmed([...undo, step]), redo: [] });
  }

  /**
   * Takes one step, in those of its records that are still as the step left them. A run of steps of which nothing
   * can be taken is passed in one move, and the step behind it waits for the next.
   */
  move(way: Way, drafts: Changes): HistoryMove {
    const [from, to] = way === "undo" ? (["after", "before"] as const) : (["before", "after"] as const);
    const fits = (record: RecordStep): boolean =>
      [record[from], record[to]].some((draft) => isSameDraft(draft, drafts.get(record.key)));
    const steps = this.stacks.value[way];
    const lastFitting = steps.findLastIndex(({ records }) => records.some(fits));
    const first = Math.min(lastFitting + 1, steps.length - 1);
    const passed = steps.slice(first);
    const taken = passed.map((step) => ({ ...step, records: step.records.filter(fits) }));
    const skippedIn = ({ records }: Step): RecordStep[] => records.filter((record) => !fits(record));

    const back = way === "undo" ? "redo" : "undo";
    this.burst = undefined;
    this.keep({
      ...this.stacks.value,
      [way]: steps.slice(0, first),
      [back]: [...this.stacks.value[back], ...taken.filter(({ records }) => records.length > 0)],
    });
    return {
      edits: new Map(taken.flatMap(({ records }) => records.map((record) => [record.key, record[to]] as const))),
      skipped: [...new Set(passed.flatMap(skippedIn).map(({ key }) => key))],
      displaced: passed
        .filter(({ discards }) => discards && way === "undo")
        .flatMap(skippedIn)
        .flatMap(({ before }) => before ?? []),
    };
  }

  private keep(stacks: Stacks): void {
    batch(() => {
      this.stacks.value = stacks;
      this.lasting.value = this.store.write(stacks);
    });
  }
}
