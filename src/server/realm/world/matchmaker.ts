import { matchMaker, type Room } from "@colyseus/core";
import { Refused } from "../../../net/api/endpoint.ts";
import type { Ticket } from "../../../net/api/play.ts";
import { WIRE_VERSION } from "../../../net/codec/messages.ts";
import { roomsOf } from "../heroes/leases.ts";
import type { Realm } from "../realm.ts";
import { companyOf } from "../social/for-rooms.ts";
import type { JoiningPlayer } from "./player-connection.ts";
import { firstOnline } from "./parties.ts";
import type { Admission } from "./shard-room.ts";

/** A room of another process that has not answered by then is taken for dead. */
const ANSWER_MS = 5000;

/** Nothing when the room is gone or full. `holder` is the room that has the hero now. */
async function seatIn(
  roomId: string,
  caller: JoiningPlayer,
  holder: string | undefined,
  isCalled: boolean,
): Promise<Ticket | undefined> {
  // This process knows its own room, whatever Redis has forgotten.
  const own = matchMaker.getLocalRoomById(roomId) as Room | undefined;
  const listing = own?.listing ?? ((await matchMaker.getRoomById(roomId)) as Room["listing"] | undefined);
  if (!listing) return undefined;
  const ask = <T>(room: string, method: string, ...args: unknown[]): Promise<T | undefined> =>
    matchMaker.remoteRoomCall<T>(room, method, args, ANSWER_MS).catch((error: unknown) => {
      // A room of this process has answered, and its fault is the request's.
      if (matchMaker.getLocalRoomById(room) as unknown) throw error;
      return undefined;
    });
  if (holder !== undefined && holder !== roomId) await ask(holder, "handOver", caller.heroId);
  const admission = await ask<Admission>(roomId, "admit", caller, isCalled);
  if (admission === "held") throw new Refused("hero_busy");
  if (admission !== "seated") return undefined;
  const { sessionId } = await matchMaker.reserveSeatFor(listing, {}, caller);
  const { name, processId, publicAddress } = listing;
  return { address: publicAddress ?? null, sessionId, room: { name, roomId, processId } };
}

/** Each is looked up only when those before it have not seated him. */
async function* choices(
  called: readonly (string | undefined)[],
  ownRoom: () => Promise<string | undefined>,
): AsyncGenerator<string | undefined> {
  yield* called;
  yield await ownRoom();
  yield* (await matchMaker.query()).sort((a, b) => a.clients - b.clients).map(({ roomId }) => roomId);
}

/** Seats a hero in the room that he asks for, or else the one that he has, his party's, this process's, or the emptiest. */
export async function seatFor(
  realm: Realm,
  caller: JoiningPlayer,
  asked: { readonly wire: number; readonly content: string; readonly room?: string | undefined },
  ownRoom: () => Promise<string | undefined>,
): Promise<Ticket> {
  // Frames name cards and moves by their places in the content, and the client predicts with its own rules.
  if (asked.wire !== WIRE_VERSION || asked.content !== realm.content.hash) throw new Refused("old_client");
  const { party } = await companyOf(realm, caller.heroId);
  const rooms = await roomsOf(realm, [caller.heroId, ...party]);
  const holder = rooms.get(caller.heroId);
  const called = [asked.room, holder, firstOnline(rooms, party)?.room];
  const tried = new Set<string>();
  for await (const room of choices(called, ownRoom)) {
    if (room === undefined || tried.has(room)) continue;
    tried.add(room);
    const ticket = await seatIn(room, caller, holder, called.includes(room));
    if (ticket) return ticket;
  }
  throw new Refused("realm_full");
}
