import fc from "fast-check";
import { Kysely, sql } from "kysely";
import Database from "libsql";
import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { claimStore } from "../../src/server/realm/db/claim.ts";
import { openRealmDatabase, sqliteFileIn } from "../../src/server/realm/db/open.ts";
import { sqliteDialect } from "../../src/server/realm/db/sqlite.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

const CREATE = "create table notes (id integer primary key, body text)";

function emptyFile() {
  return sqliteFileIn(temporaryFolder({ "realm.sqlite": "" }));
}

function connect(file, options = {}) {
  const errors = [];
  const onError = (error) => errors.push(error.code);
  const db = new Kysely({ dialect: sqliteDialect(file, { lockWaitMs: 0, checkpoints: true, onError, ...options }) });
  onTestFinished(() => db.destroy());
  return { db, errors };
}

/** A database with one table. `other` is a connection such as another program would have. */
async function opened(options = {}) {
  const file = emptyFile();
  const { db, errors } = connect(file, options);
  await sql.raw(CREATE).execute(db);
  const other = new Database(file);
  const stored = () => other.prepare("select id from notes order by id").pluck().all();
  return { db, errors, file, other, stored };
}

const add = (db, id, body = "") => db.insertInto("notes").values({ id, body }).execute();
const outcomes = async (writes) => (await Promise.allSettled(writes)).map(({ reason }) => reason?.code ?? reason);

/** A frame of the write-ahead log has the size of the database only if it ends a commit. */
function commitsInLog(file) {
  const log = readFileSync(`${file}-wal`);
  let commits = 0;
  for (let at = 32; at < log.length; at += 24 + log.readUInt32BE(8)) if (log.readUInt32BE(at + 4) > 0) commits++;
  return commits;
}

describe("a locked database", () => {
  it.each([
    ["a statement", (db, id) => add(db, id)],
    ["a statement that returns rows", (db, id) => db.insertInto("notes").values({ id }).returning("id").execute()],
    ["a transaction", (db, id) => db.transaction().execute((trx) => add(trx, id))],
  ])("fails %s, and stores all that comes afterwards", async (_, write) => {
    const { db, other, stored } = await opened();
    await write(db, 1);
    other.exec("begin immediate");
    expect(await outcomes([write(db, 2)])).toEqual(["SQLITE_BUSY"]);
    other.exec("commit");
    await db.updateTable("notes").set({ id: 3 }).execute();
    expect(stored()).toEqual([3]);
    await db.transaction().execute((trx) => trx.deleteFrom("notes").execute());
    await write(db, 4);
    expect(stored()).toEqual([4]);
  });

  it("is waited for, while reads go on", async () => {
    const { db, other, stored } = await opened({ lockWaitMs: 600_000 });
    other.exec("begin immediate; insert into notes (id) values (1)");
    const waiting = add(db, 2);
    await new Promise((resolve) => setTimeout(resolve, 50));
    expect(await db.selectFrom("notes").selectAll().execute()).toEqual([]);
    other.exec("commit");
    await waiting;
    expect(stored()).toEqual([1, 2]);
  });

  it("that has failed a read does not leave later reads in the past, or holding a lock", async () => {
    const file = emptyFile();
    // Only before it has a write-ahead log can a database be locked against readers.
    const other = new Database(file);
    other.exec(CREATE);
    const { db } = connect(file);
    const count = async () => (await db.selectFrom("notes").select("id").execute()).length;
    const read = () => db.selectFrom("notes").select("body").execute();
    await read();
    other.exec("begin exclusive");
    expect(await outcomes([read()])).toEqual(["SQLITE_BUSY"]);
    other.exec("commit");
    expect(await count()).toBe(0);
    other.exec("insert into notes (id) values (1)");
    expect(await count()).toBe(1);
  });
});

describe("a commit", () => {
  it("is synced, and is shared by the writes that waited together", async () => {
    const { db, file, stored } = await opened();
    expect((await sql`pragma synchronous`.execute(db)).rows).toEqual([{ synchronous: 2 }]);
    const before = commitsInLog(file);
    await Promise.all(Array.from({ length: 50 }, (_, id) => db.transaction().execute((trx) => add(trx, id))));
    expect([stored().length, commitsInLog(file) - before]).toEqual([50, 1]);
  });

  it("comes before any write of its group is confirmed, or can be read", async () => {
    const { db } = await opened();
    let isConfirmed = false;
    const first = db.transaction().execute((trx) => add(trx, 1));
    void first.then(() => (isConfirmed = true));
    const seen = await db.transaction().execute(async (trx) => {
      const inGroup = await trx.selectFrom("notes").select("id").execute();
      return { inGroup, outside: await db.selectFrom("notes").select("id").execute(), isConfirmed };
    });
    expect(seen).toEqual({ inGroup: [{ id: 1 }], outside: [], isConfirmed: false });
  });

  it("that fails is confirmed to nobody in its group", async () => {
    const { db, errors, stored } = await opened();
    await sql`create table tags (note references notes deferrable initially deferred)`.execute(db);
    const failure = "SQLITE_CONSTRAINT_FOREIGNKEY";
    expect(await outcomes([add(db, 1), sql`insert into tags values (9)`.execute(db)])).toEqual([failure, failure]);
    await add(db, 2);
    expect([stored(), errors]).toEqual([[2], [failure]]);
  });

  it("holds just the transactions that were confirmed, whatever the others did", async () => {
    const { db, stored } = await opened();
    const plan = fc.record({ ids: fc.array(fc.nat(150), { maxLength: 3 }), throws: fc.boolean() });
    const property = fc.asyncProperty(fc.array(plan, { maxLength: 150, size: "max" }), async (plans) => {
      await db.deleteFrom("notes").execute();
      const run = ({ ids, throws }) =>
        db.transaction().execute(async (trx) => {
          for (const id of ids) await add(trx, id);
          if (throws) throw new Error("refused");
        });
      const confirmed = (await outcomes(plans.map(run))).map((failure) => failure === undefined);
      const expected = new Set();
      plans.forEach(({ ids, throws }, index) => {
        const succeeds = !throws && new Set([...expected, ...ids]).size === expected.size + ids.length;
        expect(confirmed[index]).toBe(succeeds);
        if (succeeds) for (const id of ids) expected.add(id);
      });
      expect(stored()).toEqual([...expected].sort((a, b) => a - b));
    });
    await fc.assert(property, { seed: 13, numRuns: 20 });
  });
});

describe("a full database", () => {
  const LARGE = "x".repeat(200_000);

  it("confirms only what it has stored, says so, and takes writes again when there is room", async () => {
    const { db, errors, stored } = await opened();
    await sql`pragma max_page_count = 10`.execute(db);
    expect(await outcomes([add(db, 1), add(db, 2, LARGE), add(db, 3)])).toEqual([
      "SQLITE_FULL",
      "SQLITE_FULL",
      undefined,
    ]);
    await sql`pragma max_page_count = 1000`.execute(db);
    await add(db, 4, LARGE);
    expect([stored(), errors]).toEqual([[3, 4], ["SQLITE_FULL"]]);
  });

  it("stores no part of a transaction that goes on after the failure", async () => {
    const { db, stored } = await opened();
    await sql`pragma max_page_count = 10`.execute(db);
    const careless = db.transaction().execute(async (trx) => {
      for (const [id, body] of [[1], [2, LARGE], [3]]) await add(trx, id, body).catch(() => undefined);
    });
    await expect(careless).rejects.toThrow();
    expect(stored()).toEqual([]);
  });
});

it("a read knows the columns that a migration has added", async () => {
  const { db } = await opened();
  await add(db, 1);
  const read = () => db.selectFrom("notes").selectAll().execute();
  await read();
  await sql`alter table notes add column stars default 5`.execute(db);
  expect(await read()).toEqual([{ id: 1, body: "", stars: 5 }]);
});

it("a folder's name is never read as part of a URL", async () => {
  const db = openRealmDatabase({ data: join(temporaryFolder(), "مملكة #1 %41&mode=memory") });
  onTestFinished(() => db.destroy());
  await sql.raw(CREATE).execute(db);
  await add(db, 1);
  expect(await db.selectFrom("notes").select("id").execute()).toEqual([{ id: 1 }]);
});

it("only the serving process moves the log into the database, by itself or as it closes", async () => {
  const store = { data: temporaryFolder() };
  const file = sqliteFileIn(store.data);
  const [server, command] = [openRealmDatabase(store, { isServing: true }), openRealmDatabase(store)];
  await sql.raw(CREATE).execute(server);
  const before = readFileSync(file);
  // More than the thousand pages after which SQLite would checkpoint.
  await add(command, 1, "x".repeat(5_000_000));
  await command.destroy();
  expect(readFileSync(file).equals(before)).toBe(true);
  await add(server, 2);
  expect(statSync(file).size).toBeGreaterThan(5_000_000);
  await add(server, 3);
  await server.destroy();
  expect(statSync(`${file}-wal`).size).toBe(0);
});

it.skipIf(process.platform === "win32")("a realm's files are private in a folder that is not, new or old", async () => {
  const data = temporaryFolder();
  chmodSync(data, 0o755);
  const modes = () =>
    Object.fromEntries(readdirSync(data).map((name) => [name, statSync(join(data, name)).mode & 0o777]));
  const expected = { "realm.lock": 0o600, "realm.sqlite": 0o600, "realm.sqlite-shm": 0o600, "realm.sqlite-wal": 0o600 };
  const db = openRealmDatabase({ data });
  onTestFinished(() => db.destroy());
  await sql.raw(CREATE).execute(db);
  await (await claimStore({ data }, false)).release();
  expect(modes()).toEqual(expected);
  for (const name of readdirSync(data)) chmodSync(join(data, name), 0o644);
  await openRealmDatabase({ data }).destroy();
  expect([modes(), statSync(data).mode & 0o777]).toEqual([expected, 0o755]);
});
