import { canCast, castableAtS, payForCast, refill } from "../../combat/abilities.ts";
import { advanceEffects, effectsOfCast } from "../../combat/effects.ts";
import { nextEnvironmentChangeS } from "../../combat/environment.ts";
import { tauntOfCast } from "../../combat/targeting.ts";
import { reached } from "../../combat/tolerance.ts";
import type { Card } from "../../data/schemas/card.ts";
import type { Ability } from "../../data/schemas/effect.ts";
import type { Move } from "../../data/schemas/move.ts";
import { isEngaged } from "./fighters.ts";
import { healFighter } from "./healing.ts";
import type { Fighter } from "../state.ts";
import { regenOf } from "./stats.ts";
import { toSteps } from "../time.ts";
import { upgradeFactor } from "./upgrades.ts";
import type { World } from "../world.ts";

interface Numbered {
  readonly ability: Ability;
  readonly index: number;
}

/** The ability that a move casts and pays for. */
export function abilityOf({ card }: Fighter, move: Move): Numbered | undefined {
  const index = move.ability === undefined ? -1 : card.abilities.findIndex(({ id }) => id === move.ability);
  const ability = card.abilities[index];
  return ability && { ability, index };
}

function cast(world: World, caster: Fighter, { ability, index }: Numbered): boolean {
  const { state } = world;
  const nowS = state.clockS;
  if (!canCast(caster, ability, index, nowS)) return false;
  payForCast(
    caster,
    { ...ability, cooldown_s: ability.cooldown_s * upgradeFactor(world, caster, "cooldown_factor") },
    index,
    nowS,
  );
  // With nobody to aim at, an effect on the enemy is fixed on an id that no fighter has.
  const effects = effectsOfCast(caster, ability, index, caster.targetId ?? 0, state.fighters.filter(isEngaged), nowS);
  state.effects = advanceEffects([...state.effects, ...effects], nowS);
  if (ability.taunt) caster.taunts.push(tauntOfCast(ability, nowS));
  return true;
}

export function castAbilityOf(world: World, fighter: Fighter, move: Move): void {
  const carried = abilityOf(fighter, move);
  if (!carried || !cast(world, fighter, carried) || move.field_m === undefined) return;
  const { tick, fields } = world.state;
  const lastsS = Math.max(...carried.ability.effects.map(({ window }) => window.start_s + window.duration_s));
  const { id: sourceId, side, x, y, z } = fighter;
  const [abilityIndex, cue] = [carried.index, move.cue ?? null];
  fields.push({
    sourceId,
    side,
    abilityIndex,
    cue,
    x,
    y,
    z,
    radiusM: move.field_m,
    startTick: tick,
    endTick: tick + toSteps(lastsS),
  });
}

const looseAbilities = new WeakMap<Card, readonly Numbered[]>();

function looseAbilitiesOf(card: Card): readonly Numbered[] {
  let loose = looseAbilities.get(card);
  if (!loose) {
    const isCarried = ({ id }: Ability): boolean => id !== undefined && card.moves.some((move) => move.ability === id);
    loose = card.abilities.flatMap((ability, index) => (isCarried(ability) ? [] : { ability, index }));
    looseAbilities.set(card, loose);
  }
  return loose;
}

/** An ability that no move carries is cast as in the simulator: as soon as there is a target and it can be paid for. */
function looseCasts({ state }: World): (Numbered & { caster: Fighter })[] {
  const casts = [];
  for (const caster of state.fighters) {
    if (caster.targetId === null || !isEngaged(caster)) continue;
    for (const { ability, index } of looseAbilitiesOf(caster.card)) casts.push({ caster, ability, index });
  }
  return casts;
}

function recoverFor(world: World, elapsedS: number): void {
  for (const fighter of world.state.fighters) {
    // The end of a fight freezes health, so that the result says what the last blow left.
    if (!isEngaged(fighter) || world.state.status !== "running") continue;
    refill(fighter, fighter.card, elapsedS * upgradeFactor(world, fighter, "mana_refill_factor"));
    if (fighter.hp < fighter.card.stats.hp_max) healFighter(fighter, regenOf(world, fighter) * elapsedS);
  }
}

/**
 * Runs mana, regeneration, effects and loose casts up to a moment within this step. It stops at each exact time at
 * which one of them changes, so that they do not drift from the simulator's by a step at a time.
 */
export function runClockTo(world: World, toS: number): void {
  const { setup, state } = world;
  const loose = looseCasts(world);
  for (;;) {
    if (state.effects.length > 0) state.effects = advanceEffects(state.effects, state.clockS);
    for (const each of loose) cast(world, each.caster, each);
    if (reached(state.clockS, toS)) break;
    let nextS = Math.min(toS, nextEnvironmentChangeS(setup.config.environment, state.clockS));
    for (const effect of state.effects) nextS = Math.min(nextS, effect.started ? effect.endS : effect.startS);
    for (const { caster, ability, index } of loose)
      nextS = Math.min(nextS, castableAtS(caster, caster.card, ability, index, state.clockS));
    recoverFor(world, nextS - state.clockS);
    state.clockS = nextS;
  }
  state.clockS = Math.max(state.clockS, toS);
}

export function endTauntsAndFields({ state }: World): void {
  for (const fighter of state.fighters) {
    if (fighter.taunts.length > 0) fighter.taunts = fighter.taunts.filter(({ endS }) => !reached(state.clockS, endS));
  }
  if (state.fields.length > 0) state.fields = state.fields.filter(({ endTick }) => state.tick <= endTick);
}
