import { victoryOf } from "../../combat/objective.ts";
import { livingOfRole } from "../fighters/fighters.ts";
import { bossesLeft } from "./goal.ts";
import type { Status } from "../state.ts";
import { tickOf } from "../time.ts";
import { enemiesLeft } from "./waves.ts";
import type { World } from "../world.ts";

/** The simulator's objectives, except that the last hero's fall loses however many allies stand. */
function statusOf(world: World): Status {
  const { setup, state } = world;
  const { objective, T_s = Infinity } = setup.config;
  if (livingOfRole(state, "hero").length === 0) return "lost";
  if (setup.encounter.endless) return "running";
  const wipedOut = state.wave >= setup.encounter.waves.length && enemiesLeft(world) === 0;
  return victoryOf(objective, bossesLeft(world), wipedOut, state.tick >= tickOf(T_s)) ? "won" : "running";
}

export function checkObjective(world: World): void {
  const { setup, state, events } = world;
  if (state.status !== "running" || state.gateLit) return;
  const status = statusOf(world);
  if (status === "running") return;
  if (status === "won" && !setup.mode.ends) {
    state.gateLit = true;
    events.push({ type: "gate_lit" });
    return;
  }
  endFight(world, status);
}

export function endFight({ state, events }: World, status: Exclude<Status, "running">): void {
  state.status = status;
  state.endedTick = state.tick;
  events.push({ type: "ended", status });
}
