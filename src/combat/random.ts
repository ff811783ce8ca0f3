/** Moves the state's generator on, and gives a whole number from 0 to `count` − 1. */
export function randomIndex(state: { random: number }, count: number): number {
  state.random = (state.random + 0x9e3779b9) >>> 0;
  // Neighbouring seeds must not give neighbouring draws, so the counter's bits are stirred.
  let bits = Math.imul(state.random ^ (state.random >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) % count;
}
