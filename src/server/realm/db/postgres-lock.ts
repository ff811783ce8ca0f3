import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { newId } from "./ids.ts";
import { clientConfig, limitSession } from "./postgres.ts";

/** Any number that nothing else on the database uses for a lock. */
const LOCK_KEY = 864_286_428;
const STATEMENT_MS = 4000;
/** How often the connection is asked whether it is still there. */
const CHECK_MS = 2000;
/** Well below the time that another realm needs to start. */
const RETAKE_MS = 100;

/** An advisory lock that is taken again whenever its connection is lost, since it ends with that connection. */
export class PostgresLock {
  readonly #url: string;
  readonly #function: string;
  /** What its sessions are called on the server. */
  readonly #name = `castle-war ${newId()}`;
  /** The connection that holds the lock. */
  #client: pg.Client | undefined;
  #isReleased = false;

  constructor(url: string, shared: boolean) {
    this.#url = url;
    this.#function = shared ? "pg_try_advisory_lock_shared" : "pg_try_advisory_lock";
  }

  get isHeld(): boolean {
    return this.#client !== undefined;
  }

  /** False if another process has it. `onLost` is called if another has it when it must be taken again. */
  async take(onLost: () => void): Promise<boolean> {
    const client = new pg.Client(clientConfig(this.#url, STATEMENT_MS));
    const onDropped = (): void => {
      if (this.#client !== client) return;
      void this.#letGo();
      this.#retake(onLost);
    };
    client.on("error", onDropped);
    try {
      if (!(await this.#lockWith(client)) || this.#isReleased) return false;
      this.#client = client;
      this.#watch(client).catch(onDropped);
      return true;
    } finally {
      if (this.#client !== client) void client.end();
    }
  }

  async release(): Promise<void> {
    this.#isReleased = true;
    await this.#letGo();
  }

  async #lockWith(client: pg.Client): Promise<boolean> {
    await client.connect();
    await limitSession(client, STATEMENT_MS);
    // The server may not have noticed yet that the last connection is gone, and would keep the lock for it.
    const endEarlier = "select pg_terminate_backend(pid) from pg_stat_activity where application_name = $1";
    if ((await client.query(endEarlier, [this.#name])).rows.length > 0) throw new Error("A session is still ending.");
    const { rows } = await client.query<{ taken: boolean }>(
      `select set_config('application_name', $1, false), ${this.#function}($2) as taken`,
      [this.#name, LOCK_KEY],
    );
    return rows[0]?.taken ?? false;
  }

  /** Throws when the connection stops answering. */
  async #watch(client: pg.Client): Promise<void> {
    while (this.#client === client) {
      await client.query("select 1");
      await sleep(CHECK_MS, undefined, { ref: false });
    }
  }

  #retake(onLost: () => void): void {
    if (this.#isReleased) return;
    this.take(onLost).then(
      (isTaken) => {
        if (!isTaken && !this.#isReleased) onLost();
      },
      // The pool of the realm's other connections reports the outage.
      () => setTimeout(() => this.#retake(onLost), RETAKE_MS).unref(),
    );
  }

  async #letGo(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    await client?.end();
  }
}
