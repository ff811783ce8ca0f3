import type { Audio } from "../scene/contract.ts";
import type { Session } from "../session/session.ts";
import { Coach, type TipMemory } from "../ui/hud/coach.ts";
import { FloatingNumbers } from "../ui/hud/floating-numbers.ts";
import { Markers } from "../ui/hud/markers.ts";
import type { Readout } from "../ui/hud/readout.ts";
import type { Controls } from "../ui/input/controls.ts";
import type { WorldEvent } from "../world/events.ts";
import { NORTH } from "../world/ground.ts";
import type { Command } from "../world/state.ts";
import type { Picture } from "./picture.ts";

export interface Views {
  readonly picture: Picture;
  readonly audio: Audio;
  readonly readout: Readout;
  readonly tips: TipMemory;
  /** Holds the labels that follow things in the world. */
  readonly labelLayer: HTMLElement;
}

/** The session on screen: hands it the player's commands, and its events to all that watch. */
export class Play {
  session: Session;
  readonly #views: Views;
  readonly #controls: Controls;
  readonly #numbers: FloatingNumbers;
  readonly #markers: Markers;
  readonly #listeners: ((events: readonly WorldEvent[]) => void)[] = [];
  #coach: Coach;

  /** `backdrop` stands behind the start screen. */
  constructor(views: Views, controls: Controls, backdrop: Session) {
    this.#views = views;
    this.#controls = controls;
    this.#numbers = new FloatingNumbers(views.labelLayer);
    this.#markers = new Markers(views.labelLayer);
    this.session = backdrop;
    this.#coach = new Coach(backdrop, controls, views.tips);
    views.picture.show(backdrop, "orbit");
  }

  start(session: Session, camera: "orbit" | "follow"): void {
    this.session = session;
    this.#coach = new Coach(session, this.#controls, this.#views.tips);
    this.#controls.auto.value = false;
    this.#numbers.clear();
    this.#views.picture.show(session, camera);
    this.#read();
  }

  onStep(listener: (events: readonly WorldEvent[]) => void): void {
    this.#listeners.push(listener);
  }

  /** One step on what the player is doing: his own, or the bot's while he leaves it to auto mode. */
  advance(): void {
    const { session } = this;
    const command = this.#controls.takeCommand(
      this.#views.picture.stage()?.forward() ?? NORTH,
      session.setup.mode.ends,
    );
    this.#tell(command ? session.step(command) : session.stepAuto());
  }

  step(command: Command): void {
    this.#tell(this.session.step(command));
  }

  #tell(events: readonly WorldEvent[]): void {
    const { session } = this;
    this.#views.picture.stage()?.afterStep(events);
    this.#views.audio.afterStep(session, events);
    this.#numbers.afterStep(events, session.state.tick);
    this.#markers.afterStep(events, session.state.tick);
    this.#views.readout.afterStep(session, events);
    this.#coach.afterStep(events);
    for (const listener of this.#listeners) listener(events);
  }

  look(elapsedS: number): void {
    const { right, down } = this.#controls.takeLook(elapsedS);
    if (right === 0 && down === 0) return;
    this.#views.picture.stage()?.look(right, down);
    this.#coach.noteLook();
  }

  draw(blend: number, elapsedS: number): void {
    this.#read();
    const stage = this.#views.picture.stage();
    if (!stage) return;
    stage.draw(blend, elapsedS);
    this.#numbers.draw(stage, this.session.state.tick + blend);
    this.#markers.draw(stage, this.session, this.#controls.settings().controlSize);
  }

  #read(): void {
    this.#views.readout.read(this.session);
    this.#views.readout.line.value = this.#coach.line;
  }
}
