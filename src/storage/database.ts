import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { SAVE_VERSION } from "../session/save.ts";

const NAME = "castle-war";
const LAYOUT_VERSION = 1;

export const CURRENT = "current";
/** Each version of the format keeps its own copy, so a newer game never overwrites the one that this game can read. */
export const LAST_GOOD = `last-good-${SAVE_VERSION}`;

interface Layout extends DBSchema {
  saves: { key: string; value: unknown };
  /** Whatever a restore or an import replaced, exactly as it was. */
  "set-aside": { key: number; value: unknown };
}

export type Database = IDBPDatabase<Layout>;

export interface TabEvents {
  /** A tab with an older layout will not let go. The opening goes on when it does. */
  onBlocked(): void;
  /** A tab with a newer layout needs the database. This connection is closed by then. */
  onSuperseded(): void;
}

export async function openDatabase(events: TabEvents, version = LAYOUT_VERSION): Promise<Database> {
  const blocking = (_from: number, _to: number | null, event: IDBVersionChangeEvent): void => {
    (event.target as IDBDatabase).close();
    events.onSuperseded();
  };
  try {
    return await openDB<Layout>(NAME, version, {
      upgrade(database, from) {
        if (from > 0) return;
        database.createObjectStore("saves");
        database.createObjectStore("set-aside", { autoIncrement: true });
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
