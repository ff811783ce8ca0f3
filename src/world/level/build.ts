// Turns the platforms, structures, props and ladders of a level record into solids and ladders with heights.
import type { Point, Position } from "../../data/schemas/fields.ts";
import type { LevelRecord, Platform, Prop, Structure } from "../../data/schemas/level.ts";
import type { Heightfield } from "./heightfield.ts";
import { bearingOf, distanceToFootprint, eastOf, footprintOf, northOf, pointIn, topNear } from "./solid.ts";
import type { Footprint, Solid } from "./solid.ts";

export const PARAPET = { heightM: 0.9, thicknessM: 0.3 } as const;
/** A climber is on a ladder within this distance to each side of its middle. A parapet leaves a little more open. */
export const LADDER_HALF_WIDTH_M = 0.55;
const PARAPET_GAP_M = 0.85;
/** How far in front of a ladder, and behind it, its two ends are. */
export const LADDER_END_M = 0.9;
/** A ladder to a wall that has fallen lower than this is gone too. */
const SHORTEST_LADDER_M = 1;

/** `x` and `z` are on the face of the wall. */
export interface Ladder extends Point {
  /** The way that a climber faces. */
  readonly facing: Point;
  readonly footM: number;
  readonly topM: number;
}

export interface Built {
  readonly solids: Solid[];
  readonly ladders: Ladder[];
  /** The height at which each prop and each structure stands, fallen or not. */
  readonly bases: Map<Prop | Structure, number>;
}

/** Every field is named, in one order: the queries are several times slower over objects of different shapes. */
function solidOf(
  box: Footprint,
  topM: number,
  slope: number,
  thicknessM: number,
  use: Solid["use"],
  structure: string | null,
): Solid {
  const { x, z, eastX, eastZ, halfWidthM, halfDepthM } = box;
  return { x, z, eastX, eastZ, halfWidthM, halfDepthM, topM, slope, thicknessM, use, structure };
}

export function solidOfPlatform(platform: Platform): Solid {
  const { top_m, rise_m, depth_m, thickness_m = Infinity } = platform;
  return solidOf(footprintOf(platform), top_m + rise_m / 2, rise_m / depth_m, thickness_m, "floor", null);
}

/** What is left of the span from −`halfM` to `halfM` when a gap is cut round each of these places. */
function spansBetween(halfM: number, gaps: readonly number[]): [number, number][] {
  const sorted = gaps.toSorted((a, b) => a - b);
  const starts = [-halfM, ...sorted.map((gap) => gap + PARAPET_GAP_M)];
  const ends = [...sorted.map((gap) => gap - PARAPET_GAP_M), halfM];
  return starts
    .map((start, nth): [number, number] => [start, ends[nth] ?? start])
    .filter(([start, end]) => end > start);
}

/** The low walls along these sides of a solid's top. */
export function parapetsOf(under: Solid, sides: Platform["parapets"], ladders: readonly { at: Point }[]): Solid[] {
  const half = PARAPET.thicknessM / 2;
  const climbed = ladders
    .filter(({ at }) => Math.abs(distanceToFootprint(under, at.x, at.z)) < LADDER_HALF_WIDTH_M)
    .map(({ at }) => ({ eastM: eastOf(under, at.x, at.z), northM: northOf(under, at.x, at.z) }));
  return sides.flatMap((side) => {
    const across = side === "north" || side === "south";
    const outM =
      ((across ? under.halfDepthM : under.halfWidthM) - half) * (side === "north" || side === "east" ? 1 : -1);
    const gaps = climbed
      .filter(({ eastM, northM }) => Math.abs((across ? northM : eastM) - outM) < LADDER_HALF_WIDTH_M)
      .map(({ eastM, northM }) => (across ? eastM : northM));
    return spansBetween(across ? under.halfWidthM : under.halfDepthM, gaps).map(([start, end]) => {
      const [middleM, halfLengthM] = [(start + end) / 2, (end - start) / 2];
      const { x, z } = across ? pointIn(under, middleM, outM) : pointIn(under, outM, middleM);
      const box = { ...under, x, z, halfWidthM: across ? halfLengthM : half, halfDepthM: across ? half : halfLengthM };
      const topM = topNear(under, x, z) + PARAPET.heightM;
      return solidOf(box, topM, under.slope, PARAPET.heightM, "block", under.structure);
    });
  });
}

/** What stands in a level once these structures have fallen. */
export function buildSolids(record: LevelRecord, ground: Heightfield, fallen: readonly string[]): Built {
  const solids: Solid[] = [];
  const bases: Built["bases"] = new Map();
  const add = (solid: Solid, parapets: Platform["parapets"]): void =>
    void solids.push(solid, ...parapetsOf(solid, parapets, record.ladders));
  const floorAt = ({ x, z }: Point, among: readonly Solid[], belowM = Infinity): number =>
    among
      .filter(
        (solid) => solid.use === "floor" && distanceToFootprint(solid, x, z) <= 0 && topNear(solid, x, z) < belowM,
      )
      .reduce((highest, solid) => Math.max(highest, topNear(solid, x, z)), ground.heightAt(x, z));

  for (const platform of record.platforms) add(solidOfPlatform(platform), platform.parapets);
  const platforms = [...solids];
  /** What stands on the ground reaches down into it, so that a slope leaves no gap beneath. */
  const stand = (thing: Prop | Structure, at: Position): { topM: number; thicknessM: number } => {
    const baseM = at.y ?? floorAt(at, platforms);
    bases.set(thing, baseM);
    const raised = baseM > ground.heightAt(at.x, at.z) + SHORTEST_LADDER_M;
    return { topM: baseM + thing.height_m, thicknessM: raised ? thing.height_m : Infinity };
  };
  for (const prop of record.props) {
    const { topM, thicknessM } = stand(prop, prop.at);
    add(solidOf(footprintOf(prop), topM, 0, thicknessM, prop.kind === "pond" ? "pit" : "block", null), []);
  }
  for (const structure of record.structures) {
    const { topM, thicknessM } = stand(structure, structure.at);
    const { id, walkable, thickness_m = thicknessM, leaves, parapets } = structure;
    if (fallen.includes(id)) for (const platform of leaves) add(solidOfPlatform(platform), platform.parapets);
    else add(solidOf(footprintOf(structure), topM, 0, thickness_m, walkable ? "floor" : "block", id), parapets);
  }

  const ladders = record.ladders.map(({ at: { x, z }, turn_deg }): Ladder => {
    const facing = bearingOf(turn_deg);
    const end = (metres: number): Point => ({ x: x + facing.x * metres, z: z + facing.z * metres });
    const topM = floorAt(end(LADDER_END_M), solids);
    return { x, z, facing, topM, footM: floorAt(end(-LADDER_END_M), solids, topM + SHORTEST_LADDER_M) };
  });
  return { solids, bases, ladders: ladders.filter(({ footM, topM }) => topM - footM >= SHORTEST_LADDER_M) };
}
