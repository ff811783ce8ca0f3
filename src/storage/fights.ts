import { openDB } from "idb";
import type { FightSnapshot } from "../replay/fight-snapshot.ts";
import { Connection } from "./connection.ts";

/** A database of its own, so that nothing that befalls it can reach the save. */
const NAME = "castle-war-fights";
const STORE = "snapshots";
/** Storage that never answers must not keep the player from his fight. */
const PATIENCE_MS = 3000;

type TakeSnapshot = () => FightSnapshot | undefined;

function patiently(work: Promise<unknown>): Promise<unknown> {
  return Promise.race([work, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** The latest snapshot in each slot: the locked entry's, a room link's, and each adventurer's. It never rejects. */
export class FightStore {
  readonly #connection = new Connection(() =>
    openDB(NAME, 1, { upgrade: (fresh) => void fresh.createObjectStore(STORE) }),
  );
  /** What the browser has not stored yet, or will not store, lasts until the page closes. */
  readonly #unstored = new Map<string, TakeSnapshot>();
  #writes: Promise<unknown> = Promise.resolve();

  /**
   * A snapshot shares the live state, so `take` is called at the very moment of the write, and only for the latest.
   * If it gives none, the slot is emptied.
   */
  put(slot: string, take: TakeSnapshot): Promise<void> {
    const write = this.#write(slot, take);
    this.#writes = this.#writes.then(() => write);
    return write;
  }

  /** Resolves when no write is under way, counting those that the running code is about to begin. */
  async settled(): Promise<void> {
    const drain = async (): Promise<void> => {
      let awaited: Promise<unknown>;
      do await (awaited = this.#writes);
      while (awaited !== this.#writes);
    };
    await patiently(drain());
  }

  async #write(slot: string, take: TakeSnapshot): Promise<void> {
    this.#unstored.set(slot, take);
    try {
      await this.#connection.use(async (database) => {
        if (this.#unstored.get(slot) !== take) return;
        const snapshot = take();
        const transaction = database.transaction(STORE, "readwrite");
        const request = snapshot ? transaction.store.put(snapshot, slot) : transaction.store.delete(slot);
        const written = Promise.all([request, transaction.done]);
        // The page may be closing.
        transaction.commit();
        await written;
      });
      if (this.#unstored.get(slot) === take) this.#unstored.delete(slot);
    } catch {
      // The save shares this storage, and warns of its failures.
    }
  }

  async get(slot: string): Promise<unknown> {
    const take = this.#unstored.get(slot);
    if (take) return structuredClone(take());
    const stored = this.#connection.use((database) => database.get(STORE, slot)).catch(() => undefined);
    return patiently(stored);
  }
}
