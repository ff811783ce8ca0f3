import { ClientState, Protocol, Room, type Client, type ClientPrivate } from "@colyseus/core";
import { Refused } from "../../../session/realm/api/endpoint.ts";
import { CHANNEL } from "../../../session/realm/wire/messages.ts";
import type { Realm } from "../realm.ts";
import { Doorman } from "./doorman.ts";
import type { Caller, Guest, Line } from "./guest.ts";
import { Hall } from "./hall.ts";

/** A room takes newcomers up to the first, and those whom a party or a fight calls up to the second. */
const MOST_HEROES = { newcomers: 200, called: 240 };
/** A client that has this much waiting for it is not reading. */
const MOST_UNSENT_BYTES = 1_000_000;
const HANDSHAKE_MS = 15_000;

export type Admission = "seated" | "held" | "full";

interface Connection {
  readonly line: Line;
  readonly doorman: Doorman;
  guest?: Guest | undefined;
}

type Player = Client<Connection, Caller>;

function lineOf(client: Player): Line {
  const socket = client.ref as unknown as { readonly bufferedAmount: number; terminate(): void };
  return {
    send(message) {
      if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
      else client.send(CHANNEL, message);
    },
    close(refusal) {
      if (refusal) client.send(CHANNEL, { type: "closed", reason: refusal.reason, details: refusal.details });
      client.leave(Protocol.WS_CLOSE_CONSENTED);
    },
  };
}

/** Joins Colyseus's connections to a hall. Seats outlast connections, so it stays when they have gone. */
export class ShardRoom extends Room<object, unknown, Connection, Caller> {
  hall!: Hall;
  override autoDispose = false;
  /** Nothing goes through Colyseus's own state, whose patches would be the same for all and unpredicted. */
  override patchRate = 0;

  async begin(realm: Realm): Promise<void> {
    this.hall = new Hall(realm, this.roomId);
    await this.hall.readOverrides();
  }

  /** Called from any process. */
  async admit(caller: Caller, isCalled: boolean): Promise<Admission> {
    if (this.hall.size >= MOST_HEROES[isCalled ? "called" : "newcomers"] && !this.hall.guests.has(caller.heroId))
      return "full";
    return (await this.hall.admit(caller)) ? "seated" : "held";
  }

  /** Called from any process. */
  handOver(heroId: string): Promise<void> {
    return this.hall.handOver(heroId);
  }

  override onJoin(client: Player): void {
    client.userData = { line: lineOf(client), doorman: new Doorman() };
    setTimeout(() => {
      if (client.state === ClientState.JOINING) client.leave();
    }, HANDSHAKE_MS).unref();
  }

  override onLeave({ userData }: Player, consented: boolean): void {
    const guest = userData?.guest;
    if (!guest || guest.line !== userData.line) return;
    guest.connect(null);
    if (consented) this.hall.later(this.hall.dismiss(guest));
  }

  /** Colyseus is handed only its handshake and its goodbye, since it would unpack anything else before we saw it. */
  protected override _onMessage(client: Player & ClientPrivate, buffer: Buffer): void {
    const { userData: connection, auth: caller, state } = client;
    if (!connection || !caller || state === ClientState.LEAVING) return;
    if (buffer[0] === Protocol.LEAVE_ROOM) super._onMessage(client, buffer);
    else if (state !== ClientState.JOINING) this.#hear(connection, buffer);
    else {
      super._onMessage(client, Buffer.of(Protocol.JOIN_ROOM));
      connection.guest = this.hall.connect(caller, connection.line);
      if (!connection.guest) connection.line.close();
    }
  }

  #hear({ guest, line, doorman }: Connection, buffer: Buffer): void {
    const { hall } = this;
    if (guest?.line !== line || hall.guests.get(guest.seat.heroId) !== guest) return;
    try {
      const isOurs = buffer[0] === Protocol.ROOM_DATA_BYTES && buffer[1] === CHANNEL;
      guest.hear(doorman.read(buffer.subarray(isOurs ? 2 : buffer.length), performance.now()));
    } catch (error) {
      const refusal = error instanceof Refused ? error : undefined;
      const hero = guest.seat.heroId;
      if (refusal) hall.realm.log.warn({ hero, reason: refusal.reason }, "a client was sent away");
      else hall.realm.log.error({ err: error, hero }, "a message failed");
      hall.later(hall.dismiss(guest, refusal));
    }
  }
}
