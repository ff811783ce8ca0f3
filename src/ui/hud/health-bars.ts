import type { Point } from "../../data/schemas/fields.ts";
import { distance } from "../../world/vectors.ts";
import type { Fighter } from "../../world/state.ts";
import { addLabel, moveTo, show, type LabelAnchor } from "./projector.ts";

/** A fighter that is this tall on the screen gets a bar of full size. */
const FULL_SIZE_PX_PER_M = 30;
const SMALLEST = 0.5;
/** Each bar is a layer of the page, and 200 would cost several times the rest of the frame. */
const MOST = 24;
/** One who has a bar counts as this much nearer, or bars would flicker in a jostling throng. */
const KEEPS_M = 1.5;
/** In a throng all are smaller, so that the fighters still show between them. */
const CROWDED_SIZE = 0.65;

/** Moves smaller than this, in pixels and in shares of the size, are not worth a restyle. */
const LEAST = { px: 0.4, size: 0.02 };

/** With what was last written to it: even reading that back from the page costs too much in a throng. */
interface Bar {
  readonly element: HTMLElement;
  readonly fill: HTMLElement;
  kind: number;
  share: number;
  x: number;
  y: number;
  size: number;
}

/** The nearest of these, in their order. */
export function worthBars<T extends Point>(seen: readonly T[], hero: Point, had: readonly T[]): readonly T[] {
  if (seen.length <= MOST) return seen;
  const kept = new Set(had);
  const awayM = seen.map((each) => distance(hero, each) - (kept.has(each) ? KEEPS_M : 0));
  const limitM = new Float64Array(awayM).sort()[MOST - 1] ?? Infinity;
  return seen.filter((_, index) => (awayM[index] ?? 0) <= limitM).slice(0, MOST);
}

/** A pool of bars over heads. A frame fills it from the start, and writes only what has changed. */
export class HealthBars {
  readonly #layer: HTMLElement;
  readonly #bars: Bar[] = [];
  #used = 0;
  #shown = 0;
  #crowded = false;

  constructor(layer: HTMLElement) {
    this.#layer = layer;
  }

  place({ side, hp, barrier, card }: Fighter, { x, y }: LabelAnchor, pxPerM: number, alerted: boolean): void {
    const bar = (this.#bars[this.#used++] ??= this.#create());
    const ally = side === "player";
    const kind = Number(ally) + 2 * Number(barrier > 0) + 4 * Number(alerted);
    if (bar.kind !== kind) {
      bar.kind = kind;
      bar.element.className = `health-bar ${ally ? "ally" : "enemy"}${barrier > 0 ? " warded" : ""}${alerted ? " alerted" : ""}`;
    }
    const share = Math.ceil((hp / card.stats.hp_max) * 50) / 50;
    if (bar.share !== share) bar.fill.style.transform = `scaleX(${(bar.share = share)})`;
    const size = Math.max(SMALLEST, Math.min(1, pxPerM / FULL_SIZE_PX_PER_M) * (this.#crowded ? CROWDED_SIZE : 1));
    if (Math.abs(x - bar.x) + Math.abs(y - bar.y) < LEAST.px && Math.abs(size - bar.size) < LEAST.size) return;
    bar.x = x;
    bar.y = y;
    bar.size = size;
    moveTo(bar.element, x, y, `scale(${size.toFixed(2)})`);
  }

  /** Shows the bars that this frame placed, and no others. */
  endFrame(): void {
    const changed = this.#bars.slice(Math.min(this.#used, this.#shown), Math.max(this.#used, this.#shown));
    for (const { element } of changed) show(element, this.#used > this.#shown);
    this.#shown = this.#used;
    // Once crowded it stays so down to half, or the bars would flicker as fighters cross the edge.
    this.#crowded = this.#used >= (this.#crowded ? MOST / 2 : MOST);
    this.#used = 0;
  }

  #create(): Bar {
    const element = addLabel(this.#layer, "");
    const fill = element.appendChild(document.createElement("i"));
    return { element, fill, kind: NaN, share: NaN, x: NaN, y: NaN, size: NaN };
  }
}
