import { dotDps, isDotOn } from "../../combat/environment.ts";
import { isEngaged } from "../fighters/fighters.ts";
import { dealDamageOverTime } from "../fighters/hits.ts";
import { STEP_S, tickOf } from "../time.ts";
import type { World } from "../world.ts";

/** The config's damage over time, and the events of its time gates. `stats` applies what gates and the zone change. */
export function runEnvironment(world: World): void {
  const { setup, state, events } = world;
  const { global_dot: dot, time_gates } = setup.config.environment;
  time_gates.forEach(({ t }, index) => {
    if (state.status === "running" && state.tick === Math.max(1, tickOf(t))) events.push({ type: "time_gate", index });
  });
  if (!dot) return;
  const name = setup.encounter.environment_names.global_dot ?? setup.config.title;
  for (const fighter of state.fighters) {
    // A pulse is for the time just past, so one that falls on the very end still counts, and none on the very start.
    if (!isEngaged(fighter) || !isDotOn(dot, fighter.side, state.clockS - STEP_S)) continue;
    dealDamageOverTime(world, fighter, "environment", name, dotDps(dot, fighter.card.stats.hp_max));
  }
}
