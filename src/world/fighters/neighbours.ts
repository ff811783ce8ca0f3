import type { Point } from "../../data/schemas/fields.ts";
import type { Fighter, WorldState } from "../state.ts";

const CELL_M = 2;
/** The grid wraps round after this many cells, so it has one size in every level. A power of two. */
const CELLS_ACROSS = 64;
/** Among so few, asking each one is quicker than the grid. */
const FEW = 16;

function cellOf(metres: number): number {
  return Math.floor(metres / CELL_M);
}

function bucketOf(column: number, row: number): number {
  return (row & (CELLS_ACROSS - 1)) * CELLS_ACROSS + (column & (CELLS_ACROSS - 1));
}

/** A spatial index of a world's fighters: a uniform grid, filled again when it is first asked after they have moved. */
export class Neighbours {
  readonly #state: Readonly<WorldState>;
  /** For each bucket the index of its first fighter, and for each fighter that of the next in its bucket, or −1. */
  #first: Int16Array | undefined;
  readonly #next: number[] = [];
  #indexed: readonly Fighter[] | undefined;
  #widestM = 0;

  constructor(state: Readonly<WorldState>) {
    this.#state = state;
  }

  /** Call it when fighters have moved. Their coming and going is noticed without it. */
  invalidate(): void {
    this.#indexed = undefined;
  }

  /** Every fighter whose body is within `reachM` of a place, and perhaps more. The order follows from the state alone. */
  near({ x, z }: Point, reachM: number): readonly Fighter[] {
    const { fighters } = this.#state;
    if (fighters.length <= FEW) return fighters;
    const first = this.#fill(fighters);
    const spanM = reachM + this.#widestM;
    const [west, east, north, south] = [cellOf(x - spanM), cellOf(x + spanM), cellOf(z - spanM), cellOf(z + spanM)];
    if (east - west >= CELLS_ACROSS / 4) return fighters;
    const found: Fighter[] = [];
    for (let row = north; row <= south; row++) {
      for (let column = west; column <= east; column++) {
        for (let index = first[bucketOf(column, row)] ?? -1; index >= 0; index = this.#next[index] ?? -1) {
          const fighter = fighters[index];
          if (fighter) found.push(fighter);
        }
      }
    }
    return found;
  }

  #fill(fighters: readonly Fighter[]): Int16Array {
    const first = (this.#first ??= new Int16Array(CELLS_ACROSS * CELLS_ACROSS));
    if (this.#indexed === fighters && this.#next.length === fighters.length) return first;
    first.fill(-1);
    this.#next.length = 0;
    this.#widestM = 0;
    for (const { x, z, body } of fighters) {
      const bucket = bucketOf(cellOf(x), cellOf(z));
      first[bucket] = this.#next.push(first[bucket] ?? -1) - 1;
      this.#widestM = Math.max(this.#widestM, body.radius_m);
    }
    this.#indexed = fighters;
    return first;
  }
}
