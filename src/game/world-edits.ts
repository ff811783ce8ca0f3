import { restoreMana } from "../combat/abilities.ts";
import type { Card } from "../data/schemas/card.ts";
import type { Use } from "../data/schemas/item.ts";
import { skipToPhase } from "../world/fighters/bosses.ts";
import { healFighter } from "../world/fighters/healing.ts";
import { startMove } from "../world/fighters/moves.ts";
import { refit } from "../world/fighters/refit.ts";
import { holdEventBosses, type RunningEvent } from "../world/rulesets/region/event-bosses.ts";
import { joinSetPiece, startSetPiece } from "../world/rulesets/region/region.ts";
import { regionOf } from "../world/rulesets/region/state.ts";
import type { Fighter } from "../world/state.ts";
import type { World } from "../world/world.ts";

/** A change to a world between two steps. It is plain data, so that a replay can make the same change again. */
export type WorldEdit =
  /** A tester's short cut: it takes the boss down to where this phase starts. */
  | { readonly type: "skip_to_phase"; readonly phase: number }
  | { readonly type: "use_item"; readonly use: Use }
  | { readonly type: "refit"; readonly card: Card }
  | { readonly type: "heal" }
  | { readonly type: "start_set_piece"; readonly id: string }
  | { readonly type: "join_set_piece" }
  | { readonly type: "hold_event_bosses"; readonly running: readonly RunningEvent[] };

export function applyEdit(world: World, hero: Fighter, edit: WorldEdit): void {
  switch (edit.type) {
    case "skip_to_phase":
      skipToPhase(world, edit.phase);
      return;
    case "use_item":
      healFighter(hero, hero.card.stats.hp_max * edit.use.heal_share);
      restoreMana(hero, hero.card, edit.use.mana_share);
      if (edit.use.move) startMove(world, hero, edit.use.move);
      return;
    case "refit":
      refit(hero, edit.card);
      return;
    case "heal":
      healFighter(hero, Infinity);
      return;
    case "start_set_piece": {
      const piece = regionOf(world).setup.region.set_pieces.find(({ id }) => id === edit.id);
      if (piece) startSetPiece(world, piece);
      return;
    }
    case "join_set_piece":
      joinSetPiece(world, hero);
      return;
    case "hold_event_bosses":
      holdEventBosses(world, edit.running);
  }
}
