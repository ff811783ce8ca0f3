import {
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  OrthographicCamera,
  RedFormat,
  Scene,
  UnsignedShortType,
  Vector3,
  WebGLRenderTarget,
  type WebGLRenderer,
} from "three";
import type { Uniforms } from "./shading.ts";

const MAP_PX = 1024;
/** The still shadows' map grows with the level to keep its texels this small, until it has `MOST_PX` along a side. */
const TEXEL_M = 0.045;
const MOST_PX = 3072;
/** Fighters cast shadows within this distance of the hero. */
const MOVING_REACH_M = 24;

const seen = new Vector3();

function shadowMap(): WebGLRenderTarget {
  const depthTexture = Object.assign(new DepthTexture(MAP_PX, MAP_PX, UnsignedShortType), {
    compareFunction: LessEqualCompare,
    minFilter: LinearFilter,
    magFilter: LinearFilter,
  });
  return new WebGLRenderTarget(MAP_PX, MAP_PX, { format: RedFormat, depthTexture });
}

/** The scenery's shadows are drawn once for a level, and only the fighters' for every frame. */
export class Shadows {
  readonly still = new Scene();
  readonly moving = new Scene();
  private readonly movingSun = new OrthographicCamera();
  private readonly stillMap = shadowMap();
  private readonly movingMap = shadowMap();
  private readonly sun = new OrthographicCamera();
  private readonly renderer: WebGLRenderer;
  private readonly uniforms: Uniforms;

  constructor(renderer: WebGLRenderer, uniforms: Uniforms) {
    this.renderer = renderer;
    this.uniforms = uniforms;
    this.moving.matrixWorldAutoUpdate = false;
    uniforms.uStillShadows.value = this.stillMap.depthTexture;
    uniforms.uMovingShadows.value = this.movingMap.depthTexture;
  }

  /** Covers all within `radiusM` of the point at `heightM` in the level's middle. */
  aim(radiusM: number, heightM: number): void {
    const { sun, uniforms } = this;
    Object.assign(sun, { left: -radiusM, right: radiusM, top: radiusM, bottom: -radiusM, near: 0, far: radiusM * 4 });
    sun.position.copy(uniforms.uSunWay.value).multiplyScalar(radiusM * 2);
    sun.position.y += heightM;
    sun.lookAt(0, heightM, 0);
    sun.updateProjectionMatrix();
    sun.updateMatrixWorld();
    uniforms.uShadowMatrix.value.multiplyMatrices(sun.projectionMatrix, sun.matrixWorldInverse);
    uniforms.uMovingPart.value.set(0, 0, 1);
    this.movingSun.copy(sun);
    const pixels = Math.min(MOST_PX, Math.max(1, Math.round((radiusM * 2) / TEXEL_M / MAP_PX)) * MAP_PX);
    this.stillMap.setSize(pixels, pixels);
    uniforms.uShadowBias.value = Math.max(0.08, (radiusM * 3.6) / pixels);
  }

  /** Keeps the fighters' shadows as sharp in a wide level as in a courtyard, by drawing them only round this point. */
  follow(at: Vector3): void {
    const { uniforms } = this;
    const share = Math.min(1, MOVING_REACH_M / this.sun.right);
    // The corner moves by whole texels, or every shadow would shimmer.
    const cornerOf = (middle: number): number =>
      (Math.round(((middle / 2 + 0.5) / share - 0.5) * MAP_PX) / MAP_PX) * share;
    seen.copy(at).applyMatrix4(uniforms.uShadowMatrix.value);
    const { x, y } = uniforms.uMovingPart.value.set(cornerOf(seen.x), cornerOf(seen.y), 1 / share);
    this.movingSun.setViewOffset(1, 1, x, 1 - y - share, share, share);
  }

  setSoft(soft: boolean): void {
    this.uniforms.uSoftness.value = soft ? 0.9 / this.stillMap.width : 0;
  }

  drawStill(): void {
    this.draw(this.still, this.stillMap, this.sun);
  }

  drawMoving(): void {
    this.draw(this.moving, this.movingMap, this.movingSun);
  }

  private draw(scene: Scene, map: WebGLRenderTarget, sun: OrthographicCamera): void {
    this.renderer.setRenderTarget(map);
    this.renderer.render(scene, sun);
    this.renderer.setRenderTarget(null);
  }
}
