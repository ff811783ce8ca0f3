import type { Point } from "../data/schemas/fields.ts";
import type { Session } from "../game/session.ts";
import type { Audio, Stage } from "../scene/contract.ts";
import type { TipMemory } from "../ui/hud/coach.ts";
import { FloatingNumbers } from "../ui/hud/floating-numbers.ts";
import { Markers } from "../ui/hud/markers.ts";
import type { Readout } from "../ui/hud/readout.ts";
import type { TextLine } from "../ui/hud/tips.ts";
import type { Controls } from "../ui/input/controls.ts";
import type { WorldEvent } from "../world/events.ts";
import { isFreeNextStep } from "../world/fighters/hero/buffered-input.ts";
import type { Command, WorldView } from "../world/state.ts";
import { NORTH } from "../world/vectors.ts";
import type { Picture } from "./picture.ts";

export interface Views {
  readonly picture: Picture;
  readonly audio: Audio;
  readonly readout: Readout;
  readonly tips: TipMemory;
  /** Holds the labels that follow things in the world. */
  readonly labelLayer: HTMLElement;
}

/** What one kind of session needs of the page: where its commands come from, and what follows its steps. */
export interface Driver {
  readonly session: Session;
  /** Seconds of the game for each real one. At 0 it takes no steps. */
  readonly timeScale: number;
  /** The picture moves although no step is taken, as behind the start screen. */
  readonly animates?: boolean;
  readonly silent?: boolean;
  readonly camera?: "orbit" | "follow";
  /** The line of advice over the picture. */
  readonly line: TextLine | null;
  /** At the start of each frame, for a driver that has the input devices to itself. */
  readDevices?(elapsedS: number): void;
  /** For a camera that faces `forward`. Null lets the step pass untaken. */
  nextCommand(forward: Point): Command | null;
  afterStep(events: readonly WorldEvent[], command: Command): void;
  /** The player has turned the camera. */
  afterLook?(): void;
  /** Draws labels of its own over the picture. */
  draw?(stage: Stage, world: WorldView): void;
  /** Takes over an error in one of its frames. */
  fail?(error: unknown): void;
}

/** The one path from a session of any mode to the player: it takes a step, presents its events, and draws its world. */
export class Play {
  readonly #views: Views;
  readonly #controls: Controls;
  readonly #numbers: FloatingNumbers;
  readonly #markers: Markers;
  #played: Driver;
  #watched: Driver | undefined;
  #world: WorldView;

  constructor(views: Views, controls: Controls, first: Driver) {
    this.#views = views;
    this.#controls = controls;
    this.#numbers = new FloatingNumbers(views.labelLayer);
    this.#markers = new Markers(views.labelLayer);
    this.#played = first;
    this.#world = first.session.world;
    this.#show();
  }

  get driver(): Driver {
    return this.#watched ?? this.#played;
  }

  get isWatching(): boolean {
    return this.#watched !== undefined;
  }

  /** The world on screen. */
  get world(): WorldView {
    return this.#world;
  }

  start(driver: Driver): void {
    this.#played = driver;
    this.follow();
  }

  /** Shows a replay while what is played waits. Without one, the game is back on screen. */
  watch(driver: Driver | undefined): void {
    this.#watched = driver;
    this.follow();
  }

  /** Builds the picture again if the session has gone into another world. */
  follow(): void {
    if (this.driver.session.world !== this.#world) this.#show();
  }

  clearLabels(): void {
    this.#numbers.clear();
    this.#markers.clear();
  }

  /** One step on the driver's own command. */
  advance(): void {
    if (isFreeNextStep(this.#world)) this.#controls.repeatStrike();
    const command = this.driver.nextCommand(this.#views.picture.stage()?.forward() ?? NORTH);
    if (command) this.step(command);
  }

  step(command: Command): void {
    const { driver, world } = this;
    const { picture, audio, readout } = this.#views;
    const events = driver.session.step(command);
    picture.stage()?.afterStep(events);
    audio.afterStep(world, driver.silent ? [] : events);
    this.#numbers.afterStep(events, world.state.tick);
    this.#markers.afterStep(events, world.state.tick);
    readout.afterStep(world, events);
    driver.afterStep(events, command);
  }

  look(elapsedS: number): void {
    const { right, down } = this.#controls.takeLook(elapsedS);
    if (right === 0 && down === 0) return;
    this.#views.picture.stage()?.look(right, down);
    this.driver.afterLook?.();
  }

  draw(blend: number, elapsedS: number, withGauges = true): void {
    if (withGauges) this.#read();
    const stage = this.#views.picture.stage();
    if (!stage) return;
    stage.draw(blend, elapsedS);
    const tick = this.#world.state.tick + blend;
    this.#numbers.draw(stage, tick);
    this.#markers.draw(stage, this.#world, this.#controls.settings().controlSize, !this.#numbers.showing(tick));
    this.driver.draw?.(stage, this.#world);
  }

  #show(): void {
    this.#world = this.driver.session.world;
    this.clearLabels();
    this.#views.picture.show(this.#world, this.driver.camera ?? "follow");
    this.#read();
  }

  #read(): void {
    this.#views.readout.read(this.#world);
    this.#views.readout.line.value = this.driver.line;
  }
}
