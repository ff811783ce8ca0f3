import { signal, type Signal } from "@preact/signals";
import type { Point } from "../../data/schemas/fields.ts";
import type { Stage } from "../../scene/contract.ts";
import { Playback } from "../../replay/playback.ts";
import type { Label } from "../../replay/input-log.ts";
import { CalledLines } from "../../ui/hud/called-lines.ts";
import type { TextLine } from "../../ui/hud/tips.ts";
import type { Watching } from "../../ui/replay/watching.ts";
import type { Picture } from "../picture.ts";
import type { Driver, Play } from "../play.ts";
import type { Watchable } from "./replay-worker.ts";
import { BASE_BUNDLE } from "../../data/context.ts";
import type { Content } from "../../data/kinds.ts";
import { find, need } from "../../data/lookup.ts";
import type { RegionView } from "../../game/adventure/region-view.ts";
import type { Session } from "../../game/session.ts";
import { IDLE } from "../../world/command.ts";
import type { WorldEvent } from "../../world/events.ts";
import type { Command, WorldView } from "../../world/state.ts";

/** Any faster, and the sounds of a fight are only noise. */
const FASTEST_AUDIBLE = 2;
/** The first frame after a stop takes no time, and the camera needs some to get where it is sent. */
const FRAMES_AFTER_A_MOVE = 2;

interface ReplayHost {
  readonly content: Content;
  readonly play: Play;
  readonly picture: Picture;
  readonly readInput: (elapsedS: number) => void;
  readonly close: () => void;
  readonly giveUp: () => void;
}

/** A region is shown as one, though without what a hero's progress puts in it. */
function viewOf({ setup, state }: Playback, content: Content): WorldView | RegionView {
  if (setup.ruleset.kind !== "region") return { setup, state };
  const { region, stage } = setup.ruleset;
  const look = find(content.looks, setup.bundle.look) ?? need(content.looks, need(content.bundles, BASE_BUNDLE).look);
  return { setup, state, region, stage, look, spots: [], route: [], setPiece: null };
}

/** One replay on the stage: its clock and its camera. */
export class ReplayDriver implements Driver, Watching {
  readonly label: Label;
  readonly lastTick: number;
  readonly turningPoints: readonly number[];
  readonly tick: Signal<number> = signal(0);
  readonly leaps: Signal<number> = signal(0);
  readonly playing: Signal<boolean> = signal(true);
  readonly speed: Signal<number> = signal(1);
  readonly freeCamera: Signal<boolean> = signal(false);
  readonly close: () => void;
  readonly session: Session;
  readonly playback: Playback;
  readonly #host: ReplayHost;
  #calledLines = new CalledLines();
  #framesToDraw = FRAMES_AFTER_A_MOVE;
  #scrubbing = false;
  #wasFree = false;

  constructor({ label, setup, film }: Watchable, host: ReplayHost) {
    this.playback = new Playback(setup, film);
    this.#host = host;
    this.session = { world: viewOf(this.playback, host.content), step: () => this.playback.step() };
    this.label = label;
    this.lastTick = this.playback.lastTick;
    this.turningPoints = this.playback.turningPoints;
    this.close = host.close;
  }

  readonly toggle = (): void => {
    if (!this.playing.value && this.tick.value === this.lastTick) this.seek(0);
    this.playing.value = !this.playing.value;
  };

  /** The next frame goes there, so a drag costs one leap a frame however many events it sends. */
  readonly seek = (tick: number): void => {
    this.tick.value = Math.min(this.lastTick, Math.max(0, tick));
  };

  readonly look = (right: number, down: number): void => this.#aim(false)?.look(right, down);
  readonly pan = (right: number, forward: number): void => this.#aim(true)?.pan(right, forward);
  readonly zoom = (factor: number): void => this.#aim(true)?.zoom(factor);

  get line(): TextLine | null {
    return this.#calledLines.line;
  }

  get timeScale(): number {
    return this.playing.value ? this.speed.value : 0;
  }

  get animates(): boolean {
    return this.#framesToDraw > 0;
  }

  get silent(): boolean {
    return this.#scrubbing || this.speed.value > FASTEST_AUDIBLE;
  }

  /** Also goes to where the player has scrubbed. */
  readDevices(elapsedS: number): void {
    const { play, picture, readInput } = this.#host;
    this.#framesToDraw = Math.max(0, this.#framesToDraw - 1);
    readInput(elapsedS);
    const stage = picture.stage();
    if (!stage || play.driver !== this) return;
    // A picture that was lost comes back with the game's camera.
    if (picture.takeStale() || this.#wasFree !== this.freeCamera.value) this.#aim(false);
    const ahead = this.tick.value - this.playback.position;
    this.#scrubbing = true;
    if (ahead === 1) play.advance();
    else if (ahead !== 0) this.#leap(stage);
    this.#scrubbing = false;
    if (this.tick.value === this.lastTick) this.playing.value = false;
  }

  nextCommand(): Command {
    return IDLE;
  }

  afterStep(events: readonly WorldEvent[]): void {
    this.#calledLines.afterStep(this.playback, events);
    this.tick.value = this.playback.position;
    if (this.tick.value === this.lastTick) this.playing.value = false;
    this.#framesToDraw = FRAMES_AFTER_A_MOVE;
  }

  fail(error: unknown): void {
    console.error(error);
    this.#host.giveUp();
  }

  #leap(stage: Stage): void {
    this.playback.seek(this.tick.value);
    this.#calledLines = new CalledLines();
    const yawOf = ({ x, z }: Point): number => Math.atan2(x, -z);
    const yaw = yawOf(stage.forward());
    stage.jump();
    // The game's camera starts afresh facing north, and must not swing there with every scrub.
    if (!this.freeCamera.value) stage.look(yaw - yawOf(stage.forward()), 0);
    this.#host.play.clearLabels();
    this.leaps.value++;
    this.#framesToDraw = FRAMES_AFTER_A_MOVE;
  }

  /** The stage, with the camera that is chosen. */
  #aim(freeing: boolean): Stage | undefined {
    const stage = this.#host.picture.stage();
    this.#wasFree = this.freeCamera.value ||= freeing;
    stage?.setCamera(this.#wasFree ? "free" : "follow");
    this.#framesToDraw = FRAMES_AFTER_A_MOVE;
    return stage;
  }
}
