import { clamp } from "../../../combat/exact-math.ts";
import type { Point } from "../../../data/schemas/fields.ts";
import type { Level } from "../../../world/level/level.ts";
import { distanceToFootprint, type Solid } from "../../../world/level/solid.ts";
import { mix } from "../../maths.ts";
import { fromLeg, type Road } from "./outline.ts";

/** Distances are kept up to this far, inside a thing and outside it. */
export const MAP_REACH_M = 6;
const CELL_M = 0.5;
/** The map goes this far beyond the level's edge, for the roads that leave it. */
const MARGIN_M = 20;

/** Distances on a fine grid over the ground. Lay-out asks them, and the ground's shader draws roads and shade by them. */
export class GroundMap {
  readonly halfM: number;
  /** Along one side. */
  readonly cells: number;
  /** To the nearest platform or prop that stands on the ground, and to the nearest pond. */
  private readonly solids: Float32Array;
  private readonly ponds: Float32Array;
  /** To the side of the nearest road, and to its middle. */
  private readonly roadSides: Float32Array;
  private readonly roadMiddles: Float32Array;

  constructor({ record, solids, ground }: Level, roads: readonly Road[]) {
    this.halfM = Math.ceil(record.half_size_m) + MARGIN_M;
    this.cells = (this.halfM * 2) / CELL_M;
    const field = (): Float32Array => new Float32Array(this.cells ** 2).fill(MAP_REACH_M);
    [this.solids, this.ponds, this.roadSides, this.roadMiddles] = [field(), field(), field(), field()];
    for (const solid of solids)
      if (solid.structure === null && solid.topM - solid.thicknessM < ground.heightAt(solid.x, solid.z) + 0.5)
        this.addSolid(solid);
    for (const { halfM, points } of roads)
      points.slice(1).forEach((to, leg) => this.addRoad(points[leg] ?? to, to, halfM));
  }

  /** Negative inside one. */
  fromSolids(x: number, z: number): number {
    return this.read(this.solids, x, z);
  }

  fromPonds(x: number, z: number): number {
    return this.read(this.ponds, x, z);
  }

  /** From the side of the nearest road. Negative on it. */
  fromRoad(x: number, z: number): number {
    return this.read(this.roadSides, x, z);
  }

  /** A texture's bytes: from solids, from a road's side, and from its middle, each from −`MAP_REACH_M` to +. */
  toBytes(): Uint8Array {
    const bytes = new Uint8Array(this.cells ** 2 * 4);
    [this.solids, this.roadSides, this.roadMiddles].forEach((field, channel) => {
      for (let cell = 0; cell < field.length; cell++)
        bytes[cell * 4 + channel] = Math.max(0, ((field[cell] ?? 0) / MAP_REACH_M + 1) * 127.5 + 0.4);
    });
    return bytes;
  }

  private addSolid(solid: Solid): void {
    const [along, across] = [Math.abs(solid.eastX), Math.abs(solid.eastZ)];
    const halfX = along * solid.halfWidthM + across * solid.halfDepthM;
    const halfZ = across * solid.halfWidthM + along * solid.halfDepthM;
    const fields = solid.use === "pit" ? [this.solids, this.ponds] : [this.solids];
    for (const field of fields) this.lower(field, solid, halfX, halfZ, (x, z) => distanceToFootprint(solid, x, z));
  }

  private addRoad(from: Point, to: Point, halfM: number): void {
    const middle = { x: (from.x + to.x) / 2, z: (from.z + to.z) / 2 };
    const [halfX, halfZ] = [Math.abs(to.x - from.x) / 2 + halfM, Math.abs(to.z - from.z) / 2 + halfM];
    this.lower(this.roadSides, middle, halfX, halfZ, (x, z) => fromLeg(from, to, x, z) - halfM);
    this.lower(this.roadMiddles, middle, halfX, halfZ, (x, z) => fromLeg(from, to, x, z));
  }

  /** Keeps the lesser distance in each cell that is within reach of a box. */
  private lower(
    field: Float32Array,
    middle: Point,
    halfX: number,
    halfZ: number,
    distanceAt: (x: number, z: number) => number,
  ): void {
    const span = (at: number, half: number): [number, number] => [
      Math.floor(this.gridOf(at - half - MAP_REACH_M)),
      Math.ceil(this.gridOf(at + half + MAP_REACH_M)),
    ];
    const [[west, east], [north, south]] = [span(middle.x, halfX), span(middle.z, halfZ)];
    for (let row = north; row <= south; row++)
      for (let column = west; column <= east; column++) {
        const distance = distanceAt((column + 0.5) * CELL_M - this.halfM, (row + 0.5) * CELL_M - this.halfM);
        if (distance < (field[row * this.cells + column] ?? 0)) field[row * this.cells + column] = distance;
      }
  }

  private gridOf(metres: number): number {
    return clamp((metres + this.halfM) / CELL_M - 0.5, 0, this.cells - 1.001);
  }

  private read(field: Float32Array, x: number, z: number): number {
    const [u, v] = [this.gridOf(x), this.gridOf(z)];
    const cell = Math.floor(v) * this.cells + Math.floor(u);
    const north = mix(field[cell] ?? 0, field[cell + 1] ?? 0, u % 1);
    return mix(north, mix(field[cell + this.cells] ?? 0, field[cell + this.cells + 1] ?? 0, u % 1), v % 1);
  }
}
