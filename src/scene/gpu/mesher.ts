import { BufferAttribute, Triangle, Vector3, type BufferGeometry } from "three";
import type { Triple } from "../maths.ts";

const FLOATS = { position: 3, normal: 3, colour: 3, traits: 4 } as const;

/** Gathers flat-shaded triangles into one geometry. What a vertex's four `traits` mean is up to its shader. */
export class Mesher {
  private readonly lists = {
    position: [] as number[],
    normal: [] as number[],
    colour: [] as number[],
    traits: [] as number[],
  };
  private readonly triangle = new Triangle();
  private readonly normal = new Vector3();

  /** Every three corners make a face. */
  corner(at: Triple, colour: Triple, surface: number, group: number, alpha: number, firelight: number): void {
    const { position, normal, traits } = this.lists;
    position.push(at[0], at[1], at[2]);
    this.lists.colour.push(colour[0], colour[1], colour[2]);
    traits.push(surface, group, alpha, firelight);
    if (position.length % 9 !== 0) return;
    const { a, b, c } = this.triangle;
    a.fromArray(position, position.length - 9);
    b.fromArray(position, position.length - 6);
    c.fromArray(position, position.length - 3);
    const { x, y, z } = this.triangle.getNormal(this.normal);
    normal.push(x, y, z, x, y, z, x, y, z);
  }

  fill<T extends BufferGeometry>(geometry: T): T {
    for (const name of Object.keys(FLOATS) as (keyof typeof FLOATS)[])
      geometry.setAttribute(name, new BufferAttribute(new Float32Array(this.lists[name]), FLOATS[name]));
    return geometry;
  }
}
