import { pickTargets, steerFighters } from "./ai.ts";
import { resolveAttacks } from "./attacks.ts";
import { updateCores, updatePhases } from "./bosses.ts";
import { applyBundleRules } from "./bundle-rules/apply.ts";
import { castLooseAbilities, recover } from "./casting.ts";
import type { WorldEvent } from "./events.ts";
import { watchGate } from "./gate.ts";
import { controlHero } from "./hero-control.ts";
import { moveFighters } from "./motion.ts";
import { finishMoves, releaseMoves } from "./moves.ts";
import { checkObjective } from "./objective.ts";
import type { Command } from "./state.ts";
import type { World } from "./world.ts";

/** One sixtieth of a second: every system, in its order. */
export function stepWorld(world: World, command: Command): WorldEvent[] {
  world.events = [];
  world.state.tick++;
  recover(world);
  finishMoves(world);
  pickTargets(world);
  castLooseAbilities(world);
  steerFighters(world);
  controlHero(world, command);
  applyBundleRules(world);
  moveFighters(world);
  releaseMoves(world);
  updateCores(world);
  resolveAttacks(world);
  updatePhases(world);
  checkObjective(world);
  watchGate(world);
  return world.events;
}
