import { hypot } from "../../../combat/exact-math.ts";
import type { Point, Position } from "../../../data/schemas/fields.ts";
import { moveById } from "../../fighters/kit.ts";
import { movesOf } from "../../fighters/plain-attack.ts";
import { canGetAt } from "../../fighters/reach.ts";
import type { Fighter, WorldView } from "../../state.ts";
import { levelOf } from "../../level/level.ts";
import { onFloor } from "../../level/surface.ts";
import { isCursed } from "../../triggers/cursed-floor.ts";
import { zonesAgainst } from "../../triggers/zones.ts";
import { along, direction, distance, dot, facingOf } from "../../vectors.ts";
import { nextWaypoint } from "../walking.ts";
import { isBlocked, wayOut } from "./danger.ts";

const LOW_HEALTH = 0.3;
/** It backs off for this long after a blow that leaves it low, and no longer, so that a fight always ends. */
const RETREAT_STEPS = 120;
const RETREAT_M = 3;
const SLACK_M = 0.7;

export function healthOf({ hp, card }: Fighter): number {
  return hp / card.stats.hp_max;
}

/** Whether the enemy's guard is turned to the hero, give or take `margin`. */
export function isGuarded({ state }: WorldView, hero: Fighter, enemy: Fighter, margin = 0): boolean {
  const { guard } = enemy.card;
  const facing = dot(facingOf(enemy), direction(enemy, hero));
  return guard !== undefined && state.tick >= enemy.staggeredUntilTick && facing > guard.min_dot - margin;
}

/** Whether cover, a wall or a difference in height keeps the hero's strike from the enemy. */
export function isInCover(world: WorldView, hero: Fighter, enemy: Fighter): boolean {
  return !canGetAt(world, hero, enemy, (moveById(hero.card, hero.card.kit?.chain[0]) ?? movesOf(hero.card)[0]).shape);
}

/**
 * Whether the hero should keep off a place. With `canChoose`, that is wherever he would be weakened, slowed or hurt.
 * Without, he must go where his enemy is, and only waits out a zone that hurts and will pass.
 */
function isFoul(world: WorldView, hero: Fighter, at: Point, canChoose: boolean): boolean {
  const zones =
    world.state.zones.length > 0 ? zonesAgainst(world, hero, onFloor(levelOf(world), { ...at, y: hero.y })) : [];
  if (!canChoose) return zones.some(({ zone, action }) => action.hp_share_per_s > 0 && zone.endTick !== null);
  const { zone } = world.setup.config.environment;
  const weakens = zone !== undefined && zone.penalty.target !== "all_enemies" && hypot(at.x, at.z) <= zone.radius_m;
  return weakens || zones.length > 0 || isCursed(world, at);
}

function wayTo(world: WorldView, hero: Fighter, goal: Position): Point {
  return direction(hero, nextWaypoint(world, hero, goal) ?? goal);
}

/** Round the enemy toward its back, close in. Nothing when a wall or an obstacle is in the way. */
export function wayBehind(world: WorldView, hero: Fighter, enemy: Fighter): Point | undefined {
  const out = direction(enemy, hero);
  const hand = out.x * enemy.faceZ - out.z * enemy.faceX > 0 ? 1 : -1;
  const round = along(out, { x: out.z, z: -out.x }, 0.8 * hand);
  const way = direction(hero, along(enemy, round, 0.8 * (enemy.body.radius_m + 1)));
  return isBlocked(world, hero, along(hero, way, 0.3)) ? undefined : way;
}

function wayToFight(world: WorldView, hero: Fighter, enemy: Fighter): Point | undefined {
  if (hero.climbing) return wayTo(world, hero, enemy);
  const awayM = distance(hero, enemy);
  const reachM = hero.card.stats.range_m;
  const [light] = world.state.lights.toSorted((a, b) => distance(a, enemy) - distance(b, enemy));
  const worthStaying =
    enemy.core.open || enemy.targetId !== hero.id || (enemy.card.back !== undefined && enemy.action !== null);
  if (enemy.shroud > 0 && light && !worthStaying) {
    // One that follows is drawn into the light, and one that backs away is driven into it.
    const lure =
      enemy.card.ai.keep_m > 0
        ? along(enemy, direction(light, enemy), reachM - 2 * SLACK_M)
        : along(light, direction(enemy, light), enemy.card.stats.range_m - SLACK_M);
    if (!isBlocked(world, hero, lure))
      return distance(hero, lure) > SLACK_M ? wayTo(world, hero, { ...lure, y: enemy.y }) : undefined;
  }
  const behind =
    awayM < reachM + 1 &&
    !isInCover(world, hero, enemy) &&
    isGuarded(world, hero, enemy, 0.65) &&
    wayBehind(world, hero, enemy);
  if (behind) return behind;
  const squaredUp = awayM < reachM - SLACK_M && dot(direction(hero, enemy), facingOf(hero)) > 0.6;
  return squaredUp && !isInCover(world, hero, enemy) ? undefined : wayTo(world, hero, enemy);
}

/** Where to go while no mark is underfoot. Nothing means stand. */
export function wantedWay(world: WorldView, hero: Fighter, enemy: Fighter): Point | undefined {
  const { fields, tick } = world.state;
  const awayM = distance(hero, enemy);
  const away = direction(enemy, hero);
  const field = healthOf(hero) < 0.9 ? fields.find(({ side }) => side === hero.side) : undefined;
  if (field && distance(hero, field) > field.radiusM - SLACK_M) return wayTo(world, hero, field);
  const shaken = healthOf(hero) < LOW_HEALTH && tick < (hero.lastHurtTick ?? -Infinity) + RETREAT_STEPS;
  if (shaken && !field) return wayOut(world, hero, away, (at) => distance(at, enemy) > awayM + RETREAT_M);

  // One that comes to the hero can be fought on ground of his choosing. Any other must be gone after.
  const follows = enemy.card.ai.keep_m === 0 && enemy.targetId === hero.id;
  const shuns = (at: Point): boolean => isFoul(world, hero, at, follows);
  const out = shuns(hero) && wayOut(world, hero, away, (at) => !shuns(at));
  if (out) return out;
  const way = wayToFight(world, hero, enemy);
  const next = way && along(hero, way, 0.3);
  const strays = next && field && distance(next, field) > field.radiusM - SLACK_M;
  return strays || (next && shuns(next) && !shuns(hero)) ? undefined : way;
}
