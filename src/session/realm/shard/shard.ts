import type { AdventureContent } from "../../../data/kinds.ts";
import type { Card } from "../../../data/schemas/card.ts";
import type { Now } from "../../../progress/hero/clock.ts";
import { eventsAt } from "../../../progress/hero/events.ts";
import { IDLE } from "../../../world/command.ts";
import type { Command } from "../../../world/state.ts";
import { stepWorld } from "../../../world/step.ts";
import { STEPS_PER_S } from "../../../world/time.ts";
import type { AdventureOptions, Keeper } from "../../adventure/contract.ts";
import { watch } from "../../adventure/deeds.ts";
import type { Entered, Host } from "../../adventure/journey.ts";
import { retry } from "../../adventure/orders.ts";
import { bossSetup, regionSetup, type Arrival, type Entry } from "../../adventure/setups.ts";
import { Zone } from "../../adventure/zone.ts";
import { NO_ASSISTS } from "../../room.ts";
import { Fight, type Contest } from "./fights.ts";
import { Place } from "./place.ts";
import { Seat } from "./seat.ts";

/** What a shard needs of the realm around it. */
export interface Surroundings {
  now(): Now;
  newId(): string;
  /** A hero has opened a fight behind a gate, which his party may join. */
  onPartyFight(fight: Fight, seat: Seat): void;
  onFightEnded(fight: Fight): void;
}

/** The worlds of a few hundred players, stepped together. It knows no socket and no database. */
export class Shard {
  readonly seats = new Map<string, Seat>();
  /** With the events that the realm has started. */
  content: AdventureContent;
  readonly #around: Surroundings;
  readonly #options: AdventureOptions;
  /** Each with the step, of its `frameSteps`, in which it is told. */
  readonly #places = new Map<Place, number>();
  #steps = 0;

  constructor(content: AdventureContent, around: Surroundings) {
    this.content = content;
    this.#around = around;
    this.#options = { difficulty: content.game.start.difficulty, assists: NO_ASSISTS };
  }

  /** `content` has the items as they are at this entry. A hero who left in a boss's fight is back in that fight. */
  seat(content: AdventureContent, keeper: Keeper, party: readonly string[]): Seat {
    const seat = new Seat(content, keeper, party, (own) => this.#hostFor(own));
    this.seats.set(seat.heroId, seat);
    if (keeper.hero().entry) retry(seat.journey);
    return seat;
  }

  unseat(seat: Seat): void {
    seat.place?.release(seat);
    this.seats.delete(seat.heroId);
  }

  call(contest: Contest, seed: number): void {
    const fight = new Fight(this.content, { ...contest, seed });
    this.#add(new Place(fight.world, { fight }));
  }

  joinFight(seat: Seat, id: string): void {
    const { journey, party, heroId } = seat;
    const place = [...this.#places.keys()].find(({ fight }) => fight?.id === id);
    const fight = place?.fight;
    if (place && place === seat.place) return;
    const invited = fight?.kind !== "party" || party.some((member) => fight.came.has(member));
    const own = journey.inContest && seat.place?.fight?.result === null ? seat.place.fight : undefined;
    // A match does not wait, so it may call him out of a raid.
    const isBound = own && !(own.kind === "raid" && fight?.kind === "match");
    if (!place || !fight?.isOpenTo(heroId) || !invited || isBound) journey.refuse("not_now");
    else if (!fight.entry) journey.standIn(this.#enter(seat, place, fight, journey.card()), null);
    else if (journey.keeper.hero().entry?.seed === fight.entry.seed) retry(journey);
    else if (journey.apply({ type: "follow", entry: fight.entry })) journey.goToArena();
  }

  /** Brings a hero into the copy of his region that his party is in. */
  gather(seat: Seat): void {
    const { journey, place } = seat;
    const { fighter } = journey.stay;
    if (!place?.zone || fighter.hp <= 0 || place.zone.sceneOf(fighter)) return;
    if ((this.#copyFor(seat, place.zone) ?? place) !== place) journey.goTo(place.zone.region.id, fighter, true);
  }

  step(): void {
    this.#steps++;
    // A hero who travels in this step waits for the next, and so never moves twice in one.
    const turns = [...this.#places.keys()].map((place) => ({ place, seats: [...place.seats.keys()] }));
    for (const { place, seats } of turns) {
      const { fight } = place;
      if (place.seats.size > 0) this.#stepPlace(place, seats);
      else if (fight?.tick()) this.#around.onFightEnded(fight);
      if (place.seats.size === 0 && fight?.result !== null) this.#places.delete(place);
    }
  }

  #stepPlace(place: Place, seats: readonly Seat[]): void {
    const { world, zone, fight } = place;
    const commands = new Map<number, Command>();
    for (const seat of seats) {
      const own = seat.inbox.take();
      commands.set(seat.journey.stay.fighter.id, fight?.waiting ? IDLE : seat.command(own));
    }
    if (world.state.tick % STEPS_PER_S === 0) zone?.holdRaids(eventsAt(this.content, this.#around.now()));
    const events = stepWorld(world, commands);
    if (fight?.tick()) this.#around.onFightEnded(fight);
    // A client foresees its own refusals, and nobody else's concern it.
    place.untold.push(...events.filter(({ type }) => type !== "refused"));
    for (const { journey } of seats) watch(journey, events);
    if (this.#steps % place.frameSteps === this.#places.get(place) && place.seats.size > 0) place.tell();
  }

  #hostFor(seat: Seat): Host {
    return {
      enterRegion: (arrival) => this.#enterRegion(seat, arrival),
      enterArena: (entry, card) => this.#enterGate(seat, entry, card),
      dress: (card) => seat.named(seat.place?.fight?.dress(card) ?? card),
    };
  }

  /** The one that his party is in, or else the first with room. */
  #copyFor(seat: Seat, { region, stage }: Pick<Zone, "region" | "stage">): Place | undefined {
    const copies = [...this.#places.keys()].filter(({ zone }) => zone?.region.id === region.id && zone.stage === stage);
    const hasMate = ({ seats }: Place): boolean =>
      [...seats.keys()].some((other) => other !== seat && seat.party.includes(other.heroId));
    return (
      copies.find(hasMate) ?? copies.find(({ seats }) => seats.has(seat) || seats.size < this.content.shard.zone_heroes)
    );
  }

  #enterRegion(seat: Seat, arrival: Arrival): ReturnType<Host["enterRegion"]> {
    const copy = this.#copyFor(seat, arrival);
    const zone = copy?.zone ?? new Zone(this.content, arrival, regionSetup(this.content, arrival, this.#options), true);
    const place = copy ?? new Place(zone.world, { zone });
    this.#move(seat, place);
    return { zone, fighter: place.admit(seat, seat.named(arrival.heroCard), arrival.at, "player") };
  }

  /** Those who hold the same lock meet in one fight. One who has been in it already starts another. */
  #enterGate(seat: Seat, entry: Entry, card: Card): Entered | null {
    const isJoinable = ({ fight }: Place): boolean =>
      fight?.entry?.seed === entry.seed && fight.entry.region === entry.region && fight.isOpenTo(seat.heroId);
    const joined = [...this.#places.keys()].findLast(isJoinable);
    if (joined?.fight) return this.#enter(seat, joined, joined.fight, card);
    const setup = bossSetup(this.content, entry, card, this.#options);
    if (!setup) return null;
    const fight = new Fight(this.content, { id: this.#around.newId(), entry, setup });
    const entered = this.#enter(seat, new Place(fight.world, { fight }), fight, card);
    this.#around.onPartyFight(fight, seat);
    return entered;
  }

  #enter(seat: Seat, place: Place, fight: Fight, card: Card): Entered {
    const { at, side } = fight.startOf(seat.heroId);
    this.#move(seat, place);
    fight.came.add(seat.heroId);
    return { world: place.world, fighter: place.admit(seat, seat.named(fight.dress(card)), at, side) };
  }

  #move(seat: Seat, place: Place): void {
    seat.place?.release(seat);
    seat.place = place;
    if (!this.#places.has(place)) this.#add(place);
  }

  /** Telling is a third of the work, so it is spread evenly over the steps. */
  #add(place: Place): void {
    const loads = Array.from({ length: place.frameSteps }, () => 0);
    for (const [{ world, frameSteps }, turn] of this.#places)
      if (frameSteps === place.frameSteps) loads[turn] = (loads[turn] ?? 0) + world.state.fighters.length;
    this.#places.set(place, loads.indexOf(Math.min(...loads)));
  }
}
