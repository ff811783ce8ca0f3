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

export function damageOf(attacker: Stats, defender: Stats, K: number): Damage {
  const defEff = K * ln(1 + defender.def / K) * attacker.armourLeft;
  const m = attacker.atk === 0 ? 0 : attacker.atk / (attacker.atk + defEff);
  const fHit = clamp(attacker.aim * (1 - defender.eva), 0, 1);
  const dpsRaw = attacker.atk * m;
  const dpsFinal =
    dpsRaw *
    attacker.rate *
    fHit *
    (1 - defender.resist[attacker.damage_type]) *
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
