import { floorHalfM } from "../../data/floor.ts";
import type { Point } from "../../data/schemas/fields.ts";
import { along, direction, distance, dot, facingOf, turnToward } from "../vectors.ts";
import { isByObstacle } from "../level/obstacles.ts";
import { nextCorner } from "../navigation/routes.ts";
import type { Fighter } from "../state.ts";
import type { World } from "../world.ts";
import { thinksNow } from "./awareness.ts";

const AT_CORNER_M = 0.3;
const LOOKAHEAD_M = 1.2;

function go(fighter: Fighter, way: Point, speedShare: number): void {
  fighter.vx = way.x * fighter.body.speed_mps * speedShare;
  fighter.vz = way.z * fighter.body.speed_mps * speedShare;
}

export function face(fighter: Fighter, target: Point): void {
  turnToward(fighter, direction(fighter, target), fighter.body.turn_dps);
}

/** Round the obstacles, the way that it faces, and slowly until it has turned. */
export function walkTo(world: World, fighter: Fighter, goal: Point, speedShare = 1): void {
  const reachedCorner = fighter.corner !== null && distance(fighter, fighter.corner) < AT_CORNER_M;
  if (reachedCorner || thinksNow(world, fighter))
    fighter.corner = nextCorner(world.setup, fighter, goal, fighter.body.radius_m);
  const next = fighter.corner ?? goal;
  face(fighter, next);
  const way = direction(fighter, next);
  go(fighter, way, speedShare * Math.max(0, dot(facingOf(fighter), way)));
}

function isOpen({ setup }: World, fighter: Fighter, way: Point): boolean {
  const { radius_m } = fighter.body;
  const ahead = along(fighter, way, LOOKAHEAD_M);
  const inside = Math.max(Math.abs(ahead.x), Math.abs(ahead.z)) <= floorHalfM(setup.arena) - radius_m;
  return inside && !isByObstacle(setup.obstacles, ahead, radius_m / 2);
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
export function circle(world: World, fighter: Fighter, target: Point): void {
  const { circling_m, backing_speed } = world.setup.tuning;
  const awayM = distance(fighter, target);
  if (awayM > circling_m + 1) walkTo(world, fighter, target);
  else if (awayM < circling_m - 1) backAway(world, fighter, target);
  else {
    face(fighter, target);
    const [way] = sideways(fighter, target);
    if (way && isOpen(world, fighter, way)) go(fighter, way, backing_speed / 2);
  }
}
