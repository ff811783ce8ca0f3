import { BufferAttribute, type BufferGeometry } from "three";
import type { Triple } from "../maths.ts";

/** A colour's channels and the firelight are stored as bytes, which reach this brightness. */
export const BRIGHTEST = 1.5;

/** What the three corners of a face share. */
export interface FaceTraits {
  /** An index into `SURFACES`, plus `SURFACE_SLOTS` times one into `FACE_PATTERNS`. */
  surface: number;
  /** What it fades with. */
  group: number;
  /** The way that its pattern runs on a level face, in radians. */
  grain: number;
}

export const SURFACE_SLOTS = 8;

/** Gathers flat-shaded triangles at 24 bytes a corner, since a region has several hundred thousand corners. */
export class SceneryMesher {
  count = 0;
  positions = new Float32Array(3 * 4096);
  private normals = new Int8Array(4 * 4096);
  private colours = new Uint8ClampedArray(4 * 4096);
  private traits = new Uint8ClampedArray(4 * 4096);

  /** Every three corners make a face. */
  corner(at: Triple, colour: Triple, face: FaceTraits, alpha: number, firelight: number): void {
    if (this.count * 3 === this.positions.length) this.grow();
    const { positions, colours, traits } = this;
    const byte = this.count * 4;
    for (let axis = 0; axis < 3; axis++) {
      positions[this.count * 3 + axis] = at[axis] ?? 0;
      colours[byte + axis] = ((colour[axis] ?? 0) * 255) / BRIGHTEST;
    }
    colours[byte + 3] = Math.round((face.grain / Math.PI) * 256) & 255;
    traits[byte] = face.surface;
    traits[byte + 1] = face.group;
    traits[byte + 2] = alpha * 255;
    traits[byte + 3] = (firelight * 255) / BRIGHTEST;
    if (++this.count % 3 === 0) this.closeFace();
  }

  fill(geometry: BufferGeometry): BufferGeometry {
    const bytes = this.count * 4;
    return geometry
      .setAttribute("position", new BufferAttribute(this.positions.slice(0, this.count * 3), 3))
      .setAttribute("normal", new BufferAttribute(this.normals.slice(0, bytes), 4, true))
      .setAttribute("paint", new BufferAttribute(this.colours.slice(0, bytes), 4, true))
      .setAttribute("traits", new BufferAttribute(this.traits.slice(0, bytes), 4));
  }

  private closeFace(): void {
    const first = this.count - 3;
    const [ux, uy, uz] = [this.edge(first, 1, 0), this.edge(first, 1, 1), this.edge(first, 1, 2)];
    const [vx, vy, vz] = [this.edge(first, 2, 0), this.edge(first, 2, 1), this.edge(first, 2, 2)];
    const [x, y, z] = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
    const scale = 127 / Math.sqrt(x * x + y * y + z * z);
    for (let byte = first * 4; byte < this.count * 4; byte += 4) {
      this.normals[byte] = Math.round(x * scale);
      this.normals[byte + 1] = Math.round(y * scale);
      this.normals[byte + 2] = Math.round(z * scale);
    }
  }

  private edge(first: number, corner: number, axis: number): number {
    return (this.positions[(first + corner) * 3 + axis] ?? 0) - (this.positions[first * 3 + axis] ?? 0);
  }

  private grow(): void {
    const { positions, normals, colours, traits } = this;
    (this.positions = new Float32Array(positions.length * 2)).set(positions);
    (this.normals = new Int8Array(normals.length * 2)).set(normals);
    (this.colours = new Uint8ClampedArray(colours.length * 2)).set(colours);
    (this.traits = new Uint8ClampedArray(traits.length * 2)).set(traits);
  }
}
