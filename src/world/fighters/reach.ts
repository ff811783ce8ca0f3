// What height and solids leave of a blow's reach. Blows ask this when they land, and the AI before it strikes.
import type { Point, Position3 } from "../../data/schemas/fields.ts";
import type { Shape } from "../../data/schemas/move.ts";
import { levelOf } from "../level/level.ts";
import { lineOfSight, raycast } from "../level/sight.ts";
import { STEP_M, surfaceAt } from "../level/surface.ts";
import type { Attack, Fighter, Setup, WorldView } from "../state.ts";
import { direction, distance } from "../vectors.ts";

/** A blow is struck at about this height, over what is low enough to jump on. */
const CHEST_M = 1.1;
/** Eyes, and a raised weapon, are at this share of a body's height. */
const EYE_SHARE = 0.85;
/** Along a hillside a blow follows the ground, up to this rise for each metre. */
const FOLLOWED_SLOPE = 0.7;
/** Between floors this far apart, a shot is aimed from the eye, over a parapet. */
const OTHER_FLOOR_M = 1;
/** A lob rises by this share of its length above its higher end. */
export const LOB_SHARE = 0.3;

/** The height between a span and a fighter's body. It is 0 where they overlap. */
export function heightGapM(bottomM: number, heightM: number, { y, body }: Fighter): number {
  return Math.max(0, y - bottomM - heightM, bottomM - y - body.height_m);
}

function raised({ x, y, z }: Position3, byM: number): Position3 {
  return { x, y: y + byM, z };
}

function eyeOf(fighter: Fighter): Position3 {
  return raised(fighter, fighter.body.height_m * EYE_SHARE);
}

export function canSee(world: WorldView, watcher: Fighter, other: Fighter): boolean {
  return lineOfSight(levelOf(world), eyeOf(watcher), eyeOf(other), other.structure);
}

/** Whether a blow from one of this height at this place is on a level with the victim, with no solid between. */
export function isExposedTo(world: WorldView, from: Position3, heightM: number, victim: Fighter): boolean {
  const level = levelOf(world);
  const hillM = Math.abs(level.ground.heightAt(from.x, from.z) - level.ground.heightAt(victim.x, victim.z));
  const allowedM = world.setup.tuning.reach_height_m + Math.min(hillM, FOLLOWED_SLOPE * distance(from, victim));
  if (heightGapM(from.y, heightM, victim) > allowedM) return false;
  const chest = raised(victim, Math.min(CHEST_M, victim.body.height_m));
  return (
    lineOfSight(level, raised(from, CHEST_M), chest, victim.structure) ||
    lineOfSight(level, raised(from, Math.max(CHEST_M, heightM * EYE_SHARE)), eyeOf(victim), victim.structure)
  );
}

export function canStrike(world: WorldView, fighter: Fighter, target: Fighter): boolean {
  return isExposedTo(world, fighter, fighter.body.height_m, target);
}

export type Elevation = Pick<Attack, "liftM" | "slope">;
export const LEVEL_SHOT: Elevation = { liftM: 0, slope: 0 };

/** How a bolt is aimed up or down at a target. On one floor it flies low, so that cover stops it. */
export function elevationAt({ setup }: WorldView, shooter: Fighter, target: Fighter): Elevation {
  const awayM = Math.max(0.1, distance(shooter, target));
  if (Math.abs(target.y - shooter.y) < OTHER_FLOOR_M) return { liftM: 0, slope: (target.y - shooter.y) / awayM };
  const eyeM = eyeOf(shooter).y;
  return { liftM: eyeM - shooter.y - setup.tuning.cover_height_m, slope: (eyeOf(target).y - eyeM) / awayM };
}

/** The height of a bolt after it has flown this far along the ground. */
export function boltHeightAt({ tuning }: Setup, fromM: number, { liftM, slope }: Elevation, flownM: number): number {
  // Cover of exactly the stated height stops it too.
  return fromM + tuning.cover_height_m - 1e-3 + liftM + slope * flownM;
}

/** How far a bolt flies before cover, the ground or the level's edge stops it. */
export function boltReachM(
  world: WorldView,
  from: Position3,
  way: Point,
  lengthM: number,
  elevation: Elevation,
): number {
  const level = levelOf(world);
  const toEdge = (at: number, speed: number): number =>
    speed === 0 ? Infinity : (Math.sign(speed) * level.halfM - at) / speed;
  const mostM = Math.max(0, Math.min(lengthM, toEdge(from.x, way.x), toEdge(from.z, way.z)));
  const after = (metres: number): Position3 => ({
    x: from.x + way.x * metres,
    y: boltHeightAt(world.setup, from.y, elevation, metres),
    z: from.z + way.z * metres,
  });
  return mostM * (raycast(level, after(0), after(mostM))?.share ?? 1);
}

export function hasClearShot(world: WorldView, shooter: Fighter, target: Fighter): boolean {
  const awayM = distance(shooter, target);
  const reachM = boltReachM(world, shooter, direction(shooter, target), awayM, elevationAt(world, shooter, target));
  return reachM >= awayM - target.body.radius_m;
}

/** Where a thing that is thrown at a place comes down: there, if it can fly straight or in an arc, or else before what stops it. */
export function landingOfLob(world: WorldView, thrower: Fighter, at: Position3): Position3 {
  const level = levelOf(world);
  const [from, to] = [eyeOf(thrower), raised(at, CHEST_M)];
  const topM = Math.max(from.y, to.y) + LOB_SHARE * distance(from, to);
  const top = { x: (from.x + to.x) / 2, y: topM, z: (from.z + to.z) / 2 };
  const landing = ({ x, y, z }: Position3): Position3 => ({ x, y: surfaceAt(level, x, z, y + STEP_M), z });
  if (lineOfSight(level, from, to)) return landing(at);
  for (const [start, end] of [
    [from, top],
    [top, to],
  ] as const) {
    const hit = raycast(level, start, end);
    if (!hit) continue;
    const share = Math.max(0, hit.share - STEP_M / distance(start, end));
    const between = (axis: keyof Position3): number => start[axis] + (end[axis] - start[axis]) * share;
    return landing({ x: between("x"), y: between("y"), z: between("z") });
  }
  return landing(at);
}

/** Whether a move of this shape, made now, could get at the target past heights and solids. Distance is not judged. */
export function canGetAt(world: WorldView, fighter: Fighter, target: Fighter, shape: Shape | undefined): boolean {
  if (!shape) return true;
  if (shape.kind === "bolt") return hasClearShot(world, fighter, target);
  if (shape.kind !== "projectile") return canStrike(world, fighter, target);
  const landing = landingOfLob(world, fighter, target);
  return distance(landing, target) <= shape.radius_m && isExposedTo(world, landing, CHEST_M, target);
}
