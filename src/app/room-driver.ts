import type { Point } from "../data/schemas/fields.ts";
import type { RoomSession } from "../game/session.ts";
import type { RecordedFight } from "../replay/recorder.ts";
import { Coach, type TipMemory } from "../ui/hud/coach.ts";
import type { TextLine } from "../ui/hud/tips.ts";
import type { Controls } from "../ui/input/controls.ts";
import type { AppModel } from "../ui/model.ts";
import { isIdle } from "../world/command.ts";
import type { WorldEvent } from "../world/events.ts";
import type { Command } from "../world/state.ts";
import { GetReady, localSpeed } from "./pace.ts";
import type { Driver } from "./play.ts";

/** Plays one room after another: by the player's commands, or by the bot's while he leaves it to auto mode. */
export class RoomDriver implements Driver {
  session: RoomSession;
  /** The session's recording. The backdrop of the start screen has none. */
  recorded: RecordedFight | null = null;
  /** The player has used the controls in this session. */
  touched = false;
  /** Asked before each step of auto mode. A refusal gives the controls back to the player. */
  allowsAuto: () => boolean = () => true;
  readonly #model: AppModel;
  readonly #controls: Controls;
  readonly #tips: TipMemory;
  readonly #listeners: ((events: readonly WorldEvent[]) => void)[] = [];
  readonly #getReady = new GetReady();
  #coach: Coach;
  #botCommand: Command | undefined;

  constructor(model: AppModel, controls: Controls, tips: TipMemory, backdrop: RoomSession) {
    this.#model = model;
    this.#controls = controls;
    this.#tips = tips;
    this.session = backdrop;
    this.#coach = new Coach(backdrop, controls, tips);
  }

  get timeScale(): number {
    return localSpeed(this.#model);
  }

  get animates(): boolean {
    return this.#model.screen.peek().name === "start";
  }

  get camera(): "orbit" | "follow" {
    return this.recorded ? "follow" : "orbit";
  }

  get line(): TextLine | null {
    return this.#getReady.line ?? this.#coach.line;
  }

  load(session: RoomSession, recorded: RecordedFight | null): void {
    this.session = session;
    this.recorded = recorded;
    this.touched = session.state.tick > 0;
    this.#getReady.reset(session.state.tick > 0 && !session.state.offer);
    this.#coach = new Coach(session, this.#controls, this.#tips);
    this.#controls.auto.value = false;
  }

  onStep(listener: (events: readonly WorldEvent[]) => void): void {
    this.#listeners.push(listener);
  }

  startAuto(): void {
    this.#controls.auto.value = true;
  }

  nextCommand(forward: Point): Command | null {
    const command = this.#controls.takeCommand(forward, this.session.setup.mode.ends);
    if (command) return this.#getReady.holds(!isIdle(command)) ? null : command;
    if (this.allowsAuto()) return (this.#botCommand = this.session.autoCommand());
    this.#controls.auto.value = false;
    return null;
  }

  afterStep(events: readonly WorldEvent[], command: Command): void {
    this.touched ||= command !== this.#botCommand && !isIdle(command);
    this.#getReady.reset(false);
    this.#coach.afterStep(events);
    for (const listener of this.#listeners) listener(events);
  }

  afterLook(): void {
    this.#coach.noteLook();
  }
}
