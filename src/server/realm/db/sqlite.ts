import {
  SelectQueryNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from "kysely";
import { changesSchema, isBusy, SqliteConnection } from "./sqlite-connection.ts";
import { SqliteWriter, type WriterOptions } from "./sqlite-writer.ts";

type Run = <Row>(query: CompiledQuery) => Promise<QueryResult<Row>>;

interface Transaction {
  readonly run: Run;
  commit(): Promise<void>;
  rollback(): Promise<void>;
}

/** What Kysely holds for one query or one transaction. It has no connection of its own. */
class Session implements DatabaseConnection {
  transaction: Transaction | undefined;
  readonly #runAlone: Run;

  constructor(runAlone: Run) {
    this.#runAlone = runAlone;
  }

  executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    return (this.transaction?.run ?? this.#runAlone)(query);
  }

  streamQuery(): never {
    throw new Error("The realm's SQLite driver does not stream queries.");
  }

  takeTransaction(): Transaction | undefined {
    const { transaction } = this;
    this.transaction = undefined;
    return transaction;
  }
}

/**
 * Writes go through one `SqliteWriter`. A query that only reads has another connection, so it waits for no write, and
 * sees none that is not yet on the disk.
 */
class SqliteDriver implements Driver {
  readonly #file: string;
  readonly #options: WriterOptions;
  readonly #writer: SqliteWriter;
  #reader: SqliteConnection | undefined;

  constructor(file: string, options: WriterOptions) {
    this.#file = file;
    this.#options = options;
    this.#writer = new SqliteWriter(file, options);
  }

  /** Each connection opens when it is first needed. */
  async init(): Promise<void> {}

  acquireConnection(): Promise<Session> {
    return Promise.resolve(new Session((query) => this.#runAlone(query)));
  }

  async releaseConnection(): Promise<void> {}

  async beginTransaction(session: Session, { accessMode }: TransactionSettings): Promise<void> {
    session.transaction = await (accessMode === "read only" ? this.#beginReading() : this.#beginWriting());
  }

  async commitTransaction(session: Session): Promise<void> {
    await session.takeTransaction()?.commit();
  }

  async rollbackTransaction(session: Session): Promise<void> {
    await session.takeTransaction()?.rollback();
  }

  async destroy(): Promise<void> {
    await this.#writer.close();
    this.#dropReader();
  }

  async #runAlone<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (!SelectQueryNode.is(query.query) && !/^\s*select\b/i.test(query.sql)) return this.#write((run) => run(query));
    const reader = (this.#reader ??= SqliteConnection.forReading(this.#file, this.#options.lockWaitMs));
    try {
      return await reader.query(query);
    } catch (error) {
      if (isBusy(error)) this.#dropReader();
      throw error;
    }
  }

  #dropReader(): void {
    this.#reader?.close();
    this.#reader = undefined;
  }

  async #write<T>(work: (run: Run) => Promise<T>): Promise<T> {
    let hasChangedSchema = false as boolean;
    const result = await this.#writer.write((connection) =>
      work((query) => {
        // SQLite ends a transaction by itself after some failures, and would then commit each statement alone.
        if (!connection.inTransaction) return Promise.reject(new Error("The transaction has been rolled back."));
        hasChangedSchema ||= changesSchema(query.sql);
        return connection.query(query);
      }),
    );
    // The reader's statements know the columns as they were.
    if (hasChangedSchema) this.#dropReader();
    return result;
  }

  /** Holds the writer's turn until the transaction is committed or rolled back. */
  #beginWriting(): Promise<Transaction> {
    return new Promise((onBegun, onFailed) => {
      const stored: Promise<void> = this.#write(
        (run) =>
          new Promise<void>((keep, undo) => {
            let failure = new Error("The transaction was rolled back.");
            onBegun({
              run: (query) =>
                run<never>(query).catch((error: unknown) => {
                  failure = error as Error;
                  throw error;
                }),
              commit() {
                keep();
                return stored;
              },
              rollback() {
                // If that failure has ended the whole group, the others in it are told the same cause.
                undo(failure);
                return stored.catch(() => undefined);
              },
            });
          }),
      );
      stored.catch(onFailed);
    });
  }

  /** A snapshot, on a connection of its own. */
  async #beginReading(): Promise<Transaction> {
    const connection = SqliteConnection.forReading(this.#file, this.#options.lockWaitMs);
    await connection.exec("begin");
    async function end(): Promise<void> {
      if (connection.inTransaction) await connection.exec("rollback");
      connection.close();
    }
    return { run: (query) => connection.query(query), commit: end, rollback: end };
  }
}

class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** The file must exist. */
export function sqliteDialect(file: string, options: WriterOptions): Dialect {
  return {
    createDriver: () => new SqliteDriver(file, options),
    createAdapter: () => new Adapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
