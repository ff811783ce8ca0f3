import type { AdventureContent } from "../../data/kinds.ts";
import { find, need } from "../../data/lookup.ts";
import { sameValue } from "../../data/same-value.ts";
import type { Card } from "../../data/schemas/card.ts";
import type { Point, Position } from "../../data/schemas/fields.ts";
import type { HeroStore } from "../../game/adventure/contract.ts";
import { AdventureSession, type Host } from "../../game/adventure/session.ts";
import { HeroInRegion } from "../../game/adventure/hero-in-region.ts";
import { isHandsOn, steer } from "../../game/adventure/steering.ts";
import { IDLE, inWholeParts } from "../../world/command.ts";
import type { Command, Fighter } from "../../world/state.ts";
import { SnapshotEncoder } from "../codec/encoder.ts";
import type { Neighbour, NetFrame, SeatStatus, ServerMessage } from "../codec/messages.ts";
import { OWN, ownOf, type Own } from "../codec/tables.ts";
import { Inbox } from "./inbox.ts";
import type { WorldInstance } from "./world-instance.ts";

/** On a server the pilot thinks every this many steps. It is most of what a hero costs. */
const PILOT_STEPS = 4;

/** A potion's wait is sent in this many parts. */
const WAIT_PARTS = 32;

export type Send = (message: ServerMessage) => void;

/** What one connection has been sent of the instance that its hero is in. */
interface SentState {
  readonly fighterId: number;
  readonly instance: WorldInstance;
  readonly encoder: SnapshotEncoder<Own>;
  readonly status: Partial<Record<keyof SeatStatus, unknown>>;
}

function rounded(value: number, parts: number): number {
  return Math.round(value * parts) / parts;
}

function roundedPoint({ x, y, z }: Position): Position {
  return { x: rounded(x, 4), ...(y !== undefined && { y: rounded(y, 4) }), z: rounded(z, 4) };
}

/** One player's seat in a shard. It outlasts his connection. */
export class Seat {
  readonly heroId: string;
  readonly colour: string;
  readonly heroStore: HeroStore;
  readonly session: AdventureSession;
  instance: WorldInstance | undefined;
  inbox = new Inbox();
  guild: string | null = null;
  /** The ids of his party's heroes. */
  party: readonly string[];
  #send: Send | null = null;
  #sent: SentState | undefined;
  /** Parts of his status, each with what it was made from. */
  #route: { readonly of: readonly Point[]; readonly points: Point[] } | undefined;
  #players:
    { readonly of: SeatStatus["players"]; readonly party: Seat["party"]; readonly others: Neighbour[] } | undefined;
  #piloted: { readonly fighter: Fighter; readonly running: Command } | undefined;

  constructor(
    content: AdventureContent,
    heroStore: HeroStore,
    party: readonly string[],
    hostFor: (seat: Seat) => Host,
  ) {
    const { id, team } = heroStore.hero();
    this.heroId = id;
    this.colour = (find(content.teams, team) ?? need(content.teams, content.game.start.team)).colour;
    this.heroStore = heroStore;
    this.party = party;
    this.session = new AdventureSession(content, heroStore, hostFor(this));
  }

  /** The others of his party. */
  get mates(): string[] {
    return this.party.filter((id) => id !== this.heroId);
  }

  /** A new connection, or none. It is sent everything afresh. */
  connect(send: Send | null): void {
    this.#send = send;
    this.#sent = undefined;
    this.inbox = new Inbox();
  }

  /** What the hero does in this step. Between two thoughts of auto mode or auto-walk he keeps running. */
  command(own: Command): Command {
    const { session: session } = this;
    const { state, fighter } = session.current;
    const last = this.#piloted;
    const thinks = isHandsOn(own) || own.jump || (state.tick + fighter.id) % PILOT_STEPS === 0;
    if (!thinks && last?.fighter === fighter) return last.running;
    const command = inWholeParts(steer(session, own));
    const running = { ...IDLE, moveX: command.moveX, moveZ: command.moveZ };
    this.#piloted = isHandsOn(own) ? undefined : { fighter, running };
    return command;
  }

  /** Others know a hero by his card's name. */
  named(card: Card): Card {
    const { name } = this.heroStore.hero();
    return { ...card, name: { ar: name, en: name } };
  }

  /** `shared` is the frame that the instance has just sent. */
  sendFrame(instance: WorldInstance, shared: Uint8Array): void {
    const { fighter } = this.session.current;
    if (!this.#send) return;
    const known = this.#sent?.instance === instance && this.#sent.fighterId === fighter.id ? this.#sent : undefined;
    const sent = (this.#sent = known ?? {
      instance,
      fighterId: fighter.id,
      encoder: new SnapshotEncoder(OWN, []),
      status: {},
    });
    const status = this.#changes(sent);
    const own = sent.encoder.encode(ownOf(fighter, this.inbox.taken), instance.world.state.tick);
    const frame: NetFrame = { shared, own, ...(status && { status }) };
    if (known) {
      this.#send({ type: "frame", ...frame });
      return;
    }
    this.#send({
      type: "enter_world",
      ...frame,
      shared: instance.encoder.encodeFull(),
      setup: instance.packedSetup,
      region: instance.region,
      fighterId: fighter.id,
    });
  }

  #changes({ instance, status: sent }: SentState): Partial<SeatStatus> | undefined {
    let changes: Partial<SeatStatus> | undefined;
    const status = this.#status(instance);
    for (const name of Object.keys(status) as (keyof SeatStatus)[]) {
      if (!sameValue(status[name], sent[name])) changes = { ...changes, [name]: status[name] };
      sent[name] = status[name];
    }
    return changes;
  }

  #roundedRoute(of: readonly Point[]): Point[] {
    if (this.#route?.of !== of) this.#route = { of, points: of.map(roundedPoint) };
    return this.#route.points;
  }

  #othersAmong(of: SeatStatus["players"]): Neighbour[] {
    const { party, heroId } = this;
    if (this.#players?.of === of && this.#players.party === party) return this.#players.others;
    const others = of
      .filter((other) => other.heroId !== heroId)
      .map((other) => (party.includes(other.heroId) ? { ...other, inParty: true } : other));
    this.#players = { of, party, others };
    return others;
  }

  #status(instance: WorldInstance): SeatStatus {
    const { walk, auto, potions, boosts, current: current } = this.session;
    const region = current instanceof HeroInRegion ? current : undefined;
    const piece = region?.setPiece;
    return {
      walk,
      auto,
      potionWaits: potions.waits(WAIT_PARTS),
      boosts,
      spots: region?.spots ?? [],
      route: region ? this.#roundedRoute(region.route) : [],
      setPiece: piece
        ? {
            ...piece,
            done: rounded(piece.done, 100),
            goal: roundedPoint(piece.goal),
            front: piece.front && roundedPoint(piece.front),
          }
        : null,
      players: this.#othersAmong(instance.neighbours),
      fight: instance.fight?.statusFor(this.heroId) ?? null,
    };
  }
}
