import {
  CompiledQuery,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
  type SqliteStatement,
} from "kysely";
import Database from "libsql";

const BUSY_TIMEOUT_MS = 5000;
const MOST_STATEMENTS = 500;

class Driver extends SqliteDriver {
  /** A transaction that began as a reader could not wait for a command that writes beside the server. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function connect(file: string): SqliteDatabase {
  const database = new Database(file);
  database.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
  database.exec("pragma journal_mode = wal; pragma synchronous = normal; pragma foreign_keys = on");
  // A statement's memory is freed only by the garbage collector, which does not know its size. So they are reused.
  const statements = new Map<string, SqliteStatement>();
  return {
    close() {
      // Those statements keep the file open, so closing alone would leave the latest writes in the log beside it.
      database.exec("pragma wal_checkpoint(passive)");
      database.close();
    },
    get inTransaction() {
      return database.inTransaction;
    },
    prepare(sql) {
      if (!/^(select|insert|update|delete|begin|commit)\b/.test(sql)) statements.clear();
      const statement: SqliteStatement = statements.get(sql) ?? database.prepare(sql);
      if (statements.size >= MOST_STATEMENTS) statements.clear();
      statements.set(sql, statement);
      return statement;
    },
  };
}

export function sqliteDialect(file: string): Dialect {
  const config = { database: () => Promise.resolve(connect(file)) };
  return Object.assign(new SqliteDialect(config), {
    createDriver: () => new Driver(config),
    createAdapter: () => new Adapter(),
  });
}
