import { hypot, sin, TAU } from "../../combat/exact-math.ts";
import type { Fighter } from "../state.ts";
import { STEP_S, toSeconds, toSteps } from "../time.ts";
import type { World } from "../world.ts";
import { isEngaged } from "./fighters.ts";
import { stepPhysics } from "./physics.ts";
import { heightGapM } from "./reach.ts";

/** Two that start a step deep in each other part over several steps, and not through a wall. */
const MAX_PARTING_MPS = 12;
/** More than two fighters can close in one step. */
const PARTING_LOOKAHEAD_M = 0.6;
/** A plunge starts just before its blow, so that the blow lands with the feet. */
const PLUNGE_LEAD_STEPS = 5;

function swayOffset({ amplitude_m, period_s }: NonNullable<Fighter["sway"]>, tick: number): number {
  return amplitude_m * sin((TAU * toSeconds(tick)) / period_s);
}

/** Adds what moves a fighter besides its own legs: a sway, a dash, a plunge, a knock-back. */
function addDrift(fighter: Fighter, tick: number): void {
  const { sway, action, knock } = fighter;
  if (sway) fighter.vx += (swayOffset(sway, tick) - swayOffset(sway, tick - 1)) / STEP_S;
  if (action && action.move.dash_m > 0 && tick >= action.strikeTick && tick < action.recoverTick) {
    const metres = action.move.dash_way === "away" ? -action.move.dash_m : action.move.dash_m;
    const speed = metres / toSeconds(action.recoverTick - action.strikeTick);
    fighter.vx = action.aimX * speed;
    fighter.vz = action.aimZ * speed;
  }
  if (action && action.move.plunge_mps > 0 && tick >= action.strikeTick - PLUNGE_LEAD_STEPS && !fighter.grounded) {
    fighter.vy = Math.min(fighter.vy, -action.move.plunge_mps);
  }
  if (!knock) return;
  fighter.vx += knock.vx;
  fighter.vz += knock.vz;
  if (tick >= knock.endTick) fighter.knock = null;
}

/** One who never walks could not go back to its place, so others do not jostle it from there. */
function firmness({ body, sway }: Fighter): number {
  return body.steady ? 2 : sway || body.speed_mps === 0 ? 1 : 0;
}

/** Bends two velocities so that the step ends with the bodies apart. The less firm gives way. */
function keepApart(a: Fighter, b: Fighter): void {
  const dx = b.x - a.x + (b.vx - a.vx) * STEP_S;
  const dz = b.z - a.z + (b.vz - a.vz) * STEP_S;
  const reach = a.body.radius_m + b.body.radius_m;
  if (dx * dx + dz * dz >= reach * reach) return;
  const gap = hypot(dx, dz);
  const speed = Math.min(MAX_PARTING_MPS, (reach - gap) / STEP_S);
  const pushX = gap === 0 ? speed : (dx / gap) * speed;
  const pushZ = gap === 0 ? 0 : (dz / gap) * speed;
  const shareOfB = (Math.sign(firmness(a) - firmness(b)) + 1) / 2;
  a.vx -= pushX * (1 - shareOfB);
  a.vz -= pushZ * (1 - shareOfB);
  b.vx += pushX * shareOfB;
  b.vz += pushZ * shareOfB;
}

/** One who is dodging passes through others, and one on a ladder is not jostled off it. */
function isSolid(fighter: Fighter, tick: number): boolean {
  return isEngaged(fighter) && tick >= fighter.safeUntilTick && !fighter.climbing;
}

function partCrowd({ state: { fighters, tick }, neighbours }: World): void {
  for (const a of fighters) {
    if (!isSolid(a, tick)) continue;
    for (const b of neighbours.near(a, a.body.radius_m + PARTING_LOOKAHEAD_M))
      if (b.id > a.id && isSolid(b, tick) && heightGapM(a.y, a.body.height_m, b) === 0) keepApart(a, b);
  }
}

export function moveFighters(world: World): void {
  const { setup, state, events } = world;
  const engaged = state.fighters.filter(isEngaged);
  const airborne = engaged.filter((fighter) => !fighter.grounded);
  for (const fighter of engaged) addDrift(fighter, state.tick);
  partCrowd(world);
  stepPhysics(world);
  world.neighbours.invalidate();
  for (const fighter of airborne) if (fighter.grounded) events.push({ type: "land", fighter });
  const graceEnd = state.tick + 1 + toSteps(setup.tuning.ledge_grace_s);
  for (const fighter of engaged) if (fighter.grounded) fighter.jumpsUntilTick = graceEnd;
}
