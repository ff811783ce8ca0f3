import { pickTargets } from "./ai/awareness.ts";
import { steerFighters } from "./ai/steer.ts";
import { resolveAttacks } from "./fighters/attacks.ts";
import { updateCores, updatePhases } from "./fighters/bosses.ts";
import { applyBundleRules } from "./triggers/apply.ts";
import { endTauntsAndFields } from "./fighters/casting.ts";
import { IDLE } from "./command.ts";
import { runEndless } from "./rulesets/endless.ts";
import { runEnvironment } from "./rulesets/environment.ts";
import type { WorldEvent } from "./events.ts";
import { heroOf, livingOfRole } from "./fighters/fighters.ts";
import { watchGate } from "./rulesets/gate.ts";
import { emitHealing } from "./fighters/healing.ts";
import { controlHero } from "./fighters/hero/control.ts";
import { moveFighters } from "./fighters/motion.ts";
import { finishMoves, releaseMoves } from "./fighters/moves.ts";
import { checkObjective } from "./rulesets/objective.ts";
import { clearTheFallen, feedSwarms } from "./fighters/spawning.ts";
import type { Command, Fighter } from "./state.ts";
import { toSeconds } from "./time.ts";
import { sendWaves } from "./rulesets/waves.ts";
import type { World } from "./world.ts";

/** One sixtieth of a second: every system, in its order. Several heroes each have a command, by their ids. */
export function stepWorld(world: World, given: Command | ReadonlyMap<number, Command>): WorldEvent[] {
  const commandOf = ({ id }: Fighter): Command => ("get" in given ? (given.get(id) ?? IDLE) : given);
  world.events = [];
  world.state.tick++;
  world.neighbours.invalidate();
  clearTheFallen(world);
  sendWaves(world);
  runEndless(world, commandOf(heroOf(world.state)));
  feedSwarms(world);
  finishMoves(world);
  endTauntsAndFields(world);
  pickTargets(world);
  steerFighters(world);
  for (const hero of livingOfRole(world.state, "hero")) controlHero(world, hero, commandOf(hero));
  moveFighters(world);
  releaseMoves(world);
  updateCores(world);
  resolveAttacks(world);
  applyBundleRules(world);
  runEnvironment(world);
  emitHealing(world);
  updatePhases(world);
  if (world.ownRules) world.ownRules();
  else checkObjective(world);
  watchGate(world);
  return world.events;
}

/** The part of a step that moves the first hero, for a client to predict. The others only stand in his way, and no blow lands. */
export function predictHero(world: World, command: Command): WorldEvent[] {
  const { state } = world;
  world.events = [];
  state.clockS = toSeconds(++state.tick);
  world.neighbours.invalidate();
  for (const fighter of state.fighters) fighter.vx = fighter.vz = 0;
  finishMoves(world);
  controlHero(world, heroOf(state), command);
  moveFighters(world);
  releaseMoves(world);
  Object.assign(state, { attacks: [], effects: [], fields: [] });
  return world.events;
}
