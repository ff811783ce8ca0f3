import { payForCast, refill } from "../../combat/abilities.ts";
import { recipientOf, weakestAlly } from "../../combat/effects.ts";
import { tauntOfCast } from "../../combat/targeting.ts";
import type { Ability, Effect } from "../../data/schemas/effect.ts";
import { LimitError, RUN_LIMITS } from "../errors.ts";
import { firstCastable, nextCastS, noteCooldown } from "./ability-tree.ts";
import { addTaunt, advanceTimers } from "./effects.ts";
import type { Battle, Unit } from "./state.ts";
import { addTimer } from "./timers.ts";

/** A small file can give many units many abilities each, which would take all memory before any other limit is met. */
export function countParts(battle: Battle, added: number): void {
  battle.partCount += added;
  if (battle.partCount > RUN_LIMITS.parts) throw new LimitError("parts");
}

function recipientIdOf(effect: Effect, caster: Unit, target: Unit): number | null {
  const recipient = recipientOf(effect);
  if (recipient === "ally") return (caster.own.weakestId ??= weakestAlly(caster, caster.own.engaged).id);
  return recipient && (recipient === "caster" ? caster.id : target.id);
}

function cast(battle: Battle, unit: Unit, target: Unit, ability: Ability, abilityIndex: number): void {
  const { nowS } = battle;
  countParts(battle, ability.effects.length);
  payForCast(unit.reserves, ability, abilityIndex, nowS);
  if (unit.abilityTree.halves) noteCooldown(unit, unit.abilityTree, abilityIndex);
  for (let effectIndex = 0; effectIndex < ability.effects.length; effectIndex++) {
    const effect = ability.effects[effectIndex] as Effect;
    const startS = nowS + effect.window.start_s;
    addTimer(unit.effects, {
      op: effect.op,
      affects: effect.affects,
      value: effect.value,
      casterId: unit.id,
      casterSide: unit.side,
      abilityIndex,
      effectIndex,
      target: effect.target,
      recipientId: recipientIdOf(effect, unit, target),
      startS,
      endS: startS + effect.window.duration_s,
      started: false,
      serial: battle.effectCount++,
      dueS: startS,
      heapIndex: 0,
      modifierIndex: 0,
    });
  }
  if (ability.taunt) addTaunt(unit, tauntOfCast(ability, nowS));
  battle.recorder?.cast(unit, ability);
}

/** Brings an engaged unit's mana and stamina up to date. */
export function refillTo(unit: Unit, nowS: number): void {
  refill(unit.reserves, unit.card, nowS - unit.refilledS);
  unit.refilledS = nowS;
}

/** Every unit with a target casts all that it can. The answer is the most that the casts may have changed. */
export function castAbilities(battle: Battle): "nothing" | "effects" | "taunts" {
  const { nowS } = battle;
  let changed: "nothing" | "effects" | "taunts" = "nothing";
  battle.player.weakestId = battle.enemy.weakestId = null;
  for (const unit of battle.engaged) {
    if (unit.target === null || nowS < unit.castS - unit.castSlackS) continue;
    refillTo(unit, nowS);
    const { abilityTree, card } = unit;
    const first = firstCastable(unit, abilityTree, 0, nowS);
    for (let index = first; index >= 0; index = firstCastable(unit, abilityTree, index + 1, nowS)) {
      const ability = card.abilities[index] as Ability;
      cast(battle, unit, unit.target, ability, index);
      if (changed !== "taunts") changed = ability.taunt ? "taunts" : "effects";
    }
    if (first >= 0) advanceTimers(battle, unit);
    unit.castS = nextCastS(unit, abilityTree, nowS);
  }
  return changed;
}
