import { canCast, payForCast, refill } from "../combat/abilities.ts";
import { advanceEffects, effectsOfCast, isOn } from "../combat/effects.ts";
import { heal } from "../combat/hit.ts";
import { effectiveStats, type Modifier, type Stats } from "../combat/stats.ts";
import type { Ability } from "../data/schemas/effect.ts";
import type { Move } from "../data/schemas/move.ts";
import { isEngaged } from "./fighters.ts";
import type { Fighter } from "./state.ts";
import { STEP_S, toSeconds } from "./time.ts";
import type { World } from "./world.ts";

/** The fighter's numbers now: after abilities, the difficulty and the bundle's shroud. */
export function statsOf({ setup, state }: World, fighter: Fighter): Stats {
  const modifiers: Modifier[] = state.effects.filter((effect) => isOn(effect, fighter));
  if (fighter.side === "enemy") modifiers.push(...setup.difficulty.enemy_effects);
  if (fighter.shroud > 0) modifiers.push({ op: "mitigate", value: fighter.shroud });
  return effectiveStats(fighter.card.stats, modifiers);
}

function cast({ state }: World, caster: Fighter, ability: Ability, index: number): void {
  const nowS = toSeconds(state.tick);
  if (!canCast(caster, ability, index, nowS)) return;
  payForCast(caster, ability, index, nowS);
  // With nobody to aim at, an effect on the enemy is fixed on an id that no fighter has.
  const effects = effectsOfCast(caster, ability, index, caster.targetId ?? 0, state.fighters.filter(isEngaged), nowS);
  state.effects = advanceEffects([...state.effects, ...effects], nowS);
}

function abilityIndexOf({ card }: Fighter, move: Move): number {
  return move.ability === undefined ? -1 : card.abilities.findIndex((ability) => ability.id === move.ability);
}

export function canPayFor(fighter: Fighter, move: Move, tick: number): boolean {
  const index = abilityIndexOf(fighter, move);
  const ability = fighter.card.abilities[index];
  return !ability || canCast(fighter, ability, index, toSeconds(tick));
}

export function castAbilityOf(world: World, fighter: Fighter, move: Move): void {
  const index = abilityIndexOf(fighter, move);
  const ability = fighter.card.abilities[index];
  if (ability) cast(world, fighter, ability, index);
}

/** An ability that no move carries is cast as in the simulator: as soon as there is a target and it can be paid for. */
export function castLooseAbilities(world: World): void {
  for (const fighter of world.state.fighters) {
    if (!isEngaged(fighter) || fighter.targetId === null) continue;
    fighter.card.abilities.forEach((ability, index) => {
      const carried = ability.id !== undefined && fighter.card.moves.some((move) => move.ability === ability.id);
      if (!carried) cast(world, fighter, ability, index);
    });
  }
}

/** Regains what the step just past gave, then ends and starts effects. */
export function recover(world: World): void {
  const { state } = world;
  for (const fighter of state.fighters) {
    if (!isEngaged(fighter)) continue;
    const { hp_max } = fighter.card.stats;
    refill(fighter, fighter.card, STEP_S);
    if (fighter.hp < hp_max) heal(fighter, statsOf(world, fighter).regen_hps * STEP_S, hp_max);
  }
  state.effects = advanceEffects(state.effects, toSeconds(state.tick));
}
