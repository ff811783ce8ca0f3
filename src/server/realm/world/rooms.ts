// Joins sockets and the database to the shared worlds of src/net/shard. Start here; room-host.ts seats the players.
import type { Server as HttpServer } from "node:http";
import { format } from "node:util";
import { LocalDriver, matchMaker, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { play } from "../../../net/api/play.ts";
import { MOST_MESSAGE_BYTES } from "../../../net/codec/messages.ts";
import { shortenLeases } from "../heroes/leases.ts";
import type { Routes } from "../http/routes.ts";
import type { PushConnection } from "../presence.ts";
import type { Realm } from "../realm.ts";
import { startStepLoop } from "./step-loop.ts";
import { carryOut, catchUp } from "./orders.ts";
import { RoomList } from "./room-list.ts";
import { ShardRoom } from "./shard-room.ts";
import { seatFor } from "./matchmaker.ts";

const ROOM_NAME = "shard";
const RENEW_MS = 4000;

export interface RoomsOptions {
  /** Not yet listening. */
  readonly server: HttpServer;
  readonly presence: PushConnection;
  readonly redisUrl?: string | undefined;
  readonly publicAddress?: string | undefined;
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
    driver: redisUrl ? new RoomList(presence) : new LocalDriver(),
    ...(publicAddress && { publicAddress }),
    // Whatever spreads the requests over the processes spreads the rooms too.
    selectProcessIdToCreateRoom: () => Promise.resolve(matchMaker.processId),
    logger: { trace: say("debug"), debug: say("debug"), info: say("debug"), warn: say("warn"), error: say("warn") },
    gracefullyShutdown: false,
    greet: false,
  });
}

/** Runs this process's room, and serves the route that seats a hero. A process can do so once. */
export async function openRooms(
  realm: Realm,
  routes: Routes,
  options: RoomsOptions,
): Promise<{ close: () => Promise<void> }> {
  /** One holds all who play here, so that they share as many regions as they can. */
  let current: ShardRoom | undefined;
  const closing = new Set<Promise<unknown>>();
  let opening: Promise<unknown> | undefined;
  let isOpen = true;

  function shut(room: ShardRoom): void {
    current = undefined;
    const done = room.roomHost
      .close()
      .then(() => room.disconnect())
      .catch((error: unknown) => realm.log.error({ err: error, room: room.roomId }, "a room did not close"))
      .finally(() => closing.delete(done));
    closing.add(done);
  }

  /** Redis may have lost the list of rooms, in which the other processes find this one's. */
  function relist(): void {
    // The presence logs an outage.
    Promise.resolve(current?.listing.save()).catch(() => undefined);
  }

  async function ownRoom(): Promise<string | undefined> {
    if (isOpen && !current)
      await (opening ??= matchMaker.createRoom(ROOM_NAME, {}).finally(() => (opening = undefined)));
    return current?.roomId;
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
    .on("create", (room: ShardRoom) => (current = room));
  await matchMaker.accept();
  routes.hero(play, (input, { account, sessionId }) =>
    seatFor(realm, { heroId: input.heroId, accountId: account.id, signInId: sessionId }, input, ownRoom),
  );

  const stopListening = await realm.bus.listen((order) => current?.roomHost.later(carryOut(current.roomHost, order)));
  const stopSteps = startStepLoop(() => {
    const room = current;
    try {
      room?.roomHost.step();
    } catch (error) {
      realm.log.error({ err: error, room: room?.roomId }, "a room failed, and its players move to another");
      if (room) shut(room);
    }
  });
  const renewals = setInterval(() => {
    shortenLeases(realm).catch((err: unknown) => realm.log.error({ err }, "the check of the leases failed"));
    current?.roomHost.later(current.roomHost.renew());
    relist();
  }, RENEW_MS);
  options.presence.onReturn(() => {
    relist();
    current?.roomHost.later(catchUp(current.roomHost));
  });

  return {
    async close() {
      isOpen = false;
      await opening;
      clearInterval(renewals);
      stopSteps();
      stopListening();
      if (current) shut(current);
      await Promise.all(closing);
      await matchMaker.gracefullyShutdown();
    },
  };
}
