import type { Fighter } from "../state.ts";
import type { World } from "../world.ts";

/** Coins never fall below 0. `fighter` is where the change is shown. */
export function changeCoins({ state, events }: World, wanted: number, fighter: Fighter): void {
  const change = Math.max(-state.coins, wanted);
  if (change === 0) return;
  state.coins += change;
  events.push({ type: "coins", change, fighter });
}
