// Earlier runs, and how two of them differ. Start here.
import { signal, type ReadonlySignal } from "@preact/signals";
import { openDB, type IDBPDatabase } from "idb";
import * as z from "zod/mini";
import { hashValue } from "../../../data/hash.ts";
import { STATES, type Result } from "../../../sim/output.ts";
import { parseWith } from "../../../sim/parse.ts";
import type { Scenario } from "../../../sim/scenario.ts";
import { Connection } from "../../../storage/connection.ts";

/** A database of its own, so that nothing that befalls it can reach the drafts. */
const NAME = "castle-war-runs";
const STORE = "runs";
const FORMAT = "castle-war-run";
export const KEPT_RUNS = 30;
export const PINNED_RUNS = 10;
const RUN_CHARACTERS = 250_000;
/** Storage that never answers must not keep runs from being compared. */
const PATIENCE_MS = 3000;

const stored = z.object({
  format: z.literal(FORMAT),
  version: z.literal(1),
  id: z.string(),
  keptAtMs: z.number(),
  pinned: z.boolean(),
  state: z.enum(STATES),
  t_decide_s: z.number(),
  /** A scenario file's text. */
  file: z.string(),
});

export type PastRun = z.output<typeof stored> & { readonly scenario: Scenario };

/** The latest runs, and the pinned. It never throws: what the browser will not store lasts until the page closes. */
export class PastRuns {
  readonly #runs = signal<readonly PastRun[]>([]);
  readonly #lasting = signal(true);
  readonly #connection = new Connection(() => this.#open());
  readonly #unstored = new Set<string>();
  #queue: Promise<void>;
  /** Whether the browser has answered at all, be it with a refusal. */
  #answered = false;

  constructor() {
    this.#queue = new Promise((resolve) => {
      setTimeout(resolve, PATIENCE_MS);
      const answer = (): void => {
        this.#answered = true;
        resolve();
      };
      this.#connection.use(() => Promise.resolve()).then(answer, answer);
    });
  }

  /** The newest first. */
  get runs(): ReadonlySignal<readonly PastRun[]> {
    return this.#runs;
  }

  /** Whether every run listed will still be there on the next visit. */
  get lasting(): ReadonlySignal<boolean> {
    return this.#lasting;
  }

  refresh(): Promise<void> {
    return this.#change(() => Promise.resolve());
  }

  /** A scenario that is kept already moves to the top. Tells whether it was small enough to keep. */
  async keep(scenario: Scenario, { state, t_decide_s }: Result, keptAtMs: number): Promise<boolean> {
    const file = JSON.stringify(scenario);
    if (file.length > RUN_CHARACTERS) return false;
    const id = hashValue(scenario);
    await this.#change(async () => {
      const pinned = this.#runs.value.some((run) => run.id === id && run.pinned);
      await this.#put({ format: FORMAT, version: 1, id, keptAtMs, pinned, state, t_decide_s, file, scenario });
      const passing = this.#runs.value.filter((run) => !run.pinned);
      for (const run of passing.slice(KEPT_RUNS)) await this.#delete(run.id);
    });
    return true;
  }

  pin(id: string, pinned: boolean): Promise<void> {
    return this.#change(async () => {
      const run = this.#runs.value.find((each) => each.id === id);
      const full = this.#runs.value.filter((each) => each.pinned).length >= PINNED_RUNS;
      if (run && !(pinned && full)) await this.#put({ ...run, pinned });
    });
  }

  remove(id: string): Promise<void> {
    return this.#change(() => this.#delete(id));
  }

  #open(): Promise<IDBPDatabase> {
    return openDB(NAME, 1, {
      upgrade: (fresh) => void fresh.createObjectStore(STORE, { keyPath: "id" }),
      blocking: () => this.#connection.close(),
    });
  }

  /** One change at a time, each on top of what other tabs have stored. */
  #change(work: () => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(async () => {
      const records = (await this.#attempt((database) => database.getAll(STORE))) ?? [];
      const read = records.flatMap((record) => this.#read(record)).filter(({ id }) => !this.#unstored.has(id));
      this.#show([...this.#runs.value.filter(({ id }) => this.#unstored.has(id)), ...read]);
      await work();
      this.#lasting.value = this.#unstored.size === 0;
    }));
  }

  /** One that is damaged, or of a newer version, is passed over and left as it is. */
  #read(record: unknown): PastRun[] {
    try {
      const run = z.parse(stored, record);
      const known = this.#runs.value.find(({ file }) => file === run.file);
      return [{ ...run, scenario: known?.scenario ?? parseWith({ cards: {}, configs: {} }, run.file) }];
    } catch {
      return [];
    }
  }

  #show(runs: readonly PastRun[]): void {
    this.#runs.value = runs.toSorted((a, b) => b.keptAtMs - a.keptAtMs);
  }

  async #put(run: PastRun): Promise<void> {
    const key = await this.#attempt((database) => database.put(STORE, z.parse(stored, run)));
    if (key === undefined) this.#unstored.add(run.id);
    else this.#unstored.delete(run.id);
    this.#show([run, ...this.#runs.value.filter(({ id }) => id !== run.id)]);
  }

  async #delete(id: string): Promise<void> {
    this.#unstored.delete(id);
    await this.#attempt((database) => database.delete(STORE, id));
    this.#show(this.#runs.value.filter((run) => run.id !== id));
  }

  async #attempt<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
    try {
      return this.#answered ? await this.#connection.use(work) : undefined;
    } catch {
      return undefined;
    }
  }
}
