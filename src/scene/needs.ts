import { BASE_BUNDLE } from "../data/context.ts";
import type { Content } from "../data/kinds.ts";
import { need } from "../data/lookup.ts";
import type { Prop } from "../data/schemas/level.ts";
import type { Look } from "../data/schemas/look.ts";
import { isRegion } from "../game/adventure/region-view.ts";
import { STRUCTURE_MODEL } from "../world/fighters/structures.ts";
import type { Setup, WorldView } from "../world/state.ts";
import { triggersOf } from "../world/triggers/state.ts";
import { ATTIRE, BOULDER, isOutside } from "./fighters/cast.ts";
import { isKeep } from "./scenery/plan.ts";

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

/** The props that the castle's own kits have a piece for. */
const PLAIN_PROPS: readonly Prop["kind"][] = ["pillar", "fountain", "barricade", "rubble", "fallen_wall"];

/** A castle with a flat floor and a few square obstacles can be drawn by what is in the first download. */
export function isPlainCastle(world: WorldView): boolean {
  const { theme, terrain, paths, platforms, structures, props } = world.setup.level;
  return (
    theme === "castle" &&
    !isRegion(world) &&
    terrain.water_m === undefined &&
    terrain.roughness_m + terrain.landforms.length + paths.length + platforms.length + structures.length === 0 &&
    props.every(({ kind, at, turn_deg }) => PLAIN_PROPS.includes(kind) && !at.y && turn_deg === 0)
  );
}

/** What a world can come to show, and no more, so that the first room downloads little. */
export function needsOf(world: WorldView): Needs {
  const { setup, state } = world;
  const { bundle, heroCard } = setup;
  const cards = [heroCard, ...Object.values(setup.cards), ...state.fighters.map(({ card }) => card)];
  // An adventurer may at any moment put something on, or throw something from his bag.
  const dressed = cards.some(({ body }) => body?.attire);
  const throws = dressed || cards.some((card) => card.moves.some(({ shape }) => shape?.kind === "projectile"));
  const warTorn =
    !isPlainCastle(world) ||
    bundle.ruin + setup.level.props.length + setup.breaches.length + state.braziers.length > 0 ||
    state.fighters.some((fighter) => isOutside(world, fighter));
  return {
    kits: [
      "castle",
      ...(warTorn ? ["ruins"] : []),
      ...(setup.level.theme === "castle" && isKeep(setup.level) ? ["keep"] : []),
      ...(isPlainCastle(world) ? [] : ["level"]),
    ],
    fighters: [
      ...new Set(cards.flatMap((card) => card.body?.model ?? []).filter((model) => model !== STRUCTURE_MODEL)),
      ...(throws ? [BOULDER] : []),
      ...(dressed ? [ATTIRE] : []),
    ],
    battle:
      warTorn ||
      heroCard.kit !== undefined ||
      bundle.rules.length + triggersOf(setup).length > 0 ||
      setup.encounter.enemies.some(({ sway }) => !sway),
  };
}
