import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { sql } from "kysely";
import { Passwords } from "../../src/server/realm/accounts/passwords.ts";
import { Bus } from "../../src/server/realm/bus.ts";
import { newId } from "../../src/server/realm/db/ids.ts";
import { migrate } from "../../src/server/realm/db/migrate.ts";
import { openRealmDatabase } from "../../src/server/realm/db/open.ts";
import { takesWrites } from "../../src/server/realm/db/serving.ts";
import { healthCheckOf } from "../../src/server/realm/health.ts";
import { apiOf } from "../../src/server/realm/http/api.ts";
import { openLog } from "../../src/server/realm/log.ts";
import { routesOf } from "../../src/server/realm/serve.ts";
import { createHero, register } from "../../src/net/api/accounts.ts";
import { callerOf, Refused } from "../../src/net/api/endpoint.ts";
import { content as shipped } from "../support/content.ts";

export const PASSWORD = "open sesame 7";
export const START_MS = Date.UTC(2027, 0, 4, 9, 40);
const OPTIONS = { name: "Test realm", host: "127.0.0.1", port: 0, timeZone: "UTC", proxies: 0, crowd: 1000 };

/** An empty place for a database: a folder, or a database of its own on the server at `TEST_DATABASE_URL`. */
export async function newStore(serverUrl = process.env.TEST_DATABASE_URL) {
  const data = mkdtempSync(join(tmpdir(), "castle-war-realm-"));
  const removeFolder = () => rmSync(data, { recursive: true, force: true });
  if (!serverUrl) return { data, databaseUrl: undefined, remove: async () => removeFolder() };
  const name = `test_${newId()}`;
  const onServer = async (statement) => {
    const db = openRealmDatabase({ data, databaseUrl: serverUrl });
    await statement.execute(db).finally(() => db.destroy());
  };
  await onServer(sql`create database ${sql.id(name)}`);
  return {
    data,
    databaseUrl: Object.assign(new URL(serverUrl), { pathname: name }).href,
    remove: () => onServer(sql`drop database ${sql.id(name)} with (force)`).finally(removeFolder),
  };
}

/** The refusal that a call ends in, as `{ reason, details }`. */
export async function refusalOf(call) {
  const error = await call.then(
    (answer) => new Error(`It was not refused: ${JSON.stringify(answer)}`),
    (thrown) => thrown,
  );
  if (!(error instanceof Refused)) throw error;
  return { reason: error.reason, details: error.details };
}

/** Every row of every table, in an order that is the same on both engines. */
export async function rowsIn(db) {
  const tables = {};
  for (const { name } of await db.introspection.getTables()) {
    const rows = await db.selectFrom(name).selectAll().execute();
    tables[name] = rows.map((row) => JSON.stringify(row, Object.keys(row).sort())).sort();
  }
  return tables;
}

function clientsOf(request, db) {
  const callWith = (token) =>
    callerOf((name, body) =>
      request(`/api/${name}`, { method: "POST", body, headers: token ? { Authorization: `Bearer ${token}` } : {} }),
    );
  const call = callWith(undefined);
  /** An account, and a hero of the same name. */
  async function signUp(name, role = "player") {
    const { account, token } = await call(register, { name, password: PASSWORD, bearer: true });
    if (role !== "player") await db.updateTable("accounts").set({ role }).where("id", "=", account.id).execute();
    const hero = await callWith(token)(createHero, { name, team: shipped.game.start.team });
    return {
      call: callWith(token),
      token,
      name,
      account: { ...account, role },
      accountId: account.id,
      heroId: hero.id,
    };
  }
  return { request, call, callWith, signUp };
}

/** A realm without sockets or rooms. Set `clock.ms` to move its time; `orders` has all that was sent on its bus. */
export async function openRealm({ content = shipped, store = undefined, ...options } = {}) {
  const place = store ?? (await newStore());
  const db = openRealmDatabase(place);
  await migrate(db);
  const clock = { ms: START_MS, offsetMin: 0 };
  const orders = [];
  const logs = [];
  const listeners = new Set();
  const bus = new Bus({
    publish(_, order) {
      orders.push(order);
      for (const listener of listeners) listener(order);
    },
    subscribe: (_, listener) => listeners.add(listener),
    unsubscribe: (_, listener) => listeners.delete(listener),
  });
  const write = (line) => {
    logs.push(JSON.parse(line));
    if (logs.at(-1).level >= 50 && !options.quiet) console.error(line);
  };
  // Time passes when the clock is moved forward, and none passes when it is set back.
  const uptime = { ms: 0, readAt: clock.ms };
  function uptimeMs() {
    uptime.ms += Math.max(0, clock.ms - uptime.readAt);
    uptime.readAt = clock.ms;
    return uptime.ms;
  }
  const realm = { db, bus, content, log: openLog("debug", { write }), now: () => ({ ...clock }), uptimeMs };
  const settings = { ...OPTIONS, ...options };
  const routes = routesOf(realm, settings, new Passwords(options.cost ?? { ln: 4, r: 1, p: 1 }));
  const api = apiOf(realm, routes, settings.proxies, healthCheckOf({ database: [() => takesWrites(db)], bus: [] }));
  const request = async (path, init, remoteAddress = "127.0.0.1") =>
    api.request(path, init, { incoming: { socket: { remoteAddress } } });
  async function close() {
    await db.destroy();
    if (!store) await place.remove();
  }
  return { realm, db, routes, clock, orders, logs, store: place, close, ...clientsOf(request, db) };
}

/**
 * A realm in a process of its own, on a free loopback port that `restart` keeps. `db` is a second connection to its
 * database. Realms that are given one `store` and one `redisUrl` are one realm.
 */
export async function spawnRealm({ store = undefined, pages = "dist", ...options } = {}) {
  const place = store ?? (await newStore());
  const { data, databaseUrl } = place;
  const settings = { ...OPTIONS, logLevel: "warn", data, databaseUrl, pages, ...options };
  let child;
  async function start() {
    const script = fileURLToPath(new URL("process.ts", import.meta.url));
    child = fork(script, [JSON.stringify(settings)], { execArgv: ["--import", "tsx"] });
    settings.port = await new Promise((resolve, reject) => {
      // Colyseus reports to a parent process too.
      child.on("message", ({ port, failure }) => (failure ? reject(new Error(failure)) : port && resolve(port)));
      child.once("close", (code) => reject(new Error(`The realm ended with code ${code}.`)));
    });
  }
  /** Gives the exit code. */
  async function kill(signal = "SIGKILL") {
    if (child.kill(signal)) await once(child, "exit");
    return child.exitCode;
  }
  await start().catch(async (error) => {
    if (!store) await place.remove();
    throw error;
  });
  const url = `http://127.0.0.1:${settings.port}/`;
  const db = openRealmDatabase(place);
  return {
    url,
    port: settings.port,
    db,
    store: place,
    kill,
    /** Waits for it to end by itself, and gives the exit code. */
    exited: async () => child.exitCode ?? (await once(child, "exit"))[0],
    restart: () => kill().then(start),
    async close() {
      await kill();
      await db.destroy();
      if (!store) await place.remove();
    },
    ...clientsOf((path, init) => fetch(new URL(path, url), init), db),
  };
}
