import type { OutdoorTheme } from "../../../data/levels.ts";
import { hash, mix, smooth } from "../../maths.ts";
import { SEA_LEVEL_M } from "../plan.ts";
import type { LevelPlan } from "./plan.ts";

/** The ground goes on this far beyond the edge. */
export const BEYOND_M = 230;
/** Of the sea round a quay. */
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

/** Round a quay there is a neck of land under each road, and the sea between them. */
function necks(x: number, z: number, outM: number, fromWayM: number): number {
  const inland = Math.min(6.3 + outM * 0.24 - fromWayM + (patchNoise(x, z, 7) - 0.5) * outM * 0.3, 34 - outM);
  return inland < 0 ? inland * 0.7 : smooth(14, 28, outM) * smooth(0, 9, inland) * 3.5;
}

// The camera may stand 9 m beyond the edge, and the ground there must stay under its line of sight.
const RISES: Readonly<Record<OutdoorTheme, Rise>> = {
  town: (x, z, outM, fromWayM) => smooth(8, 40, outM) * (2 + patchNoise(x, z, 19) * 5) * valley(outM, fromWayM),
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

/** Ridges on the horizon. */
function mountainsAt(x: number, z: number, outM: number): number {
  const ridge = 1 - Math.abs(patchNoise(x, z, 70, 4) * 2 - 1);
  return (
    smooth(18, 120, outM) * smooth(BEYOND_M, BEYOND_M * 0.7, outM) * (4 + ridge ** 2 * 26 + patchNoise(x, z, 23, 5) * 9)
  );
}

/** A castle stands on an island with a cliff edge and a beach. */
function islandAt(plan: LevelPlan, x: number, z: number, edgeM: number, outM: number): number {
  const [angle, radiusM] = [Math.atan2(x, z), Math.hypot(x, z)];
  const [cliffM, shoreM] = [plan.edgeAt(angle), plan.shoreAt(angle)];
  const beachM = SEA_LEVEL_M + Math.min(0.45, (shoreM - radiusM) * (radiusM > shoreM ? 0.7 : 0.2));
  return mix(edgeM * smooth(9, 2, outM), beachM, smooth(cliffM - 0.3, cliffM + 0.8, radiusM));
}

/** The height of the ground: the heightfield's wherever one can walk, and the theme's own beyond that. */
export function heightAround(plan: LevelPlan, x: number, z: number): number {
  const { geometry, outline, theme, seaM } = plan;
  const { ground } = geometry;
  const edgeM = ground.heightAt(x, z);
  // Every corner of a cell that is partly within the edge keeps its height.
  const outM = outline.outside(x, z) - ground.cellM * Math.SQRT2;
  if (outM <= 0) return edgeM;
  if (theme === "castle") return islandAt(plan, x, z, edgeM, outM);
  const fromWayM = outline.fromWayOut(x, z);
  if (hasQuay(plan)) return edgeM * smooth(20, 0, outM) + necks(x, z, outM, fromWayM);
  // Far out, the edge is felt less sharply, so that its hills and bays do not run to the horizon as stripes.
  const blurM = outM * 0.4;
  const nearM = (edgeM + ground.heightAt(x - blurM, z - blurM) + ground.heightAt(x + blurM, z + blurM)) / 3;
  const hillsM = RISES[theme](x, z, outM, fromWayM) + mountainsAt(x, z, outM) * Math.min(1, outline.halfM / 60 + 0.2);
  return nearM + mix(-outM * 0.1, hillsM, smooth(-0.5, 1.5, Math.min(9, nearM - seaM)));
}

/** A town whose record has no water stands on a quay in the sea. */
export function hasQuay({ theme, level }: LevelPlan): boolean {
  return theme === "town" && level.terrain.water_m === undefined;
}
