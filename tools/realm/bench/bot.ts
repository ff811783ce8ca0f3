import { Client, type Room, type SeatReservation } from "colyseus.js";
import type { AdventureContent } from "../../../src/data/kinds.ts";
import type { Now } from "../../../src/progress/hero/clock.ts";
import type { Hero } from "../../../src/progress/hero/hero.ts";
import { questStatus } from "../../../src/progress/hero/quests.ts";
import type { Order, AdventureNotification } from "../../../src/game/adventure/contract.ts";
import { followedQuest } from "../../../src/game/adventure/guidance.ts";
import { sendChat } from "../../../src/net/api/chat.ts";
import type { Call } from "../../../src/net/api/endpoint.ts";
import { play } from "../../../src/net/api/play.ts";
import { CHANNEL, COMMANDS_A_MESSAGE, packCommand, WIRE_VERSION } from "../../../src/net/codec/messages.ts";
import type { ClientMessage, RoomMessage, SeatStatus } from "../../../src/net/codec/messages.ts";
import { nextChore } from "../../../src/balance/story/chores.ts";
import { IDLE } from "../../../src/world/command.ts";

const HANDS_OFF: ClientMessage = {
  type: "commands",
  commands: Array.from({ length: COMMANDS_A_MESSAGE }, () => packCommand(IDLE)),
};

/** Plays the story over a socket by tapping its quests. It sends what a page sends, but builds no world from the frames. */
export class Bot {
  bytesDown = 0;
  readonly counts = { gains: 0, quests: 0, bosses: 0, lines: 0 };
  connected = false;
  readonly #content: AdventureContent;
  readonly #call: Call;
  #hero: Hero;
  #room: Room | undefined;
  #status: Partial<SeatStatus> = {};
  #mayHaveFallen = false;

  constructor(content: AdventureContent, call: Call, hero: Hero) {
    this.#content = content;
    this.#call = call;
    this.#hero = hero;
  }

  async enter(url: string): Promise<void> {
    const ticket = await this.#call(play, { heroId: this.#hero.id, wire: WIRE_VERSION, content: this.#content.hash });
    const room = (this.#room = await new Client(url).consumeSeatReservation(ticket as unknown as SeatReservation));
    this.connected = true;
    room.onMessage(CHANNEL, (message: RoomMessage) => this.#hear(message));
    room.onLeave(() => (this.connected = false));
    (room.connection.transport as unknown as { ws: WebSocket }).ws.addEventListener("message", (event) => {
      const { byteLength } = event.data as ArrayBuffer;
      // With the WebSocket's own header.
      this.bytesDown += byteLength + (byteLength < 126 ? 2 : 4);
    });
  }

  sendCommands(): void {
    this.#send(HANDS_OFF);
  }

  /** About once a second. */
  think(): void {
    const { fight, walk, auto } = this.#status;
    const quest = followedQuest(this.#content, this.#hero, now());
    if (this.#mayHaveFallen) this.#order({ type: "wake" });
    this.#mayHaveFallen = false;
    if (fight?.outcome) this.#order({ type: fight.outcome === "won" ? "leave_fight" : "retry" });
    else if (!auto) this.#order({ type: "set_auto", on: true });
    else if (!fight && !walk && quest) this.#order({ type: "walk_to_quest", quest: quest.id });
    if (fight?.outcome === "won") this.counts.bosses++;
  }

  async chat(): Promise<void> {
    await this.#call(sendChat, {
      heroId: this.#hero.id,
      channel: "world",
      text: `من يرافقني إلى الواحة؟ ${this.counts.gains}`,
    });
    this.counts.lines++;
  }

  #send(message: ClientMessage): void {
    if (this.connected) this.#room?.sendBytes(CHANNEL, Buffer.from(JSON.stringify(message)));
  }

  #order(order: Order): void {
    this.#send({ type: "order", order });
  }

  #hear(message: RoomMessage): void {
    if ("status" in message) Object.assign(this.#status, message.status);
    if (message.type !== "progress") return;
    this.#hero = { ...this.#hero, ...message.hero };
    for (const notification of message.news) this.#answer(notification);
  }

  #answer(notification: AdventureNotification): void {
    const [content, hero] = [this.#content, this.#hero];
    if (notification.type === "gained") this.counts.gains++;
    if (notification.type === "quest_done") this.counts.quests++;
    if (notification.type === "at_gate") this.#order({ type: "enter_gate", cursed: false });
    if (notification.type === "refused" && notification.refusal.reason === "not_now") this.#mayHaveFallen = true;
    const quest = notification.type === "talk" && followedQuest(content, hero, now());
    if (!quest) return;
    const status = questStatus(content, hero, quest, now());
    const chore = nextChore(content, hero, now(), notification.npc);
    if (chore) this.#order(chore);
    if (status !== "active") this.#order({ type: status === "offered" ? "accept" : "hand_in", quest: quest.id });
    else
      for (const goal of quest.goals)
        if (goal.kind === "collect") this.#order({ type: "buy", npc: notification.npc, item: goal.item, count: 1 });
  }
}

function now(): Now {
  return { ms: Date.now(), offsetMin: 0 };
}
