import type { Position, Position3 } from "../../data/schemas/fields.ts";
import { IDLE } from "../../world/command.ts";
import { structureBefore } from "../../world/fighters/structures.ts";
import { levelOf, ruinOf } from "../../world/level/level.ts";
import { onFloor } from "../../world/level/surface.ts";
import { AT_WAYPOINT_M, findPath } from "../../world/navigation/paths.ts";
import { canWalkStraight } from "../../world/navigation/walking.ts";
import type { Command, Fighter, WorldView } from "../../world/state.ts";
import { direction, distance, distance3 } from "../../world/vectors.ts";

/** The route is checked against the level this often. */
const RECHECK_STEPS = 20;
/** A goal that has moved further than this, or than this share of the way to it, needs a new route. */
const DRIFT = { metres: 2, share: 0.15 };

/** A hero's path to a goal. It is kept from step to step, since finding one across a region is costly. */
export class Legs {
  /** The waypoints ahead, and then the goal. Empty when there is no goal, or no way to it. */
  route: readonly Position3[] = [];
  /** The structure that bars the only way to the goal. The route then leads through it. */
  barrier: Fighter | undefined;
  #goal: Position | null = null;
  #checkedTick = 0;

  headFor(world: WorldView, hero: Fighter, goal: Position | undefined): void {
    if (!goal) {
      if (this.#goal) [this.#goal, this.route, this.barrier] = [null, [], undefined];
      return;
    }
    if (this.barrier && this.barrier.hp <= 0) [this.#goal, this.barrier] = [null, undefined];
    const [next, after] = this.route;
    if (next && after && distance3(hero, next) < AT_WAYPOINT_M) this.route = this.route.slice(1);
    const driftM = this.#goal ? distance(goal, this.#goal) : Infinity;
    const drifted = driftM > Math.max(DRIFT.metres, DRIFT.share * distance(hero, goal));
    if (!drifted && world.state.tick < this.#checkedTick + RECHECK_STEPS) return;
    this.#checkedTick = world.state.tick;
    const level = this.barrier ? ruinOf(levelOf(world)) : levelOf(world);
    const [first, second] = this.route;
    const leadsTo = (stop: Position3): boolean => canWalkStraight(level, onFloor(level, hero), stop, hero.body);
    if (!drifted && first && second && leadsTo(second)) this.route = this.route.slice(1);
    else if (drifted || !first || !second || !leadsTo(first)) this.#plan(world, hero, goal);
  }

  #plan(world: WorldView, hero: Fighter, goal: Position): void {
    const level = levelOf(world);
    const open = findPath(level, hero, goal, hero.body);
    this.#goal = { x: goal.x, y: goal.y, z: goal.z };
    this.barrier = open ? undefined : structureBefore(world, hero, goal);
    this.route = (this.barrier ? findPath(ruinOf(level), hero, goal, hero.body) : open) ?? [];
  }

  /** At a run. */
  command(hero: Fighter): Command {
    const [next] = this.route;
    if (!next) return IDLE;
    const way = direction(hero, next);
    return { ...IDLE, moveX: way.x, moveZ: way.z };
  }
}
