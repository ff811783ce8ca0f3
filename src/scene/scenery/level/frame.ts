import { pointIn, topNear, type Solid } from "../../../world/level/solid.ts";
import { floorAt } from "../../../world/level/surface.ts";
import { newDice, shaded, type Dice, type Triple } from "../../maths.ts";
import type { Placement } from "../plan.ts";
import { middles } from "./lot.ts";
import type { LevelPlan } from "./plan.ts";

export type PieceFinish = Omit<Placement, "piece" | "at">;

/** A box in a frame's own axes. What is left out is as in the whole solid. */
export interface FrameBox {
  readonly east?: number;
  readonly north?: number;
  readonly width?: number;
  readonly depth?: number;
  /** Added to each side. */
  readonly grow?: number;
  /** Of its top over the solid's top there. */
  readonly lift?: number;
  readonly height: number;
}

/** A place on a solid's outline. `yaw` turns a piece's front outward. */
export interface RimPlace {
  readonly east: number;
  readonly north: number;
  readonly yaw: number;
}

/** Builds on a solid of the level in that solid's own axes, so that pieces turn and slope with it. */
export class Frame {
  readonly plan: LevelPlan;
  readonly solid: Solid;
  readonly width: number;
  readonly depth: number;
  readonly dice: Dice;
  readonly group: number;
  private readonly yaw: number;

  constructor(plan: LevelPlan, solid: Solid, group: number) {
    this.plan = plan;
    this.solid = solid;
    this.width = solid.halfWidthM * 2;
    this.depth = solid.halfDepthM * 2;
    this.dice = newDice(Math.round(solid.x * 131 + solid.z * 7919));
    this.group = group;
    this.yaw = Math.atan2(-solid.eastZ, solid.eastX);
  }

  /** A point `lift` above the solid's top. */
  place(east: number, north: number, lift = 0): Triple {
    const { x, z } = pointIn(this.solid, east, north);
    return [x, this.solid.topM + this.solid.slope * north + lift, z];
  }

  /** From the solid's top down to the ground, or to the floor that lies beneath it. */
  dropAt(east: number, north: number): number {
    const [x, y, z] = this.place(east, north);
    return y - floorAt(this.plan.geometry, x, z, y - 0.4);
  }

  /** How far down from its top it goes: its thickness, or to well under the lowest ground. */
  get height(): number {
    const { plan, solid } = this;
    if (solid.thicknessM < Infinity) return solid.thicknessM;
    const drops = this.rim(2).map(({ east, north }) => {
      const [x, y, z] = this.place(east, north);
      return y - plan.heightAt(x, z);
    });
    return Math.max(0, ...drops) + 1;
  }

  /** A piece that stands upright, `lift` above the solid's top. */
  put(piece: string, east: number, north: number, lift: number, finish: PieceFinish = {}): void {
    const at = this.place(east, north, lift);
    this.plan.put({ group: this.group, ...finish, piece, at, yaw: this.yaw + (finish.yaw ?? 0) });
  }

  /** Stretches a piece over a box that slopes as the solid does. */
  box(piece: string, box: FrameBox, finish: PieceFinish): void {
    const { east = 0, north = 0, width = this.width, depth = this.depth, grow = 0, lift = 0, height } = box;
    const { slope, eastX, eastZ, thicknessM, use } = this.solid;
    this.put(piece, east, north, lift - height, {
      scale: [Math.max(0.02, width + grow * 2), height, Math.max(0.02, depth + grow * 2)],
      slope: { x: slope * eastZ, z: -slope * eastX },
      ...(use === "floor" && thicknessM < Infinity && { overhead: true }),
      ...finish,
    });
  }

  /** A timber between two points, each given as east, north and lift. */
  beam(from: Triple, to: Triple, thickM: number, dye: Triple): void {
    const [a, b] = [this.place(...from), this.place(...to)];
    const [x, z] = [b[0] - a[0], b[2] - a[2]];
    const length = Math.max(0.01, Math.hypot(x, z));
    const rise = (b[1] - a[1]) / length;
    const height = thickM * Math.hypot(1, rise);
    this.plan.put({
      piece: "cube",
      at: [a[0] + x / 2, (a[1] + b[1] - height) / 2, a[2] + z / 2],
      yaw: Math.atan2(x, z),
      scale: [thickM, height, length],
      slope: { x: (rise * x) / length, z: (rise * z) / length },
      dye: shaded(dye, 1.12),
      group: this.group,
    });
  }

  /** Places about `stepM` apart along all four sides, `inM` inside the outline. None is on a corner. */
  rim(stepM: number, inM = 0): RimPlace[] {
    const [east, north] = [this.width / 2 - inM, this.depth / 2 - inM];
    return [
      ...middles(this.width, stepM).flatMap((along) => [
        { east: along, north: -north, yaw: 0 },
        { east: along, north, yaw: Math.PI },
      ]),
      ...middles(this.depth, stepM).flatMap((along) => [
        { east, north: along, yaw: Math.PI / 2 },
        { east: -east, north: along, yaw: -Math.PI / 2 },
      ]),
    ];
  }

  /** How much of its side shows at a place on its rim, above the ground or whatever is built against it. */
  exposedAt({ east, north, yaw }: RimPlace): number {
    const [x, , z] = this.place(east + Math.sin(yaw) * 0.5, north - Math.cos(yaw) * 0.5);
    const topM = topNear(this.solid, x, z);
    return Math.min(this.solid.thicknessM, topM - floorAt(this.plan.geometry, x, z, topM + 30));
  }

  /** East and north of a point that is given along the solid's longer side and across it. */
  along(alongM: number, acrossM: number): [east: number, north: number] {
    return this.width > this.depth ? [alongM, acrossM] : [acrossM, alongM];
  }

  /** The part of a `FrameBox` that places it, given along the solid's longer side and across it. */
  strip(alongM: number, acrossM: number, lengthM: number, breadthM: number): Omit<FrameBox, "height"> {
    const [[east, north], [width, depth]] = [this.along(alongM, acrossM), this.along(lengthM, breadthM)];
    return { east, north, width, depth };
  }

  get length(): number {
    return Math.max(this.width, this.depth);
  }

  get breadth(): number {
    return Math.min(this.width, this.depth);
  }
}

/** Places from one end of a length to the other, both included, about `stepM` apart. */
export function posts(lengthM: number, stepM: number): number[] {
  const count = Math.max(1, Math.round(lengthM / stepM));
  return Array.from({ length: count + 1 }, (_, index) => (index / count - 0.5) * lengthM);
}
