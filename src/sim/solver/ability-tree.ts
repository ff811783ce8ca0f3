import { canCast, canPay, castableAtS, payableAtS } from "../../combat/abilities.ts";
import { reached } from "../../combat/tolerance.ts";
import type { Ability } from "../../data/schemas/effect.ts";
import type { Unit } from "./state.ts";

/**
 * A run of a unit's abilities, in card order. A long run is split into halves, so that a search can pass over a half
 * in which everything is cooling down or costs too much.
 */
export interface AbilityTree {
  readonly from: number;
  readonly to: number;
  readonly halves: readonly [AbilityTree, AbilityTree] | null;
  /** None of the run costs less than this, or is off cooldown before `readyAtS`. */
  readonly leastCost: Ability["cost"];
  readyAtS: number;
}

const LONGEST_UNSPLIT = 8;

export function abilityTreeOf(abilities: readonly Ability[], from = 0, to = abilities.length): AbilityTree {
  const leastCost = { mana: Infinity, stamina: Infinity };
  for (let index = from; index < to; index++) {
    const { cost } = abilities[index] as Ability;
    leastCost.mana = Math.min(leastCost.mana, cost.mana);
    leastCost.stamina = Math.min(leastCost.stamina, cost.stamina);
  }
  const middle = (from + to) >> 1;
  const halves: AbilityTree["halves"] =
    to - from > LONGEST_UNSPLIT ? [abilityTreeOf(abilities, from, middle), abilityTreeOf(abilities, middle, to)] : null;
  return { from, to, halves, leastCost, readyAtS: 0 };
}

/** The index of the first ability, from `start` on, that the unit can cast now; −1 for none. */
export function firstCastable(unit: Unit, tree: AbilityTree, start: number, nowS: number): number {
  const { card, reserves } = unit;
  if (tree.halves) {
    for (const half of tree.halves) {
      if (half.to <= start || !reached(nowS, half.readyAtS) || !canPay(reserves, half.leastCost)) continue;
      const index = firstCastable(unit, half, start, nowS);
      if (index >= 0) return index;
    }
    return -1;
  }
  for (let index = Math.max(start, tree.from); index < tree.to; index++) {
    if (canCast(reserves, card.abilities[index] as Ability, index, nowS)) return index;
  }
  return -1;
}

/** Brings the tree up to date after the ability at `index` has started its cooldown. */
export function noteCooldown(unit: Unit, tree: AbilityTree, index: number): void {
  if (tree.halves) {
    const [first, second] = tree.halves;
    noteCooldown(unit, index < first.to ? first : second, index);
    tree.readyAtS = Math.min(first.readyAtS, second.readyAtS);
    return;
  }
  let readyAtS = Infinity;
  for (let at = tree.from; at < tree.to; at++) readyAtS = Math.min(readyAtS, unit.reserves.readyAtS[at] as number);
  tree.readyAtS = readyAtS;
}

/** When the unit can next cast one of the tree's abilities, or `latestS` if that is sooner. */
export function nextCastS(unit: Unit, tree: AbilityTree, nowS: number, latestS = Infinity): number {
  const { card, reserves } = unit;
  let nextS = latestS;
  if (tree.halves) {
    const [first, second] = tree.halves;
    for (const half of first.readyAtS <= second.readyAtS ? tree.halves : [second, first]) {
      if (half.readyAtS >= nextS || payableAtS(reserves, card, half.leastCost, nowS) >= nextS) continue;
      nextS = nextCastS(unit, half, nowS, nextS);
    }
    return nextS;
  }
  for (let index = tree.from; index < tree.to; index++) {
    nextS = Math.min(nextS, castableAtS(reserves, card, card.abilities[index] as Ability, index, nowS));
  }
  return nextS;
}
