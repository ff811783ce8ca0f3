import { PostgresDialect, type Dialect, type PostgresPoolClient } from "kysely";
import pg from "pg";

const CONNECT_TIMEOUT_MS = 10_000;
const KEEP_ALIVE_MS = 10_000;
/** The client waits this much longer than the server, so that a server that still answers can name the cause. */
const GRACE_MS = 1000;
/** The classes of SQLSTATE for a server that is out of space or memory, fails to read or write, or is read-only. */
const SERVER_TROUBLE = /^(53|58|XX|25006)/;

export interface PostgresOptions {
  readonly statementMs: number;
  /** Hears of each failure that is the database's and not one statement's. */
  readonly onError: (error: Error) => void;
}

/** For a connection that notices when the server goes silent. */
export function clientConfig(url: string, statementMs: number): pg.ClientConfig {
  return {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: statementMs + GRACE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
  };
}

/** Has the server notice when this process goes silent, so that its locks do not stand for hours. */
export async function limitSession(client: pg.ClientBase, statementMs: number): Promise<void> {
  await client.query(`
    set statement_timeout = ${statementMs};
    set idle_in_transaction_session_timeout = ${statementMs};
    set tcp_keepalives_idle = 10;
    set tcp_keepalives_interval = 5;
    set tcp_keepalives_count = 3`);
}

/**
 * A connection whose answer never came may be in the middle of a transaction. It is closed and not lent again, or the
 * next borrower's writes would be confirmed inside a transaction that nobody commits.
 */
function closingWhenUnanswered(client: pg.PoolClient, onError: PostgresOptions["onError"]): PostgresPoolClient {
  let unanswered: Error | undefined;
  async function query(sql: string, parameters: unknown[]): Promise<pg.QueryResult> {
    if (unanswered) throw unanswered;
    try {
      return await client.query(sql, parameters);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError)) unanswered = error as Error;
      else if (SERVER_TROUBLE.test(error.code ?? "")) onError(error);
      throw error;
    }
  }
  return {
    query: query as unknown as PostgresPoolClient["query"],
    release: (isBroken?: boolean) => client.release(unanswered ?? isBroken),
  };
}

export function postgresDialect(url: string, { statementMs, onError }: PostgresOptions): Dialect {
  // Times, counts and sums come as text otherwise. None of them passes 2^53.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    ...clientConfig(url, statementMs),
    types,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits it, though its types say otherwise.
    onConnect(client) {
      // A connection that drops, idle or in use, would end the process if nobody listened.
      client.on("error", onError);
      return limitSession(client, statementMs);
    },
  });
  pool.on("error", () => undefined);
  return new PostgresDialect({
    pool: { connect: async () => closingWhenUnanswered(await pool.connect(), onError), end: () => pool.end() },
  });
}
