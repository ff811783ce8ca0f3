import type { WorldInstance } from "./world-instance.ts";

/** What an instance costs whatever is in it, and what a player costs besides his fighter, both counted in fighters. */
const COST = { instance: 4, seat: 2 };

function costOf({ world, seats, frameSteps }: WorldInstance): number {
  return (COST.instance + world.state.fighters.length + COST.seat * seats.size) * frameSteps;
}

export function costOfAll(instances: readonly WorldInstance[]): number {
  return instances.reduce((sum, instance) => sum + costOf(instance), 0);
}

/** The instances whose frame is due, and those whose frame would make the next step heavier than this one. */
export function whoseTurn(instances: readonly WorldInstance[]): WorldInstance[] {
  const due = instances.filter(({ owedSteps, frameSteps }) => owedSteps >= frameSteps);
  const next = instances.filter(({ owedSteps, frameSteps }) => owedSteps === frameSteps - 1);
  let excess = costOfAll(next) - costOfAll(due);
  for (const instance of next) {
    const cost = costOf(instance);
    if (cost >= excess) continue;
    due.push(instance);
    excess -= 2 * cost;
  }
  return due;
}
