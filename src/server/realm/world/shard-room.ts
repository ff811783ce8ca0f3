import { ClientState, Protocol, Room, type Client } from "@colyseus/core";
import { Refused } from "../../../net/api/endpoint.ts";
import { CHANNEL } from "../../../net/codec/messages.ts";
import type { Realm } from "../realm.ts";
import { MessageGuard } from "./message-guard.ts";
import type { JoiningPlayer, PlayerConnection, PlayerSocket } from "./player-connection.ts";
import { RoomHost } from "./room-host.ts";

/** A room takes newcomers up to the first, and those whom a party or a fight calls up to the second. */
const MOST_HEROES = { newcomers: 200, called: 240 };
/** A client that has this much waiting for it is not reading. */
const MOST_UNSENT_BYTES = 1_000_000;
const HANDSHAKE_MS = 15_000;

export type Admission = "seated" | "held" | "full";

interface Connection {
  readonly socket: PlayerSocket;
  readonly messageGuard: MessageGuard;
  player?: PlayerConnection | undefined;
}

type Player = Client<Connection, JoiningPlayer>;

function socketOf(client: Player): PlayerSocket {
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

/** Joins Colyseus's connections to a room host. Seats outlast connections, so it stays when they have gone. */
export class ShardRoom extends Room<object, unknown, Connection, JoiningPlayer> {
  roomHost!: RoomHost;
  override autoDispose = false;
  /** Nothing goes through Colyseus's own state, whose patches would be the same for all and unpredicted. */
  override patchRate = 0;

  async begin(realm: Realm): Promise<void> {
    this.roomHost = new RoomHost(realm, this.roomId);
    this.onMessage(CHANNEL, ({ userData }, bytes: Uint8Array) => this.#receive(userData, bytes));
    await this.roomHost.readOverrides();
  }

  /** Called from any process. */
  async admit(caller: JoiningPlayer, isCalled: boolean): Promise<Admission> {
    if (
      this.roomHost.size >= MOST_HEROES[isCalled ? "called" : "newcomers"] &&
      !this.roomHost.players.has(caller.heroId)
    )
      return "full";
    return (await this.roomHost.admit(caller)) ? "seated" : "held";
  }

  /** Called from any process. */
  handOver(heroId: string): Promise<void> {
    return this.roomHost.handOver(heroId);
  }

  override onJoin(client: Player): void {
    client.userData = { socket: socketOf(client), messageGuard: new MessageGuard() };
    // Colyseus adds its own listener after this call, so ours sees each frame first.
    client.ref.on("message", (frame: Buffer) => this.#screen(client, frame));
    setTimeout(() => {
      if (client.state === ClientState.JOINING) client.leave();
    }, HANDSHAKE_MS).unref();
  }

  override onLeave({ userData }: Player, consented: boolean): void {
    const player = userData?.player;
    if (!player || player.socket !== userData.socket) return;
    player.connect(null);
    if (consented) this.roomHost.later(this.roomHost.dismiss(player));
  }

  /** Colyseus would unpack any kind of frame, so it gets only its handshake, its goodbye and our own messages. */
  #screen(client: Player, frame: Buffer): void {
    const { userData: connection, auth: caller, state } = client;
    if (!connection || !caller || state === ClientState.LEAVING || frame[0] === Protocol.LEAVE_ROOM) return;
    if (state === ClientState.JOINING && frame[0] === Protocol.JOIN_ROOM) {
      connection.player = this.roomHost.connect(caller, connection.socket);
      if (!connection.player) connection.socket.close();
    } else if (state === ClientState.JOINING || frame[0] !== Protocol.ROOM_DATA_BYTES || frame[1] !== CHANNEL) {
      // Colyseus passes over the frames of a client that is leaving. An empty message is refused like any nonsense.
      client.state = ClientState.LEAVING;
      if (connection.player) this.#receive(connection, new Uint8Array());
      else connection.socket.close();
    }
  }

  #receive(connection: Connection | undefined, bytes: Uint8Array): void {
    if (!connection) return;
    const { player, socket, messageGuard } = connection;
    const { roomHost } = this;
    if (player?.socket !== socket || roomHost.players.get(player.seat.heroId) !== player) return;
    try {
      player.receive(messageGuard.read(bytes, performance.now()));
    } catch (error) {
      const refusal = error instanceof Refused ? error : undefined;
      const hero = player.seat.heroId;
      if (refusal) roomHost.realm.log.warn({ hero, reason: refusal.reason }, "a client was sent away");
      else roomHost.realm.log.error({ err: error, hero }, "a message failed");
      roomHost.later(roomHost.dismiss(player, refusal));
    }
  }
}
