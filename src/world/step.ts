// The live game: a world is a setup, which never changes, and a state, which `stepWorld` advances sixty times a second.
// Both are plain data (state.ts). Start at `stepWorld`, which lists every system in its order.
import { pickTargets } from "./ai/awareness.ts";
import { steerFighters } from "./ai/steer.ts";
import { IDLE } from "./command.ts";
import type { WorldEvent } from "./events.ts";
import { resolveAttacks } from "./fighters/attacks.ts";
import { updateCores, updatePhases } from "./fighters/bosses.ts";
import { endTauntsAndFields } from "./fighters/casting.ts";
import { heroOf, livingOfRole } from "./fighters/fighters.ts";
import { emitHealing } from "./fighters/healing.ts";
import { controlHero } from "./fighters/hero/control.ts";
import { moveFighters } from "./fighters/motion.ts";
import { finishMoves, releaseMoves } from "./fighters/moves.ts";
import { clearTheFallen, feedSwarms } from "./fighters/spawning.ts";
import { runEnvironment } from "./rulesets/environment.ts";
import { judgeFight, rulesetOf } from "./rulesets/rulesets.ts";
import type { Command, Fighter } from "./state.ts";
import { toSeconds } from "./time.ts";
import { applyBundleRules } from "./triggers/bundle-rules.ts";
import { applySlows } from "./triggers/statuses.ts";
import { runTriggers } from "./triggers/triggers.ts";
import type { World } from "./world.ts";

/** One sixtieth of a second: every system, in its order. Each hero has a command by his id, or all have the same one. */
export function stepWorld(world: World, given: Command | ReadonlyMap<number, Command>): WorldEvent[] {
  const ruleset = rulesetOf(world.setup);
  world.events = [];
  world.state.tick++;
  world.neighbours.invalidate();
  const held = ruleset.holdsHeroes?.(world) ?? false;
  const commandOf = ({ id }: Fighter): Command => (held ? IDLE : "get" in given ? (given.get(id) ?? IDLE) : given);
  clearTheFallen(world, ruleset.keepsFallenBosses);
  ruleset.beforeStep?.(world, commandOf);
  feedSwarms(world);
  finishMoves(world);
  endTauntsAndFields(world);
  pickTargets(world);
  steerFighters(world);
  for (const hero of livingOfRole(world.state, "hero")) controlHero(world, hero, commandOf(hero));
  applySlows(world);
  moveFighters(world);
  releaseMoves(world);
  updateCores(world);
  resolveAttacks(world);
  applyBundleRules(world);
  runEnvironment(world);
  runTriggers(world);
  emitHealing(world);
  updatePhases(world);
  if (world.state.status === "running") {
    ruleset.afterStep?.(world);
    judgeFight(world);
  }
  return world.events;
}

/** The part of a step that moves one hero, for a client to predict. The others only stand in his way, and no blow lands. */
export function predictHero(world: World, command: Command): WorldEvent[] {
  const { state } = world;
  world.events = [];
  state.clockS = toSeconds(++state.tick);
  world.neighbours.invalidate();
  for (const fighter of state.fighters) fighter.vx = fighter.vz = 0;
  finishMoves(world);
  controlHero(world, heroOf(world), command);
  applySlows(world);
  moveFighters(world);
  releaseMoves(world);
  Object.assign(state, { attacks: [], effects: [], fields: [] });
  return world.events;
}
