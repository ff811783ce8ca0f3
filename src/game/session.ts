// The game as a player meets it, with no screen: commands go in, and events and a state come out. Start here; room.ts
// turns a choice of fight into a world's setup.
//
// A game in progress. Every mode is a `Session`: a room (below), the adventure (adventure/), a realm's hero
// (net/client) and a replay (replay/playback.ts). The other files say which fight is played and what came of it.
import type { Assists } from "../combat/cap.ts";
import type { Content } from "../data/kinds.ts";
import { botCommand } from "../world/ai/bot/bot.ts";
import { inWholeParts } from "../world/command.ts";
import { createWorld } from "../world/create.ts";
import type { WorldEvent } from "../world/events.ts";
import { heroOf } from "../world/fighters/fighters.ts";
import type { Command, WorldView } from "../world/state.ts";
import { stepWorld } from "../world/step.ts";
import type { World } from "../world/world.ts";
import { NO_ASSISTS, setupOf, type Room } from "./room.ts";
import { applyEdit, type WorldEdit } from "./world-edits.ts";

/** Commands go in, and events and a state to read come out. */
export interface Session {
  /** It is a new object whenever the picture must be built again, as in another region. */
  readonly world: WorldView;
  /** One sixtieth of a second. The events are of the world as it was before the step. */
  step(command: Command): readonly WorldEvent[];
}

/** Is called after each step with its command, and after each edit. */
export type InputListener = (input: Command | WorldEdit) => void;

/** One world whose rules run on this device. All that changes it passes through here, so that it can be recorded. */
export class LocalSession implements Session, WorldView {
  readonly setup: WorldView["setup"];
  readonly state: WorldView["state"];
  /** How many steps and edits this session has taken. */
  inputs = 0;
  readonly #world: World;
  readonly #listeners = new Set<InputListener>();

  constructor(world: World) {
    this.#world = world;
    this.setup = world.setup;
    this.state = world.state;
  }

  get world(): WorldView {
    return this;
  }

  step(wanted: Command): readonly WorldEvent[] {
    const command = inWholeParts(wanted);
    const events = stepWorld(this.#world, command);
    this.#announce(command);
    return events;
  }

  edit(edit: WorldEdit): void {
    applyEdit(this.#world, heroOf(this), edit);
    this.#announce(edit);
  }

  /** Returns the function that stops the listening. */
  onInput(listener: InputListener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  #announce(input: Command | WorldEdit): void {
    this.inputs++;
    for (const listener of this.#listeners) listener(input);
  }
}

/** One attempt at one room. */
export class RoomSession extends LocalSession {
  readonly room: Room;
  /** The bot has played some of this fight for the player. */
  usedAuto: boolean;

  constructor(world: World, room: Room, usedAuto = false) {
    super(world);
    this.room = room;
    this.usedAuto = usedAuto;
  }

  /** The bot's command for the next step. Asking for it counts as a use of auto mode. */
  autoCommand(): Command {
    this.usedAuto ||= this.state.status === "running";
    return botCommand(this);
  }

  stepAuto(): readonly WorldEvent[] {
    return this.step(this.autoCommand());
  }

  skipToPhase(phase: number): void {
    this.edit({ type: "skip_to_phase", phase });
  }
}

export function createSession(content: Content, room: Room, assists: Assists = NO_ASSISTS): RoomSession {
  return new RoomSession(createWorld(setupOf(content, room, assists)), room);
}
