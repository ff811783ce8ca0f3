import { addLabel, moveTo, show, type LabelAnchor } from "./projector.ts";

const MOST = 4;
const EDGE_PX = 26;
/** They keep out from under the HUD's top rows, its bottom line and the thumbs. */
const TOP_PX = { wide: 100, tall: 150 };
const BOTTOM_PX = 62;
const THUMB_PX = { across: 265, up: 225 };
/** One arrow stands for all that lie about the same way. */
const APART_PX = 64;

/** A few arrows at the edges of the screen, for what is out of sight. In a frame, the first to ask are served. */
export class EdgeArrows {
  readonly #arrows: HTMLElement[];
  readonly #placed: { x: number; y: number }[] = [];
  #width = innerWidth;
  #height = innerHeight;

  constructor(layer: HTMLElement) {
    this.#arrows = Array.from({ length: MOST }, () => addLabel(layer, ""));
    // Asking for the size in a frame would make the browser lay the page out first.
    addEventListener("resize", () => {
      this.#width = innerWidth;
      this.#height = innerHeight;
    });
  }

  isOnScreen({ x, y, behind }: LabelAnchor): boolean {
    return !behind && x > 0 && x < this.#width && y > 0 && y < this.#height;
  }

  pointTo(spot: LabelAnchor, kind: "enemy" | "boss-arrow" | "gate", controlSize: number): void {
    const arrow = this.#arrows[this.#placed.length];
    if (!arrow) return;
    const halfWidth = this.#width / 2;
    const halfHeight = this.#height / 2;
    const dx = spot.x - halfWidth;
    const dy = spot.behind ? halfHeight : spot.y - halfHeight;
    const marginPx = dy < 0 ? TOP_PX[halfWidth > halfHeight ? "wide" : "tall"] : BOTTOM_PX;
    const reach = Math.min((halfWidth - EDGE_PX) / Math.abs(dx), (halfHeight - marginPx) / Math.abs(dy));
    const x = halfWidth + dx * reach;
    const byThumb = halfWidth - Math.abs(dx * reach) < THUMB_PX.across * controlSize;
    const y = Math.min(halfHeight + dy * reach, byThumb ? this.#height - THUMB_PX.up * controlSize : Infinity);
    if (this.#placed.some((other) => Math.hypot(other.x - x, other.y - y) < APART_PX)) return;
    this.#placed.push({ x, y });
    if (arrow.className !== `edge-arrow ${kind}`) arrow.className = `edge-arrow ${kind}`;
    moveTo(arrow, x, y, `rotate(${Math.atan2(dy, dx).toFixed(2)}rad)`);
  }

  endFrame(): void {
    this.#arrows.forEach((arrow, index) => show(arrow, index < this.#placed.length));
    this.#placed.length = 0;
  }
}
