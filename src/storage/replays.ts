import { openDB, type IDBPDatabase } from "idb";
import type { Bytes } from "../replay/gzip.ts";
import type { Label, RawReplay } from "../replay/input-log.ts";
import { Connection } from "./connection.ts";

/** A database of its own, so that nothing that befalls it can reach the save. */
const NAME = "castle-war-replays";
const STORE = "replays";
export const KEPT_REPLAYS = 10;
const KEPT_BYTES = 4_000_000;
/** About what a fight takes before it is made into a file. */
const RAW_BYTES_PER_TICK = 24;
/** The save shares the site's quota, and always has this much of it left. */
const SPARED_BYTES = 2_000_000;
/** Storage that never answers must not keep a replay from being watched. */
const PATIENCE_MS = 3000;

export interface KeptReplay {
  readonly id: string;
  readonly keptAtMs: number;
  readonly label: Label;
  readonly imported: boolean;
  /** A fight is kept as it was recorded until it has been made into a file. */
  readonly body: RawReplay | Bytes;
}

function sizeOf({ body }: KeptReplay): number {
  return body instanceof Uint8Array ? body.length : body.ticks * RAW_BYTES_PER_TICK;
}

function isKept(value: unknown): value is KeptReplay {
  const { id, keptAtMs, label, body } = Object(value) as Partial<KeptReplay>;
  const named = [label?.encounter, label?.bundle].every((name) => typeof name?.ar === "string");
  const filled = body instanceof Uint8Array || Number.isFinite(body?.ticks);
  return typeof id === "string" && Number.isFinite(keptAtMs) && Number.isFinite(label?.playedAtMs) && named && filled;
}

/** The newest first, as many as the bounds allow. The newest of all is kept whatever its size. */
export function withinBounds(replays: readonly KeptReplay[]): KeptReplay[] {
  let bytes = 0;
  return replays
    .toSorted((a, b) => b.keptAtMs - a.keptAtMs)
    .filter((replay, index) => ((bytes += sizeOf(replay)) <= KEPT_BYTES || index === 0) && index < KEPT_REPLAYS);
}

/** The last few fights. It never throws: what the browser will not store is held in memory until the page closes. */
export class ReplayShelf {
  readonly #unstored = new Map<string, KeptReplay>();
  readonly #connection = new Connection(() => this.#open());
  /** Opened ahead of need, since a page that is closing has no time for it. It tells whether storage answers. */
  readonly #answers = new Promise<boolean>((resolve) => {
    setTimeout(resolve, PATIENCE_MS, false);
    const answered = (): void => resolve(true);
    this.#connection.use(() => Promise.resolve()).then(answered, answered);
  });
  #freeBytes = Infinity;

  /** Whether every replay listed will still be there on the next visit. */
  get lasting(): boolean {
    return this.#unstored.size === 0;
  }

  async list(): Promise<KeptReplay[]> {
    return withinBounds(await this.#all());
  }

  async put(replay: KeptReplay): Promise<void> {
    this.#unstored.set(replay.id, replay);
    // The write comes before the tidying: the page may be closing.
    const stored = await this.#write(replay);
    if (stored && this.#unstored.get(replay.id) === replay) this.#unstored.delete(replay.id);
    const all = await this.#all();
    const kept = withinBounds(all);
    for (const other of all) if (!kept.includes(other)) await this.remove(other.id);
    await this.#measure();
  }

  async remove(id: string): Promise<void> {
    this.#unstored.delete(id);
    await this.#attempt((database) => database.delete(STORE, id));
  }

  async #open(): Promise<IDBPDatabase> {
    const database = await openDB(NAME, 1, {
      upgrade: (fresh) => void fresh.createObjectStore(STORE, { keyPath: "id" }),
      blocking: () => database.close(),
    });
    await this.#measure();
    return database;
  }

  async #measure(): Promise<void> {
    try {
      const { quota = Infinity, usage = 0 } = await navigator.storage.estimate();
      this.#freeBytes = quota - usage;
    } catch {
      // Over plain HTTP a browser does not tell. The bounds still hold.
    }
  }

  async #write(replay: KeptReplay): Promise<boolean> {
    const key = await this.#attempt(async (database) => {
      if (sizeOf(replay) + SPARED_BYTES > this.#freeBytes) return undefined;
      const transaction = database.transaction(STORE, "readwrite");
      const written = Promise.all([transaction.store.put(replay), transaction.done]);
      transaction.commit();
      return (await written)[0];
    });
    return key !== undefined;
  }

  async #all(): Promise<KeptReplay[]> {
    const stored = (await this.#attempt((database) => database.getAll(STORE))) ?? [];
    return [...this.#unstored.values(), ...stored.filter(isKept).filter(({ id }) => !this.#unstored.has(id))];
  }

  async #attempt<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
    return (await this.#answers) ? this.#connection.use(work).catch(() => undefined) : undefined;
  }
}
