import type { Audio } from "../scene/contract.ts";
import type { Session } from "../session/session.ts";
import { Coach, type TipMemory } from "../ui/hud/coach.ts";
import { FloatingNumbers } from "../ui/hud/floating-numbers.ts";
import { Markers } from "../ui/hud/markers.ts";
import type { Readout } from "../ui/hud/readout.ts";
import type { Controls } from "../ui/input/controls.ts";
import type { WorldEvent } from "../world/events.ts";
import { NORTH } from "../world/ground.ts";
import type { Command, WorldView } from "../world/state.ts";
import type { Picture } from "./picture.ts";

export interface Views {
  readonly picture: Picture;
  readonly audio: Audio;
  readonly readout: Readout;
  readonly tips: TipMemory;
  /** Holds the labels that follow things in the world. */
  readonly labelLayer: HTMLElement;
}

/** A world that is on screen in the session's place, such as a replay. It runs its own frames. */
export interface Guest {
  readonly world: WorldView;
  frame(elapsedS: number): void;
}

/** The session on screen: hands it the player's commands, and its events to all that watch. */
export class Play {
  session: Session;
  guest: Guest | undefined;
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
    this.show(camera);
  }

  /** Puts the guest on screen, or else the session. */
  show(camera: "orbit" | "follow"): void {
    this.clearLabels();
    this.#views.picture.show(this.#shown, camera);
    this.#read();
  }

  clearLabels(): void {
    this.#numbers.clear();
    this.#markers.clear();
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

  /** Hands a step of the world on screen to the picture, the sound and the HUD. */
  present(events: readonly WorldEvent[], heard = true): void {
    const world = this.#shown;
    this.#views.picture.stage()?.afterStep(events);
    this.#views.audio.afterStep(world, heard ? events : []);
    this.#numbers.afterStep(events, world.state.tick);
    this.#markers.afterStep(events, world.state.tick);
    this.#views.readout.afterStep(world, events);
  }

  get #shown(): WorldView {
    return this.guest?.world ?? this.session;
  }

  #tell(events: readonly WorldEvent[]): void {
    this.present(events);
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
    this.#numbers.draw(stage, this.#shown.state.tick + blend);
    this.#markers.draw(stage, this.#shown, this.#controls.settings().controlSize);
  }

  #read(): void {
    this.#views.readout.read(this.#shown);
    this.#views.readout.line.value = this.#coach.line;
  }
}
