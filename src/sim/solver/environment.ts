import { gateModifiers, isDotOn, nextEnvironmentChangeS } from "../../combat/environment.ts";
import { reached } from "../../combat/tolerance.ts";
import type { Environment } from "../../data/schemas/config.ts";
import { ModifierList } from "./modifier-list.ts";
import type { Battle, NumberedGate } from "./state.ts";

/** The gates, with the first to open last. */
export function shutGatesOf({ time_gates }: Environment): NumberedGate[] {
  return time_gates.map((gate, index) => ({ gate, index })).sort((a, b) => b.gate.t - a.gate.t);
}

/** Opens the time gates that are due, and starts or ends the damage over time. */
export function advanceEnvironment(battle: Battle): void {
  const { nowS, shutGates } = battle;
  const { environment } = battle.config;
  const { global_dot } = environment;
  const due = shutGates.splice(shutGates.findLastIndex(({ gate }) => !reached(nowS, gate.t)) + 1);
  due.sort((a, b) => a.index - b.index);
  // Gates change a number in the order of the file, so only those that come after all the open ones can be appended.
  const comeLast = due.every(({ index }) => index > battle.lastOpenGate);
  battle.lastOpenGate = Math.max(battle.lastOpenGate, due.at(-1)?.index ?? -1);
  const opened = due.map(({ gate }) => gate);
  for (const side of [battle.player, battle.enemy]) {
    if (comeLast)
      for (const modifier of gateModifiers({ time_gates: opened }, side.name, nowS)) side.gates.add(modifier);
    else side.gates = new ModifierList(gateModifiers(environment, side.name, nowS));
    side.burning = global_dot !== undefined && isDotOn(global_dot, side.name, nowS);
    side.statsStale ||= side.gates.items.length > 0;
  }
  const next = shutGates.slice(-1).map(({ gate }) => gate);
  battle.environmentS = nextEnvironmentChangeS({ time_gates: next, global_dot }, nowS);
  battle.recorder?.environmentChanged(opened);
}
