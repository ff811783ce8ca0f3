import { cos, sin, TAU } from "../../../combat/exact-math.ts";
import type { Point } from "../../../data/schemas/fields.ts";
import { covers, flownAt, ringRadiusAt } from "../../fighters/shapes.ts";
import { levelOf } from "../../level/level.ts";
import { isOpenGround } from "../../navigation/walking.ts";
import type { Attack, Fighter, WorldView } from "../../state.ts";
import { along, distance, dot } from "../../vectors.ts";

/** It sees a mark no sooner than a person would, and like a person it sees some later than others. */
const REACTION_STEPS = 18;
const LATENESS_STEPS = 29;
const JUMP_LEAD_STEPS = 12;
const CLEARANCE_M = 0.6;
const PROBE_M = 0.4;
const PROBES = 18;
const WAYS = Array.from({ length: 16 }, (_, index) => ({ x: cos((TAU * index) / 16), z: sin((TAU * index) / 16) }));

/** The blows on their way that the hero has had time to see, less the bolts that have passed or that cover stops. */
export function seenAttacks({ state: { attacks, tick } }: WorldView, hero: Fighter): Attack[] {
  return attacks.filter((attack) => {
    const { side, markTick, id, shape, reachM } = attack;
    if (side === hero.side || tick < markTick + REACTION_STEPS + ((id * 11) % LATENESS_STEPS)) return false;
    const awayM = distance(attack, hero);
    return shape.kind !== "bolt" || (awayM < reachM + 1 && awayM > shape.length_m * flownAt(attack, tick) - 1.5);
  });
}

export function marksOn(seen: readonly Attack[], at: Point): Attack[] {
  return seen.filter((attack) => {
    const { shape } = attack;
    if (shape.kind !== "cone") return shape.kind !== "ring" && covers(attack, at, CLEARANCE_M);
    const wider = { ...shape, reach_m: shape.reach_m + CLEARANCE_M, min_dot: shape.min_dot - 0.2 };
    return covers({ ...attack, shape: wider }, at, 0);
  });
}

export function stepsToImpact(attack: Attack, hero: Fighter, tick: number): number {
  const { shape, strikeTick, endTick } = attack;
  const flown = shape.kind === "bolt" ? (distance(attack, hero) - 1) / shape.length_m : 0;
  return strikeTick + flown * (endTick - strikeTick) - tick;
}

export function isWaveClose(attack: Attack, hero: Fighter, tick: number): boolean {
  const { shape } = attack;
  if (shape.kind !== "ring") return false;
  const awayM = distance(attack, hero);
  const frontM = ringRadiusAt(attack, shape, tick + JUMP_LEAD_STEPS) + shape.width_m / 2;
  return awayM <= frontM && awayM >= ringRadiusAt(attack, shape, tick);
}

export function isBlocked(world: WorldView, hero: Fighter, at: Point): boolean {
  const radiusM = hero.body.radius_m * 0.9;
  return (
    !isOpenGround(levelOf(world), hero, at, hero.body) ||
    world.state.fighters.some(
      (other) =>
        other.body.steady &&
        other.hp > 0 &&
        other.structure === null &&
        distance(other, at) < other.body.radius_m + radiusM,
    )
  );
}

/** This way, and then those of the compass, the most like it first. */
export function waysLike(liked: Point): Point[] {
  return [liked, ...WAYS.toSorted((a, b) => dot(b, liked) - dot(a, liked))];
}

/** The shortest free way to a good place and its length. Of equals, the one most like `liked`. */
export function wayOut(
  world: WorldView,
  hero: Fighter,
  liked: Point,
  isGood: (at: Point) => boolean,
): (Point & { metres: number }) | undefined {
  let open = waysLike(liked).slice(1);
  for (let probe = 1; probe <= PROBES; probe++) {
    const metres = probe * PROBE_M;
    open = open.filter((way) => !isBlocked(world, hero, along(hero, way, metres)));
    const way = open.find((each) => isGood(along(hero, each, metres)));
    if (way) return { ...way, metres };
  }
  return undefined;
}
