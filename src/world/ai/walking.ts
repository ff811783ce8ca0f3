import type { Point, Position, Position3 } from "../../data/schemas/fields.ts";
import { canSee, heightGapM } from "../fighters/reach.ts";
import { levelOf } from "../level/level.ts";
import { AT_WAYPOINT_M, findPath } from "../navigation/paths.ts";
import { isOpenGround } from "../navigation/walking.ts";
import type { Fighter, WorldView } from "../state.ts";
import { along, direction, distance, dot, facingOf, turnToward } from "../vectors.ts";
import type { World } from "../world.ts";
import { thinksNow } from "./awareness.ts";

const LOOKAHEAD_M = 1.2;

function go(fighter: Fighter, way: Point, speedShare: number): void {
  fighter.vx = way.x * fighter.body.speed_mps * speedShare;
  fighter.vz = way.z * fighter.body.speed_mps * speedShare;
}

export function face(fighter: Fighter, target: Point): void {
  turnToward(fighter, direction(fighter, target), fighter.body.turn_dps);
}

/** The next turn of the path to a goal. Null when the way is straight, or there is none. */
export function nextWaypoint(world: WorldView, walker: Fighter, goal: Position): Position3 | null {
  const next = findPath(levelOf(world), walker, goal, walker.body, 1)?.[0];
  return next && distance(next, goal) > 0 ? next : null;
}

/** Along its path, the way that it faces, and slowly until it has turned. */
export function walkTo(world: World, fighter: Fighter, goal: Position, speedShare = 1): void {
  const reached = fighter.waypoint !== null && distance(fighter, fighter.waypoint) < AT_WAYPOINT_M;
  if (fighter.body.speed_mps > 0 && (reached || thinksNow(world, fighter)))
    fighter.waypoint = nextWaypoint(world, fighter, goal);
  const next = fighter.waypoint ?? goal;
  face(fighter, next);
  const way = direction(fighter, next);
  go(fighter, way, speedShare * Math.max(0, dot(facingOf(fighter), way)));
}

function isOpen(world: World, fighter: Fighter, way: Point): boolean {
  return isOpenGround(levelOf(world), fighter, along(fighter, way, LOOKAHEAD_M), fighter.body);
}

/** The two ways round the target, the one that this fighter prefers first. */
function sideways(fighter: Fighter, target: Point): Point[] {
  const { x, z } = direction(fighter, target);
  const hand = fighter.id % 2 === 0 ? 1 : -1;
  return [
    { x: z * hand, z: -x * hand },
    { x: -z * hand, z: x * hand },
  ];
}

/** Straight back while there is room, else along whatever is in the way. It keeps facing the target. */
export function backAway(world: World, fighter: Fighter, target: Point): void {
  face(fighter, target);
  const way = [direction(target, fighter), ...sideways(fighter, target)].find((each) => isOpen(world, fighter, each));
  if (way) go(fighter, way, world.setup.tuning.backing_speed);
}

/** Waits for a turn by walking round the target at a distance. */
export function circle(world: World, fighter: Fighter, target: Fighter): void {
  const { circling_m, backing_speed } = world.setup.tuning;
  const awayM = distance(fighter, target);
  const onAnotherFloor = heightGapM(fighter.y, fighter.body.height_m, target) > 0;
  if (awayM > circling_m + 1 || onAnotherFloor || !canSee(world, fighter, target)) walkTo(world, fighter, target);
  else if (awayM < circling_m - 1) backAway(world, fighter, target);
  else {
    face(fighter, target);
    const [way] = sideways(fighter, target);
    if (way && isOpen(world, fighter, way)) go(fighter, way, backing_speed / 2);
  }
}
