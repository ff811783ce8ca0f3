import { isRegion } from "../../game/adventure/region-view.ts";
import type { WorldEvent } from "../../world/events.ts";
import { byDistance, heroOf, isEngaged } from "../../world/fighters/fighters.ts";
import { levelOf } from "../../world/level/level.ts";
import { onFloor } from "../../world/level/surface.ts";
import { gateOf } from "../../world/rulesets/gate.ts";
import { distance } from "../../world/vectors.ts";
import type { Fighter, WorldView } from "../../world/state.ts";
import { toSteps } from "../../world/time.ts";
import { inLanguage, t } from "../i18n.ts";
import { bossInPlay } from "./boss-in-play.ts";
import { EdgeArrows } from "./edge-arrows.ts";
import { HealthBars, worthBars } from "./health-bars.ts";
import { addLabel, moveTo, show, type Projector, type LabelAnchor } from "./projector.ts";

const ABOVE_HEAD_M = 0.3;
const GATE_LABEL_HEIGHT_M = 1.6;
const NAMED_WITHIN_M = 4.2;
const CAMP_MARKED_WITHIN_M = 14;
const ALERT_STEPS = toSteps(1.1);

/** A structure wears its bar over the part that was struck, at about a fighter's height. */
const STRUCTURE = { heightM: 2.4, barredSteps: toSteps(6) };

/** How much of a body its bar stands over. */
export function markedHeightOf({ body, structure }: Fighter): number {
  return structure === null ? body.height_m : Math.min(body.height_m, STRUCTURE.heightM);
}

function isUnderAttack({ structure, hp, lastHurtTick }: Fighter, tick: number): boolean {
  return structure !== null && hp > 0 && lastHurtTick !== null && tick - lastHurtTick < STRUCTURE.barredSteps;
}

function write(label: HTMLElement, text: string, { x, y }: LabelAnchor): void {
  if (label.textContent !== text) label.textContent = text;
  moveTo(label, x, y);
}

/** Health bars, the nearest enemy's name, the lit gate's sign, and edge arrows for whichever is off the screen. */
export class Markers {
  readonly #bars: HealthBars;
  readonly #arrows: EdgeArrows;
  readonly #name: HTMLElement;
  readonly #gate: HTMLElement;
  #noticedTicks = new WeakMap<Fighter, number>();
  #barred: readonly Fighter[] = [];
  readonly #middle: LabelAnchor = { x: 0, y: 0, behind: false };
  readonly #head: LabelAnchor = { x: 0, y: 0, behind: false };

  constructor(layer: HTMLElement) {
    this.#bars = new HealthBars(layer);
    this.#arrows = new EdgeArrows(layer);
    this.#name = addLabel(layer, "tag enemy");
    this.#gate = addLabel(layer, "tag gate");
  }

  clear(): void {
    this.#noticedTicks = new WeakMap();
  }

  afterStep(events: readonly WorldEvent[], tick: number): void {
    for (const event of events)
      if (event.type === "noticed" && event.fighter.side === "enemy") this.#noticedTicks.set(event.fighter, tick);
  }

  /** `mayName` is false while numbers rise through the place of a name. */
  draw(projector: Projector, world: WorldView, controlSize: number, mayName: boolean): void {
    const { state } = world;
    const hero = heroOf(world);
    const boss = bossInPlay(world);
    const roaming = isRegion(world);
    const seen: Fighter[] = [];
    const struck: Fighter[] = [];
    const unseen: Fighter[] = [];
    let named: Fighter | undefined;
    for (const fighter of state.fighters) {
      if (isUnderAttack(fighter, state.tick) && this.#arrows.isOnScreen(this.#middleOf(projector, fighter)))
        struck.push(fighter);
      if (fighter === hero || !isEngaged(fighter)) continue;
      const enemy = fighter.side === "enemy";
      // A region's camps are on the minimap, and are marked here only once they matter.
      const aloof = roaming && enemy && fighter.aiState !== "chase";
      if (aloof && distance(hero, fighter) > CAMP_MARKED_WITHIN_M) continue;
      if (!this.#arrows.isOnScreen(this.#middleOf(projector, fighter))) {
        if (aloof) continue;
        if (enemy && !fighter.boss) unseen.push(fighter);
        else if (enemy) this.#arrows.pointTo(this.#middle, "boss-arrow", controlSize);
        // The boss has his bar at the top of the screen.
      } else if (fighter !== boss) {
        // Another player wears his name always, and in a region a bar only while he is hurt.
        const isPlayer = fighter.role === "player";
        if (!isPlayer || !roaming || fighter.hp < fighter.card.stats.hp_max) seen.push(fighter);
        if (isPlayer) continue;
        const nearest = distance(hero, fighter) <= (named ? distance(hero, named) : NAMED_WITHIN_M);
        if (mayName && enemy && nearest && !this.#isAlerted(fighter, state.tick)) named = fighter;
      }
    }
    this.#barred = worthBars(seen, hero, this.#barred);
    for (const fighter of [...struck, ...this.#barred])
      this.#placeBar(projector, fighter, this.#isAlerted(fighter, state.tick));
    show(this.#name, named !== undefined);
    if (named) write(this.#name, inLanguage(named.card.name), this.#headOf(projector, named));
    this.#markGate(projector, world, controlSize);
    for (const enemy of byDistance(unseen, hero))
      this.#arrows.pointTo(this.#middleOf(projector, enemy), "enemy", controlSize);
    this.#bars.endFrame();
    this.#arrows.endFrame();
  }

  #isAlerted(fighter: Fighter, tick: number): boolean {
    return tick - (this.#noticedTicks.get(fighter) ?? -Infinity) < ALERT_STEPS;
  }

  #middleOf(projector: Projector, fighter: Fighter): LabelAnchor {
    projector.projectFighter(fighter.id, markedHeightOf(fighter) / 3, this.#middle);
    return this.#middle;
  }

  #headOf(projector: Projector, fighter: Fighter): LabelAnchor {
    projector.projectFighter(fighter.id, markedHeightOf(fighter) + ABOVE_HEAD_M, this.#head);
    return this.#head;
  }

  #placeBar(projector: Projector, fighter: Fighter, alerted: boolean): void {
    const head = this.#headOf(projector, fighter);
    const pxPerM = (this.#middleOf(projector, fighter).y - head.y) / ((markedHeightOf(fighter) * 2) / 3 + ABOVE_HEAD_M);
    if (!head.behind) this.#bars.place(fighter, head, pxPerM, alerted);
  }

  #markGate(projector: Projector, world: WorldView, controlSize: number): void {
    const { setup, state } = world;
    const lit = state.gateLit && state.gate === "far";
    const { x, y, z } = onFloor(levelOf(world), gateOf(setup.level));
    projector.project(x, y + GATE_LABEL_HEIGHT_M, z, this.#head);
    const seen = this.#arrows.isOnScreen(this.#head);
    show(this.#gate, lit && seen);
    if (lit && seen) write(this.#gate, t("hud.gate"), this.#head);
    else if (lit) this.#arrows.pointTo(this.#head, "gate", controlSize);
  }
}
