import type { IDBPDatabase } from "idb";

/** How a dropped connection shows: it is closed already, its transaction is aborted, or Safari has lost its server. */
const DROPPED = ["InvalidStateError", "AbortError", "UnknownError", "TransactionInactiveError"];
const MOST_ATTEMPTS = 3;

/** A connection to one IndexedDB database. It opens when first used, and again whenever the browser has dropped it. */
export class Connection<Layout = unknown> {
  readonly #open: () => Promise<IDBPDatabase<Layout>>;
  #opened: Promise<IDBPDatabase<Layout>> | undefined;

  constructor(open: () => Promise<IDBPDatabase<Layout>>) {
    this.#open = open;
  }

  /** If the connection turns out to be dropped, `work` runs again at once on a new one, so it must be safe to repeat. */
  async use<T>(work: (database: IDBPDatabase<Layout>) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      let opened = this.#opened;
      try {
        opened ??= this.#opened = this.#open();
        return await work(await opened);
      } catch (error) {
        if (this.#opened === opened) this.close();
        if (attempt === MOST_ATTEMPTS || !(error instanceof DOMException && DROPPED.includes(error.name))) throw error;
      }
    }
  }

  /** Transactions that have begun still finish. */
  close(): void {
    this.#opened?.then(
      (database) => database.close(),
      () => undefined,
    );
    this.#opened = undefined;
  }
}
