import type { Fighter } from "../../world/state.ts";
import { addLabel, moveTo, show, type Spot } from "./projector.ts";

/** A fighter that is this tall on the screen gets a bar of full size. */
const FULL_SIZE_PX_PER_M = 30;
const SMALLEST = 0.5;
/** Among more bars than this, all are smaller, so that the fighters still show between them. */
const CROWD = 30;
const CROWDED_SIZE = 0.65;

interface Bar {
  readonly element: HTMLElement;
  readonly fill: HTMLElement;
  share: number;
}

/** A pool of bars over heads. A frame fills it from the start, and each costs one transform unless its health changed. */
export class HealthBars {
  readonly #layer: HTMLElement;
  readonly #bars: Bar[] = [];
  #used = 0;
  #crowded = false;

  constructor(layer: HTMLElement) {
    this.#layer = layer;
  }

  place({ side, hp, barrier, card }: Fighter, { x, y }: Spot, pxPerM: number, alerted: boolean): void {
    const bar = (this.#bars[this.#used++] ??= this.#create());
    const kind = `health-bar ${side === "player" ? "ally" : "enemy"}${barrier > 0 ? " warded" : ""}${alerted ? " alerted" : ""}`;
    const share = Math.ceil((hp / card.stats.hp_max) * 50) / 50;
    if (bar.element.className !== kind) bar.element.className = kind;
    if (bar.share !== share) bar.fill.style.transform = `scaleX(${(bar.share = share)})`;
    const size = Math.min(1, pxPerM / FULL_SIZE_PX_PER_M) * (this.#crowded ? CROWDED_SIZE : 1);
    show(bar.element, true);
    moveTo(bar.element, x, y, `scale(${Math.max(SMALLEST, size).toFixed(2)})`);
  }

  /** Hides the bars that this frame did not place. */
  endFrame(): void {
    for (const { element } of this.#bars.slice(this.#used)) show(element, false);
    // Once crowded it stays so down to half, or the bars would flicker as fighters cross the edge.
    this.#crowded = this.#used > (this.#crowded ? CROWD / 2 : CROWD);
    this.#used = 0;
  }

  #create(): Bar {
    const element = addLabel(this.#layer, "");
    return { element, fill: element.appendChild(document.createElement("i")), share: NaN };
  }
}
