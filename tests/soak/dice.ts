import { randomIndex } from "../../src/combat/random.ts";

/** The game's own generator, so that a seed gives the same bout everywhere. */
export function diceOf(seed) {
  const state = { random: seed };
  const below = (count) => randomIndex(state, count);
  return {
    below,
    oneIn: (count) => below(count) === 0,
    pick: (list) => list[below(list.length)],
    seed: () => below(2 ** 32),
  };
}
