import { clamp, hypot } from "../../combat/exact-math.ts";
import type { Point } from "../../data/schemas/fields.ts";
import type { Landform, Terrain } from "../../data/schemas/level.ts";

/** The steepest rise for each metre that can be walked: 45°. */
export const MAX_SLOPE = 1;
/** Water deeper than this cannot be waded. */
const WADING_M = 0.4;
/** The natural swells are about this far across. */
const SWELL_M = 14;
/** The heightfield has no more cells than this along a side, and none smaller than a metre. */
const MOST_CELLS = 128;
/** A line whose crossings are this close passes through a corner, and only touches the triangles between them. */
const TOUCHING_SHARE = 1e-6;
const NO_POINTS: readonly Point[] = [];

/** The share of the way from one number to a nearby one at which a whole number is passed, or −1 if none is. */
function crossingOf(from: number, to: number): number {
  const whole = Math.floor(Math.max(from, to));
  return whole > Math.min(from, to) ? (whole - from) / (to - from) : -1;
}

function pointAlong(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, z: from.z + (to.z - from.z) * share };
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

/** A fixed number from −1 to 1 for each pair of whole numbers. */
function scramble(column: number, row: number): number {
  const mixed = Math.imul(column, 0x27d4eb2d) ^ Math.imul(row, 0x165667b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) / 0x80000000;
}

function swellAt(x: number, z: number): number {
  const [column, row] = [Math.floor(x / SWELL_M), Math.floor(z / SWELL_M)];
  const [east, south] = [ease(x / SWELL_M - column), ease(z / SWELL_M - row)];
  const along = (line: number): number => scramble(column, line) * (1 - east) + scramble(column + 1, line) * east;
  return along(row) * (1 - south) + along(row + 1) * south;
}

/** The height of the ground at a place once the landform is laid over it. */
function layLandform({ through, radius_m, edge_m, filled }: Landform, x: number, z: number, before: number): number {
  let nearestM = Infinity;
  let height = 0;
  let inside = false;
  for (const [index, from] of through.entries()) {
    const to = through[index + 1] ?? (filled ? through[0] : from) ?? from;
    const dx = to.x - from.x;
    const dz = to.z - from.z;
    const share = clamp(((x - from.x) * dx + (z - from.z) * dz) / (dx * dx + dz * dz || 1), 0, 1);
    const awayM = hypot(from.x + dx * share - x, from.z + dz * share - z);
    if (awayM < nearestM) {
      nearestM = awayM;
      height = from.y + (to.y - from.y) * share;
    }
    if (filled && from.z > z !== to.z > z && x < from.x + (dx * (z - from.z)) / dz) inside = !inside;
  }
  const weight = inside ? 1 : 1 - ease(clamp((nearestM - radius_m) / edge_m, 0, 1));
  return before + (height - before) * weight;
}

/**
 * The ground of a level, as a square grid of heights. Each cell is two triangles, split from its north-east corner to
 * its south-west one. The picture draws the same triangles, so feet stand exactly on what is seen.
 */
export class Heightfield {
  readonly halfM: number;
  /** Along one side. */
  readonly cells: number;
  readonly cellM: number;
  /** −Infinity where there is no water. */
  readonly waterM: number;
  /** Every height is 0. */
  readonly flat: boolean;
  readonly #heights: Float32Array;
  /** 1 for each cell that holds no cliff and no deep water. */
  readonly #clear: Uint8Array;

  constructor({ roughness_m, landforms, water_m = -Infinity }: Terrain, halfM: number) {
    this.halfM = halfM;
    this.cells = Math.min(MOST_CELLS, Math.ceil(2 * halfM));
    this.cellM = (2 * halfM) / this.cells;
    this.waterM = water_m;
    this.flat = roughness_m === 0 && landforms.length === 0;
    this.#heights = new Float32Array((this.cells + 1) * (this.cells + 1));
    if (!this.flat) this.#shape(roughness_m, landforms);
    this.#clear = new Uint8Array(this.cells * this.cells).map((_, index) =>
      Number(this.#isCellWalkable(index % this.cells, Math.floor(index / this.cells))),
    );
  }

  #isCellWalkable(column: number, row: number): boolean {
    const north = Math.min(this.corner(column, row), this.corner(column + 1, row));
    const lowest = Math.min(north, this.corner(column, row + 1), this.corner(column + 1, row + 1));
    const steepest = Math.max(this.#slopeOf(column, row, 0), this.#slopeOf(column, row, 1));
    return steepest <= MAX_SLOPE && lowest >= this.waterM - WADING_M;
  }

  #shape(roughness_m: number, landforms: Terrain["landforms"]): void {
    const { halfM } = this;
    const heights = new Float64Array(this.#heights.length);
    this.#paint(heights, [-halfM, halfM], [-halfM, halfM], 0, (x, z) => roughness_m * swellAt(x, z));
    for (const form of landforms) {
      const [xs, zs] = [form.through.map(({ x }) => x), form.through.map(({ z }) => z)];
      this.#paint(heights, xs, zs, form.radius_m + form.edge_m, (x, z, before) => layLandform(form, x, z, before));
    }
    this.#heights.set(heights);
  }

  /** The height of a corner of the grid, counted from the north-west. */
  corner(column: number, row: number): number {
    return this.#heights[row * (this.cells + 1) + column] ?? 0;
  }

  /** Beyond the edge, the height of the edge. */
  heightAt(x: number, z: number): number {
    if (this.flat) return 0;
    const u = this.#gridOf(x);
    const v = this.#gridOf(z);
    const column = Math.min(this.cells - 1, Math.floor(u));
    const row = Math.min(this.cells - 1, Math.floor(v));
    const east = u - column;
    const south = v - row;
    const northEast = this.corner(column + 1, row);
    const southWest = this.corner(column, row + 1);
    return east + south <= 1
      ? this.corner(column, row) * (1 - east - south) + northEast * east + southWest * south
      : this.corner(column + 1, row + 1) * (east + south - 1) + northEast * (1 - south) + southWest * (1 - east);
  }

  /** The rise for each metre, up the steepest way. */
  slopeAt(x: number, z: number): number {
    if (this.flat) return 0;
    const u = this.#gridOf(x);
    const v = this.#gridOf(z);
    const column = Math.min(this.cells - 1, Math.floor(u));
    const row = Math.min(this.cells - 1, Math.floor(v));
    return this.#slopeOf(column, row, u - column + v - row <= 1 ? 0 : 1);
  }

  /** Neither a cliff nor deep water. */
  isWalkable(x: number, z: number): boolean {
    if (this.#isClearAt(x, z)) return true;
    return this.slopeAt(x, z) <= MAX_SLOPE && this.heightAt(x, z) >= this.waterM - WADING_M;
  }

  /** Whether all of the cell at this place is walkable. */
  #isClearAt(x: number, z: number): boolean {
    return this.#clear[this.#cellOf(z) * this.cells + this.#cellOf(x)] === 1;
  }

  #cellOf(metres: number): number {
    return Math.min(this.cells - 1, Math.floor(this.#gridOf(metres)));
  }

  /** Whether all of a square round this place is walkable. */
  isWalkableAround(x: number, z: number, reachM: number): boolean {
    for (let row = this.#cellOf(z - reachM); row <= this.#cellOf(z + reachM); row++) {
      for (let column = this.#cellOf(x - reachM); column <= this.#cellOf(x + reachM); column++)
        if (this.#clear[row * this.cells + column] === 0) return false;
    }
    return true;
  }

  /**
   * The slivers of cliff and deep water that lie between two places less than half a cell apart, as a point in each.
   * Such a line can clip the tip of a triangle that holds neither of its ends, and is lowest where it crosses an edge.
   */
  sliversBetween(from: Point, to: Point): readonly Point[] {
    if (this.flat) return NO_POINTS;
    const u0 = this.#gridOf(from.x);
    const v0 = this.#gridOf(from.z);
    const u1 = this.#gridOf(to.x);
    const v1 = this.#gridOf(to.z);
    const column = crossingOf(u0, u1);
    const row = crossingOf(v0, v1);
    const diagonal = crossingOf(u0 + v0, u1 + v1);
    // Navigation asks this very often, and most lines end here: on dry land a sliver lies between two edges.
    const edges = Number(column >= 0) + Number(row >= 0) + Number(diagonal >= 0);
    const isByWater = edges > 0 && this.heightAt(to.x, to.z) < this.waterM + this.cellM;
    if (edges < 2 && !isByWater) return NO_POINTS;
    const shares = [column, row, diagonal].filter((share) => share >= 0);
    return this.#sliversAt(
      from,
      to,
      shares.sort((one, other) => one - other),
    );
  }

  /** `shares` are where the line crosses the edges of triangles, in order. */
  #sliversAt(from: Point, to: Point, shares: readonly number[]): Point[] {
    const slivers: Point[] = [];
    for (const [index, share] of shares.entries()) {
      const edge = pointAlong(from, to, share);
      if (this.heightAt(edge.x, edge.z) < this.waterM - WADING_M) slivers.push(edge);
      const next = shares[index + 1] ?? share;
      const middle = pointAlong(from, to, (share + next) / 2);
      if (next - share > TOUCHING_SHARE && !this.isWalkable(middle.x, middle.z)) slivers.push(middle);
    }
    return slivers;
  }

  #gridOf(metres: number): number {
    return clamp((metres + this.halfM) / this.cellM, 0, this.cells);
  }

  /** `half` is 0 for the cell's north-west triangle and 1 for its south-east one. */
  #slopeOf(column: number, row: number, half: 0 | 1): number {
    const square = this.corner(column + half, row + half);
    return hypot(this.corner(column + 1, row) - square, this.corner(column, row + 1) - square) / this.cellM;
  }

  /** Gives new heights to the corners within `reachM` of the box round these coordinates. */
  #paint(
    heights: Float64Array,
    xs: readonly number[],
    zs: readonly number[],
    reachM: number,
    heightOf: (x: number, z: number, before: number) => number,
  ): void {
    const first = (all: readonly number[]): number => Math.floor(this.#gridOf(Math.min(...all) - reachM));
    const last = (all: readonly number[]): number => Math.ceil(this.#gridOf(Math.max(...all) + reachM));
    const [west, east, north, south] = [first(xs), last(xs), first(zs), last(zs)];
    for (let row = north; row <= south; row++) {
      for (let column = west; column <= east; column++) {
        const index = row * (this.cells + 1) + column;
        heights[index] = heightOf(column * this.cellM - this.halfM, row * this.cellM - this.halfM, heights[index] ?? 0);
      }
    }
  }
}
