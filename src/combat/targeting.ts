import type { Card, TargetRule } from "../data/schemas/card.ts";
import type { Ability } from "../data/schemas/effect.ts";
import type { Combatant } from "./effects.ts";
import type { Emergency } from "./emergency.ts";
import { SAME_AMOUNT, SAME_TIME_S } from "./tolerance.ts";

export interface Taunt {
  readonly castS: number;
  readonly endS: number;
}

/** A unit as those who might attack it see it. */
export interface Opponent extends Combatant {
  readonly boss: boolean;
  /** Those in force, in the order of their casts. */
  readonly taunts: readonly Taunt[];
}

/** A taunt lasts until the end of the ability's latest effect window, whatever becomes of that effect. */
export function tauntOfCast(ability: Ability, nowS: number): Taunt {
  let endS = nowS;
  for (const { window } of ability.effects) endS = Math.max(endS, nowS + window.start_s + window.duration_s);
  return { castS: nowS, endS };
}

/** The rule that a unit follows while no opponent taunts: an emergency's, else its strategy, else its card's. */
export function ruleInForce(card: Card, emergencies: readonly Emergency[], strategy?: TargetRule): TargetRule {
  for (const { active, rule } of emergencies) if (active && rule.action.target_rule) return rule.action.target_rule;
  return strategy ?? card.behavior.target_rule;
}

export function isTaunting(opponent: Opponent): boolean {
  return opponent.taunts.length > 0;
}

function isRanged({ style, tags }: Card): boolean {
  return style === "ranged" || style === "caster" || tags.includes("ranged");
}

/** The opponents with the lowest rank are the candidates, so all of them are when none fits the rule. */
function rankOf(opponent: Opponent, rule: TargetRule | "taunt"): number {
  switch (rule) {
    case "taunt":
      return -(opponent.taunts.at(-1)?.castS ?? -Infinity);
    case "nearest":
      return 0;
    case "lowest_hp":
      return opponent.hp;
    case "weakest_first":
      return opponent.card.stats.hp_max;
    case "boss_first":
      return opponent.boss ? 0 : 1;
    case "ranged_first":
      return isRanged(opponent.card) ? 0 : 1;
    case "taunter_first":
      return opponent.card.abilities.some((ability) => ability.taunt) ? 0 : 1;
  }
}

const SAME_DISTANCE_M = 1e-9;

function lowest<T>(units: readonly T[], measure: (unit: T) => number, tolerance: number): readonly T[] {
  if (units.length < 2) return units;
  let least = Infinity;
  for (const unit of units) least = Math.min(least, measure(unit));
  return units.filter((unit) => measure(unit) <= least + tolerance);
}

/**
 * Whom a unit attacks: the latest taunters, else those that `rule` names; of them the nearest, then the one with the
 * lowest health, then the first. `opponents` are the engaged ones, in id order.
 */
export function pickTarget<T extends Opponent>(
  rule: TargetRule,
  opponents: readonly T[],
  distanceTo: (opponent: T) => number,
): T | undefined {
  if (opponents.length < 2) return opponents[0];
  const candidates = opponents.some(isTaunting)
    ? lowest(opponents, (opponent) => rankOf(opponent, "taunt"), SAME_TIME_S)
    : lowest(opponents, (opponent) => rankOf(opponent, rule), SAME_AMOUNT);
  return lowest(lowest(candidates, distanceTo, SAME_DISTANCE_M), (opponent) => opponent.hp, SAME_AMOUNT)[0];
}
