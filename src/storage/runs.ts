import { openDB } from "idb";
import type { RunSnapshot } from "../replay/run-snapshot.ts";
import { Connection } from "./connection.ts";

/** A database of its own, so that nothing that befalls it can reach the save. */
const NAME = "castle-war-endless-run";
const STORE = "snapshots";
const KEY = "latest";
/** Storage that never answers must not keep the player from his run. */
const PATIENCE_MS = 3000;

/** The latest snapshot of the endless siege. It never rejects: without a snapshot, a run goes on from its checkpoint. */
export class RunShelf {
  readonly #connection = new Connection(() =>
    openDB(NAME, 1, { upgrade: (fresh) => void fresh.createObjectStore(STORE) }),
  );
  /** What the browser has not stored yet, or will not store, lasts until the page closes. */
  #unstored: (() => RunSnapshot) | undefined;

  /** A snapshot shares the live state, so `take` is called at the very moment of the write, and only for the latest. */
  async put(take: () => RunSnapshot): Promise<void> {
    this.#unstored = take;
    try {
      await this.#connection.use(async (database) => {
        if (this.#unstored !== take) return;
        const transaction = database.transaction(STORE, "readwrite");
        const written = Promise.all([transaction.store.put(take(), KEY), transaction.done]);
        // The page may be closing.
        transaction.commit();
        await written;
      });
      if (this.#unstored === take) this.#unstored = undefined;
    } catch {
      // The save shares this storage, and warns of its failures.
    }
  }

  async get(): Promise<unknown> {
    if (this.#unstored) return structuredClone(this.#unstored());
    const stored = this.#connection.use((database) => database.get(STORE, KEY)).catch(() => undefined);
    return Promise.race([stored, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  }
}
