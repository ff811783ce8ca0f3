// Moves each fighter by its velocity. cannon-es flies those who are in the air, and the level's `sweep` says how far
// anyone gets, on foot or in flight, so the server, the client's prediction and the paths all meet the same geometry.
import { Body as RigidBody, Vec3, World as RigidWorld } from "cannon-es";
import { clamp, hypot } from "../../combat/exact-math.ts";
import type { Position3 } from "../../data/schemas/fields.ts";
import type { Ladder } from "../level/build.ts";
import { depthPast, ladderAt } from "../level/ladders.ts";
import { Level, levelOf } from "../level/level.ts";
import { ceilingAt, STEP_M, surfaceAt } from "../level/surface.ts";
import { sweep } from "../level/sweep.ts";
import type { Fighter, Setup } from "../state.ts";
import { STEP_S } from "../time.ts";
import type { World } from "../world.ts";
import { isEngaged } from "./fighters.ts";

export interface Physics {
  readonly world: RigidWorld;
  /** One body, which is lent to each fighter in the air in turn. Fighters keep apart in `motion.ts`. */
  readonly flier: RigidBody;
}

/** Whoever the player does not steer walks off no ledge higher than this, though a blow may throw it over. */
const SAFE_DROP_M = 1.6;
/** A run counts as toward a ladder, or away from it, when this share of it is. */
const PURPOSE_DOT = 0.4;
/** Sliding down a ladder is this many times as fast as climbing it. */
const SLIDE_FACTOR = 2;

export function createPhysics({ tuning }: Setup): Physics {
  const world = new RigidWorld({ gravity: new Vec3(0, tuning.gravity_mps2, 0) });
  const flier = new RigidBody({ mass: 1, fixedRotation: true, linearDamping: 0 });
  world.addBody(flier);
  return { world, flier };
}

function surfaceUnder(level: Level, { x, y, z }: Position3): number {
  return surfaceAt(level, x, z, y + STEP_M);
}

/** Moves it sideways, and leaves in its velocity how far it really got. */
function slide(level: Level, fighter: Fighter, mostDropM = Infinity): void {
  const to = sweep(level, fighter, fighter.vx * STEP_S, fighter.vz * STEP_S, fighter.body, mostDropM);
  fighter.vx = (to.x - fighter.x) / STEP_S;
  fighter.vz = (to.z - fighter.z) / STEP_S;
  fighter.x = to.x;
  fighter.y = to.y;
  fighter.z = to.z;
}

/** Pressing into a ladder climbs it, pulling away slides down it, and doing neither hangs on. Tells whether it is on it. */
function climb(level: Level, fighter: Fighter, ladder: Ladder, climbMps: number): boolean {
  const { facing, topM } = ladder;
  const speed = hypot(fighter.vx, fighter.vz);
  const pressing = speed === 0 ? 0 : (fighter.vx * facing.x + fighter.vz * facing.z) / speed;
  const [up, down] = [pressing > PURPOSE_DOT, pressing < -PURPOSE_DOT];
  if (fighter.y <= surfaceUnder(level, fighter) && !(up && fighter.y < topM - STEP_M)) return false;
  if (up || down) {
    // The rungs hold the climber at arm's length until the top, since under a deck there is no wall to do it.
    const gapM = -fighter.body.radius_m - depthPast(ladder, fighter);
    const overTheTop = up && fighter.y >= topM - STEP_M;
    const forwardMps = overTheTop ? climbMps : clamp(gapM / STEP_S, -climbMps, up ? climbMps : 0);
    fighter.vx = facing.x * forwardMps;
    fighter.vz = facing.z * forwardMps;
    fighter.faceX = facing.x;
    fighter.faceZ = facing.z;
  }
  fighter.grounded = false;
  slide(level, fighter);
  const riseM = (up ? 1 : down ? -SLIDE_FACTOR : 0) * climbMps * STEP_S;
  fighter.y = Math.max(surfaceUnder(level, fighter), Math.min(topM, fighter.y + riseM));
  fighter.vy = 0;
  fighter.grounded = true;
  return true;
}

function fly({ world, flier }: Physics, level: Level, fighter: Fighter): void {
  fighter.grounded = false;
  slide(level, fighter);
  flier.position.set(0, fighter.y, 0);
  flier.velocity.set(0, fighter.vy, 0);
  world.step(STEP_S);
  const surfaceM = surfaceUnder(level, fighter);
  const highestM = Math.max(fighter.y, ceilingAt(level, fighter) - fighter.body.height_m);
  fighter.y = clamp(flier.position.y, surfaceM, highestM);
  fighter.grounded = fighter.y === surfaceM && flier.velocity.y <= 0;
  fighter.vy = fighter.grounded || flier.position.y > highestM ? 0 : flier.velocity.y;
}

/** One step for every fighter. One that dies in the air still falls. */
export function stepPhysics(world: World): void {
  const level = levelOf(world);
  for (const fighter of world.state.fighters) {
    const engaged = isEngaged(fighter);
    if (!engaged && fighter.grounded && !fighter.climbing) continue;
    const { knock, action, role, vy } = fighter;
    const ladder = engaged ? ladderAt(level, fighter, fighter.body) : undefined;
    const handsFree = !knock && vy <= 0 && !(action && action.move.dash_m + action.move.plunge_mps > 0);
    const wasClimbing = fighter.climbing;
    fighter.climbing = ladder !== undefined && handsFree && climb(level, fighter, ladder, world.setup.tuning.climb_mps);
    if (fighter.climbing) continue;
    if (!fighter.grounded || vy > 0 || (wasClimbing && fighter.y > surfaceUnder(level, fighter))) {
      fly(world.physics, level, fighter);
      continue;
    }
    slide(level, fighter, role === "hero" || knock || ladder ? Infinity : SAFE_DROP_M);
    fighter.grounded = fighter.y <= surfaceUnder(level, fighter);
  }
}
