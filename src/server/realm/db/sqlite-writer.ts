import { setTimeout as sleep } from "node:timers/promises";
import { isBusy, SqliteConnection } from "./sqlite-connection.ts";

const LOCK_RETRY_MS = 20;
/** So that a long queue does not keep the rooms from their next step. */
const MOST_IN_GROUP = 64;
/** In pages of the write-ahead log. It is SQLite's own default. */
const CHECKPOINT_PAGES = 1000;
/** The log is cut back to this after it has grown, as it does during a long backup. */
const LOG_BYTES = 16 * 1024 * 1024;
/** How long the last checkpoint waits for a command that is reading or writing. */
const CLOSING_WAIT_MS = 1000;

export interface WriterOptions {
  /** A write fails when another process has held the database's lock for this long. */
  readonly lockWaitMs: number;
  /** SQLite before 3.51.3 can lose commits when two processes checkpoint one file, so only one may set this. */
  readonly checkpoints: boolean;
  /** Hears of each failure that is the database's and not one transaction's. */
  readonly onError: (error: Error) => void;
}

interface Job {
  readonly askedMs: number;
  /** Gives the way to tell the caller the result, once it is stored. */
  work(connection: SqliteConnection): Promise<() => void>;
  fail(error: unknown): void;
}

/**
 * Makes all of a process's writes, with group commit: the transactions that are waiting run one after another as
 * savepoints of one SQLite transaction, and share one sync of the disk. No caller hears its result before that sync.
 * Neither the sync nor a wait for the lock holds up the event loop.
 */
export class SqliteWriter {
  readonly #file: string;
  readonly #options: WriterOptions;
  #connection: SqliteConnection | undefined;
  #queue: Job[] = [];
  #draining: Promise<void> | undefined;

  constructor(file: string, options: WriterOptions) {
    this.#file = file;
    this.#options = options;
  }

  /** Runs `work` as a transaction, which is rolled back if it throws. Resolves when it is on the disk. */
  write<T>(work: (connection: SqliteConnection) => Promise<T>): Promise<T> {
    return new Promise((resolve, fail) => {
      this.#queue.push({
        askedMs: performance.now(),
        work: (connection) => work(connection).then((result) => () => resolve(result)),
        fail,
      });
      this.#draining ??= this.#drain();
    });
  }

  async close(): Promise<void> {
    while (this.#draining) await this.#draining;
    if (this.#options.checkpoints) {
      // Unlike a passive checkpoint, this one takes the write lock, so it cannot cross a command's commit.
      const checkpoint = `pragma busy_timeout = ${CLOSING_WAIT_MS}; pragma wal_checkpoint(truncate)`;
      // If it fails, the log still has every commit, and the next start reads them from there.
      await this.#open()
        .then((connection) => connection.exec(checkpoint))
        .catch(this.#options.onError);
    }
    this.#connection?.close();
  }

  async #open(): Promise<SqliteConnection> {
    if (this.#connection) return this.#connection;
    const connection = SqliteConnection.forWriting(this.#file);
    try {
      // Without `fullfsync`, macOS leaves what is synced in the drive's cache.
      await connection.exec(`
        pragma wal_autocheckpoint = ${this.#options.checkpoints ? CHECKPOINT_PAGES : 0};
        pragma journal_mode = wal;
        pragma journal_size_limit = ${LOG_BYTES};
        pragma synchronous = full;
        pragma fullfsync = on;
        pragma foreign_keys = on`);
    } catch (error) {
      connection.close();
      throw error;
    }
    return (this.#connection = connection);
  }

  async #drain(): Promise<void> {
    do {
      try {
        await this.#writeGroup(await this.#begin());
      } catch (error) {
        await this.#waitOrFail(error);
      }
    } while (this.#queue.length > 0);
    this.#draining = undefined;
  }

  async #begin(): Promise<SqliteConnection> {
    const connection = await this.#open();
    // A transaction is still open only if its rollback failed.
    await connection.exec(connection.inTransaction ? "rollback; begin immediate" : "begin immediate");
    return connection;
  }

  /** After a transaction could not begin. Each job waits for a lock until its own time is up. */
  async #waitOrFail(error: unknown): Promise<void> {
    const oldestMs = isBusy(error) ? performance.now() - this.#options.lockWaitMs : Infinity;
    for (const job of this.#queue) if (job.askedMs <= oldestMs) job.fail(error);
    this.#queue = this.#queue.filter((job) => job.askedMs > oldestMs);
    if (this.#queue.length > 0) await sleep(LOCK_RETRY_MS);
  }

  async #writeGroup(connection: SqliteConnection): Promise<void> {
    const group: Job[] = [];
    const answers: (() => void)[] = [];
    try {
      for (let job; group.length < MOST_IN_GROUP && (job = this.#queue.shift());) {
        group.push(job);
        answers.push(await inSavepoint(connection, job));
      }
      await connection.exec("commit");
    } catch (error) {
      if (connection.inTransaction) await connection.exec("rollback").catch(this.#options.onError);
      for (const job of group) job.fail(error);
      this.#options.onError(error as Error);
      return;
    }
    for (const answer of answers) answer();
  }
}

/** Gives the way to answer the job's caller. Throws if the whole group is lost, as it can be on a full disk. */
async function inSavepoint(connection: SqliteConnection, job: Job): Promise<() => void> {
  const run = (sql: string): Promise<unknown> => connection.query({ sql, parameters: [] });
  await run("savepoint job");
  const answer = await job.work(connection).catch(async (error: unknown) => {
    if (!connection.inTransaction) throw error;
    await run("rollback to job");
    return () => job.fail(error);
  });
  await run("release job");
  return answer;
}
