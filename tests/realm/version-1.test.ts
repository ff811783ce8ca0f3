import { readFileSync } from "node:fs";
import Database from "libsql";
import { describe, expect, it, onTestFinished } from "vitest";
import { migrate, migrationsIn } from "../../src/server/realm/db/migrate.ts";
import { MIGRATIONS } from "../../src/server/realm/db/migrations.ts";
import { openRealmDatabase, sqliteFileIn } from "../../src/server/realm/db/open.ts";
import { restoreBackup } from "../../src/server/realm/db/restore.ts";
import { exportAccount, listHeroes, signIn } from "../../src/net/api/accounts.ts";
import { getGuild } from "../../src/net/api/guild.ts";
import { redeemCode } from "../../src/net/api/mail.ts";
import { getParty } from "../../src/net/api/party.ts";
import { newStore, openRealm, PASSWORD, rowsIn } from "./support.ts";

const SQL = readFileSync("tests/fixtures/realm-v1.sql", "utf8");
const EXPORT = JSON.parse(readFileSync("tests/fixtures/account-v1.json", "utf8"));

async function opened(store) {
  const t = await openRealm({ store });
  onTestFinished(() => t.close().then(store.remove));
  return t;
}

async function fromSql() {
  const store = await newStore("");
  const database = new Database(sqliteFileIn(store.data));
  database.exec(SQL);
  database.close();
  return opened(store);
}

async function fromBackup() {
  const store = await newStore();
  const db = openRealmDatabase(store);
  await restoreBackup(db, store.databaseUrl ? "postgres" : "sqlite", "tests/fixtures/realm-v1.backup");
  await db.destroy();
  return opened(store);
}

describe("a realm of version 1", () => {
  it.each([
    ["database", fromSql],
    ["backup", fromBackup],
  ])("opens whole from its %s", async (_, open) => {
    const t = await open();
    expect(Object.values(await rowsIn(t.db)).flat()).toHaveLength(SQL.match(/^insert into "(?!kysely)/gm).length);

    const call = t.callWith((await t.call(signIn, { name: "Mona", password: PASSWORD, bearer: true })).token);
    expect(await call(exportAccount, {})).toMatchObject({ ...EXPORT, sessions: [{}, {}] });
    const [{ id: heroId }] = await call(listHeroes, {});
    expect(await call(getGuild, { heroId })).toMatchObject({ name: "الأسود", members: [{}, {}] });
    expect((await call(getParty, { heroId })).party.members.map(({ name }) => name)).toEqual(["سالم", "Mona"]);
    const [, code] = /(\S+) is an unused code/.exec(SQL);
    expect(await call(redeemCode, { heroId, code })).toMatchObject({ jewels: 50 });
  });

  it("is left as it was by a migration that fails halfway", async () => {
    const { db } = await fromBackup();
    const before = await rowsIn(db);
    async function up(trx) {
      await trx.schema.dropTable("mail").execute();
      throw new Error("halfway");
    }
    await expect(migrate(db, { ...MIGRATIONS, "999a-broken": { up } })).rejects.toThrow("halfway");
    expect([await rowsIn(db), await migrationsIn(db)]).toEqual([before, Object.keys(MIGRATIONS)]);
  });
});
