// A* over a navigation grid. Costs are whole numbers and ties are broken by node, so every engine finds the same path.
import { DIRECTIONS, type NavGrid } from "./grid.ts";

const STRAIGHT = 10;
const DIAGONAL = 14;
/** A metre of ladder takes as long as this many metres of floor. */
const CLIMB_FACTOR = 3;
/** A queue entry is `estimate × NODE_RANGE + node`, so that plain numbers sort by estimate and then by node. */
const NODE_RANGE = 1 << 20;
const KEPT_PATHS = 256;
const KEPT_ISLANDS = 8;

/** A binary heap of numbers, least first. */
class MinQueue {
  readonly #items: number[] = [];

  push(item: number): void {
    const items = this.#items;
    let index = items.length;
    for (let parent = (index - 1) >> 1; index > 0 && (items[parent] ?? 0) > item; parent = (index - 1) >> 1) {
      items[index] = items[parent] ?? 0;
      index = parent;
    }
    items[index] = item;
  }

  pop(): number | undefined {
    const items = this.#items;
    const least = items[0];
    const last = items.pop();
    if (last === undefined || items.length === 0) return least;
    let index = 0;
    for (let child = 1; child < items.length; child = 2 * index + 1) {
      if (child + 1 < items.length && (items[child + 1] ?? 0) < (items[child] ?? 0)) child++;
      if (last <= (items[child] ?? 0)) break;
      items[index] = items[child] ?? 0;
      index = child;
    }
    items[index] = last;
    return least;
  }
}

/** What earlier searches of a grid found. It only saves time: the answers are the same without it. */
interface Memo {
  readonly paths: Map<number, readonly number[] | null>;
  /** Each marks all the nodes that a failed search could reach, so nothing leads out of it. */
  readonly islands: Uint8Array[];
}
const memos = new WeakMap<NavGrid, Memo>();

/** Shared by all searches. A node's entries count only while its mark is that of the search under way. */
let scratch = { marks: new Uint32Array(0), costs: new Uint32Array(0), parents: new Int32Array(0) };
let lastMark = 0;

function runSearch(grid: NavGrid, start: number, goal: number, { islands }: Memo): number[] | null {
  const size = grid.nodeCount;
  if (scratch.marks.length < size)
    scratch = { marks: new Uint32Array(size), costs: new Uint32Array(size), parents: new Int32Array(size) };
  const { marks, costs, parents } = scratch;
  const [queued, closed] = [++lastMark, ++lastMark];
  const [goalColumn, goalRow] = [grid.columnOf(goal), grid.rowOf(goal)];
  const queue = new MinQueue();
  const reach = (node: number, parent: number, cost: number): void => {
    if (marks[node] === closed || (marks[node] === queued && (costs[node] ?? 0) <= cost)) return;
    marks[node] = queued;
    costs[node] = cost;
    parents[node] = parent;
    const east = Math.abs(grid.columnOf(node) - goalColumn);
    const south = Math.abs(grid.rowOf(node) - goalRow);
    const left = STRAIGHT * Math.max(east, south) + (DIAGONAL - STRAIGHT) * Math.min(east, south);
    queue.push((cost + left) * NODE_RANGE + node);
  };

  reach(start, -1, 0);
  for (let entry = queue.pop(); entry !== undefined; entry = queue.pop()) {
    const node = entry % NODE_RANGE;
    if (node === goal) {
      const path: number[] = [];
      for (let back = goal; back >= 0; back = parents[back] ?? -1) path.push(back);
      return path.reverse();
    }
    if (marks[node] === closed) continue;
    marks[node] = closed;
    const cost = costs[node] ?? 0;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const next = grid.neighbour(node, direction);
      if (next >= 0) reach(next, node, cost + (direction < DIRECTIONS / 2 ? STRAIGHT : DIAGONAL));
    }
    if (grid.climbs.size === 0) continue;
    for (const { ladder, to } of grid.climbs.get(node) ?? [])
      reach(to, node, cost + STRAIGHT * Math.ceil((CLIMB_FACTOR * (ladder.topM - ladder.footM + 1)) / grid.cellM));
  }
  islands.unshift(Uint8Array.from(marks.subarray(0, size), (mark) => Number(mark === closed)));
  islands.splice(KEPT_ISLANDS);
  return null;
}

/** The nodes of the cheapest way, from `start` to `goal`, or null when there is none. */
export function searchGrid(grid: NavGrid, start: number, goal: number): readonly number[] | null {
  const memo: Memo = memos.get(grid) ?? { paths: new Map(), islands: [] };
  memos.set(grid, memo);
  if (memo.islands.some((island) => island[start] === 1 && island[goal] === 0)) return null;
  const key = start * NODE_RANGE + goal;
  const known = memo.paths.get(key);
  if (known !== undefined) return known;
  if (memo.paths.size >= KEPT_PATHS) memo.paths.clear();
  const path = runSearch(grid, start, goal, memo);
  memo.paths.set(key, path);
  return path;
}
