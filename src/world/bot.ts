import { cos, sin, TAU } from "../combat/exact-math.ts";
import type { Point } from "../data/schemas/fields.ts";
import { IDLE } from "./command.ts";
import { byDistance, heroOf, opponentsOf } from "./fighters.ts";
import { direction, distance } from "./ground.ts";
import { covers, ringRadiusAt } from "./shapes.ts";
import type { Attack, Command, Fighter, WorldView } from "./state.ts";

/** It sees a mark no sooner than a person would. */
const REACTION_STEPS = 18;
const JUMP_LEAD_STEPS = 12;
const CLEARANCE_M = 0.7;
const PROBE_M = 0.3;
const PROBES = 24;
const WAYS = Array.from({ length: 16 }, (_, index) => ({ x: cos((TAU * index) / 16), z: sin((TAU * index) / 16) }));

function isBlocked({ setup, state }: WorldView, hero: Fighter, at: Point): boolean {
  const { radius_m } = hero.body;
  const limit = setup.arena.half_size_m - setup.arena.wall_thickness_m / 2 - radius_m;
  return (
    Math.max(Math.abs(at.x), Math.abs(at.z)) > limit ||
    opponentsOf(state, hero.side).some((enemy) => distance(enemy, at) < enemy.body.radius_m + radius_m) ||
    setup.obstacles.some(
      (box) =>
        Math.abs(at.x - box.at.x) < box.width_m / 2 + radius_m &&
        Math.abs(at.z - box.at.z) < box.depth_m / 2 + radius_m,
    )
  );
}

function isMarked(marks: readonly Attack[], at: Point): boolean {
  return marks.some((mark) => covers(mark, at, CLEARANCE_M));
}

/** The shortest free way out of the marks. */
function escape(world: WorldView, hero: Fighter, marks: readonly Attack[]): Point | undefined {
  let open = WAYS;
  for (let probe = 1; probe <= PROBES; probe++) {
    const along = (way: Point): Point => ({ x: hero.x + way.x * probe * PROBE_M, z: hero.z + way.z * probe * PROBE_M });
    open = open.filter((way) => !isBlocked(world, hero, along(way)));
    const way = open.find((candidate) => !isMarked(marks, along(candidate)));
    if (way) return way;
  }
  return undefined;
}

function waveIsClose(attack: Attack, hero: Fighter, tick: number): boolean {
  const { shape } = attack;
  if (shape.kind !== "ring") return false;
  const away = distance(attack, hero);
  const front = ringRadiusAt(attack, shape, tick + JUMP_LEAD_STEPS) + shape.width_m / 2;
  return away <= front && away >= ringRadiusAt(attack, shape, tick);
}

/** Where to go when safe: past the light for a shrouded enemy to follow, else up to the enemy until facing it. */
function approach({ state }: WorldView, hero: Fighter, enemy: Fighter): Point | undefined {
  const [light] = state.lights.toSorted((a, b) => distance(a, enemy) - distance(b, enemy));
  if (enemy.shroud > 0 && light) {
    const beyond = direction(enemy, light);
    const { range_m } = enemy.card.stats;
    const lure = { x: light.x + beyond.x * range_m, z: light.z + beyond.z * range_m };
    return distance(hero, lure) > CLEARANCE_M ? direction(hero, lure) : undefined;
  }
  const way = direction(hero, enemy);
  const ready =
    distance(hero, enemy) < hero.card.stats.range_m - CLEARANCE_M && way.x * hero.faceX + way.z * hero.faceZ > 0.6;
  return ready ? undefined : way;
}

/** Plays the hero with a player's commands: steps out of marks, jumps waves, and strikes in rhythm with a core. */
export function botCommand(world: WorldView): Command {
  const { state } = world;
  const hero = heroOf(state);
  const [enemy] = byDistance(opponentsOf(state, hero.side), hero);
  if (!enemy) return { ...IDLE, choice: 0 };
  const seen = state.attacks.filter(
    (attack) => attack.side !== hero.side && state.tick >= attack.markTick + REACTION_STEPS,
  );
  const marks = seen.filter((attack) => attack.shape.kind !== "ring");
  const wanted = approach(world, hero, enemy);
  const next = wanted && { x: hero.x + wanted.x * PROBE_M, z: hero.z + wanted.z * PROBE_M };
  const way = isMarked(marks, hero) ? escape(world, hero, marks) : next && isMarked(marks, next) ? undefined : wanted;
  const toEnemy = direction(hero, enemy);
  const inReach =
    distance(hero, enemy) <= hero.card.stats.range_m && toEnemy.x * hero.faceX + toEnemy.z * hero.faceZ > 0.4;
  const waitingForCore = enemy.card.core !== undefined && enemy.core.primed && !enemy.core.open;
  return {
    ...IDLE,
    moveX: way?.x ?? 0,
    moveZ: way?.z ?? 0,
    jump: seen.some((attack) => waveIsClose(attack, hero, state.tick)),
    strike: inReach && !waitingForCore && !hero.action,
  };
}
