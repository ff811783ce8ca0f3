import type { WorldView } from "../world/state.ts";
import { BOULDER, isOutside } from "./fighters/cast.ts";

export interface Needs {
  /** The first has the castle and all that grows round it. */
  readonly kits: readonly [string, ...string[]];
  readonly fighters: readonly string[];
}

/** The models that a world can come to show, and no others, so that the first room downloads little. */
export function needsOf(world: WorldView): Needs {
  const { setup, state } = world;
  const cards = [setup.heroCard, ...Object.values(setup.cards)];
  const throws = cards.some((card) => card.moves.some((move) => move.shape?.kind === "projectile"));
  const warTorn =
    setup.bundle.ruin > 0 || setup.obstacles.length > 0 || state.fighters.some((fighter) => isOutside(world, fighter));
  return {
    kits: warTorn ? ["castle", "ruins"] : ["castle"],
    fighters: [...new Set(cards.flatMap((card) => card.body?.model ?? [])), ...(throws ? [BOULDER] : [])],
  };
}
