import { victoryOf } from "../../combat/objective.ts";
import { need } from "../../data/lookup.ts";
import { livingOfRole } from "../fighters/fighters.ts";
import { placeSpawn, spawnFighter } from "../fighters/spawning.ts";
import type { WorldView } from "../state.ts";
import { tickOf } from "../time.ts";
import type { World } from "../world.ts";
import { bossesLeft } from "./goal.ts";
import type { Ruleset, Verdict } from "./ruleset.ts";
import { enemiesLeft, sendWaves } from "./waves.ts";

/** Brings the encounter's own fighters, and those of the bundle's roster who have a place. */
export function fieldEncounter(world: World): void {
  const { encounter, bundle, cards } = world.setup;
  for (const spawn of encounter.enemies) placeSpawn(world, spawn, "enemy");
  for (const spawn of encounter.allies) placeSpawn(world, spawn, "player");
  for (const { card, at, side, role } of bundle.roster)
    if (at) spawnFighter(world, need(cards, card), { at, side, role });
}

/** The last hero's fall loses, however many allies stand. A shared fight that nobody has entered yet is not lost. */
export function judgeHeroesFall({ state }: WorldView): Verdict | null {
  const anyCame = Object.keys(state.heroesJoined).length > 0;
  return anyCame && livingOfRole(state, "hero").length === 0 ? { winner: "enemy" } : null;
}

/** By the simulator's own objectives. */
export function isObjectiveMet(world: WorldView): boolean {
  const { setup, state } = world;
  const { objective, T_s = Infinity } = setup.config;
  const wipedOut = state.wave >= setup.encounter.waves.length && enemiesLeft(world) === 0;
  return victoryOf(objective, bossesLeft(world), wipedOut, state.tick >= tickOf(T_s)) !== null;
}

function judgeTimeLimit({ setup: { ruleset }, state }: WorldView): Verdict | null {
  const limit = ruleset.kind === "encounter" ? ruleset.timeLimit : undefined;
  return limit && state.tick >= tickOf(limit.afterS) ? { winner: limit.winner } : null;
}

/** A duel, a challenge, a boss behind a gate or a raid: waves come, and the config's objective wins. */
export const encounterRuleset: Ruleset = {
  start: fieldEncounter,
  beforeStep: sendWaves,
  judge: (world) => judgeHeroesFall(world) ?? (isObjectiveMet(world) ? { winner: "player" } : judgeTimeLimit(world)),
  keepsFallenBosses: true,
};
