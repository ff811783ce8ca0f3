import { isRegion } from "../../game/adventure/region-view.ts";
import type { WorldEvent } from "../../world/events.ts";
import { heroOf, opponentsOf } from "../../world/fighters/fighters.ts";
import { distance } from "../../world/vectors.ts";
import type { WorldView } from "../../world/state.ts";
import { toSteps } from "../../world/time.ts";
import { inLanguage, t } from "../i18n.ts";
import type { Controls } from "../input/controls.ts";
import { CalledLines } from "./called-lines.ts";
import { howTo, tipsFor, type TextLine, type Tip } from "./tips.ts";

/** What this player has been told in earlier attempts. */
export interface TipMemory {
  timesShown(id: string): number;
  noteShown(id: string): void;
}

const DRILLS = ["move", "strike", "jump", "look"] as const;
/** A tip is said once an attempt, and in no more attempts than this. */
const OFTEN = 3;
const SILENCE_STEPS = toSteps(1.5);
const AUTO_TIP: Tip = { id: "auto", line: () => t("coach.auto"), seconds: 5, urgency: "now" };
const AUTO_RUN_TIP: Tip = { ...AUTO_TIP, line: () => t("coach.autoRun") };
const GATE_LINE: TextLine = () => t("coach.gate");

/** Teaches one short line at a time, during one attempt. */
export class Coach {
  readonly #world: WorldView;
  readonly #controls: Controls;
  readonly #memory: TipMemory;
  /** Said in this attempt, or shown by the player to be known. */
  readonly #done = new Set<string>();
  /** The last is being said. One that was cut off is taken up again for the time that it had left. */
  #waiting: { tip: Tip; steps: number }[] = [];
  readonly #drills: Map<(typeof DRILLS)[number], TextLine>;
  readonly #called = new CalledLines();
  #silentSteps = SILENCE_STEPS;

  constructor(world: WorldView, controls: Controls, memory: TipMemory) {
    this.#world = world;
    this.#controls = controls;
    this.#memory = memory;
    this.#drills = new Map(world.setup.mode.ends ? [] : DRILLS.map((drill) => [drill, howTo(drill, controls)]));
  }

  /** A trigger's line. It comes before any tip, and is shown in auto mode too. */
  get calledLine(): TextLine | null {
    return this.#called.line;
  }

  get line(): TextLine | null {
    if (this.calledLine) return this.calledLine;
    const { status, gateLit, gate } = this.#world.state;
    if (status !== "running" || gate !== "far") return null;
    return this.#waiting.at(-1)?.tip.line ?? (gateLit ? GATE_LINE : (this.#drills.values().next().value ?? null));
  }

  noteLook(): void {
    this.#drills.delete("look");
  }

  /** In place of `afterStep`, while the hero is steered for the player and no tip is wanted. */
  noteCalledLines(events: readonly WorldEvent[]): void {
    this.#called.afterStep(this.#world, events);
  }

  afterStep(events: readonly WorldEvent[]): void {
    this.noteCalledLines(events);
    this.#waiting = this.#waiting.filter(({ tip }) => !tip.isWrong?.());
    const current = this.#waiting.at(-1);
    this.#silentSteps = current ? 0 : this.#silentSteps + 1;
    if (current && !this.calledLine && --current.steps <= 0) this.#waiting.pop();
    // The bot needs no teaching. What it costs is said in every attempt, however often it has been shown.
    if (this.#controls.auto.peek()) {
      if (!this.#done.has(AUTO_TIP.id)) this.#say(this.#world.setup.encounter.endless ? AUTO_RUN_TIP : AUTO_TIP);
      return;
    }
    if (this.#world.state.tick === 1 && !isRegion(this.#world)) this.#introduce();
    for (const event of events) {
      this.#noteKnown(event);
      tipsFor(this.#world, event, this.#controls).some((tip) => this.#offer(tip));
    }
    if (this.#drills.has("move") && this.#enemyInReach()) this.#drills.delete("move");
  }

  #introduce(): void {
    const { mode, encounter, bundle } = this.#world.setup;
    const summary = encounter.summary ?? (bundle.lesson ? undefined : bundle.summary);
    if (mode.ends && summary)
      this.#offer({ id: `encounter ${encounter.id}`, line: () => inLanguage(summary), seconds: 3.5, urgency: "now" });
  }

  #noteKnown(event: WorldEvent): void {
    const { heroCard, skills } = this.#world.setup;
    if (event.type === "jump") this.#drills.delete("jump");
    if (event.type === "death") this.#drills.delete("strike");
    if (event.type !== "move" || event.fighter.role !== "hero") return;
    const { id } = event.action.move;
    if (id === heroCard.kit?.dodge) this.#done.add("dodge");
    if (skills.some((skill) => skill.id === id)) this.#done.add("skill");
  }

  /** Says the tip unless that would nag, and tells whether it did. */
  #offer(tip: Tip): boolean {
    if (this.#done.has(tip.id) || this.#memory.timesShown(tip.id) >= OFTEN || tip.isWrong?.()) return false;
    if (tip.urgency === "idle" && this.#silentSteps < SILENCE_STEPS) return false;
    this.#memory.noteShown(tip.id);
    this.#say(tip);
    return true;
  }

  #say(tip: Tip): void {
    this.#done.add(tip.id);
    this.#silentSteps = 0;
    if (this.#waiting.at(-1)?.tip.urgency === "now") this.#waiting.pop();
    this.#waiting.push({ tip, steps: toSteps(tip.seconds) });
  }

  #enemyInReach(): boolean {
    const hero = heroOf(this.#world);
    return opponentsOf(this.#world.state, hero.side).some((enemy) => distance(hero, enemy) <= hero.card.stats.range_m);
  }
}
