// Tells the player where to go when the fight waits for him overhead, below, or behind something that must be broken.
import type { Position3 } from "../../data/schemas/fields.ts";
import { opponentsOf } from "../fighters/fighters.ts";
import { canStrike } from "../fighters/reach.ts";
import { levelOf } from "../level/level.ts";
import { findPath } from "../navigation/paths.ts";
import type { Fighter, WorldView } from "../state.ts";
import { distance } from "../vectors.ts";
import { chooseEnemy } from "./bot/choices.ts";

/** An enemy this near, with nothing between, is fight enough: nobody needs to be shown the way then. */
const BUSY_WITHIN_M = 6;

export interface Guide {
  /** The turns of the walk from the hero, by stairs and ladders. The last is the enemy, or the structure's face. */
  readonly route: readonly Position3[];
  /** The id of the fighter that holds the health of the structure to break, if the route ends at one. */
  readonly breakId: number | null;
}

/** Null while the way to the next enemy is plain. It searches paths, so ask a few times a second, not every frame. */
export function guideFor(world: WorldView, hero: Fighter): Guide | null {
  if (world.state.status !== "running") return null;
  const enemies = opponentsOf(world.state, hero.side);
  if (enemies.some((enemy) => distance(hero, enemy) < BUSY_WITHIN_M && canStrike(world, hero, enemy))) return null;
  const next = chooseEnemy(world, hero, enemies);
  if (!next) return null;
  const { x, y, z } = next;
  const route = findPath(levelOf(world), hero, next, hero.body);
  if (next.structure !== null) return { route: route ?? [{ x, y, z }], breakId: next.id };
  if (!route) return null;
  const changesFloor = hero.climbing || route.some((stop) => Math.abs(stop.y - hero.y) > hero.body.height_m / 2);
  const waitsRoundACorner = next.body.speed_mps === 0 && route.length > 1;
  return changesFloor || waitsRoundACorner ? { route, breakId: null } : null;
}
