import type { Card, TargetRule } from "../data/schemas/card.ts";
import type { Ability } from "../data/schemas/effect.ts";
import type { Emergency } from "./emergency.ts";
import { SAME_AMOUNT, SAME_TIME_S } from "./tolerance.ts";

export interface Taunt {
  readonly castS: number;
  readonly endS: number;
}

/** What the target rules ask of a unit, and never changes. */
export interface Traits {
  readonly hpMax: number;
  readonly boss: boolean;
  readonly ranged: boolean;
  readonly taunter: boolean;
}

export function traitsOf({ stats, style, tags, abilities }: Card, boss: boolean): Traits {
  const ranged = style === "ranged" || style === "caster" || tags.includes("ranged");
  return { hpMax: stats.hp_max, boss, ranged, taunter: abilities.some((ability) => ability.taunt) };
}

/** A unit as those who might attack it see it. */
export interface Opponent {
  readonly hp: number;
  readonly traits: Traits;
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

/** The opponents with the lowest rank are the candidates, so all of them are when none fits the rule. */
function rankOf({ hp, traits }: Opponent, rule: TargetRule): number {
  switch (rule) {
    case "nearest":
      return 0;
    case "lowest_hp":
      return hp;
    case "weakest_first":
      return traits.hpMax;
    case "boss_first":
      return traits.boss ? 0 : 1;
    case "ranged_first":
      return traits.ranged ? 0 : 1;
    case "taunter_first":
      return traits.taunter ? 0 : 1;
  }
}

function tauntedAtS({ taunts }: Opponent): number {
  return taunts[taunts.length - 1]?.castS ?? 0;
}

const SAME_DISTANCE_M = 1e-9;

function comesBefore<T extends Opponent>(a: T, b: T, rule: TargetRule, distanceTo: (opponent: T) => number): boolean {
  const taunting = isTaunting(a);
  if (taunting !== isTaunting(b)) return taunting;
  const lead = taunting ? tauntedAtS(a) - tauntedAtS(b) : rankOf(b, rule) - rankOf(a, rule);
  if (Math.abs(lead) > (taunting ? SAME_TIME_S : SAME_AMOUNT)) return lead > 0;
  const nearer = distanceTo(b) - distanceTo(a);
  return Math.abs(nearer) > SAME_DISTANCE_M ? nearer > 0 : b.hp - a.hp > SAME_AMOUNT;
}

/**
 * Whom a unit attacks: the latest taunters, else those that `rule` names; of them the nearest, then the one with the
 * lowest health, then the first. `opponents` are the engaged ones, in id order.
 */
export function pickTarget<T extends Opponent>(
  rule: TargetRule,
  opponents: readonly T[],
  distanceTo: (opponent: T) => number,
): T | null {
  let best = opponents[0] ?? null;
  for (let index = 1; index < opponents.length; index++) {
    const opponent = opponents[index] as T;
    if (comesBefore(opponent, best as T, rule, distanceTo)) best = opponent;
  }
  return best;
}
