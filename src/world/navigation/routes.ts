import { hypot } from "../../combat/exact-math.ts";
import { floorHalfM } from "../../data/floor.ts";
import type { Point } from "../../data/schemas/fields.ts";
import { direction, distance } from "../vectors.ts";
import { isWithin, rayToBox } from "../level/obstacles.ts";
import type { Block, Setup } from "../state.ts";

/** A body may brush an obstacle by this share of its radius and still count as passing it. */
const BRUSH = 0.25;
const CORNER_ROOM_M = 0.15;

/** Only the obstacles and the size of the floor matter to a walk. */
type Ground = Pick<Setup, "arena" | "obstacles">;

/** A corner that a body of one size walks round. Those in sight of it are found when a walk first comes by. */
interface Corner extends Point {
  inSight?: readonly Corner[];
}

/** The ground as a body of one size finds it. */
interface Chart {
  /** The obstacles, and the gaps between them that it cannot pass. */
  readonly solids: readonly Block[];
  readonly corners: readonly Corner[];
  readonly radiusM: number;
}

/** Worked out from the setup alone, so it is no part of the state. */
const charts = new WeakMap<readonly Block[], Map<number, Chart>>();

/** An obstacle that either end is on or against is not in the way: nothing else would ever reach that end. */
function isWalkable({ solids, radiusM }: Chart, from: Point, to: Point): boolean {
  const way = direction(from, to);
  const length = distance(from, to);
  const [middleX, middleZ] = [(from.x + to.x) / 2, (from.z + to.z) / 2];
  const [spanX, spanZ] = [Math.abs(to.x - from.x) / 2 + radiusM, Math.abs(to.z - from.z) / 2 + radiusM];
  return solids.every((box) => {
    const { at, width_m, depth_m } = box;
    if (Math.abs(middleX - at.x) >= width_m / 2 + spanX || Math.abs(middleZ - at.z) >= depth_m / 2 + spanZ) return true;
    if (isWithin(box, to, 0)) return true;
    const margin = radiusM * (1 - BRUSH);
    const against = isWithin(box, from, margin) || isWithin(box, to, margin);
    return rayToBox(from, way, box, against ? 0 : margin) >= length;
  });
}

/** The space between two boxes, if it is too narrow for the body. */
function gapBetween(a: Block, b: Block, radiusM: number): Block[] {
  const between = (axis: "x" | "z", size: "width_m" | "depth_m"): { middle: number; apartM: number } => {
    const from = Math.min(a.at[axis] + a[size] / 2, b.at[axis] + b[size] / 2);
    const to = Math.max(a.at[axis] - a[size] / 2, b.at[axis] - b[size] / 2);
    return { middle: (from + to) / 2, apartM: to - from };
  };
  const [x, z] = [between("x", "width_m"), between("z", "depth_m")];
  const gapM = hypot(Math.max(0, x.apartM), Math.max(0, z.apartM));
  if (gapM === 0 || gapM >= 2 * radiusM + CORNER_ROOM_M) return [];
  return [{ at: { x: x.middle, z: z.middle }, width_m: Math.abs(x.apartM), depth_m: Math.abs(z.apartM), height_m: 0 }];
}

function drawChart({ arena, obstacles }: Ground, radiusM: number): Chart {
  const room = radiusM + CORNER_ROOM_M;
  const gaps = obstacles.flatMap((a, index) => obstacles.slice(0, index).flatMap((b) => gapBetween(a, b, radiusM)));
  const solids = [...obstacles, ...gaps];
  const corners = obstacles
    .flatMap(({ at, width_m, depth_m }) =>
      [-1, 1].flatMap((east) =>
        [-1, 1].map((south) => ({ x: at.x + east * (width_m / 2 + room), z: at.z + south * (depth_m / 2 + room) })),
      ),
    )
    .filter(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) <= floorHalfM(arena) - radiusM)
    .filter((corner) => !solids.some((box) => isWithin(box, corner, radiusM)));
  return { solids, corners, radiusM };
}

function chartOf(ground: Ground, radiusM: number): Chart {
  const bySize = charts.get(ground.obstacles) ?? new Map<number, Chart>();
  const known = bySize.get(radiusM);
  if (known) return known;
  const chart = drawChart(ground, radiusM);
  charts.set(ground.obstacles, bySize.set(radiusM, chart));
  return chart;
}

/** A way to a corner. One with nothing `before` it is straight from the start, and is tested only if it is taken. */
interface Leg {
  readonly corner: Corner;
  readonly before: Leg | null;
  readonly walkedM: number;
  /** With the straight line that is left. */
  readonly leastM: number;
}

function takeShortest(legs: Leg[]): Leg | undefined {
  let best = 0;
  let bestM = Infinity;
  legs.forEach(({ leastM }, index) => {
    if (leastM >= bestM) return;
    best = index;
    bestM = leastM;
  });
  return legs.splice(best, 1)[0];
}

/** The corners of the shortest walk round the obstacles, by A*: none when the way is straight, and null when there is no way. */
export function cornersBetween(ground: Ground, start: Point, goal: Point, radiusM: number): Point[] | null {
  // Callers pass fighters, spots and places, and V8 is several times slower over things of many shapes.
  const from = { x: start.x, z: start.z };
  const to = { x: goal.x, z: goal.z };
  const chart = chartOf(ground, radiusM);
  const { corners } = chart;
  if (isWalkable(chart, from, to)) return [];
  const legTo = (corner: Corner, before: Leg | null): Leg => {
    const walkedM = (before?.walkedM ?? 0) + distance(before?.corner ?? from, corner);
    return { corner, before, walkedM, leastM: walkedM + distance(corner, to) };
  };
  const legs = corners.map((corner) => legTo(corner, null));
  const passed = new Set<Corner>();
  const shortestM = new Map<Corner, number>();
  for (let leg = takeShortest(legs); leg; leg = takeShortest(legs)) {
    const { corner } = leg;
    if (passed.has(corner) || (!leg.before && !isWalkable(chart, from, corner))) continue;
    if (isWalkable(chart, corner, to)) {
      const walk: Point[] = [];
      for (let back: Leg | null = leg; back; back = back.before) walk.unshift({ x: back.corner.x, z: back.corner.z });
      // A corner that he has reached is left out here, and not from the search, which would then send him back.
      return walk.filter((each) => distance(from, each) >= CORNER_ROOM_M * 2);
    }
    passed.add(corner);
    corner.inSight ??= corners.filter((other) => isWalkable(chart, corner, other));
    for (const other of corner.inSight) {
      const next = legTo(other, leg);
      if (passed.has(other) || next.walkedM >= (shortestM.get(other) ?? Infinity)) continue;
      shortestM.set(other, next.walkedM);
      legs.push(next);
    }
  }
  return null;
}

/** Null when the way is straight, or there is none. */
export function nextCorner(ground: Ground, from: Point, to: Point, radiusM: number): Point | null {
  return cornersBetween(ground, from, to, radiusM)?.[0] ?? null;
}
