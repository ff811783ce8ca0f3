import { BASE_BUNDLE } from "../data/context.ts";
import type { Content } from "../data/kinds.ts";
import { need } from "../data/lookup.ts";
import type { Look } from "../data/schemas/look.ts";
import type { Move } from "../data/schemas/move.ts";
import { isRegion, type BossFightView, type Lair } from "../game/adventure/region-view.ts";
import type { Setup, WorldView } from "../world/state.ts";
import { ATTIRE, BOULDER, isOutside } from "./fighters/cast.ts";
import { isKeep } from "./place/plan.ts";

export interface Needs {
  /** The first has the castle and all that grows round it. A later kit's piece replaces an earlier one's. */
  readonly kits: readonly [string, ...string[]];
  readonly fighters: readonly string[];
  /** Whether there is more to show than strikes at dummies. */
  readonly battle: boolean;
}

// A replay brings its own setup, which may name a model or a look that the game no longer has.

const STAND_IN = "dummy";

export function fileOf({ cards }: Content, world: WorldView, model: string): string {
  const known = [BOULDER, ATTIRE, ...Object.values(cards).map(({ body }) => body?.model)];
  return isRegion(world) || known.includes(model) ? model : STAND_IN;
}

export function lookOf({ looks, bundles }: Content, { bundle }: Setup): Look {
  return need(looks, Object.hasOwn(looks, bundle.look) ? bundle.look : need(bundles, BASE_BUNDLE).look);
}

export function isStone({ shape, cue }: Move): boolean {
  return shape?.kind === "projectile" && (cue ?? "boulder") === "boulder";
}

/** A boss is fought in a small land of his region's theme. In a town he has the castle. */
export function lairOf(world: WorldView | BossFightView): Lair | undefined {
  const lair = "lair" in world ? world.lair : null;
  return lair && lair.level.theme !== "town" ? lair : undefined;
}

export function isOutdoors(world: WorldView): boolean {
  return isRegion(world) || lairOf(world) !== undefined;
}

/** What a world can come to show, and no more, so that the first room downloads little. */
export function needsOf(world: WorldView): Needs {
  const { setup, state } = world;
  const { bundle, heroCard } = setup;
  const cards = [heroCard, ...Object.values(setup.cards), ...state.fighters.map(({ card }) => card)];
  // An adventurer may at any moment put something on, or throw something from his bag.
  const dressed = cards.some(({ body }) => body?.attire);
  const throws = dressed || cards.some((card) => card.moves.some(isStone));
  const warTorn =
    isOutdoors(world) ||
    bundle.ruin + setup.level.props.length + setup.breaches.length + state.braziers.length > 0 ||
    state.fighters.some((fighter) => isOutside(world, fighter));
  return {
    kits: [
      "castle",
      ...(warTorn ? ["ruins"] : []),
      ...(isOutdoors(world) ? ["land"] : isKeep(setup.level) ? ["keep"] : []),
    ],
    fighters: [
      ...new Set(cards.flatMap((card) => card.body?.model ?? [])),
      ...(throws ? [BOULDER] : []),
      ...(dressed ? [ATTIRE] : []),
    ],
    battle:
      warTorn ||
      heroCard.kit !== undefined ||
      bundle.rules.length > 0 ||
      setup.encounter.enemies.some(({ sway }) => !sway),
  };
}
