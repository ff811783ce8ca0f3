import type { Upgrade } from "../data/schemas/mode.ts";
import type { Fighter, WorldView } from "./state.ts";

const NONE: readonly Upgrade[] = [];

/** Those that this fighter has taken, once for each time. Only the hero has any. */
export function upgradesOf({ setup, state }: WorldView, fighter: Fighter): readonly Upgrade[] {
  if (fighter.role !== "hero" || state.upgrades.length === 0) return NONE;
  return state.upgrades.flatMap((id) => setup.upgrades.filter((upgrade) => upgrade.id === id));
}

export function upgradeFactor(
  world: WorldView,
  fighter: Fighter,
  name: "cooldown_factor" | "mana_refill_factor" | "speed_factor",
): number {
  return upgradesOf(world, fighter).reduce((product, upgrade) => product * upgrade[name], 1);
}

export function upgradeShare(
  world: WorldView,
  fighter: Fighter,
  name: "critical_share" | "heal_on_kill_share",
): number {
  return upgradesOf(world, fighter).reduce((sum, upgrade) => sum + upgrade[name], 0);
}
