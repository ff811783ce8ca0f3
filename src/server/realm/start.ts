import { LocalPresence, type Presence } from "@colyseus/core";
import { RedisPresence } from "@colyseus/redis-presence";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Logger } from "pino";
import type { AdventureContent } from "../../data/kinds.ts";
import { Passwords } from "./accounts/passwords.ts";
import { Bus } from "./bus.ts";
import { clockIn } from "./clock.ts";
import { migrate } from "./db/migrate.ts";
import { openDatabase } from "./db/open.ts";
import { clearLeases } from "./heroes/leases.ts";
import { apiOf } from "./http/api.ts";
import { listenerOf } from "./http/listener.ts";
import type { RealmOptions } from "./options.ts";
import type { Realm } from "./realm.ts";
import { routesOf } from "./serve.ts";

export interface RunningRealm {
  readonly realm: Realm;
  readonly port: number;
  close(): Promise<void>;
}

export interface Supplies {
  readonly content: AdventureContent;
  readonly log: Logger;
  /** The folder of the built game. */
  readonly pages: string;
  readonly passwords?: Passwords;
}

export async function startRealm(options: RealmOptions, supplies: Supplies): Promise<RunningRealm> {
  const { content, log, pages, passwords = new Passwords() } = supplies;
  /** What is open so far, each with the way to close it. They close in reverse. */
  const closers: (() => unknown)[] = [];
  async function close(): Promise<void> {
    for (const closeOne of closers.splice(0).reverse()) await closeOne();
  }

  try {
    const db = openDatabase(options, (err) => log.error({ err }, "a database connection failed"));
    closers.push(() => db.destroy());
    await migrate(db);

    const presence: Presence = options.redisUrl ? new RedisPresence(options.redisUrl) : new LocalPresence();
    closers.push(() => presence.shutdown());
    const realm: Realm = { db, bus: new Bus(presence), content, log, now: clockIn(options.timeZone) };
    if (!options.databaseUrl) await clearLeases(realm);

    const routes = routesOf(realm, options, passwords);
    const server = createServer(listenerOf(apiOf(realm, routes, options.proxies), pages));
    closers.push(() => server.close().closeAllConnections());

    await once(server.listen(options.port, options.host), "listening");
    return { realm, port: (server.address() as AddressInfo).port, close };
  } catch (error) {
    await close();
    throw error;
  }
}
