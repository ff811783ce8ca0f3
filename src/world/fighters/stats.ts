import { coversSide, isOn, type CastEffect } from "../../combat/effects.ts";
import { gateModifiers, zoneModifier } from "../../combat/environment.ts";
import { hypot } from "../../combat/exact-math.ts";
import { effectiveStats, type Modifier, type Stats } from "../../combat/stats.ts";
import { distance } from "../vectors.ts";
import type { Fighter, Side, WorldView } from "../state.ts";
import { statusChangesOn } from "../triggers/statuses.ts";
import { upgradesOf } from "./upgrades.ts";

/** An effect that was cast with a field reaches only those who stand in it. */
function isInReach({ state }: WorldView, effect: CastEffect, fighter: Fighter): boolean {
  if (effect.recipientId !== null) return true;
  const field = state.fields.findLast(
    ({ sourceId, abilityIndex }) => sourceId === effect.casterId && abilityIndex === effect.abilityIndex,
  );
  return !field || (distance(field, fighter) <= field.radiusM && Math.abs(field.y - fighter.y) <= field.radiusM);
}

/** What changes a whole side, such as the `M` of its swarms. */
export function sideModifiers({ setup, state }: WorldView, side: Side): Modifier[] {
  const cast = state.effects.filter(
    (effect) => effect.started && effect.recipientId === null && coversSide(effect, side),
  );
  return [...cast, ...gateModifiers(setup.config.environment, side, state.clockS)];
}

export function zoneOn({ setup }: WorldView, fighter: Fighter): Modifier | undefined {
  return zoneModifier(setup.config.environment, fighter.side, hypot(fighter.x, fighter.z));
}

/** All that changes the fighter now: abilities, the environment, the difficulty, upgrades, triggers and the bundle's shroud. */
function modifiersOn(world: WorldView, fighter: Fighter): Modifier[] {
  const { setup, state } = world;
  if (fighter.side === "neutral") return [];
  const modifiers: Modifier[] = state.effects.filter(
    (effect) => isOn(effect, fighter) && isInReach(world, effect, fighter),
  );
  modifiers.push(...gateModifiers(setup.config.environment, fighter.side, state.clockS));
  const zone = zoneOn(world, fighter);
  if (zone) modifiers.push(zone);
  if (fighter.side === "enemy") {
    modifiers.push(...setup.difficulty.enemy_effects);
    for (let wave = 1; wave < state.wave; wave++) modifiers.push(...(setup.encounter.endless?.growth ?? []));
  }
  for (const upgrade of upgradesOf(world, fighter)) modifiers.push(...upgrade.effects);
  if (state.statuses.length > 0) modifiers.push(...statusChangesOn(world, fighter));
  if (fighter.shroud > 0) modifiers.push({ op: "mitigate", value: fighter.shroud });
  return modifiers;
}

export function statsOf(world: WorldView, fighter: Fighter): Stats {
  return effectiveStats(fighter.card.stats, modifiersOn(world, fighter));
}

/** Asked of every wounded fighter at every step, so the other stats are left alone when there is none. */
export function regenOf(world: WorldView, fighter: Fighter): number {
  const modifiers = modifiersOn(world, fighter);
  const changed = modifiers.some(({ affects }) => affects === "stats.regen_hps");
  return (changed ? effectiveStats(fighter.card.stats, modifiers) : fighter.card.stats).regen_hps;
}
