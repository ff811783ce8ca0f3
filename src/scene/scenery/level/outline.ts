import { clamp, TAU } from "../../../combat/exact-math.ts";
import type { Point } from "../../../data/schemas/fields.ts";
import type { Level } from "../../../world/level/level.ts";
import { mix } from "../../maths.ts";

/** An exit or a gate nearer the edge than this gets an opening in it. */
const NEAR_EDGE_M = 5.5;
const BEND_M = 2.5;

/** A place on the edge. `yaw` turns +z outward. */
export interface Station extends Point {
  readonly yaw: number;
  readonly lengthM: number;
}

export interface Opening extends Point {
  readonly yaw: number;
  readonly kind: "exit" | "gate";
  /** The spot that it stands behind. */
  readonly spot: Point;
}

export interface Road {
  readonly halfM: number;
  readonly points: readonly Point[];
}

/** `asideM` is along the turned x, and `aheadM` along the turned z. */
export function offset({ x, z }: Point, yaw: number, asideM: number, aheadM: number): Point {
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  return { x: x + cos * asideM + sin * aheadM, z: z - sin * asideM + cos * aheadM };
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: mix(a.x, b.x, share), z: mix(a.z, b.z, share) };
}

export function apart(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2);
}

export function fromLeg(a: Point, b: Point, x: number, z: number): number {
  const [dx, dz] = [b.x - a.x, b.z - a.z];
  const share = clamp(((x - a.x) * dx + (z - a.z) * dz) / (dx * dx + dz * dz || 1), 0, 1);
  return Math.sqrt((a.x + dx * share - x) ** 2 + (a.z + dz * share - z) ** 2);
}

function rounded(points: readonly Point[]): Point[] {
  return points.flatMap((here, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return [here];
    const toward = (other: Point): Point => between(here, other, Math.min(0.4, BEND_M / apart(here, other)));
    const [from, to] = [toward(before), toward(after)];
    return [0, 0.33, 0.67, 1].map((share) => between(between(from, here, share), between(here, to, share), share));
  });
}

/** The lines of a level: its edge, the openings in it, and its roads. */
export class Outline {
  readonly halfM: number;
  readonly openings: readonly Opening[];
  readonly roads: readonly Road[];
  /** Walkers cannot get this far into a corner, along either side. */
  private readonly cornerM: number;

  constructor(level: Level, ways: readonly Pick<Opening, "kind" | "spot">[]) {
    const halfM = (this.halfM = level.halfM);
    this.cornerM = Math.max(0, halfM * 2 - level.cornerM);
    const opening = (kind: Opening["kind"], spot: Point): Opening[] => {
      if (this.outside(spot.x, spot.z) < -NEAR_EDGE_M) return [];
      const along = (value: number): number => clamp(value, this.cornerM + 2 - halfM, halfM - this.cornerM - 2);
      return Math.abs(spot.x) > Math.abs(spot.z)
        ? [{ kind, spot, x: Math.sign(spot.x) * halfM, z: along(spot.z), yaw: (Math.sign(spot.x) * TAU) / 4 }]
        : [{ kind, spot, x: along(spot.x), z: Math.sign(spot.z) * halfM, yaw: spot.z > 0 ? 0 : TAU / 2 }];
    };
    this.openings = ways.flatMap(({ kind, spot }) => opening(kind, spot));
    this.roads = [
      ...level.record.paths.map(({ width_m, through }) => ({ halfM: width_m / 2, points: rounded(through) })),
      ...this.openings
        .filter(({ kind }) => kind === "exit")
        .map((way) => ({ halfM: 1.5, points: [way, offset(way, way.yaw, 0, 13)] })),
    ];
  }

  /** How far beyond the edge. Negative where one can walk. */
  outside(x: number, z: number): number {
    const [east, south] = [Math.abs(x), Math.abs(z)];
    return Math.max(
      east - this.halfM,
      south - this.halfM,
      (east + south + this.cornerM - this.halfM * 2) * Math.SQRT1_2,
    );
  }

  /** From the middle of the nearest way that leads out through an opening. */
  fromWayOut(x: number, z: number): number {
    let nearest = Infinity;
    for (const way of this.openings) nearest = Math.min(nearest, fromLeg(way, offset(way, way.yaw, 0, 99), x, z));
    return nearest;
  }

  /** Stretches of about `stepM` all round, `outM` beyond the edge, which stop `gapM` short of each opening's middle. */
  stations(outM: number, stepM: number, gapM: number): Station[] {
    return Array.from({ length: 8 }, (_, side) => {
      const yaw = (side * TAU) / 8;
      const reach = (side % 2 ? (this.halfM * 2 - this.cornerM) * Math.SQRT1_2 : this.halfM) + outM;
      const half = (side % 2 ? this.cornerM * Math.SQRT1_2 : this.halfM - this.cornerM) + outM * Math.tan(TAU / 16);
      const gaps = this.openings
        .filter((way) => Math.cos(way.yaw - yaw) > 0.99)
        .map(({ x, z }) => x * Math.cos(yaw) - z * Math.sin(yaw))
        .sort((a, b) => a - b);
      return [-half - gapM, ...gaps].flatMap((before, index) => {
        const [from, to] = [before + gapM, (gaps[index] ?? half + gapM) - gapM];
        const count = to - from < 0.3 ? 0 : Math.max(1, Math.round((to - from) / stepM));
        const lengthM = (to - from) / count;
        return Array.from({ length: count }, (_, place) => ({
          ...offset({ x: 0, z: 0 }, yaw, from + (place + 0.5) * lengthM, reach),
          yaw,
          lengthM,
        }));
      });
    }).flat();
  }
}
