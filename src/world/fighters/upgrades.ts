import type { Upgrade } from "../../data/schemas/mode.ts";
import type { Perk } from "../../data/schemas/perk.ts";
import type { Fighter, WorldView } from "../state.ts";

const NONE: readonly Upgrade[] = [];

/** Those that this fighter has taken, once for each time. Only the hero has any. */
export function upgradesOf({ setup, state }: WorldView, fighter: Fighter): readonly Upgrade[] {
  if (fighter.role !== "hero" || state.upgrades.length === 0) return NONE;
  return state.upgrades.flatMap((id) => setup.upgrades.filter((upgrade) => upgrade.id === id));
}

function perksOf(world: WorldView, fighter: Fighter): readonly Perk[] {
  const taken = upgradesOf(world, fighter);
  const { perks } = fighter.card;
  if (!perks?.length) return taken;
  return taken === NONE ? perks : [...perks, ...taken];
}

export function upgradeFactor(
  world: WorldView,
  fighter: Fighter,
  name: "cooldown_factor" | "mana_refill_factor" | "speed_factor",
): number {
  const perks = perksOf(world, fighter);
  return perks === NONE ? 1 : perks.reduce((product, perk) => product * perk[name], 1);
}

export function upgradeShare(
  world: WorldView,
  fighter: Fighter,
  name: "critical_share" | "heal_on_kill_share",
): number {
  return perksOf(world, fighter).reduce((sum, perk) => sum + perk[name], 0);
}
