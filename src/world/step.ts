import { pickTargets } from "./ai/awareness.ts";
import { steerFighters } from "./ai/steer.ts";
import { resolveAttacks } from "./attacks.ts";
import { updateCores, updatePhases } from "./bosses.ts";
import { applyBundleRules } from "./bundle-rules/apply.ts";
import { endTauntsAndFields } from "./casting.ts";
import { runEndless } from "./endless.ts";
import { runEnvironment } from "./environment.ts";
import type { WorldEvent } from "./events.ts";
import { watchGate } from "./gate.ts";
import { tellHealing } from "./healing.ts";
import { controlHero } from "./hero/control.ts";
import { moveFighters } from "./motion.ts";
import { finishMoves, releaseMoves } from "./moves.ts";
import { checkObjective } from "./objective.ts";
import { clearTheFallen, feedSwarms } from "./spawning.ts";
import type { Command } from "./state.ts";
import { sendWaves } from "./waves.ts";
import type { World } from "./world.ts";

/** One sixtieth of a second: every system, in its order. */
export function stepWorld(world: World, command: Command): WorldEvent[] {
  world.events = [];
  world.state.tick++;
  clearTheFallen(world);
  sendWaves(world);
  runEndless(world, command);
  feedSwarms(world);
  finishMoves(world);
  endTauntsAndFields(world);
  pickTargets(world);
  steerFighters(world);
  controlHero(world, command);
  moveFighters(world);
  releaseMoves(world);
  updateCores(world);
  resolveAttacks(world);
  applyBundleRules(world);
  runEnvironment(world);
  tellHealing(world);
  updatePhases(world);
  if (world.ownRules) world.ownRules();
  else checkObjective(world);
  watchGate(world);
  return world.events;
}
