// A structure is a solid of the level whose health a fighter holds, so blows, numbers, bars, replays and the network
// treat it as they treat anyone. When that fighter falls, the level changes.
import { clamp } from "../../combat/exact-math.ts";
import { need } from "../../data/lookup.ts";
import type { Position, Position3 } from "../../data/schemas/fields.ts";
import { solidOfPlatform } from "../level/build.ts";
import { levelOf } from "../level/level.ts";
import { distanceToFootprint, footprintOf, nearestPointOf, topNear } from "../level/solid.ts";
import { OVERHANG_M, STEP_M, surfaceAt } from "../level/surface.ts";
import { findPath, structureInTheWay } from "../navigation/paths.ts";
import type { Fighter, Side, WorldView } from "../state.ts";
import { distance } from "../vectors.ts";
import type { World } from "../world.ts";
import { newFighter } from "./spawning.ts";

/** The picture builds a structure from the level's record, so its fighter has no model of its own. */
export const STRUCTURE_MODEL = "structure";
/** Blows are measured to the nearest point of a structure, as if a body of this radius stood there. */
const FACE_RADIUS_M = 0.3;

export function raiseStructures(world: World): void {
  const { setup, state } = world;
  const level = levelOf(world);
  for (const structure of setup.level.structures) {
    const { id, at, side, height_m } = structure;
    const still = { speed_mps: 0, jump_mps: 0, turn_dps: 1, steady: true };
    const body = { model: STRUCTURE_MODEL, radius_m: FACE_RADIUS_M, height_m, ...still };
    const placing = { at: { x: at.x, y: level.baseOf(structure), z: at.z }, side, role: "structure", structure: id };
    state.fighters.push(
      newFighter(setup, state.nextId++, state.tick, { ...need(setup.cards, structure.card), body }, placing),
    );
  }
}

/** A fighter as the target of one at `from`: itself, or for a structure a stand-in at its nearest point. Only read it. */
export function nearestPartOf({ setup }: WorldView, target: Fighter, from: Position3): Fighter {
  const structure =
    target.structure === null ? undefined : setup.level.structures.find(({ id }) => id === target.structure);
  if (!structure) return target;
  const y = clamp(from.y, target.y, target.y + Math.max(0, structure.height_m - 1));
  const body = { ...target.body, height_m: Math.min(2, target.y + structure.height_m - y) };
  return { ...target, ...nearestPointOf(footprintOf(structure), from), y, body };
}

/** The standing structures that blows of this side can break. */
export function structuresAgainst({ setup, state }: WorldView, side: Side): Fighter[] {
  if (setup.level.structures.length === 0) return [];
  return state.fighters.filter((fighter) => fighter.structure !== null && fighter.hp > 0 && fighter.side !== side);
}

/** The structure that a fighter must break next to get to a place, when no way leads round. */
export function structureBefore(world: WorldView, fighter: Fighter, goal: Position): Fighter | undefined {
  const breakable = structuresAgainst(world, fighter.side);
  const level = levelOf(world);
  if (breakable.length === 0 || findPath(level, fighter, goal, fighter.body, 1)) return undefined;
  const ids = breakable.flatMap(({ structure }) => structure ?? []);
  const id = structureInTheWay(level, ids, fighter, goal, fighter.body);
  return breakable.find(({ structure }) => structure === id);
}

/** Takes a structure out of the level. Who stood on it falls, and who stood where its rubble lands is lifted onto that. */
export function collapse(world: World, fallen: Fighter, id: string): void {
  const { state, events } = world;
  state.fallenStructures = [...state.fallenStructures, id];
  const level = levelOf(world);
  const rubble = level.record.structures.find((each) => each.id === id)?.leaves.map(solidOfPlatform) ?? [];
  for (const fighter of state.fighters) {
    if (fighter.structure !== null) continue;
    const { x, z } = fighter;
    for (const heap of rubble)
      if (distanceToFootprint(heap, x, z) <= OVERHANG_M) fighter.y = Math.max(fighter.y, topNear(heap, x, z));
    fighter.waypoint = null;
    if (!fighter.climbing && fighter.y > surfaceAt(level, x, z, fighter.y + STEP_M)) fighter.grounded = false;
  }
  events.push({ type: "structure_fell", fighter: fallen });
}

/** The point of a structure's face that a blow from `from` toward `focus` meets, as a stand-in like `nearestPartOf`'s. */
export function nearFaceOf(world: WorldView, target: Fighter, from: Position3, focus: Position3): Fighter {
  const [near, aimed] = [nearestPartOf(world, target, from), nearestPartOf(world, target, focus)];
  // A focus inside the structure is its own nearest point, and then the face toward the striker is the one that is hit.
  return distance(aimed, focus) < 1e-6 && distance(near, aimed) > FACE_RADIUS_M ? near : aimed;
}
