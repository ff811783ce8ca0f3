import { TAU } from "../combat/exact-math.ts";

export type Triple = readonly [number, number, number];

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How far `value` has come from `from` to `to`, held to 0..1. */
export function ramp(from: number, to: number, value: number): number {
  if (from === to) return value < to ? 0 : 1;
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}

export function smooth(from: number, to: number, value: number): number {
  const share = ramp(from, to, value);
  return share * share * (3 - 2 * share);
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

/** The same angle, between −π and π. */
export function wrap(angle: number): number {
  return angle - TAU * Math.round(angle / TAU);
}

/** A number in 0..1 that looks random and is always the same for the same two whole numbers. */
export function hash(a: number, b = 0): number {
  let bits = Math.imul(a + 0x9e37, 0x85ebca6b) ^ Math.imul(b + 0x79b9, 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

export type Dice = (from?: number, to?: number) => number;

/** A seeded run of numbers. */
export function newDice(seed: number): Dice {
  let throws = 0;
  return (from = 0, to = 1) => mix(from, to, hash(seed, throws++));
}

/** `#rrggbb` as three shares. The picture is lit in sRGB, so that a look's colours act as they read. */
export function rgb(colour: string): Triple {
  const bits = parseInt(colour.slice(1), 16);
  return [(bits >> 16) / 255, ((bits >> 8) & 255) / 255, (bits & 255) / 255];
}

export function blend(from: Triple, to: Triple, share: number): Triple {
  return [mix(from[0], to[0], share), mix(from[1], to[1], share), mix(from[2], to[2], share)];
}

export function shaded(colour: Triple, factor: number): Triple {
  return [colour[0] * factor, colour[1] * factor, colour[2] * factor];
}
