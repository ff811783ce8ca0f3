import type { Environment, EnvironmentChange, GlobalDot } from "../data/schemas/config.ts";
import type { Modifier } from "./stats.ts";
import { reached } from "./tolerance.ts";

export function reachesSide(target: EnvironmentChange["target"], side: string): boolean {
  return target === "all" || side === (target === "player" ? "player" : "enemy");
}

function modifierOf({ op, affects, value }: EnvironmentChange, startS: number): Modifier {
  return { op, affects, value, startS };
}

/** What the time gates that have opened by `nowS` do to the engaged units of a side. */
export function gateModifiers(environment: Environment, side: string, nowS: number): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const gate of environment.time_gates) {
    if (!reached(nowS, gate.t)) continue;
    for (const change of gate.apply) if (reachesSide(change.target, side)) modifiers.push(modifierOf(change, gate.t));
  }
  return modifiers;
}

/** What the zone does to a unit that stands `distanceM` from its centre. */
export function zoneModifier({ zone }: Environment, side: string, distanceM: number): Modifier | undefined {
  const inside = zone && distanceM <= zone.radius_m && reachesSide(zone.penalty.target, side);
  return inside ? modifierOf(zone.penalty, 0) : undefined;
}

function endOf(dot: GlobalDot): number {
  return dot.start_s + (dot.duration_s ?? Infinity);
}

export function isDotOn(dot: GlobalDot, side: string, nowS: number): boolean {
  return reached(nowS, dot.start_s) && !reached(nowS, endOf(dot)) && reachesSide(dot.target, side);
}

/** What the global damage over time takes from a unit each second. Nothing reduces it. */
export function dotDps(dot: GlobalDot, hpMax: number): number {
  return dot.type === "percent" ? dot.dps * hpMax : dot.dps;
}

/** The next moment after `nowS` at which a gate opens or the damage over time starts or ends; else Infinity. */
export function nextEnvironmentChangeS({ time_gates, global_dot }: Environment, nowS: number): number {
  const moments = time_gates.map((gate) => gate.t);
  if (global_dot) moments.push(global_dot.start_s, endOf(global_dot));
  return moments.reduce((next, moment) => (reached(nowS, moment) ? next : Math.min(next, moment)), Infinity);
}
