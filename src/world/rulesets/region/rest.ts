import { forgetHits } from "../../../combat/hit.ts";
import type { Roaming } from "../../../data/schemas/roaming.ts";
import { isEngaged } from "../../fighters/fighters.ts";
import { healFighter } from "../../fighters/healing.ts";
import type { Fighter, WorldState } from "../../state.ts";
import { STEP_S, toSteps } from "../../time.ts";
import type { World } from "../../world.ts";

function isAtPeace({ fighters }: WorldState, fighter: Fighter): boolean {
  if (fighter.role !== "hero") return fighter.side === "enemy" && fighter.aiState !== "chase";
  return !fighters.some((other) => other.targetId === fighter.id && isEngaged(other));
}

/** Heroes and enemies who are out of the fight heal. Their ledgers are cleared, since a region's world never ends. */
export function rest({ state }: World, { after_s, share_per_s }: Roaming["rest"]): void {
  for (const fighter of state.fighters) {
    const { hp, card, lastHurtTick, ledger } = fighter;
    if (!isEngaged(fighter) || (hp >= card.stats.hp_max && ledger.length === 0)) continue;
    if (state.tick < (lastHurtTick ?? -Infinity) + toSteps(after_s) || !isAtPeace(state, fighter)) continue;
    healFighter(fighter, card.stats.hp_max * share_per_s * STEP_S);
    forgetHits(fighter);
  }
}
