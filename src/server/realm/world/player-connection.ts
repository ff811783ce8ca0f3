import { find } from "../../../data/lookup.ts";
import type { Hero } from "../../../progress/hero/hero.ts";
import { applyOrder } from "../../../game/adventure/orders.ts";
import { HeroInRegion } from "../../../game/adventure/hero-in-region.ts";
import type { Refused } from "../../../net/api/endpoint.ts";
import type { Push } from "../../../net/api/pushes.ts";
import type { Seat } from "../../../net/shard/seat.ts";
import type { Shard } from "../../../net/shard/shard.ts";
import { unpackCommand, withOverrides } from "../../../net/codec/messages.ts";
import type { ClientMessage, Overrides, RoomMessage } from "../../../net/codec/messages.ts";
import type { Lease } from "../heroes/leases.ts";
import { unclaimedMail } from "../heroes/mail.ts";
import type { Realm } from "../realm.ts";
import { StoredHeroStore } from "./stored-hero-store.ts";

/** A player's connection. */
export interface PlayerSocket {
  send(message: RoomMessage): void;
  /** Without a refusal the client connects again. */
  close(refusal?: Refused): void;
}

/** Who has asked to play. */
export interface JoiningPlayer {
  readonly heroId: string;
  readonly accountId: string;
  readonly signInId: string;
}

/** What a player needs of his room host. */
export interface RoomServices {
  readonly realm: Realm;
  readonly shard: Shard;
  readonly overrides: Overrides;
  /** Runs work that nobody waits for. */
  later(work: Promise<unknown>): void;
  dismiss(player: PlayerConnection): Promise<void>;
}

/** A hero in a room host, with or without a connection. */
export class PlayerConnection {
  caller: JoiningPlayer;
  readonly seat: Seat;
  readonly heroStore: StoredHeroStore;
  socket: PlayerSocket | null = null;
  /** How long he has had no socket. */
  awaySteps = 0;
  readonly #services: RoomServices;
  /** Also those whose claim is not stored yet. */
  readonly #claimed = new Set<string>();
  #overrides: Overrides;
  /** The fighter that he was given at his last entry. */
  #entered: unknown;

  constructor(
    services: RoomServices,
    caller: JoiningPlayer,
    taken: { hero: Hero; lease: Lease },
    party: readonly string[],
  ) {
    const { realm, shard, overrides } = services;
    const content = withOverrides(realm.content, overrides);
    this.caller = caller;
    this.#services = services;
    this.#overrides = overrides;
    this.heroStore = new StoredHeroStore(realm, content, taken, {
      onStored: (hero, { news, mailIds }) => {
        this.socket?.send({ type: "progress", hero, news });
        if (mailIds.length > 0) this.push({ type: "changed", what: "mail" });
      },
      onLost: () => services.later(services.dismiss(this)),
    });
    this.seat = shard.seat(content, this.heroStore, party);
    this.#entered = this.seat.session.current.fighter;
  }

  get isAfoot(): boolean {
    return this.seat.session.current instanceof HeroInRegion;
  }

  connect(socket: PlayerSocket | null): void {
    this.socket = socket;
    this.awaySteps = 0;
    this.seat.connect(socket && ((message) => socket.send(message)));
    socket?.send({ type: "hello", now: this.heroStore.now(), overrides: this.#overrides, hero: this.heroStore.stored });
  }

  push(push: Push): void {
    this.socket?.send({ type: "push", push });
  }

  receive(message: ClientMessage): void {
    const { seat } = this;
    if (message.type === "commands") seat.inbox.put(message.commands.map(unpackCommand));
    else if (message.type === "order") applyOrder(seat.session, message.order);
    else if (message.type === "join_fight") this.#services.shard.joinFight(seat, message.id);
    else this.#services.later(this.claimMail(message.id));
  }

  /** Takes the mail that needs no asking, and the one with this id. */
  async claimMail(id?: string): Promise<void> {
    const { realm, shard } = this.#services;
    const { session: session, heroId } = this.seat;
    const unclaimed = await unclaimedMail(realm, heroId);
    if (shard.seats.get(heroId) !== this.seat) return;
    for (const { id: mailId, instant, goods, vipPoints } of unclaimed) {
      if (this.#claimed.has(mailId) || !(instant || mailId === id)) continue;
      if (!session.apply({ type: "receive", goods, vipPoints })) continue;
      this.#claimed.add(mailId);
      this.heroStore.commit(session.news.splice(0), [mailId]);
    }
  }

  teleport(regionId: string): void {
    const { session: session } = this.seat;
    const region = find(session.content.regions, regionId);
    if (!region || !session.apply({ type: "travel", region: region.id })) return;
    session.walkGoal = null;
    session.goTo(region.id, region.hero_at, true);
  }

  afterStep(): void {
    const { session: session } = this.seat;
    const { items, events } = this.#services.overrides;
    const known = this.#overrides;
    // An event runs for all at once, while an edited item must not change in the middle of a fight.
    const due = { events, items: session.current.fighter === this.#entered ? known.items : items };
    this.#entered = session.current.fighter;
    if (due.events !== known.events || due.items !== known.items) this.#override(due);
    if (!this.socket) this.awaySteps++;
    if (session.news.length > 0 || this.heroStore.hero() !== this.heroStore.stored)
      this.heroStore.commit(session.news.splice(0));
  }

  #override(overrides: Overrides): void {
    const { session: session } = this.seat;
    this.#overrides = overrides;
    this.heroStore.content = session.content = withOverrides(this.#services.realm.content, overrides);
    session.refit();
    this.socket?.send({ type: "overrides", overrides });
  }
}
