import type { Assists } from "../combat/cap.ts";
import type { Content } from "../data/kinds.ts";
import { skipToPhase } from "../world/fighters/bosses.ts";
import { botCommand } from "../world/ai/bot/bot.ts";
import { inWholeParts } from "../world/command.ts";
import { createWorld } from "../world/create.ts";
import type { WorldEvent } from "../world/events.ts";
import type { Command, WorldView } from "../world/state.ts";
import { stepWorld } from "../world/step.ts";
import type { World } from "../world/world.ts";
import { NO_ASSISTS, setupOf, type Room } from "./room.ts";

export type StepListener = (command: Command, events: readonly WorldEvent[]) => void;

/** A tester's short cut, taken after the step that led to `tick`. */
export interface PhaseSkip {
  readonly tick: number;
  readonly phase: number;
}

/** One attempt at one room: commands go in, and events and a state to read come out. */
export interface RoomSession extends WorldView {
  readonly room: Room;
  /** The bot has played some of this fight for the player. */
  readonly usedAuto: boolean;
  readonly skips: readonly PhaseSkip[];
  step(command: Command): readonly WorldEvent[];
  /** One step of auto mode. */
  stepAuto(): readonly WorldEvent[];
  onStep(listener: StepListener): void;
  /** For testers: takes the boss down to where this phase starts. */
  skipToPhase(phase: number): void;
}

export function createSession(content: Content, room: Room, assists: Assists = NO_ASSISTS): RoomSession {
  return sessionOn(createWorld(setupOf(content, room, assists)), room);
}

/** `past` is for a world that has been played before. */
export function sessionOn(
  world: World,
  room: Room,
  past: Partial<Pick<RoomSession, "usedAuto" | "skips">> = {},
): RoomSession {
  const listeners: StepListener[] = [];
  const skips: PhaseSkip[] = [...(past.skips ?? [])];
  const session = {
    room,
    setup: world.setup,
    state: world.state,
    usedAuto: past.usedAuto ?? false,
    skips,
    step(wanted: Command): readonly WorldEvent[] {
      const command = inWholeParts(wanted);
      const events = stepWorld(world, command);
      for (const listener of listeners) listener(command, events);
      return events;
    },
    stepAuto(): readonly WorldEvent[] {
      session.usedAuto ||= world.state.status === "running";
      return session.step(botCommand(world));
    },
    onStep: (listener: StepListener): void => void listeners.push(listener),
    skipToPhase(phase: number): void {
      skips.push({ tick: world.state.tick, phase });
      skipToPhase(world, phase);
    },
  };
  return session;
}
