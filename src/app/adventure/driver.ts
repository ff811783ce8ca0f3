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
import { IDLE } from "../../world/command.ts";
import type { WorldView } from "../../world/state.ts";
import type { Tenant } from "../play.ts";
import type { AppParts } from "../replays.ts";

/** The latest are kept of those that pile up behind a hidden tab. */
const MOST_CHEERS = 8;

/** Joins an adventure to the controls, the picture and the sound. */
export class AdventureDriver implements Tenant {
  readonly adventure: Adventure;
  readonly viewModel: AdventureViewModel;
  world: WorldView;
  protected readonly labels: SpotLabels;
  readonly #parts: AppParts;
  /** They wait for the next step, since a dialog may cover the picture, or a new stage may be building it. */
  readonly #cheers: Cheer[] = [];
  readonly #lesson: ReadonlySignal<TextLine | null>;
  #coach: Coach;

  constructor(adventure: Adventure, parts: AppParts, now: () => Now) {
    const { model, audio, picture, controls, tips, labelLayer } = parts;
    this.adventure = adventure;
    this.world = adventure.world;
    this.#parts = parts;
    this.labels = new SpotLabels(adventure.content, labelLayer);
    this.#coach = new Coach(this.world, controls, tips);
    this.viewModel = new AdventureViewModel(adventure, {
      now,
      cue: (cue) => audio.cue(cue),
      celebrate: (cheer) => void this.#cheers.push(cheer),
      closeIn: (on) => picture.closeIn(on),
      notify: (text) => notify(model, { text, tone: "info" }),
    });
    const { lesson } = this.viewModel;
    this.#lesson = computed(() => lesson.value && lessonLine(lesson.value, controls));
  }

  get line(): TextLine | null {
    // One line at a time: a banner has the word.
    if (this.viewModel.announcer.banners.peek().length > 0) return null;
    if (this.#lesson.value) return this.#lesson.value;
    return this.adventure.auto || this.adventure.walk ? null : this.#coach.line;
  }

  /** Builds the picture of a world that is not the one on screen. */
  show(world: WorldView): void {
    if (world === this.world) return;
    const { play, controls, tips } = this.#parts;
    this.world = world;
    this.#coach = new Coach(world, controls, tips);
    play.show("follow");
  }

  advance(forward: Point): void {
    const { adventure, viewModel, world } = this;
    const { controls, play, picture } = this.#parts;
    // A realm moves the hero between two steps, and the next belongs to another picture.
    if (adventure.world !== world) {
      viewModel.read();
      return;
    }
    const presses = controls.presses();
    const command = controls.takeCommand(forward, false) ?? IDLE;
    const slot = SKILL_SLOTS.findIndex((action) => presses.has(action));
    for (const cheer of this.#cheers.splice(0).slice(-MOST_CHEERS)) picture.stage()?.celebrate(cheer);
    const events = adventure.step({ ...command, skill: slot < 0 ? null : slot });
    play.present(events);
    if (adventure.world === world && !adventure.auto && !adventure.walk) this.#coach.afterStep(events);
    viewModel.forward = forward;
    if (viewModel.panel.peek() === null) viewModel.announcer.afterStep();
    viewModel.read();
    handlePress(viewModel, presses);
  }

  draw(stage: Stage): void {
    this.labels.draw(stage, this.world);
  }

  end(): void {
    this.labels.remove();
  }
}
