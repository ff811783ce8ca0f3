import type { Assists } from "../combat/cap.ts";
import { takeSnapshot, WORLD_SNAPSHOT } from "../snapshot/snapshot.ts";
import type { WorldEvent } from "../world/events.ts";
import type { Setup, WorldView } from "../world/state.ts";
import { toSteps } from "../world/time.ts";
import { FilmWriter } from "./film-writer.ts";
import { inputLogOf, type FightFacts, type FilmedFight, type InputLog, type RawReplay } from "./input-log.ts";
import { MOST_TICKS, type Recording } from "./recorder.ts";

type Outline = Pick<FightFacts, "playedAtMs" | "title" | "status" | "usedAuto">;

/** One way to record a world, from the moment at which the capture is made. */
export interface Capture {
  readonly ticks: number;
  /** False if it cannot go on from here, so that another must begin. */
  afterStep(events: readonly WorldEvent[]): boolean;
  stop(): void;
  take(outline: Outline): RawReplay;
}

/** Keeps the inputs of a world that runs on this device, which costs next to nothing while it is played. */
export class InputCapture implements Capture {
  readonly recording: Recording;
  readonly #occasion: Pick<InputLog, "contentHash" | "assists">;

  constructor(recording: Recording, contentHash: string, assists: Assists) {
    this.recording = recording;
    this.#occasion = { contentHash, assists };
  }

  get ticks(): number {
    return this.recording.ticks();
  }

  afterStep(): boolean {
    return this.ticks < MOST_TICKS;
  }

  stop(): void {
    this.recording.stop();
  }

  take(outline: Outline): InputLog {
    return { ...inputLogOf(this.recording, { ...outline, ...this.#occasion, link: null }), ...outline };
  }
}

/** A film stands still through a gap this long, as when the line stalls. After a longer one a new film begins. */
const LONGEST_GAP_TICKS = toSteps(5);

/** Films a world that a realm runs, since this device has neither its state nor the other players' commands. */
export class FilmCapture implements Capture {
  ticks = 0;
  readonly #world: WorldView;
  readonly #setup: Setup;
  readonly #contentHash: string;
  readonly #firstTick: number;
  readonly #writer = new FilmWriter();
  /** The world's clock waits now and then for the server, while the hero's predicted events still come. */
  #unfilmed: WorldEvent[] = [];

  constructor(world: WorldView, contentHash: string) {
    this.#world = world;
    this.#setup = world.setup;
    this.#contentHash = contentHash;
    this.#firstTick = world.state.tick;
    this.#shoot([]);
  }

  afterStep(events: readonly WorldEvent[]): boolean {
    const reached = this.#world.state.tick - this.#firstTick;
    if (reached > Math.min(MOST_TICKS, this.ticks + LONGEST_GAP_TICKS) || this.#writer.isFull) return false;
    this.#unfilmed.push(...events);
    while (this.ticks < reached) this.#shoot(++this.ticks === reached ? this.#unfilmed.splice(0) : []);
    return true;
  }

  stop(): void {
    this.#unfilmed = [];
  }

  take(outline: Outline): FilmedFight {
    const film = this.#writer.finish();
    return { ...outline, contentHash: this.#contentHash, setup: this.#setup, ticks: this.ticks, film };
  }

  #shoot(events: readonly WorldEvent[]): void {
    this.#writer.shoot(WORLD_SNAPSHOT, takeSnapshot(this.#world, events), this.#firstTick + this.ticks);
  }
}
