import { DataTexture, FloatType, RGBAFormat, type IUniform, type WebGLRenderer } from "three";

const FIRST_CAPACITY = 8;

/** A texture with a row of floats for each copy of a mesh, listed afresh for every frame. */
export class Rows {
  readonly uniform: IUniform<DataTexture>;
  /** It is replaced when it grows. */
  floats: Float32Array<ArrayBuffer>;
  private readonly texels: number;
  private unsent = 0;

  /** A row has this many `texels`, of four floats each. */
  constructor(texels: number) {
    this.texels = texels;
    this.floats = new Float32Array(FIRST_CAPACITY * texels * 4);
    this.uniform = { value: this.newTexture() };
  }

  /** Makes a row the last to be sent, and gives its place in `floats`. */
  open(row: number): number {
    const at = row * this.texels * 4;
    if (at >= this.floats.length) {
      const before = this.floats;
      this.floats = new Float32Array(at * 2);
      this.floats.set(before);
      this.uniform.value.dispose();
      this.uniform.value = this.newTexture();
    }
    this.unsent = row + 1;
    return at;
  }

  /** Asked for an update, three.js would send the unused rows too, and set all of the texture's parameters again. */
  readonly send = (renderer: WebGLRenderer): void => {
    if (this.unsent === 0) return;
    const texture = this.uniform.value;
    const { __webglTexture: held } = renderer.properties.get(texture) as { __webglTexture?: WebGLTexture };
    if (held) {
      const gl = renderer.getContext();
      renderer.state.bindTexture(gl.TEXTURE_2D, held);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, this.texels, this.unsent, gl.RGBA, gl.FLOAT, this.floats);
    } else texture.needsUpdate = true;
    this.unsent = 0;
  };

  private newTexture(): DataTexture {
    const { floats, texels } = this;
    const texture = new DataTexture(floats, texels, floats.length / (texels * 4), RGBAFormat, FloatType);
    texture.needsUpdate = true;
    return texture;
  }
}
