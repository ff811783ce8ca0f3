import { TAU } from "../../../combat/exact-math.ts";
import type { Point } from "../../../data/schemas/fields.ts";
import { floorAt } from "../../../world/level/surface.ts";
import { CUTOUT_GROUPS } from "../../gpu/shading.ts";
import { newDice, shaded, type Dice, type Triple } from "../../maths.ts";
import type { Placement } from "../plan.ts";
import { offset } from "./outline.ts";
import type { LevelPlan } from "./plan.ts";
import type { Shades } from "./styles.ts";

/** Anything lower hides nobody. */
const HIDES_FROM_M = 1.9;
/** What stays of a solid thing while the rest is cut out of the view. */
export const FOOT_M = 0.45;

export interface BuildingPlot extends Point {
  /** Left out, it stands on the ground. */
  readonly y?: number | undefined;
  readonly yaw?: number;
  readonly width: number;
  readonly depth: number;
  readonly height: number;
}

type Finish = Omit<Placement, "piece" | "at">;

/** A box to be filled with pieces, in its own axes: its front is toward +z. */
export class Lot {
  readonly plan: LevelPlan;
  readonly width: number;
  readonly depth: number;
  readonly height: number;
  readonly dice: Dice;
  private readonly plot: BuildingPlot & { readonly y: number; readonly yaw: number };
  /** Whether a hole is cut in it where it hides the hero. */
  readonly group: number;

  constructor(plan: LevelPlan, plot: BuildingPlot, group?: number) {
    this.plan = plan;
    this.plot = { yaw: 0, ...plot, y: plot.y ?? plan.heightAt(plot.x, plot.z) };
    this.width = plot.width;
    this.depth = plot.depth;
    this.height = plot.height;
    this.group = group ?? (plot.height < HIDES_FROM_M ? 0 : CUTOUT_GROUPS.solid);
    this.dice = newDice(Math.round(plot.x * 131 + plot.z * 7919 + plot.height * 17));
  }

  /** It stands on a platform, or in the air, and not on the ground. */
  get raised(): boolean {
    return this.plot.y > this.plan.heightAt(this.plot.x, this.plot.z) + 1;
  }

  /** Whether the floor is level with its foot for this far round its middle. */
  isOnFlat(reachM: number): boolean {
    return [-reachM, 0, reachM].every((aside) =>
      [-reachM, 0, reachM].every((ahead) => {
        const [x, y, z] = this.place(aside, 0, ahead);
        return Math.abs(floorAt(this.plan.geometry, x, z, y + 1) - y) < 0.02;
      }),
    );
  }

  /** Fills the gap that sloping ground leaves beneath it. */
  found(pattern: NonNullable<Placement["pattern"]>): void {
    const { plan, width, depth } = this;
    const drops = [-0.5, 0, 0.5].flatMap((aside) =>
      [-0.5, 0, 0.5].map((ahead) => {
        const [x, y, z] = this.place(aside * width, 0, ahead * depth);
        return y - plan.heightAt(x, z);
      }),
    );
    const dropM = Math.max(...drops);
    if (dropM < 0.08) return;
    const natural = pattern === "strata";
    const dye = shaded(natural ? plan.style.rock[0] : plan.style.masonry[0], 1.05);
    this.put(natural ? "slab" : "cube", 0, -dropM - 0.3, 0, {
      scale: [width + 0.1, dropM + 0.31, depth + 0.1],
      dye,
      pattern,
    });
  }

  /** No camera gets behind it or near it, so it can do without details. */
  get far(): boolean {
    return this.plan.outline.outside(this.plot.x, this.plot.z) > 15;
  }

  pick(shades: Shades): Triple {
    return shades[Math.floor(this.dice(0, shades.length))] ?? shades[0];
  }

  /** One of a piece's three shapes. */
  any(piece: string): string {
    return `${piece}_${Math.floor(this.dice(0, 3))}`;
  }

  place(x: number, y: number, z: number): Triple {
    const at = offset(this.plot, this.plot.yaw, x, z);
    return [at.x, this.plot.y + y, at.z];
  }

  put(piece: string, x: number, y: number, z: number, finish: Finish = {}): void {
    const [yaw, group] = [this.plot.yaw + (finish.yaw ?? 0), finish.group ?? this.group];
    this.plan.put({ ...finish, piece, at: this.place(x, y, z), yaw, group });
  }

  /** Stretches a piece over the whole lot, and `growM` beyond, between two heights. */
  layer(
    piece: string,
    fromY: number,
    toY: number,
    dye: Triple,
    growM = 0,
    pattern: Placement["pattern"] = "bare",
  ): void {
    const scale: Triple = [Math.max(0.1, this.width + growM * 2), toY - fromY, Math.max(0.1, this.depth + growM * 2)];
    this.put(piece, 0, fromY, 0, { scale, dye, pattern });
  }

  perch(x: number, y: number, z: number): void {
    this.plan.perches.push({ at: this.place(x, y, z), group: this.group });
  }

  stain(growM: number, colour: Triple, share: number): void {
    const { x, z } = this.plot;
    this.plan.stains.push({ x, z, radiusM: Math.max(this.width, this.depth) / 2 + growM, colour, share });
  }

  /** A part of it. One that is `apart` is cut out of the view by its own height, and not by the whole's. */
  part(x: number, z: number, size: Partial<BuildingPlot>, apart = false): Lot {
    const { plot } = this;
    const moved = { ...offset(plot, plot.yaw, x, z), y: plot.y + (size.y ?? 0), yaw: plot.yaw + (size.yaw ?? 0) };
    return new Lot(this.plan, { ...plot, ...size, ...moved }, apart ? undefined : this.group);
  }

  /** Its four faces, the front first, each as a lot with no depth that looks outward. */
  faces(): Lot[] {
    return [0, 1, 2, 3].map((side) => {
      const [width, reach] = side % 2 ? [this.depth, this.width / 2] : [this.width, this.depth / 2];
      const yaw = (side * TAU) / 4;
      return this.part(Math.sin(yaw) * reach, Math.cos(yaw) * reach, { yaw, width, depth: 0 });
    });
  }

  /** The middles of equal stretches of its width, each about `stepM` long. */
  along(stepM: number): number[] {
    return middles(this.width, stepM);
  }

  /** Equal parts, each about `stepM` square. */
  cells(stepM: number, apart = false): Lot[] {
    const [columns, rows] = [this.along(stepM), middles(this.depth, stepM)];
    const size = { width: this.width / columns.length, depth: this.depth / rows.length };
    return columns.flatMap((x) => rows.map((z) => this.part(x, z, size, apart)));
  }
}

export function middles(lengthM: number, stepM: number): number[] {
  const count = Math.max(1, Math.round(lengthM / stepM));
  return Array.from({ length: count }, (_, index) => ((index + 0.5) / count - 0.5) * lengthM);
}
