import { signal, type Signal } from "@preact/signals";
import type { Point } from "../../data/schemas/fields.ts";
import type { Stage } from "../../scene/contract.ts";
import { Playback } from "../../replay/playback.ts";
import type { Label } from "../../replay/input-log.ts";
import type { Watching } from "../../ui/replay/watching.ts";
import type { Picture } from "../picture.ts";
import type { Play } from "../play.ts";
import { Stepper } from "../stepper.ts";
import type { Watchable } from "./replay-worker.ts";

/** Any faster, and the sounds of a fight are only noise. */
const FASTEST_AUDIBLE = 2;

/** One replay on the stage: its clock and its camera. */
export class ReplayDriver implements Watching {
  readonly label: Label;
  readonly lastTick: number;
  readonly turningPoints: readonly number[];
  readonly tick: Signal<number> = signal(0);
  readonly leaps: Signal<number> = signal(0);
  readonly playing: Signal<boolean> = signal(true);
  readonly speed: Signal<number> = signal(1);
  readonly freeCamera: Signal<boolean> = signal(false);
  readonly close: () => void;
  readonly playback: Playback;
  readonly #play: Play;
  readonly #picture: Picture;
  readonly #stepper = new Stepper();
  #moved = true;
  #wasFree = false;

  constructor({ label, setup, film }: Watchable, play: Play, picture: Picture, close: () => void) {
    this.playback = new Playback(setup, film);
    this.#play = play;
    this.#picture = picture;
    this.label = label;
    this.lastTick = this.playback.lastTick;
    this.turningPoints = this.playback.turningPoints;
    this.close = close;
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

  /** Draws only while something moves. */
  frame(elapsedS: number): void {
    const stage = this.#picture.stage();
    if (!stage) return;
    // A picture that was lost comes back with the game's camera.
    if (this.#picture.takeStale() || this.#wasFree !== this.freeCamera.value) this.#aim(false);
    const { playback } = this;
    const ahead = this.tick.value - playback.state.tick;
    if (ahead === 1) this.#step(false);
    else if (ahead !== 0) this.#leap(stage);
    const playing = this.playing.value;
    const shownS = playing ? elapsedS * this.speed.value : 0;
    for (let steps = this.#stepper.stepsFor(shownS); steps > 0 && playback.state.tick < this.lastTick; steps--) {
      this.#step(this.speed.value <= FASTEST_AUDIBLE);
    }
    if (playing) stage.noteFrameTime(elapsedS * 1000);
    this.tick.value = playback.state.tick;
    if (this.tick.value === this.lastTick) this.playing.value = false;
    if (playing || this.#moved) this.#play.draw(this.playing.value ? this.#stepper.blend : 1, shownS || elapsedS);
    this.#moved = false;
  }

  #step(audible: boolean): void {
    this.#play.present(this.playback.step(), audible);
    this.#moved = true;
  }

  #leap(stage: Stage): void {
    this.playback.seek(this.tick.value);
    const yawOf = ({ x, z }: Point): number => Math.atan2(x, -z);
    const yaw = yawOf(stage.forward());
    stage.jump();
    // The game's camera starts afresh facing north, and must not swing there with every scrub.
    if (!this.freeCamera.value) stage.look(yaw - yawOf(stage.forward()), 0);
    this.#play.clearLabels();
    this.leaps.value++;
    this.#moved = true;
  }

  /** The stage, with the camera that is chosen. */
  #aim(freeing: boolean): Stage | undefined {
    const stage = this.#picture.stage();
    this.#wasFree = this.freeCamera.value ||= freeing;
    stage?.setCamera(this.#wasFree ? "free" : "follow");
    this.#moved = true;
    return stage;
  }
}
