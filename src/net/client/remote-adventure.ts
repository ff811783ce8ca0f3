// The adventure as a client of a realm sees it. Start here: his own hero is predicted (prediction.ts), and everyone
// else is interpolated (interpolation.ts).
import type { AdventureContent } from "../../data/kinds.ts";
import { find } from "../../data/lookup.ts";
import type { Adventure, AdventureNotification, Order, Walk } from "../../game/adventure/contract.ts";
import type { Spot } from "../../game/adventure/region-view.ts";
import { spotInReach } from "../../game/adventure/hero-in-region.ts";
import { isHandsOn } from "../../game/adventure/steering.ts";
import type { Hero } from "../../progress/hero/hero.ts";
import { inWholeParts } from "../../world/command.ts";
import type { WorldEvent } from "../../world/events.ts";
import { heroOf } from "../../world/fighters/fighters.ts";
import type { Command, WorldView } from "../../world/state.ts";
import { toSteps } from "../../world/time.ts";
import {
  COMMANDS_A_MESSAGE,
  packCommand,
  withOverrides,
  type ClientMessage,
  type SeatStatus,
  type ServerMessage,
} from "../codec/messages.ts";
import { RemoteWorld } from "./remote-world.ts";

/** After the player lets go in auto mode, his hero is predicted until the server has surely had his last command. */
const HANDS_ON_STEPS = toSteps(0.4);
/** A server that has taken nothing for this long is not there, and the hero stops. */
const MOST_UNTAKEN = toSteps(1.5);

type Hello = Extract<ServerMessage, { type: "hello" }>;
type Arrived = Extract<ServerMessage, { type: "enter_world" }>;

/** The adventure as a realm plays it. It knows no socket: messages are handed to `receive`, and leave by `send`. */
export class RemoteAdventure implements Adventure {
  hero: Hero;
  /** With the realm's own items and events. */
  content: AdventureContent;
  readonly #shipped: AdventureContent;
  readonly #send: (message: ClientMessage) => void;
  #remote: RemoteWorld;
  #news: AdventureNotification[] = [];
  /** The last of the commands that this connection has been given, of `#given` in all. */
  #untaken: Command[] = [];
  #given = 0;
  #handsOffSteps = Infinity;
  /** Until the new connection's first world, the old one stands still. */
  #arriving = false;

  constructor(shipped: AdventureContent, hello: Hello, arrived: Arrived, send: (message: ClientMessage) => void) {
    this.#shipped = shipped;
    this.#send = send;
    this.hero = hello.hero;
    this.content = withOverrides(shipped, hello.overrides);
    this.#remote = new RemoteWorld(this.content, arrived);
  }

  get world(): WorldView {
    return this.#remote.view;
  }

  get status(): SeatStatus {
    return this.#remote.status;
  }

  get near(): Spot | null {
    return spotInReach(this.content, this.world, this.status.spots, heroOf(this.world));
  }

  get walk(): Walk | null {
    return this.status.walk;
  }

  get auto(): boolean {
    return this.status.auto;
  }

  get boosts(): SeatStatus["boosts"] {
    return this.status.boosts;
  }

  readonly potionWait = (item: string): number => find(this.status.potionWaits, item) ?? 0;

  receive(message: ServerMessage): void {
    if (message.type === "frame") this.#remote.receive(message);
    else if (message.type === "enter_world")
      [this.#remote, this.#arriving] = [new RemoteWorld(this.content, message), false];
    else if (message.type === "progress") {
      if (Object.keys(message.hero).length > 0) this.hero = { ...this.hero, ...message.hero };
      this.#news.push(...message.news);
    } else this.content = withOverrides(this.#shipped, message.overrides);
    if (message.type === "hello") [this.hero, this.#untaken, this.#given, this.#arriving] = [message.hero, [], 0, true];
  }

  step(wanted: Command): readonly WorldEvent[] {
    const command = inWholeParts(wanted);
    if (this.#arriving) return [];
    // Those not sent yet are kept, whatever the server says.
    this.#untaken.splice(
      0,
      this.#untaken.length - Math.max(this.#given - this.#remote.taken, this.#given % COMMANDS_A_MESSAGE),
    );
    if (this.#untaken.length >= MOST_UNTAKEN) return [];
    this.#untaken.push(command);
    if (++this.#given % COMMANDS_A_MESSAGE === 0)
      this.#send({ type: "commands", commands: this.#untaken.slice(-COMMANDS_A_MESSAGE).map(packCommand) });
    this.#handsOffSteps = isHandsOn(command) ? 0 : this.#handsOffSteps + 1;
    const piloted = (this.auto || this.walk !== null) && this.#handsOffSteps > HANDS_ON_STEPS;
    return this.#remote.step(this.#untaken, command, !piloted);
  }

  order(order: Order): void {
    this.#send({ type: "order", order });
  }

  takeNews(): AdventureNotification[] {
    return this.#news.splice(0);
  }
}
