import type { Place } from "./place.ts";

/** What a place costs whatever is in it, and what a player costs besides his fighter, both counted in fighters. */
const COST = { place: 4, seat: 2 };

function costOf({ world, seats, frameSteps }: Place): number {
  return (COST.place + world.state.fighters.length + COST.seat * seats.size) * frameSteps;
}

export function costOfAll(places: readonly Place[]): number {
  return places.reduce((sum, place) => sum + costOf(place), 0);
}

/** The places whose frame is due, and those whose frame would make the next step heavier than this one. */
export function whoseTurn(places: readonly Place[]): Place[] {
  const due = places.filter(({ owedSteps, frameSteps }) => owedSteps >= frameSteps);
  const next = places.filter(({ owedSteps, frameSteps }) => owedSteps === frameSteps - 1);
  let excess = costOfAll(next) - costOfAll(due);
  for (const place of next) {
    const cost = costOf(place);
    if (cost >= excess) continue;
    due.push(place);
    excess -= 2 * cost;
  }
  return due;
}
