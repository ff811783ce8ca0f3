import { heal } from "../../combat/hit.ts";
import type { Fighter } from "../state.ts";
import { toSteps } from "../time.ts";
import type { World } from "../world.ts";

export function healFighter(fighter: Fighter, amount: number): void {
  const before = fighter.hp;
  heal(fighter, amount, fighter.card.stats.hp_max);
  fighter.healed += fighter.hp - before;
}

/** Healing comes a little on every step, so its events report sums that are large enough to read. */
export function emitHealing({ setup, state, events }: World): void {
  if (state.tick % toSteps(setup.tuning.dot_every_s) !== 0) return;
  for (const fighter of state.fighters) {
    if (fighter.healed < 1) continue;
    if (fighter.hp > 0) events.push({ type: "heal", fighter, amount: fighter.healed });
    fighter.healed = 0;
  }
}
