import type { Server as HttpServer } from "node:http";
import { format } from "node:util";
import { LocalDriver, matchMaker, Server, type Presence } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { play } from "../../../session/realm/api/play.ts";
import { MOST_MESSAGE_BYTES } from "../../../session/realm/wire/messages.ts";
import type { Routes } from "../http/routes.ts";
import type { Realm } from "../realm.ts";
import { beat } from "./metronome.ts";
import { carryOut } from "./orders.ts";
import { ShardRoom } from "./shard-room.ts";
import { seatFor } from "./usher.ts";

const ROOM_NAME = "shard";
/** Newcomers fill a room up to this, and a process up to that. */
const ROOM_HEROES = 40;
const PROCESS_HEROES = 300;
const CHORES_MS = 4000;

export interface RoomsOptions {
  /** Not yet listening. */
  readonly server: HttpServer;
  readonly presence: Presence;
  readonly redisUrl?: string | undefined;
  readonly publicAddress?: string | undefined;
}

/** The presence logs an outage of Redis. Left alone, the driver's client would print it too, outside the log. */
function quietDriver(redisUrl: string): RedisDriver {
  const driver = new RedisDriver(redisUrl);
  (driver as unknown as { _client: NodeJS.EventEmitter })._client.on("error", () => undefined);
  return driver;
}

/** Starts Colyseus on a transport that hides its HTTP server, so that it adds no public matchmaking route. */
function startColyseus({ log }: Realm, { server, presence, redisUrl, publicAddress }: RoomsOptions): Server {
  const transport = new WebSocketTransport({ server, maxPayload: MOST_MESSAGE_BYTES, pingMaxRetries: 4 });
  Object.assign(transport, { server: undefined });
  const say =
    (level: "debug" | "warn") =>
    (...parts: unknown[]) =>
      log[level]({ from: "colyseus" }, format(...parts).split("\n")[0]);
  return new Server({
    transport,
    presence,
    driver: redisUrl ? quietDriver(redisUrl) : new LocalDriver(),
    ...(publicAddress && { publicAddress }),
    // Whatever spreads the requests over the processes spreads the rooms too.
    selectProcessIdToCreateRoom: () => Promise.resolve(matchMaker.processId),
    logger: { trace: say("debug"), debug: say("debug"), info: say("debug"), warn: say("warn"), error: say("warn") },
    gracefullyShutdown: false,
    greet: false,
  });
}

/** Runs this process's rooms, and serves the route that seats a hero. A process can do so once. */
export async function openRooms(
  realm: Realm,
  routes: Routes,
  options: RoomsOptions,
): Promise<{ close: () => Promise<void> }> {
  const rooms = new Set<ShardRoom>();
  const closing = new Set<Promise<unknown>>();
  let opening: Promise<unknown> | undefined;
  let isOpen = true;

  function shut(room: ShardRoom): void {
    rooms.delete(room);
    const done = room.hall
      .close()
      .then(() => room.disconnect())
      .catch((error: unknown) => realm.log.error({ err: error, room: room.roomId }, "a room did not close"))
      .finally(() => closing.delete(done));
    closing.add(done);
  }

  /** Null when the process is full. */
  async function roomWithSpace(): Promise<string | null> {
    while (isOpen && [...rooms].reduce((sum, { hall }) => sum + hall.size, 0) < PROCESS_HEROES) {
      const room = [...rooms].find(({ hall }) => hall.size < ROOM_HEROES);
      if (room) return room.roomId;
      await (opening ??= matchMaker.createRoom(ROOM_NAME, {}).finally(() => (opening = undefined)));
    }
    return null;
  }

  startColyseus(realm, options)
    .define(
      ROOM_NAME,
      class extends ShardRoom {
        override async onCreate(): Promise<void> {
          await this.begin(realm);
        }
      },
    )
    .on("create", (room: ShardRoom) => rooms.add(room));
  await matchMaker.accept();
  routes.hero(play, (input, { account, sessionId }) =>
    seatFor(realm, { heroId: input.heroId, accountId: account.id, signInId: sessionId }, input, roomWithSpace),
  );

  const stopListening = await realm.bus.listen((order) => {
    for (const { hall } of rooms) hall.later(carryOut(hall, order));
  });
  const stopBeat = beat(() => {
    for (const room of rooms) {
      try {
        room.hall.step();
      } catch (error) {
        realm.log.error({ err: error, room: room.roomId }, "a room failed, and its players move to another");
        shut(room);
      }
    }
  });
  let wereIdle: ShardRoom[] = [];
  const chores = setInterval(() => {
    for (const room of rooms) {
      if (room.hall.idle && wereIdle.includes(room)) shut(room);
      else room.hall.later(room.hall.renew());
    }
    wereIdle = [...rooms].filter(({ hall }) => hall.idle);
  }, CHORES_MS);

  return {
    async close() {
      isOpen = false;
      await opening;
      clearInterval(chores);
      stopBeat();
      stopListening();
      rooms.forEach(shut);
      await Promise.all(closing);
      await matchMaker.gracefullyShutdown();
      matchMaker.driver.shutdown();
    },
  };
}
