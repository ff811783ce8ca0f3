import { createServer } from "node:http";
import type { Logger } from "pino";
import type { AdventureContent } from "../../data/kinds.ts";
import { Passwords } from "./accounts/passwords.ts";
import { keepingTroubles } from "./admin/server-log.ts";
import { Bus } from "./bus.ts";
import { clockIn } from "./clock.ts";
import { claimStore } from "./db/claim.ts";
import { migrate } from "./db/migrate.ts";
import { openDatabase } from "./db/open.ts";
import type { Db } from "./db/tables.ts";
import { cannotOpen } from "./faults.ts";
import { clearLeases } from "./heroes/leases.ts";
import { giveHeapRoom } from "./heap.ts";
import { apiOf } from "./http/api.ts";
import { drain, listen } from "./http/lifetime.ts";
import { listenerOf } from "./http/listener.ts";
import type { RealmOptions } from "./options.ts";
import { openPresence } from "./presence.ts";
import type { Realm } from "./realm.ts";
import { routesOf } from "./serve.ts";
import { startUpkeep } from "./social/upkeep.ts";
import { openRooms } from "./world/rooms.ts";

const REQUEST_TIMEOUT_MS = 30_000;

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

type Closer = () => unknown;

async function openStore(options: RealmOptions, log: Logger, closers: Closer[]): Promise<Db> {
  try {
    const db = openDatabase(options, (err) => log.error({ err }, "a database connection failed"));
    closers.push(await claimStore(options, options.redisUrl !== undefined), () => db.destroy());
    await migrate(db);
    return db;
  } catch (error) {
    throw cannotOpen(options, error);
  }
}

/** Throws `Refusal`, and then leaves nothing open. */
export async function startRealm(options: RealmOptions, supplies: Supplies): Promise<RunningRealm> {
  giveHeapRoom();
  const { content, log, pages, passwords = new Passwords() } = supplies;
  /** What is open so far, each with the way to close it. They close in reverse. */
  const closers: Closer[] = [];
  async function close(): Promise<void> {
    for (const closeOne of closers.splice(0).reverse()) await closeOne();
  }

  try {
    const db = await openStore(options, log, closers);
    const presence = await openPresence(options.redisUrl, log);
    closers.push(() => presence.shutdown());
    const now = clockIn(options.timeZone);
    const realm: Realm = { db, bus: new Bus(presence), content, log: keepingTroubles({ db, log, now }), now };
    if (!options.redisUrl) await clearLeases(realm);

    closers.push(startUpkeep(realm));
    const routes = routesOf(realm, options, passwords);
    const api = apiOf(realm, routes, options.proxies, () => presence.isUp);
    const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, listenerOf(api, pages));
    closers.push(() => drain(server));
    closers.push((await openRooms(realm, routes, { ...options, server, presence })).close);

    return { realm, port: await listen(server, options), close };
  } catch (error) {
    await close();
    throw error;
  }
}
