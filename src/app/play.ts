import type { Point } from "../data/schemas/fields.ts";
import type { Audio, Stage } from "../scene/contract.ts";
import type { Adventure } from "../game/adventure/contract.ts";
import type { RecordedFight } from "../replay/recorder.ts";
import type { RoomSession } from "../game/session.ts";
import { Coach, type TipMemory } from "../ui/hud/coach.ts";
import { FloatingNumbers } from "../ui/hud/floating-numbers.ts";
import { Markers } from "../ui/hud/markers.ts";
import type { Readout } from "../ui/hud/readout.ts";
import type { TextLine } from "../ui/hud/tips.ts";
import { t } from "../ui/i18n.ts";
import type { Controls } from "../ui/input/controls.ts";
import { isIdle } from "../world/command.ts";
import type { WorldEvent } from "../world/events.ts";
import { NORTH } from "../world/vectors.ts";
import { isFreeNextStep } from "../world/fighters/hero/buffered-input.ts";
import type { Command, WorldView } from "../world/state.ts";
import { toSteps } from "../world/time.ts";
import type { Picture } from "./picture.ts";

/** A fight that goes on from its middle stands still for this long, or until the player acts, so that he can take it in. */
const GET_READY_STEPS = toSteps(2);
const GET_READY: TextLine = () => t("coach.getReady");

export interface Views {
  readonly picture: Picture;
  readonly audio: Audio;
  readonly readout: Readout;
  readonly tips: TipMemory;
  /** Holds the labels that follow things in the world. */
  readonly labelLayer: HTMLElement;
}

/** A world that is on screen in the session's place, such as a replay. It runs its own frames. */
export interface WatchedWorld {
  readonly world: WorldView;
  frame(elapsedS: number): void;
}

/** The adventure, while it is played in the session's place. The frame loop steps and draws it as any room. */
export interface Tenant {
  readonly adventure: Adventure;
  /** The world on screen. */
  readonly world: WorldView;
  readonly line: TextLine | null;
  /** One step, for a camera that faces `forward`. */
  advance(forward: Point): void;
  draw(stage: Stage): void;
}

/** The session on screen: hands it the player's commands, and its events to all that watch. */
export class Play {
  session: RoomSession;
  /** The session's recording. The backdrop has none. */
  recorded: RecordedFight | null = null;
  /** The player has used the controls in this session. */
  touched = false;
  /** Asked before each step of auto mode. A refusal gives the controls back to the player. */
  allowsAuto: () => boolean = () => true;
  guest: WatchedWorld | undefined;
  tenant: Tenant | undefined;
  readonly #views: Views;
  readonly #controls: Controls;
  readonly #numbers: FloatingNumbers;
  readonly #markers: Markers;
  readonly #listeners: ((events: readonly WorldEvent[]) => void)[] = [];
  #coach: Coach;
  #waitingSteps = 0;

  /** `backdrop` stands behind the start screen. */
  constructor(views: Views, controls: Controls, backdrop: RoomSession) {
    this.#views = views;
    this.#controls = controls;
    this.#numbers = new FloatingNumbers(views.labelLayer);
    this.#markers = new Markers(views.labelLayer);
    this.session = backdrop;
    this.#coach = new Coach(backdrop, controls, views.tips);
    views.picture.show(backdrop, "orbit");
  }

  start(session: RoomSession, camera: "orbit" | "follow", recorded: RecordedFight | null = null): void {
    this.session = session;
    this.recorded = recorded;
    this.touched = session.state.tick > 0;
    this.#waitingSteps = session.state.tick > 0 && !session.state.offer ? GET_READY_STEPS : 0;
    this.tenant = undefined;
    this.#coach = new Coach(session, this.#controls, this.#views.tips);
    this.#controls.auto.value = false;
    this.show(camera);
  }

  /** Puts the guest on screen, or else the tenant or the session. */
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
    const { session, tenant } = this;
    const forward = this.#views.picture.stage()?.forward() ?? NORTH;
    if (isFreeNextStep(this.#shown)) this.#controls.repeatStrike();
    if (tenant) {
      tenant.advance(forward);
      return;
    }
    const command = this.#controls.takeCommand(forward, session.setup.mode.ends);
    if (command && isIdle(command) && this.#waitingSteps > 0) this.#waitingSteps--;
    else if (command) this.step(command);
    else if (this.allowsAuto()) this.#tell(session.stepAuto());
    else this.#controls.auto.value = false;
  }

  startAuto(): void {
    this.#controls.auto.value = true;
  }

  step(command: Command): void {
    this.touched ||= !isIdle(command);
    this.#tell(this.session.step(command));
  }

  /** Hands a step of the world on screen to the picture, the sound and the HUD. */
  present(events: readonly WorldEvent[], audible = true): void {
    const world = this.#shown;
    this.#views.picture.stage()?.afterStep(events);
    this.#views.audio.afterStep(world, audible ? events : []);
    this.#numbers.afterStep(events, world.state.tick);
    this.#markers.afterStep(events, world.state.tick);
    this.#views.readout.afterStep(world, events);
  }

  get #shown(): WorldView {
    return this.guest?.world ?? this.tenant?.world ?? this.session;
  }

  #tell(events: readonly WorldEvent[]): void {
    this.#waitingSteps = 0;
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

  draw(blend: number, elapsedS: number, withGauges = true): void {
    if (withGauges) this.#read();
    const stage = this.#views.picture.stage();
    if (!stage) return;
    stage.draw(blend, elapsedS);
    const tick = this.#shown.state.tick + blend;
    this.#numbers.draw(stage, tick);
    this.#markers.draw(stage, this.#shown, this.#controls.settings().controlSize, !this.#numbers.showing(tick));
    this.tenant?.draw(stage);
  }

  #read(): void {
    this.#views.readout.read(this.#shown);
    this.#views.readout.line.value = this.#waitingSteps > 0 ? GET_READY : (this.tenant ?? this.#coach).line;
  }
}
