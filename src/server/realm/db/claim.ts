import Database from "libsql";
import { Refusal } from "../../../sim/errors.ts";
import { lockFileIn, type Store } from "./open.ts";
import { PostgresLock } from "./postgres-lock.ts";
import { createPrivate } from "./private-files.ts";
import { isBusy } from "./sqlite-connection.ts";

export interface Claim {
  /** False while it is being taken again, after the connection to PostgreSQL was lost. */
  readonly isHeld: boolean;
  release(): Promise<void>;
}

/** A lock on a file of its own, which leaves the database open to commands. */
function claimFolder(folder: string): Claim {
  createPrivate(lockFileIn(folder));
  const lock = new Database(lockFileIn(folder));
  try {
    lock.exec("pragma journal_mode = off; begin exclusive");
  } catch (error) {
    lock.close();
    if (!isBusy(error)) throw error;
    throw new Refusal({
      ar: `مملكة أخرى تعمل الآن من ${folder}. أوقفها أو اختر مجلّدًا آخر في --data. تعدّد العمليات يحتاج إلى DATABASE_URL وREDIS_URL.`,
      en: `A realm is already running from ${folder}. Stop it, or choose another --data. Several processes need DATABASE_URL and REDIS_URL.`,
    });
  }
  return { isHeld: true, release: () => Promise.resolve(void lock.close()) };
}

async function claimServer(url: string, shared: boolean, onLost: () => void): Promise<Claim> {
  const lock = new PostgresLock(url, shared);
  if (await lock.take(onLost)) return lock;
  throw new Refusal({
    ar: "مملكة أخرى تعمل الآن على قاعدة البيانات هذه. أوقفها، أو أعطِ كل العمليات REDIS_URL نفسه.",
    en: "A realm is already running on this database. Stop it, or give every process the same REDIS_URL.",
  });
}

/**
 * Keeps out any process that could not hear this one's bus. The claim ends with the process, however that ends.
 * `onLost` is called if such a process has got in while this one was cut off from PostgreSQL.
 */
export async function claimStore(
  { data, databaseUrl }: Store,
  shared: boolean,
  onLost: () => void = () => undefined,
): Promise<Claim> {
  return databaseUrl ? claimServer(databaseUrl, shared, onLost) : claimFolder(data);
}
