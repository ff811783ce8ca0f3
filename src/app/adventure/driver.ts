import { computed, type ReadonlySignal } from "@preact/signals";
import type { Point } from "../../data/schemas/fields.ts";
import type { Now } from "../../progress/hero/clock.ts";
import type { Cheer, Stage } from "../../scene/contract.ts";
import type { Adventure } from "../../game/adventure/contract.ts";
import { lessonLine } from "../../ui/adventure/hud/lesson.ts";
import { handlePress } from "../../ui/adventure/hud/presses.ts";
import { SpotLabels } from "../../ui/adventure/hud/spot-labels.ts";
import { AdventureViewModel } from "../../ui/adventure/view-model/view-model.ts";
import { Coach } from "../../ui/hud/coach.ts";
import type { TextLine } from "../../ui/hud/tips.ts";
import { SKILL_SLOTS } from "../../ui/input/bindings.ts";
import { notify } from "../../ui/model.ts";
import { IDLE, isIdle } from "../../world/command.ts";
import type { Command, WorldView } from "../../world/state.ts";
import { GetReady, localSpeed } from "../pace.ts";
import type { GamePage } from "../parts.ts";
import type { Driver } from "../play.ts";
import type { AdventureRecorder, ClipHost } from "../../replay/adventure-recorder.ts";
import type { Capture } from "../../replay/captures.ts";
import type { Controls } from "../../ui/input/controls.ts";
import type { WorldEvent } from "../../world/events.ts";

/** The latest are kept of those that pile up behind a hidden tab. */
const MOST_CHEERS = 8;

/** Puts each fight of an adventure before the replay buttons, and in the list when it is over. */
export function clipHostFor<Captured extends Capture>(
  { replays }: GamePage,
  capture: () => Captured,
): ClipHost<Captured> {
  return {
    capture,
    nowMs: () => Date.now(),
    onOpened: (clip) => replays.follow(clip, false),
    // Skirmishes are many, and only the last is kept, so it is filmed when it is asked for or left behind.
    onClosed: (clip) => replays.follow(clip, clip.facts.kind !== "skirmish"),
  };
}

/** Joins an adventure to the controls, the picture and the sound. */
export class AdventureDriver implements Driver {
  readonly session: Adventure;
  readonly viewModel: AdventureViewModel;
  protected readonly labels: SpotLabels;
  protected readonly getReady = new GetReady();
  readonly #page: GamePage;
  readonly #recorder: AdventureRecorder;
  /** They wait for the next step, since a dialog may cover the picture, or a new stage may be building it. */
  readonly #cheers: Cheer[] = [];
  readonly #lesson: ReadonlySignal<TextLine | null>;
  /** The world that the coach was made for. */
  #world: WorldView;
  #coach: Coach;
  #presses: ReturnType<Controls["presses"]> = new Set();

  constructor(adventure: Adventure, page: GamePage, recorder: AdventureRecorder, now: () => Now) {
    const { model, audio, picture, controls, tips, labelLayer } = page;
    this.session = adventure;
    this.#world = adventure.world;
    this.#page = page;
    this.#recorder = recorder;
    this.labels = new SpotLabels(adventure.content, labelLayer);
    this.#coach = new Coach(this.#world, controls, tips);
    this.viewModel = new AdventureViewModel(adventure, {
      now,
      cue: (cue) => audio.cue(cue),
      celebrate: (cheer) => void this.#cheers.push(cheer),
      noteSetPiece: (outcome) => recorder.noteSetPiece(outcome),
      closeIn: (on) => picture.closeIn(on),
      notify: (text) => notify(model, { text, tone: "info" }),
    });
    const { lesson } = this.viewModel;
    this.#lesson = computed(() => lesson.value && lessonLine(lesson.value, controls));
  }

  get timeScale(): number {
    return localSpeed(this.#page.model);
  }

  get line(): TextLine | null {
    if (this.getReady.line) return this.getReady.line;
    // One line at a time: a banner has the word.
    if (this.viewModel.announcer.banners.peek().length > 0) return null;
    if (this.#lesson.value) return this.#lesson.value;
    return this.session.auto || this.session.walk ? this.#coach.calledLine : this.#coach.line;
  }

  /** Call it whenever the hero has come into another world. */
  follow(): void {
    const { world } = this.session;
    if (world === this.#world) return;
    const { play, controls, tips } = this.#page;
    this.#world = world;
    this.#coach = new Coach(world, controls, tips);
    this.#recorder.follow();
    play.follow();
  }

  nextCommand(forward: Point): Command | null {
    const { controls, picture } = this.#page;
    // A realm moves the hero between two steps, and the next belongs to another picture.
    if (this.session.world !== this.#world) {
      this.viewModel.read();
      return null;
    }
    const presses = (this.#presses = controls.presses());
    const command = controls.takeCommand(forward, false) ?? IDLE;
    if (this.getReady.holds(presses.size > 0 || !isIdle(command))) return null;
    const slot = SKILL_SLOTS.findIndex((action) => presses.has(action));
    for (const cheer of this.#cheers.splice(0).slice(-MOST_CHEERS)) picture.stage()?.celebrate(cheer);
    this.viewModel.forward = forward;
    return { ...command, skill: slot < 0 ? null : slot };
  }

  afterStep(events: readonly WorldEvent[]): void {
    const { session, viewModel } = this;
    const presses = this.#presses;
    this.#presses = new Set();
    this.#recorder.afterStep(events);
    this.#recorder.follow();
    if (session.auto || session.walk) this.#coach.noteCalledLines(events);
    else if (session.world === this.#world) this.#coach.afterStep(events);
    if (viewModel.panel.peek() === null) viewModel.announcer.afterStep();
    viewModel.read();
    handlePress(viewModel, presses);
  }

  draw(stage: Stage, world: WorldView): void {
    this.labels.draw(stage, world);
  }

  end(): void {
    this.labels.remove();
  }
}
