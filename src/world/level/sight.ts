import { hypot } from "../../combat/exact-math.ts";
import type { Position3 } from "../../data/schemas/fields.ts";
import { TILE_M, type Level } from "./level.ts";
import { entryInto, type Solid } from "./solid.ts";

/** A line is compared with the ground at this interval. */
const GROUND_PROBE_M = 0.5;

export interface RayHit {
  /** How far along the line, from 0 to 1. */
  readonly share: number;
  /** Null for the ground. */
  readonly solid: Solid | null;
}

function shareToGround({ ground }: Level, from: Position3, to: Position3, lengthM: number, mostShare: number): number {
  const probes = ground.flat ? 1 : Math.max(1, Math.ceil(lengthM / GROUND_PROBE_M));
  let aboveM = from.y - ground.heightAt(from.x, from.z);
  for (let probe = 1; probe <= probes && (probe - 1) / probes < mostShare; probe++) {
    const share = probe / probes;
    const groundM = ground.heightAt(from.x + (to.x - from.x) * share, from.z + (to.z - from.z) * share);
    const nextM = from.y + (to.y - from.y) * share - groundM;
    if (nextM < 0 && aboveM >= 0) return (probe - 1 + aboveM / (aboveM - nextM)) / probes;
    aboveM = nextM;
  }
  return Infinity;
}

/** The first solid, or the ground, that a line meets. It passes through the structure `ignored`, and over pits. */
export function raycast(level: Level, from: Position3, to: Position3, ignored: string | null = null): RayHit | null {
  const lengthM = hypot(to.x - from.x, to.z - from.z);
  const tiles = Math.max(1, Math.ceil(lengthM / TILE_M));
  let nearest = Infinity;
  let hit: Solid | null = null;
  for (let tile = 0; tile < tiles && tile / tiles < nearest; tile++) {
    const share = (tile + 0.5) / tiles;
    for (const solid of level.solidsNear(
      from.x + (to.x - from.x) * share,
      from.z + (to.z - from.z) * share,
      TILE_M / 2,
    )) {
      if (solid.use === "pit" || (ignored !== null && solid.structure === ignored)) continue;
      const entry = entryInto(solid, from, to);
      if (entry >= nearest) continue;
      nearest = entry;
      hit = solid;
    }
  }
  const groundShare = shareToGround(level, from, to, lengthM, nearest);
  if (groundShare < nearest) return { share: groundShare, solid: null };
  return hit && { share: nearest, solid: hit };
}

/** Whether nothing solid lies between two points. The level's outer wall does not count: engines shoot over it. */
export function lineOfSight(level: Level, from: Position3, to: Position3, ignored: string | null = null): boolean {
  return raycast(level, from, to, ignored) === null;
}
