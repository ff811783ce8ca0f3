import Database from "libsql";
import { join } from "node:path";
import pg from "pg";
import { Refusal } from "../../../sim/errors.ts";
import type { Store } from "./open.ts";
import { CONNECT_TIMEOUT_MS } from "./postgres.ts";

/** Any number that nothing else on the database uses for a lock. */
const LOCK_KEY = 864_286_428;

type Release = () => Promise<void>;

/** A lock on a file of its own, which leaves the database open to commands. */
function claimFolder(folder: string): Release {
  const lock = new Database(join(folder, "realm.lock"));
  try {
    lock.exec("pragma journal_mode = off; begin exclusive");
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error;
    throw new Refusal({
      ar: `مملكة أخرى تعمل الآن من ${folder}. أوقفها أو اختر مجلّدًا آخر في --data. تعدّد العمليات يحتاج إلى DATABASE_URL وREDIS_URL.`,
      en: `A realm is already running from ${folder}. Stop it, or choose another --data. Several processes need DATABASE_URL and REDIS_URL.`,
    });
  }
  return () => Promise.resolve(void lock.close());
}

async function claimServer(url: string, shared: boolean): Promise<Release> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // The pool reports an outage.
  client.on("error", () => undefined);
  await client.connect();
  // So that the lock of a machine that lost its power does not stand for hours.
  await client.query("set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3");
  const take = shared ? "pg_try_advisory_lock_shared" : "pg_try_advisory_lock";
  const { rows } = await client.query<{ taken: boolean }>(`select ${take}($1) as taken`, [LOCK_KEY]);
  if (rows[0]?.taken) return () => client.end();
  await client.end();
  throw new Refusal({
    ar: "مملكة أخرى تعمل الآن على قاعدة البيانات هذه. أوقفها، أو أعطِ كل العمليات REDIS_URL نفسه.",
    en: "A realm is already running on this database. Stop it, or give every process the same REDIS_URL.",
  });
}

/** Keeps out any process that could not hear this one's bus. The claim ends with the process, however that ends. */
export async function claimStore({ data, databaseUrl }: Store, shared: boolean): Promise<Release> {
  return databaseUrl ? claimServer(databaseUrl, shared) : claimFolder(data);
}
