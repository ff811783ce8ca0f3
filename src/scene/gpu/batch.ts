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

const STRIDE = 16;

export interface BatchDesign {
  readonly points: readonly number[];
  readonly indices: readonly number[];
  readonly capacity: number;
  readonly order: number;
  readonly side?: Side;
  /** It is given `vec4 place, form, paint, more`. */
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

  constructor(uniforms: Uniforms, design: BatchDesign) {
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(design.capacity * STRIDE), STRIDE).setUsage(
      DynamicDrawUsage,
    );
    this.geometry
      .setAttribute("position", new BufferAttribute(new Float32Array(design.points), 3))
      .setIndex([...design.indices]);
    ["place", "form", "paint", "more"].forEach((name, index) =>
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, index * 4)),
    );
    this.geometry.instanceCount = 0;
    const material = shader(uniforms, `attribute vec4 place, form, paint, more;\n${design.vertex}`, design.fragment, {
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: design.side ?? DoubleSide,
      forceSinglePass: true,
    });
    this.mesh = meshOf(this.geometry, material, design.order);
  }

  /** Starts a copy; `form`, `paint` and `more` then describe it. */
  protected place(x: number, y: number, z: number, w: number): this {
    this.count = Math.min(this.count + 1, this.buffer.count);
    return this.write(0, x, y, z, w).write(12, 0, 0, 0, 0);
  }

  protected set(offset: number, value: number): this {
    this.buffer.array[(this.count - 1) * STRIDE + offset] = value;
    return this;
  }

  protected write(offset: number, a: number, b: number, c: number, d: number): this {
    const { array } = this.buffer;
    const at = (this.count - 1) * STRIDE + offset;
    array[at] = a;
    array[at + 1] = b;
    array[at + 2] = c;
    array[at + 3] = d;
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
      this.buffer.addUpdateRange(0, this.count * STRIDE);
      this.buffer.needsUpdate = true;
    }
    this.count = 0;
  }
}
