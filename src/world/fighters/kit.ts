import { SAME_AMOUNT } from "../../combat/tolerance.ts";
import type { Card } from "../../data/schemas/card.ts";
import type { Move } from "../../data/schemas/move.ts";
import { abilityOf } from "./casting.ts";
import { heroOf } from "./fighters.ts";
import { readyTickOf } from "./moves.ts";
import type { WorldView } from "../state.ts";
import { toSeconds } from "../time.ts";
import { upgradeFactor } from "./upgrades.ts";

/** What a button shows of the move behind it. */
export interface Readiness {
  readonly move: Move;
  /** Until it is off cooldown. */
  readonly waitS: number;
  /** The same, from 1 when just used to 0. */
  readonly waitShare: number;
  readonly cooldownS: number;
  readonly manaCost: number;
  readonly affordable: boolean;
}

export function moveById(card: Card, id: string | undefined): Move | undefined {
  return card.moves.find((move) => move.id === id);
}

export function readinessOf(world: WorldView, move: Move, hero = heroOf(world)): Readiness {
  const { tick, clockS } = world.state;
  const carried = abilityOf(hero, move);
  const { mana = 0, stamina = 0 } = carried?.ability.cost ?? {};
  const abilityWaitS = carried ? (hero.readyAtS[carried.index] ?? 0) - clockS : 0;
  const waitS = Math.max(0, toSeconds(readyTickOf(hero, move) - tick), abilityWaitS);
  const cooldownS =
    Math.max(move.cooldown_s, carried?.ability.cooldown_s ?? 0) * upgradeFactor(world, hero, "cooldown_factor");
  const affordable = hero.mana >= mana - SAME_AMOUNT && hero.stamina >= stamina - SAME_AMOUNT;
  const waitShare = waitS > 0 ? Math.min(1, waitS / cooldownS) : 0;
  return { move, waitS, waitShare, cooldownS, manaCost: mana, affordable };
}

export function skillsOf(world: WorldView): Readiness[] {
  return world.setup.skills.map((move) => readinessOf(world, move));
}

/** Null for a hero without a kit. */
export function dodgeOf(world: WorldView, hero = heroOf(world)): Readiness | null {
  const dodge = moveById(hero.card, hero.card.kit?.dodge);
  return dodge ? readinessOf(world, dodge, hero) : null;
}
