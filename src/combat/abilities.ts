import type { Card } from "../data/schemas/card.ts";
import type { Ability } from "../data/schemas/effect.ts";
import { reached, SAME_AMOUNT, SAME_TIME_S } from "./tolerance.ts";

/** What a unit pays for its abilities with. */
export interface Reserves {
  mana: number;
  stamina: number;
  /** When each of the card's abilities comes off cooldown. */
  readonly readyAtS: number[];
}

export function fullReserves(card: Card): Reserves {
  return { mana: card.stats.mana.mc, stamina: card.stats.stamina.sc, readyAtS: card.abilities.map(() => 0) };
}

export function refill(reserves: Reserves, card: Card, elapsedS: number): void {
  const { mana, stamina } = card.stats;
  reserves.mana = Math.min(mana.mc, reserves.mana + mana.mr * elapsedS);
  reserves.stamina = Math.min(stamina.sc, reserves.stamina + stamina.sr * elapsedS);
}

export function restoreMana(reserves: Reserves, { stats: { mana } }: Card, share: number): void {
  reserves.mana = Math.min(mana.mc, reserves.mana + mana.mc * share);
}

export function canPay(reserves: Reserves, cost: Ability["cost"]): boolean {
  return reserves.mana >= cost.mana - SAME_AMOUNT && reserves.stamina >= cost.stamina - SAME_AMOUNT;
}

export function canCast(reserves: Reserves, ability: Ability, index: number, nowS: number): boolean {
  return reached(nowS, reserves.readyAtS[index] ?? 0) && canPay(reserves, ability.cost);
}

function secondsToAfford(cost: number, held: number, capacity: number, perSecond: number): number {
  if (held >= cost - SAME_AMOUNT) return 0;
  return capacity >= cost - SAME_AMOUNT ? (Math.min(cost, capacity) - held) / perSecond : Infinity;
}

/** When `canPay` will next hold, if the reserves only refill until then. Infinity for never. */
export function payableAtS(reserves: Reserves, card: Card, cost: Ability["cost"], nowS: number): number {
  const { mana, stamina } = card.stats;
  return Math.max(
    nowS + secondsToAfford(cost.mana, reserves.mana, mana.mc, mana.mr),
    nowS + secondsToAfford(cost.stamina, reserves.stamina, stamina.sc, stamina.sr),
  );
}

/** When `canCast` will next hold, if the reserves only refill until then. Infinity for never. */
export function castableAtS(reserves: Reserves, card: Card, ability: Ability, index: number, nowS: number): number {
  return Math.max(reserves.readyAtS[index] ?? 0, payableAtS(reserves, card, ability.cost, nowS));
}

/** How long before `castableAtS` another event may find a cast possible, since amounts that close are equal. */
export function castSlackS({ stats: { mana, stamina } }: Card): number {
  return SAME_TIME_S + SAME_AMOUNT / Math.min(mana.mr || Infinity, stamina.sr || Infinity);
}

/** Takes the cost and starts the cooldown, of a cast that `canCast` allows. */
export function payForCast(reserves: Reserves, ability: Ability, index: number, nowS: number): void {
  reserves.mana = Math.max(0, reserves.mana - ability.cost.mana);
  reserves.stamina = Math.max(0, reserves.stamina - ability.cost.stamina);
  reserves.readyAtS[index] = nowS + ability.cooldown_s;
}
