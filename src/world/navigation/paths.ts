// Paths over a level's floors, stairs and ladders, for enemies, auto mode and validation alike. Start at `findPath`.
// walking.ts says where a body can go, grid.ts turns that into a graph, and search.ts finds the cheapest way over it.
import { hypot } from "../../combat/exact-math.ts";
import type { Position, Position3 } from "../../data/schemas/fields.ts";
import { LADDER_END_M, type Ladder } from "../level/build.ts";
import { CLIMBER, depthPast, endsOf, isInLineWith, ladderAt } from "../level/ladders.ts";
import { levelWith, type Level } from "../level/level.ts";
import { entryInto } from "../level/solid.ts";
import { carries, onFloor, STEP_M, surfaceAt } from "../level/surface.ts";
import { overlapAt, type Cylinder } from "../level/sweep.ts";
import { gridFor, type Climb, type NavGrid } from "./grid.ts";
import { searchGrid } from "./search.ts";
import { canWalkStraight } from "./walking.ts";

/** A straight leg of a path spans this many nodes at most, which bounds the cost of smoothing it. */
const LONGEST_LEG = 48;
/** A walker this near a waypoint has reached it. */
export const AT_WAYPOINT_M = 0.3;
/** A place counts as reached from this near, so that a chest may stand against a wall. */
const BESIDE_M = 1.1;

function climbBetween(grid: NavGrid, from: number | undefined, to: number | undefined): Climb | undefined {
  return grid.climbs.get(from ?? -1)?.find((climb) => climb.to === to);
}

function awayM(a: Position3, b: Position3): number {
  return hypot(b.x - a.x, b.z - a.z);
}

/** The furthest of the stops from `first` on that a straight walk reaches, found by doubling and then halving. */
function furthestStop(grid: NavGrid, from: Position3, stops: readonly Position3[], first: number): number {
  const reaches = (index: number): boolean => {
    const stop = stops[index];
    return stop !== undefined && canWalkStraight(grid.level, from, stop, grid.body);
  };
  let [reached, span] = [first, 2];
  for (; span < LONGEST_LEG && reaches(reached + span); span *= 2) reached += span;
  for (span /= 2; span >= 1; span /= 2) if (reaches(reached + span)) reached += span;
  return reached;
}

/** Pulls the path over the grid taut. It stops once it has `most` waypoints. */
function smooth(grid: NavGrid, start: Position3, nodes: readonly number[], goal: Position3, most: number): Position3[] {
  const waypoints: Position3[] = [];
  let from = start;
  for (let first = 0; first < nodes.length && waypoints.length < most;) {
    let last = first;
    while (last < nodes.length - 1 && !climbBetween(grid, nodes[last], nodes[last + 1])) last++;
    const climb = climbBetween(grid, nodes[last], nodes[last + 1]);
    const ends = climb && endsOf(climb.ladder);
    const [onto, off] = !ends ? [goal] : climb.up ? [ends.foot, ends.top] : [ends.top, ends.foot];
    const stops = [...nodes.slice(first, last + 1).map((node) => grid.positionOf(node)), onto];
    const linedUp =
      climb &&
      isInLineWith(climb.ladder, from, LADDER_END_M + AT_WAYPOINT_M) &&
      Math.abs(from.y - onto.y) < 1 &&
      // One who has strayed behind the ladder, under a deck, must come round to its foot first.
      (!climb.up || depthPast(climb.ladder, from) < 0);
    for (let next = 0; !linedUp && next < stops.length && waypoints.length < most; next++) {
      next = furthestStop(grid, from, stops, next);
      const stop = stops[next] ?? onto;
      if (stop !== goal && awayM(from, stop) < AT_WAYPOINT_M) continue;
      waypoints.push((from = stop));
    }
    if (off) waypoints.push((from = off));
    first = last + 1;
  }
  return waypoints;
}

/** The ladder that one at this place hangs on, with no floor underfoot. */
function ladderHolding(level: Level, { x, y, z }: Position, body: Cylinder): Ladder | undefined {
  if (y === undefined) return undefined;
  const ladder = ladderAt(level, { x, y, z }, body);
  return ladder && y > surfaceAt(level, x, z, y + STEP_M) ? ladder : undefined;
}

/** One who is halfway up a ladder goes on from its top, unless the way from there would lead straight down again. */
function pathFromLadder(grid: NavGrid, ladder: Ladder, goal: Position3, most: number): Position3[] | null {
  const { foot, top } = endsOf(ladder);
  const [topNode, goalNode] = [grid.nodeNear(top), grid.nodeNear(goal)];
  const nodes = topNode < 0 || goalNode < 0 ? null : searchGrid(grid, topNode, goalNode);
  if (!nodes) return null;
  const leadsDown = climbBetween(grid, nodes[0], nodes[1])?.ladder === ladder;
  const end = leadsDown ? foot : top;
  return [end, ...smooth(grid, end, leadsDown ? nodes.slice(1) : nodes, goal, most - 1)];
}

/**
 * Nobody fights on a ladder, so a climber is waited for at the end that is nearer in height. Two who are both on it
 * meet at its top: each would otherwise turn after the other for ever.
 */
function meetingPlaceAt(ladder: Ladder, walker: Position3, alsoOnIt: boolean): Position3 {
  const { foot, top } = endsOf(ladder);
  return alsoOnIt || top.y - walker.y < walker.y - foot.y ? top : foot;
}

/**
 * The waypoints of the shortest walk, ending with the goal on its floor, or null when there is no way. Paths take
 * stairs and ladders, and never jump or drop. `most` asks for the first few waypoints only.
 */
export function findPath(
  level: Level,
  from: Position,
  to: Position,
  body: Cylinder,
  most = Infinity,
): Position3[] | null {
  const start = onFloor(level, from);
  const [climbed, awaited] = [ladderHolding(level, from, body), ladderHolding(level, to, CLIMBER)];
  const goal = awaited ? meetingPlaceAt(awaited, start, awaited === climbed) : onFloor(level, to);
  const grid = gridFor(level, body);
  if (climbed) return pathFromLadder(grid, climbed, goal, most);
  if (canWalkStraight(level, start, goal, grid.body)) return [goal];
  const goalNode = grid.nodeNear(goal);
  if (goalNode < 0) return null;
  const startNode = grid.nodeNear(start);
  const nodes = startNode < 0 ? null : searchGrid(grid, startNode, goalNode);
  return nodes && smooth(grid, start, nodes, goal, most);
}

/** Whether a body can walk to a place, or right beside it. */
export function canReach(level: Level, from: Position, to: Position, body: Cylinder): boolean {
  const grid = gridFor(level, body);
  const goal = onFloor(level, to);
  const [startNode, goalNode] = [grid.nodeNear(onFloor(level, from)), grid.nodeNear(goal)];
  if (startNode < 0 || goalNode < 0) return false;
  const end = grid.positionOf(goalNode);
  const beside = awayM(end, goal) <= BESIDE_M && Math.abs(end.y - goal.y) <= BESIDE_M;
  return (beside || canWalkStraight(level, end, goal, body)) && searchGrid(grid, startNode, goalNode) !== null;
}

/** The id of the first of these structures on the way that would be open if they had all fallen. */
export function structureInTheWay(
  level: Level,
  ids: readonly string[],
  from: Position3,
  to: Position,
  body: Cylinder,
): string | null {
  const standing = level.solids.filter(({ structure }) => structure !== null && ids.includes(structure));
  const waistOf = ({ x, y, z }: Position3): Position3 => ({ x, y: y + body.height_m / 2, z });
  let start = from;
  for (const end of findPath(levelWith(level.record, [...level.fallen, ...ids]), from, to, body) ?? []) {
    const entries = standing.map((solid) => entryInto(solid, waistOf(start), waistOf(end)));
    const first = Math.min(...entries);
    if (first <= 1) return standing[entries.indexOf(first)]?.structure ?? null;
    start = end;
  }
  return null;
}

/** A written position on its floor if the body has room there, or else the nearest place where it has. */
export function standingPlaceNear(level: Level, at: Position, body: Cylinder): Position3 {
  const place = onFloor(level, at);
  const { x, y, z } = place;
  if (carries(level, x, z, y) && overlapAt(level, x, y, z, body) < 1e-6) return place;
  const grid = gridFor(level, body);
  const node = grid.nodeNear(place);
  return node < 0 ? place : grid.positionOf(node);
}
