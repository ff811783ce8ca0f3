import type { Band } from "../../../data/schemas/music.ts";
import { heroOf } from "../../../world/fighters/fighters.ts";
import type { WorldView } from "../../../world/state.ts";

/** How hard a fight is now, from 0 to 1. */
export function intensityOf(world: WorldView, weights: Band["intensity"]): number {
  const { state } = world;
  const hero = heroOf(world);
  const foes = state.fighters.filter(({ side, hp, aiState }) => side === "enemy" && hp > 0 && aiState === "chase");
  const bosses = foes
    .filter(({ boss }) => boss)
    .map(({ phase, card }) => weights.boss + (weights.last_phase * phase) / Math.max(1, card.phases.length - 1));
  const crowd = foes.length / (foes.length + weights.half_crowd);
  // Wounds are no danger while nobody attacks.
  const wounds = foes.length === 0 ? 0 : Math.max(0, 1 - hero.hp / hero.card.stats.hp_max / weights.wounded_below);
  return Math.min(1, weights.fight + weights.crowd * crowd + Math.max(0, ...bosses) + weights.wounds * wounds);
}
