import type { Point } from "../../data/schemas/fields.ts";
import { IDLE } from "../../world/command.ts";
import { direction, distance } from "../../world/vectors.ts";
import { cornersBetween } from "../../world/navigation/routes.ts";
import type { Command, Fighter, WorldView } from "../../world/state.ts";

const AT_CORNER_M = 0.35;
const RETHINK_STEPS = 20;
/** A goal that has moved further than this needs a new route at once. */
const DRIFT_M = 2;

/** A hero's way round the obstacles, kept from step to step. */
export class Legs {
  /** The corners ahead, and then the goal. Empty when there is no goal, or no way to it. */
  route: readonly Point[] = [];
  #goal: Point | null = null;
  #madeTick = 0;

  headFor({ setup, state }: WorldView, hero: Fighter, goal: Point | undefined): void {
    const [corner, more] = this.route;
    const turning = corner && more && distance(hero, corner) < AT_CORNER_M;
    const same = goal && this.#goal ? distance(goal, this.#goal) < DRIFT_M : !goal && !this.#goal;
    if (same && !turning && state.tick < this.#madeTick + RETHINK_STEPS) return;
    this.#goal = goal ? { x: goal.x, z: goal.z } : null;
    this.#madeTick = state.tick;
    const corners = goal && cornersBetween(setup, hero, goal, hero.body.radius_m);
    const ahead = corners?.filter((each) => distance(hero, each) >= AT_CORNER_M);
    this.route = ahead && this.#goal ? [...ahead, this.#goal] : [];
  }

  /** At a run. */
  command(hero: Fighter): Command {
    const [next] = this.route;
    if (!next) return IDLE;
    const way = direction(hero, next);
    return { ...IDLE, moveX: way.x, moveZ: way.z };
  }
}
