import { clamp } from "../../combat/exact-math.ts";
import type { WorldEvent } from "../../world/events.ts";
import type { Fighter } from "../../world/state.ts";
import { toSteps } from "../../world/time.ts";
import { t } from "../i18n.ts";
import { liftClearOf, type Box } from "./boxes.ts";
import { word, type Wording } from "./number-wording.ts";
import { markedHeightOf } from "./markers.ts";
import { addLabel, moveTo, show, type Projector, type LabelAnchor } from "./projector.ts";

const POOL = 36;
/** What does not concern the hero may fill only this many, so that his own numbers always have room. */
const FOR_OTHERS = 20;
const CROWD = 2;
const LIFE_STEPS = toSteps(0.95);
/** Plain numbers of one kind on one fighter add up for this long after the first. */
const SUM_STEPS = toSteps(0.35);
const RISE_PX = 46;
/** Numbers in a row over one fighter fan out, so that a burst stays readable. */
const FAN_PX = [-34, 52, -84, 18, 84];
/** Over a fighter who is drawn larger than this, the rise and the fan grow with him. */
const SPREAD = { pxPerM: 45, most: 2.2 };
/** An older number makes way for newer ones, but no further than this. */
const MOST_LIFT_REM = 4.7;
/** About the heights of the type in labels.css, and a digit's width as a share of its height. */
const FIGURE_REM = { small: 1.27, plain: 1.73, large: 2.33, note: 1 };
const DIGIT_SHARE = 0.58;
/** A giant's numbers appear where the sword lands, not over his head. */
const HIGHEST_M = 2.8;

interface Floater {
  readonly element: HTMLElement;
  overId: number;
  /** Its place in the fan. */
  turn: number;
  at: { x: number; y: number; z: number };
  fanPx: number;
  /** How far newer numbers have pushed it up. */
  liftPx: number;
  /** Where it was last drawn, and roughly how large. Measuring would cost a layout. */
  readonly box: Box;
  bornTick: number;
  /** When it last grew. It lives from then. */
  fedTick: number;
  wording: Wording | undefined;
  total: number;
  /** What was last written to the page, which is slow to ask. */
  shown: boolean;
  opacity: number;
}

function takes({ wording: held, bornTick, fedTick }: Floater, next: Wording, tick: number): boolean {
  if (!held || held.alone || next.alone || held.over.id !== next.over.id) return false;
  if (held.kind !== next.kind || held.aside !== next.aside || held.caption !== next.caption) return false;
  return next.kind === "heal" ? tick - fedTick < LIFE_STEPS : tick - bornTick <= SUM_STEPS;
}

function placeOver({ x, y, z, body }: Fighter): Floater["at"] {
  return { x, y: y + Math.min(HIGHEST_M, body.height_m * 0.45), z };
}

/** Damage, healing and coins, rising from where they happened. They age by the world's steps, so they pause with it. */
export class FloatingNumbers {
  readonly #floaters: Floater[];
  readonly #asides: Floater[];
  /** The hero's own. The oldest is the next to be used. */
  readonly #newestFirst: Floater[];
  readonly #spot: LabelAnchor = { x: 0, y: 0, behind: false };
  readonly #above: LabelAnchor = { x: 0, y: 0, behind: false };
  /** It follows the screen and the text size. Asking costs a restyle, so it is read only before a burst. */
  #remPx = 0;

  constructor(layer: HTMLElement) {
    this.#floaters = Array.from({ length: POOL }, () => ({
      element: addLabel(layer, "number"),
      overId: -1,
      turn: 0,
      at: { x: 0, y: 0, z: 0 },
      fanPx: 0,
      liftPx: 0,
      box: { x: 0, y: 0, width: 0, height: 0 },
      bornTick: -Infinity,
      fedTick: -Infinity,
      wording: undefined,
      total: 0,
      shown: false,
      opacity: NaN,
    }));
    this.#asides = this.#floaters.slice(0, FOR_OTHERS);
    this.#newestFirst = this.#floaters.slice(FOR_OTHERS);
  }

  clear(): void {
    for (const floater of this.#floaters) floater.bornTick = floater.fedTick = -Infinity;
  }

  afterStep(events: readonly WorldEvent[], tick: number): void {
    const wordings = events.flatMap((event) => word(event) ?? []);
    if (wordings.some(({ aside }) => !aside) && !this.showing(tick))
      this.#remPx = parseFloat(getComputedStyle(document.documentElement).fontSize);
    // A blow that mows down a crowd gets plain figures, each over its own victim.
    const crowded = wordings.filter(({ aside }) => !aside).length > CROWD;
    for (const wording of wordings) {
      const sum = this.#floaters.find((floater) => takes(floater, wording, tick));
      if (sum) {
        sum.total += wording.amount;
        sum.fedTick = tick;
        sum.element.firstChild?.replaceWith(wording.write(sum.total));
      } else this.#add(wording, tick, crowded && wording.over.role !== "hero");
    }
    // Healing may grow for a long while, so it goes where its fighter goes.
    for (const floater of this.#floaters)
      if (floater.wording?.kind === "heal" && tick - floater.fedTick < LIFE_STEPS)
        floater.at = placeOver(floater.wording.over);
  }

  /** Whether one that concerns the hero is in the air. */
  showing(tick: number): boolean {
    return this.#newestFirst.some(({ fedTick }) => tick - fedTick < LIFE_STEPS);
  }

  draw(projector: Projector, tick: number): void {
    const taken: Box[] = [];
    for (const floater of this.#newestFirst) this.#place(floater, projector, tick, taken);
    for (const floater of this.#asides) this.#place(floater, projector, tick);
  }

  /** With `taken` it keeps clear of those boxes, and adds its own. */
  #place(floater: Floater, projector: Projector, tick: number, taken?: Box[]): void {
    const { element, at, box, fanPx, bornTick, fedTick } = floater;
    const age = (tick - fedTick) / LIFE_STEPS;
    const over = floater.wording?.over;
    // A structure's numbers start at its bar, because from lower down they would come to rest on it.
    const project = (aboveM: number, out: LabelAnchor): void =>
      over?.structure
        ? projector.projectFighter(over.id, markedHeightOf(over) + aboveM, out)
        : projector.project(at.x, at.y + aboveM, at.z, out);
    if (age < 1) project(0, this.#spot);
    const shown = age < 1 && !this.#spot.behind;
    if (shown !== floater.shown) show(element, (floater.shown = shown));
    if (!shown) return;
    const risen = Math.min(1, (tick - bornTick) / LIFE_STEPS);
    const eased = 1 - (1 - risen) ** 3;
    const pop = 1 + Math.max(0, 0.5 - risen * 4);
    project(1, this.#above);
    const spread = clamp((this.#spot.y - this.#above.y) / SPREAD.pxPerM, 1, SPREAD.most);
    box.x = this.#spot.x + fanPx * spread * (0.5 + eased / 2);
    box.y = this.#spot.y - RISE_PX * spread * eased - floater.liftPx;
    if (taken) {
      const liftPx = Math.min(MOST_LIFT_REM * this.#remPx - floater.liftPx, liftClearOf(box, taken));
      floater.liftPx += liftPx;
      box.y -= liftPx;
      taken.push(box);
    }
    moveTo(element, box.x, box.y, pop > 1 ? `scale(${pop.toFixed(2)})` : "");
    const opacity = Math.min(1, (1 - age) * 4);
    if (opacity !== floater.opacity) element.style.opacity = (floater.opacity = opacity).toFixed(2);
  }

  #add(wording: Wording, tick: number, crowded: boolean): void {
    const { over, kind, amount, write, caption, footnote, aside } = wording;
    const { id, body } = over;
    const floater = aside ? this.#asides.find(({ fedTick }) => tick - fedTick >= LIFE_STEPS) : this.#newestFirst.pop();
    if (!floater) return;
    if (!aside) this.#newestFirst.unshift(floater);
    const { element } = floater;
    const earlier = this.#floaters.filter(({ overId, fedTick }) => overId === id && tick - fedTick < LIFE_STEPS);
    floater.turn = (earlier.toSorted((a, b) => b.bornTick - a.bornTick)[0]?.turn ?? -1) + 1;
    floater.overId = id;
    floater.at = placeOver(over);
    floater.fanPx =
      aside || crowded ? 0 : (FAN_PX[floater.turn % FAN_PX.length] ?? 0) * Math.min(1, 0.55 + body.radius_m / 2);
    floater.bornTick = floater.fedTick = tick;
    floater.wording = wording;
    floater.total = amount;
    floater.liftPx = 0;
    const figureRem = crowded ? FIGURE_REM.small : /weak|critical/.test(kind) ? FIGURE_REM.large : FIGURE_REM.plain;
    const notes = Number(Boolean(footnote)) + Number(Boolean(caption) && !crowded);
    floater.box.width = Math.max(notes > 0 ? 3 : 1, write(amount).length) * figureRem * DIGIT_SHARE * this.#remPx;
    floater.box.height = (figureRem + notes * FIGURE_REM.note) * this.#remPx;
    element.className = `number ${kind}${aside ? " aside" : crowded ? " crowded" : ""}`;
    element.replaceChildren(document.createTextNode(write(amount)));
    if (footnote) element.appendChild(document.createElement("small")).textContent = footnote;
    if (caption && !crowded) element.appendChild(document.createElement("bdi")).textContent = t(caption);
  }
}
