import { Box2, DataTexture, FloatType, RGBAFormat, Vector2, type IUniform, type WebGLRenderer } from "three";

const FIRST_CAPACITY = 8;

/** A texture with a row of floats for each copy of a mesh, listed afresh for every frame. */
export class Rows {
  readonly uniform: IUniform<DataTexture>;
  /** It is replaced when it grows. */
  floats: Float32Array<ArrayBuffer>;
  private readonly texels: number;
  /** The same floats as a texture that is never drawn with, so that three.js copies from memory and not from the GPU. */
  private source: DataTexture;
  /** The rows that are still to be sent. */
  private readonly used: Box2;

  /** A row has this many `texels`, of four floats each. */
  constructor(texels: number) {
    this.texels = texels;
    this.floats = new Float32Array(FIRST_CAPACITY * texels * 4);
    this.used = new Box2(new Vector2(), new Vector2(texels, 0));
    this.source = this.newTexture();
    this.uniform = { value: this.newTarget() };
  }

  /** Makes a row the last to be sent, and gives its place in `floats`. */
  open(row: number): number {
    const at = row * this.texels * 4;
    if (at >= this.floats.length) {
      const before = this.floats;
      this.floats = new Float32Array(at * 2);
      this.floats.set(before);
      this.uniform.value.dispose();
      this.uniform.value = this.newTarget();
      this.source = this.newTexture();
    }
    this.used.max.y = row + 1;
    return at;
  }

  /** Asked for an update, three.js would send the unused rows too, and set all of the texture's parameters again. */
  readonly send = (renderer: WebGLRenderer): void => {
    if (this.used.max.y === 0) return;
    renderer.copyTextureToTexture(this.source, this.uniform.value, this.used);
    this.used.max.y = 0;
  };

  private newTexture(): DataTexture {
    const { floats, texels } = this;
    return new DataTexture(floats, texels, floats.length / (texels * 4), RGBAFormat, FloatType);
  }

  private newTarget(): DataTexture {
    return Object.assign(this.newTexture(), { needsUpdate: true });
  }
}
