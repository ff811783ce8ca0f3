import { Body, Box, Plane, Quaternion, SAPBroadphase, Sphere, Vec3, World, type Shape } from "cannon-es";
import { cos, sin, TAU } from "../../combat/exact-math.ts";
import { floorHalfM } from "../../data/floor.ts";
import { isEngaged } from "./fighters.ts";
import { along, direction, distance } from "../vectors.ts";
import { isByObstacle, isWithin, rayToBox } from "../level/obstacles.ts";
import type { Fighter, Setup } from "../state.ts";
import { STEP_S } from "../time.ts";

/** Gravity, the floor, walls and obstacles. Fighters keep apart in `motion`: as spheres they would climb each other. */
export interface Physics {
  readonly world: World;
  /** Of those who are in the air or near something solid. */
  readonly bodies: Map<number, Body>;
}

const SCENERY = 1;
const FIGHTER = 2;
const TOWER_HALF_HEIGHT_M = 50;
/** The solver leaves a resting body within this of the floor. */
const RESTING_M = 1e-3;
/** A contact whose normal rises more than this can be stood on. */
const STANDING_NORMAL_Y = 0.6;
/** The edge of a low wall turns a run upward, and would throw a charging giant into the sky. */
const MOST_LIFT_MPS = 5;

/** cannon-es builds its own rotations with `Math.sin`, which is not the same everywhere. */
function rotation(axis: Vec3, turns: number): Quaternion {
  const half = (turns * TAU) / 2;
  return new Quaternion(axis.x * sin(half), axis.y * sin(half), axis.z * sin(half), cos(half));
}

export function createPhysics({ tuning, arena, obstacles }: Setup): Physics {
  const world = new World({ gravity: new Vec3(0, tuning.gravity_mps2, 0) });
  world.broadphase = new SAPBroadphase(world);
  world.broadphase.useBoundingBoxes = true;
  // With friction a run slows to a crawl, and bodies hang on walls.
  world.defaultContactMaterial.friction = 0;
  world.defaultContactMaterial.restitution = 0;
  const fix = (shape: Shape, position: Vec3, quaternion = new Quaternion()): void => {
    const body = new Body({ shape, position, quaternion, collisionFilterGroup: SCENERY, collisionFilterMask: FIGHTER });
    world.addBody(body);
  };

  fix(new Plane(), new Vec3(), rotation(Vec3.UNIT_X, -1 / 4));
  const { half_size_m: half, tower_radius_m: tower } = arena;
  for (let side = 0; side < 4; side++) {
    // Planes have no top and no far side, so no knock-back can carry a fighter out.
    const turn = rotation(Vec3.UNIT_Y, side / 4);
    fix(new Plane(), turn.vmult(new Vec3(0, 0, -floorHalfM(arena))), turn);
    const corner = turn.vmult(new Vec3(half, 0, half));
    fix(new Box(new Vec3(tower, TOWER_HALF_HEIGHT_M, tower)), corner, rotation(Vec3.UNIT_Y, 1 / 8));
  }
  for (const { at, width_m, depth_m, height_m } of obstacles) {
    fix(new Box(new Vec3(width_m / 2, height_m || TOWER_HALF_HEIGHT_M, depth_m / 2)), new Vec3(at.x, 0, at.z));
  }
  return { world, bodies: new Map() };
}

function bodyOf({ world, bodies }: Physics, fighter: Fighter): Body {
  let body = bodies.get(fighter.id);
  if (!body) {
    body = new Body({
      mass: 1,
      shape: new Sphere(fighter.body.radius_m),
      fixedRotation: true,
      linearDamping: 0,
      angularDamping: 0,
      collisionFilterGroup: FIGHTER,
      collisionFilterMask: SCENERY,
    });
    bodies.set(fighter.id, body);
    world.addBody(body);
  }
  return body;
}

function supportedBodies(world: World): Set<Body> {
  const supported = new Set<Body>();
  for (const { bi, bj, ni } of world.contacts) {
    if (ni.y > STANDING_NORMAL_Y) supported.add(bj);
    else if (ni.y < -STANDING_NORMAL_Y) supported.add(bi);
  }
  return supported;
}

/** Whether this step keeps it on the floor and clear of walls, towers and obstacles, where there is nothing to solve. */
function isOnOpenFloor({ arena, obstacles }: Setup, fighter: Fighter): boolean {
  if (fighter.y !== 0 || fighter.vy !== 0) return false;
  const clearM = fighter.body.radius_m + (Math.abs(fighter.vx) + Math.abs(fighter.vz)) * STEP_S;
  const x = Math.abs(fighter.x);
  const z = Math.abs(fighter.z);
  return (
    Math.max(x, z) + clearM < floorHalfM(arena) &&
    x + z + (arena.tower_radius_m + clearM) * Math.SQRT2 < 2 * arena.half_size_m &&
    !isByObstacle(obstacles, fighter, clearM)
  );
}

/** A dash can go further in a step than a body is wide, and be in a wall, or through it, before any contact. */
function stopAtObstacles({ arena, obstacles }: Setup, fighter: Fighter, { position }: Body): void {
  const wentM = distance(fighter, position);
  if (wentM <= fighter.body.radius_m) return;
  const way = direction(fighter, position);
  const metM = obstacles.reduce(
    (least, box) => (position.y < (box.height_m || Infinity) ? Math.min(least, rayToBox(fighter, way, box, 0)) : least),
    Infinity,
  );
  if (metM <= wentM) Object.assign(position, along(fighter, way, Math.max(0, metM - fighter.body.radius_m)));
  const halfM = floorHalfM(arena);
  for (const axis of ["x", "z"] as const)
    if (Math.abs(position[axis]) > halfM) position[axis] = Math.sign(position[axis]) * (halfM - fighter.body.radius_m);
}

/** Near a corner, cannon-es misses the edge beside it, and a plunge would sink through the top of a low obstacle. */
function stopOnObstacles({ obstacles }: Setup, { y, body }: Fighter, { position, velocity }: Body): void {
  if (y === 0) return;
  const box = obstacles.find(
    (each) => position.y < each.height_m && each.height_m <= y + 2 * body.radius_m && isWithin(each, position, 0),
  );
  if (!box) return;
  position.y = box.height_m + body.radius_m;
  velocity.y = 0;
}

/** Moves each fighter by its velocity for one step. One that dies in the air still falls. */
export function stepPhysics(physics: Physics, setup: Setup, fighters: readonly Fighter[]): void {
  const moving = new Map<Body, Fighter>();
  for (const fighter of fighters) {
    if (!isEngaged(fighter) && fighter.grounded) continue;
    if (isOnOpenFloor(setup, fighter)) {
      fighter.x += fighter.vx * STEP_S;
      fighter.z += fighter.vz * STEP_S;
      fighter.grounded = true;
      continue;
    }
    const body = bodyOf(physics, fighter);
    body.position.set(fighter.x, fighter.y + fighter.body.radius_m, fighter.z);
    body.velocity.set(fighter.vx, fighter.vy, fighter.vz);
    body.aabbNeedsUpdate = true;
    moving.set(body, fighter);
  }
  for (const [id, body] of physics.bodies) {
    if (moving.has(body)) continue;
    physics.world.removeBody(body);
    physics.bodies.delete(id);
  }
  if (moving.size === 0) return;
  physics.world.step(STEP_S);
  const supported = supportedBodies(physics.world);
  for (const [body, fighter] of moving) {
    stopAtObstacles(setup, fighter, body);
    stopOnObstacles(setup, fighter, body);
    const feet = body.position.y - fighter.body.radius_m;
    const onFloor = feet < RESTING_M;
    fighter.grounded = fighter.vy <= 0 && (onFloor || supported.has(body));
    fighter.x = body.position.x;
    fighter.y = onFloor ? 0 : feet;
    fighter.z = body.position.z;
    fighter.vx = body.velocity.x;
    // What the solver adds to push a landed body out of the ground is no bounce.
    fighter.vy = fighter.grounded ? 0 : Math.min(body.velocity.y, Math.max(fighter.vy, MOST_LIFT_MPS));
    fighter.vz = body.velocity.z;
  }
}
