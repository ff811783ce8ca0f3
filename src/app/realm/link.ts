import type { Room, SeatReservation } from "colyseus.js";
import type { AdventureContent } from "../../data/kinds.ts";
import { Refused, type Call } from "../../net/api/endpoint.ts";
import { play } from "../../net/api/play.ts";
import type { Push, Summons } from "../../net/api/pushes.ts";
import type { LinkState, RealmLink } from "../../net/client/link.ts";
import { RemoteAdventure } from "../../net/client/remote-adventure.ts";
import {
  CHANNEL,
  realmTimeIn,
  WIRE_VERSION,
  type ClientMessage,
  type RoomMessage,
  type ServerMessage,
} from "../../net/codec/messages.ts";
import type { Now } from "../../progress/hero/clock.ts";

/** Refusals that time mends. */
const PASSING = ["unreachable", "hero_busy", "realm_full", "realm_busy", "too_often", "server_fault"];
const RETRY_MS = [0, 500, 1000, 2000, 4000];
/** A hero whose process has died is free again within these tries. */
const FIRST_TRIES = 9;
/** A room speaks many times a second, so a line that is quiet for this many seconds is dead. */
const QUIET_S = 8;

type Hello = Extract<RoomMessage, { type: "hello" }>;

function listen<T>(listeners: Set<T>, listener: T): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

class Link implements RealmLink {
  /** Set before the link is handed out. */
  adventure!: RemoteAdventure;
  state: LinkState = { name: "connecting" };
  readonly #call: Call;
  readonly #content: AdventureContent;
  readonly #heroId: string;
  readonly #address: string;
  readonly #stateListeners = new Set<(state: LinkState) => void>();
  readonly #pushListeners = new Set<(push: Push) => void>();
  readonly #watch = setInterval(() => this.#checkPulse(), 1000);
  /** Those that came before anyone listened. */
  readonly #earlyPushes: Push[] = [];
  /** What came between the first hello and the first world. */
  readonly #beforeWorld: ServerMessage[] = [];
  #room: Room | undefined;
  #hello: Hello | undefined;
  #clock = { aheadMs: 0, offsetMin: 0 };
  #hasArrived = false;
  #quietS = 0;
  /** Since the line was last live. */
  #tries = 0;
  /** Counts the attempts, so that one which was overtaken gives up. */
  #attempt = 0;
  /** The room that he is on his way to, and the fight that waits there. */
  #bound: { room: string; fight?: string } | undefined;

  constructor(call: Call, content: AdventureContent, heroId: string, address: string) {
    this.#call = call;
    this.#content = content;
    this.#heroId = heroId;
    this.#address = new URL(".", address).href;
    this.#connect();
  }

  now(): Now {
    return { ms: Date.now() + this.#clock.aheadMs, offsetMin: this.#clock.offsetMin };
  }

  onState(listener: (state: LinkState) => void): () => void {
    return listen(this.#stateListeners, listener);
  }

  onPush(listener: (push: Push) => void): () => void {
    const stop = listen(this.#pushListeners, listener);
    queueMicrotask(() => this.#earlyPushes.splice(0).forEach((push) => this.#push(push)));
    return stop;
  }

  joinFight({ fight, room }: Pick<Summons, "fight" | "room">): void {
    if (this.state.name === "live" && this.#room?.roomId === room) this.#send({ type: "join_fight", id: fight });
    else this.#moveTo({ room, fight });
  }

  claimMail(id: string): void {
    this.#send({ type: "claim_mail", id });
  }

  close(): void {
    if (this.#room?.connection.isOpen) void this.#room.leave();
    this.#end(new Refused("left"));
  }

  #moveTo(bound: { room: string; fight?: string }): void {
    this.#bound = bound;
    this.#connect();
  }

  #become(state: LinkState): void {
    if (state.name === this.state.name) return;
    this.state = state;
    for (const listener of [...this.#stateListeners]) listener(state);
  }

  #hangUp(): void {
    this.#attempt++;
    this.#room?.connection.close();
    this.#room = undefined;
  }

  #end({ reason, details }: Refused): void {
    this.#hangUp();
    clearInterval(this.#watch);
    this.#become({ name: "closed", reason, details });
  }

  #connect(): void {
    if (this.state.name === "closed") return;
    this.#hangUp();
    const attempt = this.#attempt;
    const waitMs = RETRY_MS[Math.min(this.#tries++, RETRY_MS.length - 1)] ?? 0;
    this.#quietS = -QUIET_S;
    this.#become({ name: "connecting" });
    // Apart, so that a realm that comes back is not asked by all at once.
    setTimeout(
      () => void this.#try(attempt).catch((error: unknown) => attempt === this.#attempt && this.#fail(error)),
      waitMs * (0.75 + Math.random() / 2),
    );
  }

  async #try(attempt: number): Promise<void> {
    const isCurrent = (): boolean => attempt === this.#attempt;
    if (!isCurrent()) return;
    const asked = { heroId: this.#heroId, wire: WIRE_VERSION, content: this.#content.hash, room: this.#bound?.room };
    const ticket = await this.#call(play, asked);
    const { Client } = await import("./colyseus.ts");
    if (!isCurrent()) return;
    const room = await new Client(ticket.address ?? this.#address).consumeSeatReservation(
      ticket as unknown as SeatReservation,
    );
    room.onMessage(CHANNEL, (message: RoomMessage) => isCurrent() && this.#receive(message));
    room.onLeave(() => isCurrent() && this.#fail(undefined));
    if (isCurrent()) this.#room = room;
    else room.connection.close();
  }

  /** A player who was in the game keeps retrying. One who is only joining is soon shown why it failed. */
  #fail(error: unknown): void {
    const refusal = error instanceof Refused ? error : new Refused("unreachable");
    const isWorthWaiting = this.#hasArrived
      ? PASSING.includes(refusal.reason)
      : refusal.reason === "hero_busy" && this.#tries < FIRST_TRIES;
    if (isWorthWaiting) this.#connect();
    else this.#end(refusal);
  }

  #checkPulse(): void {
    // A page that is busy building its picture hears nothing either, but then these calls do not come.
    if (++this.#quietS > QUIET_S) this.#fail(undefined);
  }

  #send(message: ClientMessage): void {
    if (this.state.name === "live" && this.#room?.connection.isOpen)
      this.#room.sendBytes(CHANNEL, new TextEncoder().encode(JSON.stringify(message)));
  }

  #push(push: Push): void {
    if (this.#pushListeners.size === 0) this.#earlyPushes.push(push);
    for (const listener of [...this.#pushListeners]) listener(push);
  }

  #receive(message: RoomMessage): void {
    this.#quietS = 0;
    if (message.type === "push") this.#push(message.push);
    else if (message.type === "closed") this.#end(new Refused(message.reason, message.details));
    else if (message.type === "move") this.#moveTo(message);
    else this.#receiveShard(message);
  }

  #receiveShard(message: ServerMessage): void {
    const now = realmTimeIn(message);
    if (now) this.#clock = { aheadMs: now.ms - Date.now(), offsetMin: now.offsetMin };
    if (message.type === "hello") this.#hello = message;
    if (this.#hasArrived) this.adventure.receive(message);
    else if (message.type === "progress" || message.type === "overrides") this.#beforeWorld.push(message);
    else if (message.type === "enter_world" && this.#hello) {
      this.adventure = new RemoteAdventure(this.#content, this.#hello, message, (said) => this.#send(said));
      for (const earlier of this.#beforeWorld.splice(0)) this.adventure.receive(earlier);
    }
    if (message.type === "enter_world") this.#arrive();
  }

  #arrive(): void {
    if (this.state.name === "live") return;
    const fight = this.#bound?.fight;
    [this.#hasArrived, this.#tries, this.#bound] = [true, 0, undefined];
    this.#become({ name: "live" });
    if (fight !== undefined) this.#send({ type: "join_fight", id: fight });
  }
}

/** Seats a hero in the realm that serves this address. It rejects with `Refused`. */
export function openLink(call: Call, content: AdventureContent, heroId: string, address: string): Promise<RealmLink> {
  const link = new Link(call, content, heroId, address);
  return new Promise((resolve, reject) => {
    const stop = link.onState((state) => {
      stop();
      if (state.name === "closed") reject(new Refused(state.reason, state.details));
      else resolve(link);
    });
  });
}
