import {
  BufferAttribute,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Mesh,
  type Side,
} from "three";
import type { Triple } from "../maths.ts";
import { meshOf, shader, type Uniforms } from "./shading.ts";

const ATTRIBUTES = ["place", "form", "paint", "more"];

export interface BatchDesign {
  readonly points: readonly number[];
  readonly indices: readonly number[];
  readonly capacity: number;
  readonly order: number;
  readonly side?: Side;
  /** The names of further attributes, in which the pieces of one shape differ. */
  readonly perPiece?: readonly string[];
  /** It is given `vec4 place, form, paint, more`, and those of `perPiece`. */
  readonly vertex: string;
  /** It writes premultiplied colour, so light (no alpha) and paint can share a draw call. */
  readonly fragment: string;
}

export const QUAD = { points: [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], indices: [0, 1, 2, 0, 2, 3] } as const;

/** Copies of one see-through shape, listed afresh for every frame and drawn in one call. When it is full, the last is replaced. */
export class Batch {
  readonly mesh: Mesh;
  private readonly geometry = new InstancedBufferGeometry();
  private readonly buffer: InstancedInterleavedBuffer;
  private count = 0;
  /** The first piece of the latest shape. */
  private first = 0;

  constructor(uniforms: Uniforms, design: BatchDesign) {
    const names = [...ATTRIBUTES, ...(design.perPiece ?? [])];
    const stride = names.length * 4;
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(design.capacity * stride), stride).setUsage(
      DynamicDrawUsage,
    );
    this.geometry
      .setAttribute("position", new BufferAttribute(new Float32Array(design.points), 3))
      .setIndex([...design.indices]);
    names.forEach((name, index) =>
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, index * 4)),
    );
    this.geometry.instanceCount = 0;
    const material = shader(uniforms, `attribute vec4 ${names.join(", ")};\n${design.vertex}`, design.fragment, {
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: design.side ?? DoubleSide,
      forceSinglePass: true,
    });
    this.mesh = meshOf(this.geometry, material, design.order);
  }

  /** Starts a shape of one piece; `form`, `paint` and `more` then describe it. */
  protected place(x: number, y: number, z: number, w: number): this {
    this.begin().piece();
    return this.write(0, x, y, z, w).write(12, 0, 0, 0, 0);
  }

  /** Starts a shape that has no piece yet. */
  protected begin(): this {
    this.first = this.count;
    return this;
  }

  /** Adds a piece to the latest shape, with the values of its `perPiece` attributes. */
  protected piece(values: readonly number[] = []): void {
    this.count = Math.min(this.count + 1, this.buffer.count);
    this.first = Math.min(this.first, this.count - 1);
    const { array, stride } = this.buffer;
    let at = (this.count - 1) * stride + ATTRIBUTES.length * 4;
    for (const value of values) array[at++] = value;
  }

  protected set(offset: number, value: number): this {
    const { array, stride } = this.buffer;
    for (let piece = this.first; piece < this.count; piece++) array[piece * stride + offset] = value;
    return this;
  }

  /** Writes one attribute of every piece of the latest shape. */
  protected write(offset: number, a: number, b: number, c: number, d: number): this {
    const { array, stride } = this.buffer;
    for (let at = this.first * stride + offset; at < this.count * stride; at += stride) {
      array[at] = a;
      array[at + 1] = b;
      array[at + 2] = c;
      array[at + 3] = d;
    }
    return this;
  }

  protected form(a: number, b: number, c: number, d: number): this {
    return this.write(4, a, b, c, d);
  }

  paint(colour: Triple, alpha: number): this {
    return this.write(8, colour[0], colour[1], colour[2], alpha);
  }

  /** Hands this frame's copies to the GPU, and starts the next frame's list. */
  flush(): void {
    this.geometry.instanceCount = this.count;
    this.mesh.visible = this.count > 0;
    if (this.count > 0) {
      this.buffer.addUpdateRange(0, this.count * this.buffer.stride);
      this.buffer.needsUpdate = true;
    }
    this.count = 0;
  }
}
