import type { Card } from "../data/schemas/card.ts";
import type { StatChange } from "../data/schemas/effect.ts";
import { effectiveStats } from "./stats.ts";

/** The card with these changes worked into its stats, as a potion's are while it lasts. */
export function changedCard(card: Card, changes: readonly StatChange[]): Card {
  if (changes.length === 0) return card;
  const { atk, def, aim, eva, rate, regen_hps, mitigation_passive, resist } = effectiveStats(card.stats, changes);
  return { ...card, stats: { ...card.stats, atk, def, aim, eva, rate, regen_hps, mitigation_passive, resist } };
}

/** The same fighter at a share of its health and attack, to meet a hero of another level. */
export function scaledCard(card: Card, share: number): Card {
  const { hp_max, atk, regen_hps } = card.stats;
  return { ...card, stats: { ...card.stats, hp_max: hp_max * share, atk: atk * share, regen_hps: regen_hps * share } };
}

/** A hero at another's strength, with his own weapon, moves and skills. `healthFactor` lengthens the fight. */
export function evenedCard(card: Card, standard: Card, healthFactor: number): Card {
  const { HPS, range_m } = card.stats;
  const stats = { ...standard.stats, HPS, range_m, hp_max: standard.stats.hp_max * healthFactor };
  return { ...card, stats, ...(standard.critical && { critical: standard.critical }), perks: [] };
}
