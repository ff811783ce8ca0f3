import type { CompiledQuery, QueryResult } from "kysely";
import Database from "libsql";
import AsyncDatabase from "libsql/promise";

const MOST_STATEMENTS = 500;

interface Statement {
  readonly reader: boolean;
  all(parameters: readonly unknown[]): unknown[] | Promise<unknown[]>;
  run(parameters: readonly unknown[]): { changes: number | bigint; lastInsertRowid: number | bigint };
}

/** What libsql's two kinds of database have in common. The second kind runs `exec` on a thread of its own. */
interface Handle {
  readonly inTransaction: boolean;
  prepare(sql: string): Statement | Promise<Statement>;
  exec(sql: string): unknown;
  close(): unknown;
}

export function isBusy(error: unknown): boolean {
  return (error as { code?: string }).code?.startsWith("SQLITE_BUSY") ?? false;
}

export function changesSchema(sql: string): boolean {
  return /^\s*(create|alter|drop)\b/i.test(sql);
}

/**
 * One connection to a SQLite file.
 *
 * libsql cannot reset a prepared statement, and one that fails as busy stays active, which keeps its connection from
 * ever ending a transaction. So take locks with `exec`, which keeps no statement, and do not use a connection again
 * once `query` has failed as busy.
 */
export class SqliteConnection {
  readonly #handle: Handle;
  /** A statement's memory is freed only by the garbage collector, which does not know its size. So they are reused. */
  readonly #statements = new Map<string, Statement>();

  private constructor(handle: Handle) {
    this.#handle = handle;
  }

  /** It can neither write nor checkpoint, even when it is the last connection to close. */
  static forReading(file: string, lockWaitMs: number): SqliteConnection {
    const database = new Database(`file:${encodeURIComponent(file)}?mode=ro`);
    database.exec(`pragma busy_timeout = ${lockWaitMs}`);
    return new SqliteConnection(database);
  }

  static forWriting(file: string): SqliteConnection {
    return new SqliteConnection(new AsyncDatabase(file, {}) as AsyncDatabase & Pick<Handle, "inTransaction">);
  }

  get inTransaction(): boolean {
    return this.#handle.inTransaction;
  }

  async exec(sql: string): Promise<void> {
    await this.#handle.exec(sql);
  }

  async query<Row>({ sql, parameters }: Pick<CompiledQuery, "sql" | "parameters">): Promise<QueryResult<Row>> {
    if (changesSchema(sql) || this.#statements.size >= MOST_STATEMENTS) this.#statements.clear();
    const statement = this.#statements.get(sql) ?? (await this.#handle.prepare(sql));
    this.#statements.set(sql, statement);
    if (statement.reader) return { rows: (await statement.all(parameters)) as Row[] };
    const { changes, lastInsertRowid } = statement.run(parameters);
    return { rows: [], numAffectedRows: BigInt(changes), insertId: BigInt(lastInsertRowid) };
  }

  /** The file itself stays open until the garbage collector has taken the statements, or the process ends. */
  close(): void {
    this.#statements.clear();
    this.#handle.close();
  }
}
