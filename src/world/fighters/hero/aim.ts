import type { Point } from "../../../data/schemas/fields.ts";
import type { Move } from "../../../data/schemas/move.ts";
import type { Fighter, WorldView } from "../../state.ts";
import { direction, distance, dot, facingOf } from "../../vectors.ts";
import { byDistance, opponentsOf } from "../fighters.ts";
import { canGetAt, canStrike } from "../reach.ts";
import { covers } from "../shapes.ts";
import { nearestPartOf, structuresAgainst } from "../structures.ts";

/**
 * The way that a hero with a kit faces as a move starts. A dodge or a dash goes where he is steered. A blow goes to the
 * nearest enemy in its reach: about the way that he is steered, or any way at all when he is not.
 */
export function aimFor(world: WorldView, hero: Fighter, { shape, dash_m }: Move, run: Point | undefined): Point {
  const { setup, state } = world;
  const steered = run ?? facingOf(hero);
  const reachM = shape?.kind === "cone" ? shape.reach_m : shape && "length_m" in shape ? shape.length_m : 0;
  if (reachM === 0 || (run && dash_m > reachM / 2)) return steered;
  const structures = structuresAgainst(world, hero.side).map((each) => nearestPartOf(world, each, hero));
  const inReach = [...byDistance(opponentsOf(state, hero.side), hero), ...structures].filter(
    (enemy) => distance(hero, enemy) <= reachM && canGetAt(world, hero, enemy, shape),
  );
  const isAhead = (way: Point) => (enemy: Fighter) => dot(direction(hero, enemy), way) > setup.tuning.aim_dot;
  const victim =
    inReach.find(isAhead(steered)) ?? inReach.find(isAhead(facingOf(hero))) ?? (run ? undefined : inReach[0]);
  return victim ? direction(hero, victim) : steered;
}

/** The way to the nearest enemy that the swing under way already covers, so turning to it never turns a miss into a hit. */
export function wayToVictim(world: WorldView, hero: Fighter): Point | undefined {
  const shape = hero.action?.move.shape;
  if (shape?.kind !== "cone") return undefined;
  const placed = { shape, x: hero.x, z: hero.z, dirX: hero.faceX, dirZ: hero.faceZ };
  const [victim] = byDistance(
    opponentsOf(world.state, hero.side).filter((enemy) => covers(placed, enemy, 0) && canStrike(world, hero, enemy)),
    hero,
  );
  return victim && direction(hero, victim);
}
