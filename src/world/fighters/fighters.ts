// Fighters' bodies, moves and blows. Start in moves.ts, where a move begins; attacks.ts finds whom it reaches, and
// hits.ts hands it to src/combat. This file finds fighters in a state.
import type { Point } from "../../data/schemas/fields.ts";
import type { Fighter, Side, WorldState, WorldView } from "../state.ts";
import { distance } from "../vectors.ts";

/** The hero through whose eyes a world is seen. Views ask for him; rules, which serve any number of heroes, never do. */
export function heroOf({ setup, state }: WorldView): Fighter {
  const hero = fighterById(state, setup.heroId);
  if (!hero) throw new Error("This world is seen through no hero");
  return hero;
}

/** The first boss alive, else the last that fell. */
export function bossOf({ fighters }: Readonly<WorldState>): Fighter | undefined {
  return fighters.find(({ boss, hp }) => boss && hp > 0) ?? fighters.findLast(({ boss }) => boss);
}

/** By binary search, since they are in id order. */
export function fighterById({ fighters }: Readonly<WorldState>, id: number | null): Fighter | undefined {
  let low = 0;
  let high = id === null ? 0 : fighters.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const fighter = fighters[middle];
    if (!fighter || fighter.id === id) return fighter;
    if (fighter.id < (id ?? 0)) low = middle + 1;
    else high = middle;
  }
  return undefined;
}

export function livingOfRole(state: Readonly<WorldState>, role: string): Fighter[] {
  return state.fighters.filter((fighter) => fighter.role === role && fighter.hp > 0);
}

/** Alive and in the fight: neither a bystander nor a structure. */
export function isEngaged(fighter: Fighter): boolean {
  return fighter.hp > 0 && fighter.side !== "neutral" && fighter.structure === null;
}

export function opponentsOf(state: Readonly<WorldState>, side: Side): Fighter[] {
  return state.fighters.filter((fighter) => isEngaged(fighter) && fighter.side !== side);
}

/** Nearest first; equals stay in id order. */
export function byDistance(fighters: readonly Fighter[], from: Point): Fighter[] {
  return fighters.toSorted((a, b) => distance(from, a) - distance(from, b));
}
