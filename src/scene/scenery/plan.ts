import { Box3, Vector3 } from "three";
import { floorHalfM } from "../../data/levels.ts";
import type { Point } from "../../data/schemas/fields.ts";
import type { LevelRecord } from "../../data/schemas/level.ts";
import type { Blocker } from "../camera/blockers.ts";
import { CUTOUT_GROUPS } from "../gpu/shading.ts";
import type { Triple } from "../maths.ts";

/** What a shader can draw on a face, so that a long wall or a wide floor needs only a few triangles. */
export const FACE_PATTERNS = ["bare", "courses", "fieldstone", "planks", "strata"] as const;

export interface Placement {
  /** The name of a piece of a kit. */
  readonly piece: string;
  readonly at: Triple;
  readonly yaw?: number;
  readonly scale?: Triple | number;
  /** From `Plan.blocker`. */
  readonly group?: number;
  readonly shade?: number;
  /** The colour of its `tint` faces, in place of the banners'. */
  readonly dye?: Triple;
  /** It is sheared to rise this much for each metre east and south. */
  readonly slope?: Point;
  readonly pattern?: (typeof FACE_PATTERNS)[number];
  /** It keeps its underside, which a camera may see. */
  readonly overhead?: true;
  /** Darkens the ground this far round it. */
  readonly footprintM?: number;
}

export interface Fire {
  readonly at: Triple;
  readonly size: number;
  readonly group: number;
}

export const SEA_LEVEL_M = -2.3;
export const SCAFFOLD_M = 3.2;

/** A castle this large is built as a keep: arcades, halls and a paved floor. */
export function isKeep({ half_size_m }: LevelRecord): boolean {
  return half_size_m >= 13;
}

/** What stands where in a level, as plain lists. */
export class Plan {
  readonly placements: Placement[] = [];
  readonly blockers: Blocker[] = [];
  readonly fires: Fire[] = [];
  /** Where a sacked castle would burn. */
  readonly wrecks: Fire[] = [];
  readonly level: LevelRecord;
  /** From the centre to the inner face of the walls. */
  readonly floorM: number;
  readonly sandM: number;
  readonly islandM: number;

  /** The island reaches beyond the siege `engines`. */
  constructor(level: LevelRecord, engines: readonly Point[]) {
    this.level = level;
    this.floorM = floorHalfM(level);
    this.sandM = this.floorM * 0.9;
    this.islandM = Math.max(level.half_size_m * Math.SQRT2 + 5.5, ...engines.map(({ x, z }) => Math.hypot(x, z) + 4.5));
  }

  put(placement: Placement): void {
    this.placements.push(placement);
  }

  /** A new group of pieces that fade together. */
  blocker([x, y, z]: Triple, halfX: number, height: number, halfZ: number, nearM: number): number {
    if (this.blockers.length + 1 >= CUTOUT_GROUPS.steps) return 0;
    const box = new Box3(new Vector3(x - halfX, y, z - halfZ), new Vector3(x + halfX, y + height, z + halfZ));
    const outside = Math.max(Math.abs(x), Math.abs(z)) > this.level.half_size_m + this.level.wall_thickness_m / 2;
    return this.blockers.push({ box, nearM, wide: outside });
  }

  /** The radius of the cliff's edge. */
  edgeAt(angle: number): number {
    return this.islandM + Math.sin(angle * 3 + 1) * 0.55 + Math.sin(angle * 7) * 0.35;
  }

  /** The radius of the waterline. */
  shoreAt(angle: number): number {
    return this.edgeAt(angle) + 2.7 + Math.sin(angle * 2 + 0.6) * 1.2 + Math.sin(angle * 5) * 0.4;
  }
}

export function polar(angle: number, radius: number, y = 0): Triple {
  return [Math.sin(angle) * radius, y, Math.cos(angle) * radius];
}
