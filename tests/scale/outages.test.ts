import { Kysely, sql } from "kysely";
import { pino } from "pino";
import { describe, expect, it, onTestFinished } from "vitest";
import { claimStore } from "../../src/server/realm/db/claim.ts";
import { migrate } from "../../src/server/realm/db/migrate.ts";
import { openRealmDatabase } from "../../src/server/realm/db/open.ts";
import { postgresDialect } from "../../src/server/realm/db/postgres.ts";
import { takesWrites } from "../../src/server/realm/db/serving.ts";
import { openPresence } from "../../src/server/realm/presence.ts";
import { RoomList } from "../../src/server/realm/world/room-list.ts";
import { sendChat } from "../../src/net/api/chat.ts";
import { getParty, joinParty, makeParty } from "../../src/net/api/party.ts";
import { freePort, startRedis } from "../../tools/realm/services.ts";
import { enter, until } from "../realm/player.ts";
import { newStore, refusalOf, spawnRealm } from "../realm/support.ts";
import { startProxy } from "./proxy.ts";

/** A new database. `direct` reaches it whatever the proxy does. */
async function behindProxy() {
  const store = await newStore();
  const proxy = await startProxy(store.databaseUrl);
  const direct = openRealmDatabase(store);
  onTestFinished(() => Promise.all([direct.destroy(), proxy.close()]).then(store.remove));
  return { store, proxy, direct, proxied: { ...store, databaseUrl: proxy.url } };
}

async function started(options) {
  const realm = await spawnRealm({ logLevel: "silent", ...options });
  onTestFinished(realm.close);
  return { ...realm, health: async () => (await realm.request("/healthz")).json() };
}

/** The ids of the server's processes that hold an advisory lock on this database. */
async function lockHolders(db) {
  const { rows } = await sql`select pid from pg_locks join pg_database on pg_database.oid = database
    where locktype = 'advisory' and datname = current_database()`.execute(db);
  return rows.map(({ pid }) => pid);
}

describe("PostgreSQL", () => {
  it("goes silent: requests fail, /healthz says so, and the realm recovers with its lock", async () => {
    const { store, proxy, direct, proxied } = await behindProxy();
    const realm = await started({ store: proxied });
    const sam = await realm.signUp("Sam");
    const speak = (text) => sam.call(sendChat, { heroId: sam.heroId, channel: "world", text });
    proxy.silence();
    const refusal = refusalOf(speak("during"));
    expect(await realm.health()).toEqual({ ok: false, database: false, bus: true });
    expect((await refusal).reason).toBe("server_fault");
    proxy.restore();
    await until(async () => (await realm.health()).ok);
    await until(() =>
      speak("after").then(
        () => true,
        () => false,
      ),
    );
    expect(await direct.selectFrom("chat_lines").select("text").execute()).toEqual([{ text: "after" }]);
    await expect(claimStore(store, false)).rejects.toThrow("A realm is already running");
  });

  it("never answers a statement: its connection is not used again, and its locks are let go", async () => {
    const { proxy, direct } = await behindProxy();
    await sql`create table notes (id integer primary key)`.execute(direct);
    const db = new Kysely({ dialect: postgresDialect(proxy.url, { statementMs: 2000, onError() {} }) });
    onTestFinished(() => db.destroy());
    const add = (on, id) => on.insertInto("notes").values({ id }).execute();
    const lost = db.transaction().execute(async (trx) => {
      await add(trx, 1);
      proxy.silence();
    });
    await expect(lost).rejects.toThrow("timeout");
    proxy.restore();
    await add(direct, 1);
    await add(db, 2);
    expect(await direct.selectFrom("notes").select("id").orderBy("id").execute()).toEqual([{ id: 1 }, { id: 2 }]);
  });

  it("drops every connection: the realm takes its lock again, and a second realm is still refused", async () => {
    const { store, direct } = await behindProxy();
    const realm = await started({ store });
    const [before] = await lockHolders(direct);
    await sql`select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid()`.execute(direct);
    await until(async () => (await lockHolders(direct)).some((pid) => pid !== before));
    await expect(spawnRealm({ store })).rejects.toThrow("A realm is already running");
    await until(async () => (await realm.health()).ok);
  });

  it("lets another realm in while one is cut off: that one stops when it is back", async () => {
    const { store, proxy, direct, proxied } = await behindProxy();
    const realm = await started({ store: proxied });
    proxy.silence();
    proxy.cut();
    await until(async () => (await lockHolders(direct)).length === 0);
    const claim = await claimStore(store, false);
    onTestFinished(() => claim.release());
    proxy.restore();
    proxy.cut();
    expect(await realm.exited()).toBe(1);
  });

  it("turns read-only, as hosts make a full one: the check of health fails, though reads succeed", async () => {
    const { store, direct } = await behindProxy();
    await migrate(direct);
    const name = sql.id(new URL(store.databaseUrl).pathname.slice(1));
    await sql`alter database ${name} set default_transaction_read_only = on`.execute(direct);
    const errors = [];
    const db = openRealmDatabase(store, { isServing: true, onError: ({ code }) => errors.push(code) });
    onTestFinished(() => db.destroy());
    await expect(takesWrites(db)).rejects.toThrow("read-only");
    expect([errors, await db.selectFrom("heroes").select("id").execute()]).toEqual([["25006"], []]);
  });
});

describe("Redis", () => {
  async function twoProcesses(redisUrl) {
    const { store } = await behindProxy();
    const start = async () => {
      const port = await freePort();
      return started({ store, redisUrl, port, publicAddress: `http://127.0.0.1:${port}/` });
    };
    const realms = await Promise.all([start(), start()]);
    const allSay = (ok) =>
      until(async () => (await Promise.all(realms.map((each) => each.health()))).every((each) => each.ok === ok));
    return { realms, allSay };
  }

  async function playing(realm, account) {
    const player = await enter(realm.url, account);
    onTestFinished(player.leave);
    return player;
  }

  it("restarts empty: players are seated again, also in the room of another process", async () => {
    let redis = await startRedis();
    onTestFinished(() => redis.stop());
    const { realms, allSay } = await twoProcesses(redis.url);
    const [leader, mate] = [await realms[0].signUp("Huda"), await realms[1].signUp("Badr")];
    await leader.call(makeParty, { heroId: leader.heroId });
    const { code } = (await leader.call(getParty, { heroId: leader.heroId })).party;
    await mate.call(joinParty, { heroId: mate.heroId, code });
    await playing(realms[0], leader);

    await redis.stop();
    await allSay(false);
    redis = await startRedis(Number(new URL(redis.url).port));
    await allSay(true);
    await playing(realms[0], await realms[0].signUp("Nur"));
    await playing(realms[1], mate);
    expect(await realms[0].db.selectFrom("heroes").select("lease_room").distinct().execute()).toHaveLength(1);
  });

  it("fails to give the list of rooms once: it is asked again the next time", async () => {
    const redis = await startRedis();
    const presence = await openPresence(redis.url, pino({ enabled: false }));
    const list = new RoomList(presence);
    onTestFinished(() => (presence.shutdown(), redis.stop()));
    await presence.set("roomcaches", "not a list");
    await expect(list.query({})).rejects.toThrow("WRONGTYPE");
    await presence.del("roomcaches");
    expect(await list.query({})).toEqual([]);
  });

  it("goes silent: /healthz says so, and orders get through again afterwards", async () => {
    const redis = await startRedis();
    const proxy = await startProxy(redis.url);
    onTestFinished(() => proxy.close().then(redis.stop));
    const { realms, allSay } = await twoProcesses(proxy.url);
    const speaker = await realms[0].signUp("Huda");
    const listener = await playing(realms[1], await realms[1].signUp("Badr"));
    proxy.silence();
    expect(await realms[0].health()).toEqual({ ok: false, database: true, bus: false });
    proxy.restore();
    await allSay(true);
    await speaker.call(sendChat, { heroId: speaker.heroId, channel: "world", text: "back again" });
    expect((await listener.pushed("chat")).line.text).toBe("back again");
  });
});
