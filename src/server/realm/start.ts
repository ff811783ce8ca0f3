// The realm's server. Start here, where its database, routes and rooms are put together.
import { createServer } from "node:http";
import type { Logger } from "pino";
import type { AdventureContent } from "../../data/kinds.ts";
import { Passwords } from "./accounts/passwords.ts";
import { keepingTroubles } from "./admin/server-log.ts";
import { Bus } from "./bus.ts";
import { clockIn } from "./clock.ts";
import { serveStore } from "./db/serving.ts";
import { healthCheckOf } from "./health.ts";
import { clearLeases } from "./heroes/leases.ts";
import { giveHeapRoom } from "./heap.ts";
import { apiOf } from "./http/api.ts";
import { drain, listen } from "./http/lifetime.ts";
import { listenerOf } from "./http/listener.ts";
import type { RealmOptions } from "./options.ts";
import { openPresence } from "./presence.ts";
import type { Realm } from "./realm.ts";
import { routesOf } from "./serve.ts";
import { lapseAllContests, startUpkeep } from "./social/upkeep.ts";
import { openRooms } from "./world/rooms.ts";

const REQUEST_TIMEOUT_MS = 30_000;

export interface RunningRealm {
  readonly realm: Realm;
  readonly port: number;
  /** Resolves if another realm has taken the database while this one was cut off from it. This one must then close. */
  readonly displaced: Promise<void>;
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

/** Throws `Refusal`, and then leaves nothing open. */
export async function startRealm(options: RealmOptions, supplies: Supplies): Promise<RunningRealm> {
  giveHeapRoom();
  const { content, log, pages, passwords = new Passwords() } = supplies;
  /** What is open so far, each with the way to close it. They close in reverse. */
  const closers: Closer[] = [];
  async function close(): Promise<void> {
    for (const closeOne of closers.splice(0).reverse()) await closeOne();
  }

  let onDisplaced = (): void => undefined;
  const displaced = new Promise<void>((resolve) => (onDisplaced = resolve));

  try {
    const store = await serveStore(options, log, onDisplaced);
    closers.push(() => store.close());
    const { db } = store;
    const presence = await openPresence(options.redisUrl, log);
    closers.push(() => presence.shutdown());
    const now = clockIn(options.timeZone);
    const realm: Realm = {
      db,
      bus: new Bus(presence),
      content,
      log: keepingTroubles({ db, log, now }),
      now,
      uptimeMs: () => performance.now(),
    };
    if (!options.redisUrl) {
      await clearLeases(realm);
      await lapseAllContests(realm);
    }

    closers.push(startUpkeep(realm));
    const routes = routesOf(realm, options, passwords);
    const health = healthCheckOf({ database: store.checks, bus: [() => presence.answers()] });
    const api = apiOf(realm, routes, options.proxies, health);
    const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, listenerOf(api, pages));
    closers.push(() => drain(server));
    closers.push((await openRooms(realm, routes, { ...options, server, presence })).close);

    return { realm, port: await listen(server, options), displaced, close };
  } catch (error) {
    await close();
    throw error;
  }
}
