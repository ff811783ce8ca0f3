import type { OutdoorTheme } from "../../data/levels.ts";
import { hash, mix, smooth } from "../maths.ts";
import type { Outline } from "./outline.ts";

/** The ground goes on this far beyond the edge. */
export const BEYOND_M = 36;
/** Of a town's harbour. */
export const TIDE_M = -1.1;
export const QUAY_M = 2;

/** Smooth patches about `sizeM` across, from 0 to 1. */
export function patchNoise(x: number, z: number, sizeM: number, seed = 0): number {
  const [u, v] = [(x * 0.8 + z * 0.6) / sizeM, (z * 0.8 - x * 0.6) / sizeM];
  const [column, row] = [Math.floor(u), Math.floor(v)];
  const along = (at: number): number =>
    mix(hash(column, at + seed * 999), hash(column + 1, at + seed * 999), smooth(0, 1, u - column));
  return mix(along(row), along(row + 1), smooth(0, 1, v - row));
}

type Rise = (x: number, z: number, outM: number, fromWayM: number) => number;

/** A road leaves by a valley. */
function valley(outM: number, fromWayM: number): number {
  return Math.max(smooth(2.5, 10, fromWayM), smooth(14, 28, outM));
}

// The camera may stand 9 m beyond the edge, and the ground there must stay under its line of sight.
const RISES: Readonly<Record<OutdoorTheme, Rise>> = {
  // A neck of land under each road, and the sea between them.
  town: (x, z, outM, fromWayM) => {
    const inland = Math.min(
      6.3 + outM * 0.24 - fromWayM + (patchNoise(x, z, 7) - 0.5) * outM * 0.3,
      BEYOND_M - 2 - outM,
    );
    return inland < 0 ? inland * 0.7 : smooth(14, 28, outM) * smooth(0, 9, inland) * 3.5;
  },
  oasis: (x, z, outM, fromWayM) => {
    const crest = 1 - Math.abs(Math.sin(x * 0.11 + z * 0.15 + patchNoise(x, z, 17) * 3.6));
    return (
      (smooth(0.6, 6, outM) * (0.8 + crest * 1.7) + smooth(8, 26, outM) * (0.4 + crest * 4)) * valley(outM, fromWayM)
    );
  },
  quarry: (x, z, outM, fromWayM) => smooth(10, 17, outM) * (3.4 + patchNoise(x, z, 9) * 2.4) * valley(outM, fromWayM),
  keep: (x, z, outM, fromWayM) =>
    (smooth(3, 14, outM) * 2.4 + smooth(12, 30, outM) * 7) * patchNoise(x, z, 8) ** 1.5 * valley(outM, fromWayM),
};

/** The height of the ground. Wherever one can walk, it is 0. */
export function heightAt(theme: OutdoorTheme, outline: Outline, x: number, z: number): number {
  const outM = outline.outside(x, z);
  return outM <= 0 ? 0 : RISES[theme](x, z, outM, outline.fromWayOut(x, z));
}
