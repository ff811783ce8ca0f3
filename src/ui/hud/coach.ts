import type { WorldEvent } from "../../world/events.ts";
import { heroOf, opponentsOf } from "../../world/fighters.ts";
import { distance } from "../../world/ground.ts";
import type { WorldView } from "../../world/state.ts";
import { toSteps } from "../../world/time.ts";
import { inLanguage, t } from "../i18n.ts";
import { MOVES } from "../input/bindings.ts";
import type { Controls } from "../input/controls.ts";

type Line = () => string;

interface Tip {
  /** Each is said once an attempt. */
  readonly id: string;
  readonly line: Line;
  readonly seconds: number;
  /** It is about this very moment: once cut off, it is not taken up again. */
  readonly fleeting?: true;
}

const DRILLS = ["move", "strike", "jump", "look"] as const;

function tipFor({ setup }: WorldView, event: WorldEvent): Tip | undefined {
  const { lesson } = setup.bundle;
  if (event.type === "lesson" && lesson) return { id: "lesson", line: () => inLanguage(lesson), seconds: 5.5 };
  if (event.type === "core_opened") return { id: "core", line: () => t("coach.core"), seconds: 2.2, fleeting: true };
  if (event.type === "hit" && event.capped) return { id: "capped", line: () => t("coach.capped"), seconds: 5 };
  if (event.type === "phase") {
    const banner = event.fighter.card.phases[event.fighter.phase]?.banner;
    return banner && { id: `phase ${event.fighter.phase}`, line: () => inLanguage(banner), seconds: 3 };
  }
  if (event.type !== "mark") return undefined;
  const { hint, id } = event.attack.move;
  return hint && { id: `move ${id}`, line: () => inLanguage(hint), seconds: 2.2, fleeting: true };
}

/** Teaches one short line at a time, during one attempt. */
export class Coach {
  readonly #world: WorldView;
  readonly #said = new Set<string>();
  /** The last is being said. One that was cut off is taken up again for the time that it had left. */
  readonly #waiting: { line: Line; steps: number; fleeting?: boolean }[] = [];
  readonly #drills: Map<(typeof DRILLS)[number], Line>;
  readonly #gateLine: Line = () => t("coach.gate");

  constructor(world: WorldView, controls: Controls) {
    this.#world = world;
    const { mode, bundle } = world.setup;
    const drills = mode.ends ? [] : DRILLS;
    this.#drills = new Map(
      drills.map((drill) => [
        drill,
        () =>
          t(`coach.${drill}.${controls.device.value}`, {
            key: controls.hint(drill === "jump" || drill === "strike" ? [drill] : MOVES),
          }),
      ]),
    );
    if (mode.ends && !bundle.lesson)
      this.#waiting.push({ line: () => inLanguage(bundle.summary), steps: toSteps(2.4), fleeting: true });
  }

  get line(): Line | null {
    const { status, gateLit, gate } = this.#world.state;
    if (status !== "running" || gate !== "far") return null;
    return this.#waiting.at(-1)?.line ?? (gateLit ? this.#gateLine : (this.#drills.values().next().value ?? null));
  }

  noteLook(): void {
    this.#drills.delete("look");
  }

  afterStep(events: readonly WorldEvent[]): void {
    const current = this.#waiting.at(-1);
    if (current && --current.steps <= 0) this.#waiting.pop();
    for (const event of events) {
      if (event.type === "jump") this.#drills.delete("jump");
      if (event.type === "death") this.#drills.delete("strike");
      const tip = tipFor(this.#world, event);
      if (!tip || this.#said.has(tip.id)) continue;
      this.#said.add(tip.id);
      if (this.#waiting.at(-1)?.fleeting) this.#waiting.pop();
      this.#waiting.push({ line: tip.line, steps: toSteps(tip.seconds), fleeting: tip.fleeting ?? false });
    }
    if (this.#drills.has("move") && this.#enemyInReach()) this.#drills.delete("move");
  }

  #enemyInReach(): boolean {
    const hero = heroOf(this.#world.state);
    return opponentsOf(this.#world.state, hero.side).some((enemy) => distance(hero, enemy) <= hero.card.stats.range_m);
  }
}
