import type { CardStats } from "../data/schemas/card.ts";
import { clamp, ln } from "./exact-math.ts";
import type { Stats } from "./stats.ts";

/** Each stage of the formula, so that a report can show the arithmetic. */
export interface Damage {
  defEff: number;
  m: number;
  fHit: number;
  dpsRaw: number;
  dpsFinal: number;
}

/** `DEF_eff` before any penetration. */
export function armourOf(def: number, K: number): number {
  // Under a tiny K the quotient overflows, while the answer is next to nothing.
  return K * ln(1 + Math.min(def / K, Number.MAX_VALUE));
}

export function damageOf(attacker: Stats, defender: Stats, K: number): Damage {
  return damageThrough(attacker, defender, armourOf(defender.def, K));
}

/** Spelt out, because a key that varies makes this the slowest step of the formula. */
function resistTo({ resist }: Stats, type: Stats["damage_type"]): number {
  if (type === "physical") return resist.physical;
  if (type === "magic") return resist.magic;
  if (type === "fire") return resist.fire;
  return type === "cold" ? resist.cold : resist.poison;
}

/** For a caller that keeps the defender's `armourOf`, the one costly step, from one attack to the next. */
export function damageThrough(attacker: Stats, defender: Stats, armour: number): Damage {
  const defEff = armour * attacker.armourLeft;
  const m = attacker.atk === 0 ? 0 : attacker.atk / (attacker.atk + defEff);
  const fHit = clamp(attacker.aim * (1 - defender.eva), 0, 1);
  const dpsRaw = attacker.atk * m;
  const dpsFinal =
    dpsRaw *
    attacker.rate *
    fHit *
    (1 - resistTo(defender, attacker.damage_type)) *
    (1 - defender.mitigation_passive) *
    defender.damageLeft;
  return { defEff, m, fHit, dpsRaw, dpsFinal };
}

/** How long a card's shots fly. A flight under a millisecond counts as none. */
export function flightTimeS(stats: CardStats): number {
  const flightS = stats.projectile_speed > 0 ? stats.range_m / stats.projectile_speed : 0;
  return flightS < 0.001 ? 0 : flightS;
}

/** One hit before the cap. `factor` is the product of the move's, the critical and the weak point's, over an area's k. */
export function rawDamageOf(attacker: Stats, defender: Stats, K: number, factor: number): number {
  return (damageOf(attacker, defender, K).dpsFinal / attacker.HPS) * factor;
}
