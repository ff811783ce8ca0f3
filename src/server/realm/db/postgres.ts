import { PostgresDialect, type Dialect } from "kysely";
import pg from "pg";

export const CONNECT_TIMEOUT_MS = 10_000;

export function postgresDialect(url: string, onError: (error: Error) => void): Dialect {
  // Times, counts and sums come as text otherwise. None of them passes 2^53.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // A connection that drops, idle or in use, would end the process if nobody listened.
  pool.on("connect", (client) => client.on("error", onError)).on("error", () => undefined);
  return new PostgresDialect({ pool });
}
