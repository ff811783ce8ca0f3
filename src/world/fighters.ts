import type { Point } from "../data/schemas/fields.ts";
import { distance } from "./ground.ts";
import type { Fighter, Side, WorldState } from "./state.ts";

export function heroOf(state: Readonly<WorldState>): Fighter {
  return state.fighters[0];
}

export function bossOf(state: Readonly<WorldState>): Fighter | undefined {
  return state.fighters.find((fighter) => fighter.role === "boss");
}

export function fighterById(state: Readonly<WorldState>, id: number | null): Fighter | undefined {
  return state.fighters.find((fighter) => fighter.id === id);
}

/** Alive and on the field, so it has a body and can be hit. */
export function isEngaged(fighter: Fighter): boolean {
  return fighter.hp > 0 && fighter.side !== "neutral";
}

export function opponentsOf(state: Readonly<WorldState>, side: Side): Fighter[] {
  return state.fighters.filter((fighter) => isEngaged(fighter) && fighter.side !== side);
}

/** Nearest first; equals stay in id order. */
export function byDistance(fighters: readonly Fighter[], from: Point): Fighter[] {
  return fighters.toSorted((a, b) => distance(from, a) - distance(from, b));
}
