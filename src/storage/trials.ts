import { openDB, type IDBPDatabase } from "idb";
import { trial, trialId, type Attempt, type Trial } from "../game/trial.ts";
import { Connection } from "./connection.ts";

/** A database of its own, so that nothing that befalls it can reach the save or the drafts. */
const NAME = "castle-war-trials";
const STORE = "trials";
const KEPT_TRIALS = 10;
const KEPT_ATTEMPTS = 3;

async function withDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const connection = new Connection(() => openDB(NAME, 1, { upgrade: (fresh) => void fresh.createObjectStore(STORE) }));
  try {
    return await connection.use(work);
  } finally {
    connection.close();
  }
}

function whole(stored: unknown): Trial | undefined {
  const { data } = trial.safeParse(stored);
  return data && data.id === trialId(data) ? data : undefined;
}

function newestFirst(stored: readonly unknown[]): Trial[] {
  return stored.flatMap((each) => whole(each) ?? []).sort((a, b) => b.openedAtMs - a.openedAtMs);
}

/** Those that can be read, the newest first. It rejects, as the others do, when the browser refuses storage. */
export function listTrials(): Promise<Trial[]> {
  return withDatabase(async (database) => newestFirst(await database.getAll(STORE)));
}

export function readTrial(id: string): Promise<Trial | undefined> {
  return withDatabase(async (database) => whole(await database.get(STORE, id)));
}

/** The very same trial, opened again, keeps its attempts. */
export function keepTrial(fresh: Trial): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, "readwrite");
    const work = async (): Promise<void> => {
      const known = newestFirst(await store.getAll());
      const attempts = known.find(({ id }) => id === fresh.id)?.attempts ?? [];
      const others = known.filter(({ id }) => id !== fresh.id).slice(0, KEPT_TRIALS - 1);
      await store.clear();
      for (const each of [{ ...fresh, attempts }, ...others]) await store.put(each, each.id);
    };
    await Promise.all([work(), done]);
  });
}

export function noteAttempt(id: string, attempt: Attempt): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, "readwrite");
    const work = async (): Promise<void> => {
      const known = whole(await store.get(id));
      if (known) await store.put({ ...known, attempts: [...known.attempts, attempt].slice(-KEPT_ATTEMPTS) }, id);
    };
    await Promise.all([work(), done]);
  });
}
