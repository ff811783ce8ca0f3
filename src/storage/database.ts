import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";
import { SAVE_VERSION } from "../game/save/save.ts";

const NAME = "castle-war";
const LAYOUT_VERSION = 2;

export const CURRENT = "current";
/** Each version of the format keeps its own copy, so a newer game never overwrites the one that an older can read. */
export const LAST_GOOD = `last-good-${SAVE_VERSION}`;
export const LAST_GOOD_OF_VERSION_1 = "last-good-1";

/** The id of the save that a part belongs to, and the part's number in it. */
type PartKey = [saveId: string, number: number];

/** A deleted hero leaves a record without `hero`, from which other tabs learn of it. */
export interface HeroRecord {
  readonly saveId: string;
  readonly slot: number;
  /** The save's revision when this record was last written. */
  readonly revision: number;
  readonly hero?: unknown;
}

export interface Layout extends DBSchema {
  saves: { key: string; value: unknown };
  pages: { key: PartKey; value: unknown };
  heroes: { key: PartKey; value: HeroRecord; indexes: { revision: PartKey } };
  /** Whatever a restore or an import replaced. */
  "set-aside": { key: number; value: unknown };
}

export const STORES = ["saves", "pages", "heroes", "set-aside"] as const;
export type Database = IDBPDatabase<Layout>;
export type Transaction = IDBPTransaction<Layout, typeof STORES, "readwrite">;

export interface TabEvents {
  /** A tab with an older layout will not let go. The opening goes on when it does. */
  onBlocked(): void;
  /** A tab with a newer layout needs the database. This connection is closed by then. */
  onSuperseded(): void;
}

export async function openDatabase(events: TabEvents): Promise<Database> {
  const blocking = (_from: number, _to: number | null, event: IDBVersionChangeEvent): void => {
    (event.target as IDBDatabase).close();
    events.onSuperseded();
  };
  try {
    return await openDB<Layout>(NAME, LAYOUT_VERSION, {
      upgrade(database) {
        const lacks = (store: (typeof STORES)[number]): boolean => !database.objectStoreNames.contains(store);
        if (lacks("saves")) database.createObjectStore("saves");
        if (lacks("set-aside")) database.createObjectStore("set-aside", { autoIncrement: true });
        database.createObjectStore("pages");
        database
          .createObjectStore("heroes", { keyPath: ["saveId", "slot"] })
          .createIndex("revision", ["saveId", "revision"]);
      },
      blocked: () => events.onBlocked(),
      blocking,
    });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "VersionError")) throw error;
    // A newer game has been here. Its layout only adds stores, and the save's own version says what may be touched.
    return openDB<Layout>(NAME, undefined, { blocking });
  }
}

/** Runs `work` in one transaction over all the stores. If it throws, nothing that it has written stays. */
export async function transact<T>(database: Database, work: (transaction: Transaction) => Promise<T>): Promise<T> {
  const transaction = database.transaction(STORES, "readwrite");
  // The failure is reported below, by whichever of the two sees it first.
  transaction.done.catch(() => undefined);
  try {
    const result = await work(transaction);
    await transaction.done;
    return result;
  } catch (error) {
    // A full disk aborts the transaction, and its requests then say only that they were aborted.
    const cause = transaction.error ?? error;
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw cause;
  }
}
