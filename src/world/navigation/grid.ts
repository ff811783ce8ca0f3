import { clamp, hypot } from "../../combat/exact-math.ts";
import type { Position3 } from "../../data/schemas/fields.ts";
import type { Ladder } from "../level/build.ts";
import { endsOf, fitsLadders } from "../level/ladders.ts";
import type { Level } from "../level/level.ts";
import { lineOfSight } from "../level/sight.ts";
import { floorAt, STEP_M } from "../level/surface.ts";
import type { Cylinder } from "../level/sweep.ts";
import { canWalkStraight, hasFooting, heightAfterWalk } from "./walking.ts";

/** How many floors above one another a column holds: the ground, a bridge and a gallery. */
const LAYERS = 3;
/** A level up to this half size has cells of half a metre. A larger one has cells of a metre. */
const FINE_UP_TO_M = 48;
/** The eight neighbours of a column. The first four are straight. */
const EAST = [1, -1, 0, 0, 1, 1, -1, -1];
const SOUTH = [0, 0, 1, -1, 1, -1, 1, -1];
export const DIRECTIONS = EAST.length;
/** Set in a node's links once they are worked out. Below it, two bits a direction hold the neighbour's layer plus 1. */
const KNOWN = 1 << (2 * DIRECTIONS);
/** A place joins the grid at a node no further than this, beyond the body's own radius, and no further up or down. */
const SNAP_M = 2;
/** A node is seen from a place at this height, which is over the low props that one may be standing on. */
const SNAP_SIGHT_M = 1.2;

/** A ladder, as a link between two nodes. */
export interface Climb {
  readonly ladder: Ladder;
  readonly up: boolean;
  readonly to: number;
}

/**
 * A layered grid over a level's floors, for bodies of one size. A node is `column × LAYERS + layer`. Nodes and links
 * are worked out when a search first comes by, so a large level costs little until it is walked.
 */
export class NavGrid {
  readonly level: Level;
  readonly body: Cylinder;
  readonly cellM: number;
  readonly nodeCount: number;
  readonly climbs = new Map<number, Climb[]>();
  readonly #across: number;
  readonly #middle: number;
  /** For each column, how many nodes it has plus 1, or 0 before it is looked at. */
  readonly #layerCounts: Uint8Array;
  readonly #heights: Float32Array;
  readonly #links: Uint32Array;

  constructor(level: Level, body: Cylinder) {
    this.level = level;
    this.body = body;
    this.cellM = level.halfM <= FINE_UP_TO_M ? 0.5 : 1;
    this.#middle = Math.ceil(level.halfM / this.cellM);
    this.#across = 2 * this.#middle + 1;
    this.#layerCounts = new Uint8Array(this.#across * this.#across);
    this.nodeCount = this.#layerCounts.length * LAYERS;
    this.#heights = new Float32Array(this.nodeCount);
    this.#links = new Uint32Array(this.nodeCount);
    if (fitsLadders(body)) for (const ladder of level.ladders) this.#linkLadder(ladder);
  }

  columnOf(node: number): number {
    return Math.floor(node / LAYERS) % this.#across;
  }

  rowOf(node: number): number {
    return Math.floor(node / LAYERS / this.#across);
  }

  positionOf(node: number): Position3 {
    return { x: this.#metres(this.columnOf(node)), y: this.#heights[node] ?? 0, z: this.#metres(this.rowOf(node)) };
  }

  /** The node that a step in one of the eight directions leads to, or −1. */
  neighbour(node: number, direction: number): number {
    const links = (this.#links[node] ||= this.#findLinks(node));
    const layer = (links >> (2 * direction)) & 3;
    if (layer === 0) return -1;
    const offset = (SOUTH[direction] ?? 0) * this.#across + (EAST[direction] ?? 0);
    return (Math.floor(node / LAYERS) + offset) * LAYERS + layer - 1;
  }

  /** The nearest node that can be walked to from a place, or else the nearest that can be seen from it, or −1. */
  nodeNear(at: Position3): number {
    const { level, body } = this;
    const walked = this.#nearest(at, (place) => canWalkStraight(level, at, place, body));
    const raised = ({ x, y, z }: Position3): Position3 => ({ x, y: y + SNAP_SIGHT_M, z });
    return walked >= 0 ? walked : this.#nearest(at, (place) => lineOfSight(level, raised(at), raised(place)));
  }

  #nearest(at: Position3, accepts: (place: Position3) => boolean): number {
    const [column, row] = [this.#lineOf(at.x), this.#lineOf(at.z)];
    const rings = Math.ceil((SNAP_M + this.body.radius_m) / this.cellM);
    let [best, bestM] = [-1, Infinity];
    for (let ring = 0; ring <= rings && (ring - 0.5) * this.cellM < bestM; ring++) {
      for (let south = -ring; south <= ring; south++) {
        for (let east = -ring; east <= ring; east += Math.abs(south) === ring ? 1 : 2 * ring) {
          for (const node of this.#nodesAt(column + east, row + south)) {
            const { x, y, z } = this.positionOf(node);
            const awayM = hypot(hypot(x - at.x, z - at.z), y - at.y);
            if (awayM >= bestM || Math.abs(y - at.y) > SNAP_M) continue;
            if (accepts({ x, y, z })) [best, bestM] = [node, awayM];
          }
        }
      }
    }
    return best;
  }

  #metres(line: number): number {
    return (line - this.#middle) * this.cellM;
  }

  #lineOf(metres: number): number {
    return clamp(Math.round(metres / this.cellM) + this.#middle, 0, this.#across - 1);
  }

  #nodesAt(column: number, row: number): number[] {
    if (Math.min(column, row) < 0 || Math.max(column, row) >= this.#across) return [];
    const index = row * this.#across + column;
    const count =
      (this.#layerCounts[index] ||= this.#findFloors(index, this.#metres(column), this.#metres(row)) + 1) - 1;
    const nodes: number[] = [];
    for (let layer = 0; layer < count; layer++) nodes.push(index * LAYERS + layer);
    return nodes;
  }

  /** Notes the floors of a column that the body can stand on, from the top down, and counts them. */
  #findFloors(index: number, x: number, z: number): number {
    const { level, body } = this;
    const groundM = level.ground.heightAt(x, z);
    const open = level.isOpenAround(x, z, body.radius_m);
    let count = 0;
    for (let y = floorAt(level, x, z); count < LAYERS; y = floorAt(level, x, z, y - STEP_M)) {
      if (open || hasFooting(level, x, y, z, body)) this.#heights[index * LAYERS + count++] = y;
      if (y - groundM <= STEP_M) break;
    }
    return count;
  }

  #findLinks(node: number): number {
    const [column, row] = [this.columnOf(node), this.rowOf(node)];
    const from = this.positionOf(node);
    let links = KNOWN;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const [toColumn, toRow] = [column + (EAST[direction] ?? 0), row + (SOUTH[direction] ?? 0)];
      const nodes = this.#nodesAt(toColumn, toRow);
      if (nodes.length === 0) continue;
      const y = heightAfterWalk(this.level, from, { x: this.#metres(toColumn), z: this.#metres(toRow) }, this.body);
      links |= (nodes.findIndex((each) => Math.abs((this.#heights[each] ?? 0) - y) <= STEP_M) + 1) << (2 * direction);
    }
    return links;
  }

  #linkLadder(ladder: Ladder): void {
    const ends = endsOf(ladder);
    const [foot, top] = [this.nodeNear(ends.foot), this.nodeNear(ends.top)];
    if (foot < 0 || top < 0) return;
    this.climbs.set(foot, [...(this.climbs.get(foot) ?? []), { ladder, up: true, to: top }]);
    this.climbs.set(top, [...(this.climbs.get(top) ?? []), { ladder, up: false, to: foot }]);
  }
}

/** Bodies of about one size share a grid: their radius is rounded up in these steps, and their height to a metre. */
const RADIUS_CLASSES = { leastM: 0.45, stepM: 0.1 };
/** A gap between two corners can be this much narrower than it looks from the probes on either side of it. */
const SPARE_M = 0.025;
const grids = new WeakMap<Level, Map<number, NavGrid>>();

export function gridFor(level: Level, body: Cylinder): NavGrid {
  const radiusClass = Math.max(0, Math.ceil((body.radius_m + SPARE_M - RADIUS_CLASSES.leastM) / RADIUS_CLASSES.stepM));
  const height_m = Math.max(2, Math.ceil(body.height_m));
  const key = height_m * 1000 + radiusClass;
  const bySize = grids.get(level) ?? new Map<number, NavGrid>();
  const known = bySize.get(key);
  if (known) return known;
  const grid = new NavGrid(level, { radius_m: RADIUS_CLASSES.leastM + radiusClass * RADIUS_CLASSES.stepM, height_m });
  grids.set(level, bySize.set(key, grid));
  return grid;
}
