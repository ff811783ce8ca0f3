// The worlds that a realm's players share, with no socket or database. Start at `Shard`.
import type { AdventureContent } from "../../data/kinds.ts";
import type { Card } from "../../data/schemas/card.ts";
import type { AdventureOptions, HeroStore } from "../../game/adventure/contract.ts";
import { watch } from "../../game/adventure/deeds.ts";
import type { Entered, Host } from "../../game/adventure/session.ts";
import { retry } from "../../game/adventure/orders.ts";
import { bossSetup, regionSetup, type Arrival, type BossEntry } from "../../game/adventure/setups.ts";
import { NO_ASSISTS } from "../../game/room.ts";
import type { Now } from "../../progress/hero/clock.ts";
import { eventsAt, hasBossFor } from "../../progress/hero/events.ts";
import { IDLE } from "../../world/command.ts";
import { createWorld } from "../../world/create.ts";
import { holdEventBosses } from "../../world/rulesets/region/event-bosses.ts";
import { setPieceOf } from "../../world/rulesets/region/region.ts";
import type { Command } from "../../world/state.ts";
import { stepWorld } from "../../world/step.ts";
import { STEPS_PER_S } from "../../world/time.ts";
import type { World } from "../../world/world.ts";
import type { StagedRegion } from "../codec/messages.ts";
import { SharedFight, type Contest } from "./fights.ts";
import { WorldInstance } from "./world-instance.ts";
import { Seat } from "./seat.ts";
import { whoseTurn } from "./turns.ts";

/** What a shard needs of the realm around it. */
export interface ShardHost {
  now(): Now;
  newId(): string;
  /** A hero has opened a fight behind a gate, which his party may join. */
  onPartyFight(fight: SharedFight, seat: Seat): void;
  onFightEnded(fight: SharedFight): void;
}

/** The worlds of a few hundred players, stepped together. It knows no socket and no database. */
export class Shard {
  readonly seats = new Map<string, Seat>();
  /** With the events that the realm has started. */
  content: AdventureContent;
  readonly #around: ShardHost;
  readonly #options: AdventureOptions;
  readonly #instances = new Set<WorldInstance>();

  constructor(content: AdventureContent, around: ShardHost) {
    this.content = content;
    this.#around = around;
    this.#options = { difficulty: content.game.start.difficulty, assists: NO_ASSISTS };
  }

  /** `content` has the items as they are at this entry. A hero who left in a boss's fight is back in that fight. */
  seat(content: AdventureContent, heroStore: HeroStore, party: readonly string[]): Seat {
    const seat = new Seat(content, heroStore, party, (own) => this.#hostFor(own));
    this.seats.set(seat.heroId, seat);
    if (heroStore.hero().entry) retry(seat.session);
    return seat;
  }

  unseat(seat: Seat): void {
    seat.instance?.release(seat);
    this.seats.delete(seat.heroId);
  }

  call(contest: Contest, seed: number): void {
    const fight = new SharedFight(this.content, { ...contest, seed });
    this.#instances.add(new WorldInstance(fight.world, fight));
  }

  joinFight(seat: Seat, id: string): void {
    const { session: session, party, heroId } = seat;
    const instance = [...this.#instances].find(({ fight }) => fight?.id === id);
    const fight = instance?.fight;
    if (instance && instance === seat.instance) return;
    const invited = fight?.kind !== "party" || party.some((member) => fight.came.has(member));
    const own = session.inContest && seat.instance?.fight?.result === null ? seat.instance.fight : undefined;
    // A match does not wait, so it may call him out of a raid.
    const isBound = own && !(own.kind === "raid" && fight?.kind === "match");
    if (!instance || !fight?.isOpenTo(heroId) || !invited || isBound) session.refuse("not_now");
    else if (!fight.entry) session.standIn(this.#enter(seat, instance, fight, session.card()), null);
    else if (session.heroStore.hero().entry?.seed === fight.entry.seed) retry(session);
    else if (session.apply({ type: "follow", entry: fight.entry })) session.goToBossFight();
  }

  /** Brings a hero into the copy of his region that his party is in. */
  gather(seat: Seat): void {
    const { session: session, instance: instance } = seat;
    const { fighter } = session.current;
    if (!instance?.region || fighter.hp <= 0 || setPieceOf(instance.world, fighter)) return;
    if ((this.#copyFor(seat, instance.region) ?? instance) !== instance)
      session.goTo(instance.region.id, fighter, true);
  }

  /**
   * Nobody sees a world between two frames, so it takes all its steps just before the second. That is a quarter
   * cheaper than going from world to world at each step, and no command is seen any later for it.
   */
  step(): void {
    for (const instance of this.#instances) instance.owedSteps++;
    for (const instance of whoseTurn([...this.#instances])) {
      const { fight, seats } = instance;
      // A fight's clock runs while nobody is in it.
      for (; instance.owedSteps > 0; instance.owedSteps--)
        if (seats.size > 0 || fight?.result === null) this.#stepInstance(instance);
      if (seats.size > 0) instance.broadcast();
      else if (fight?.result !== null) this.#instances.delete(instance);
    }
  }

  #stepInstance(instance: WorldInstance): void {
    const { world, region, fight } = instance;
    const seats = [...instance.seats.keys()];
    const commands = new Map<number, Command>();
    for (const seat of seats) {
      const own = seat.inbox.take();
      commands.set(seat.session.current.fighter.id, fight?.waiting ? IDLE : seat.command(own));
    }
    if (region && world.state.tick % STEPS_PER_S === 0) this.#callEventBosses(world, seats);
    const events = stepWorld(world, commands);
    if (fight && world.state.endedTick === world.state.tick) this.#around.onFightEnded(fight);
    if (seats.length === 0) return;
    // A client predicts its own refusals, and nobody else's concern it.
    for (const event of events) if (event.type !== "refused") instance.unsentEvents.push(event);
    for (const { session: session } of seats) watch(session, events);
  }

  /** An event's boss stands in a region while anyone there has yet to be paid for him. */
  #callEventBosses(world: World, seats: readonly Seat[]): void {
    const now = this.#around.now();
    const running = eventsAt(this.content, now);
    holdEventBosses(
      world,
      running.filter((each) => seats.some(({ heroStore }) => hasBossFor(heroStore.hero(), each, now))),
    );
  }

  #hostFor(seat: Seat): Host {
    return {
      enterRegion: (arrival) => this.#enterRegion(seat, arrival),
      enterBossFight: (entry, card) => this.#enterGate(seat, entry, card),
      dress: (card) => seat.named(seat.instance?.fight?.dress(card) ?? card),
    };
  }

  /** The one that his party is in, or else the first with room. */
  #copyFor(seat: Seat, { id, stage }: StagedRegion): WorldInstance | undefined {
    const copies = [...this.#instances].filter(({ region }) => region?.id === id && region.stage === stage);
    const hasMate = ({ seats }: WorldInstance): boolean =>
      [...seats.keys()].some((other) => other !== seat && seat.party.includes(other.heroId));
    return (
      copies.find(hasMate) ?? copies.find(({ seats }) => seats.has(seat) || seats.size < this.content.shard.zone_heroes)
    );
  }

  #enterRegion(seat: Seat, arrival: Arrival): ReturnType<Host["enterRegion"]> {
    const instance =
      this.#copyFor(seat, { id: arrival.region.id, stage: arrival.stage }) ??
      new WorldInstance(createWorld(regionSetup(this.content, arrival, this.#options, true)));
    this.#move(seat, instance);
    return { world: instance.world, fighter: instance.admit(seat, seat.named(arrival.heroCard), arrival.at, "player") };
  }

  /** Those who hold the same lock meet in one fight. One who has been in it already starts another. */
  #enterGate(seat: Seat, entry: BossEntry, card: Card): Entered | null {
    const isJoinable = ({ fight }: WorldInstance): boolean =>
      fight?.entry?.seed === entry.seed && fight.entry.region === entry.region && fight.isOpenTo(seat.heroId);
    const joined = [...this.#instances].findLast(isJoinable);
    if (joined?.fight) return this.#enter(seat, joined, joined.fight, card);
    const setup = bossSetup(this.content, entry, card, this.#options);
    if (!setup) return null;
    const fight = new SharedFight(this.content, { id: this.#around.newId(), entry, setup });
    const entered = this.#enter(seat, new WorldInstance(fight.world, fight), fight, card);
    this.#around.onPartyFight(fight, seat);
    return entered;
  }

  #enter(seat: Seat, instance: WorldInstance, fight: SharedFight, card: Card): Entered {
    const { at, side } = fight.startOf(seat.heroId);
    this.#move(seat, instance);
    fight.came.add(seat.heroId);
    const fighter = instance.admit(seat, seat.named(fight.dress(card)), at, side);
    fighter.safeUntilTick = fight.safeUntilTick;
    return { world: instance.world, fighter };
  }

  #move(seat: Seat, instance: WorldInstance): void {
    seat.instance?.release(seat);
    seat.instance = instance;
    this.#instances.add(instance);
  }
}
