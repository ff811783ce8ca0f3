import {
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  OrthographicCamera,
  RedFormat,
  Scene,
  WebGLRenderTarget,
  type WebGLRenderer,
} from "three";
import type { Uniforms } from "./shading.ts";

export const MAP_PX = 1024;

function shadowMap(): WebGLRenderTarget {
  const depthTexture = Object.assign(new DepthTexture(MAP_PX, MAP_PX), {
    compareFunction: LessEqualCompare,
    minFilter: LinearFilter,
    magFilter: LinearFilter,
  });
  return new WebGLRenderTarget(MAP_PX, MAP_PX, { format: RedFormat, depthTexture });
}

/** The castle's shadows are drawn once for a room, and only the fighters' for every frame. */
export class Shadows {
  readonly still = new Scene();
  readonly moving = new Scene();
  /** The view that the moving shadows are drawn from. A wide place narrows it, and sets `uMovingPart` to match. */
  readonly movingSun = new OrthographicCamera();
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

  /** Covers all within `radiusM` of the centre. The still shadows get `detail` times the usual map. */
  aim(radiusM: number, detail: number): void {
    const { sun, uniforms } = this;
    Object.assign(sun, { left: -radiusM, right: radiusM, top: radiusM, bottom: -radiusM, near: 0, far: radiusM * 4 });
    sun.position.copy(uniforms.uSunWay.value).multiplyScalar(radiusM * 2);
    sun.lookAt(0, 0, 0);
    sun.updateProjectionMatrix();
    sun.updateMatrixWorld();
    uniforms.uShadowMatrix.value.multiplyMatrices(sun.projectionMatrix, sun.matrixWorldInverse);
    uniforms.uMovingPart.value.set(0, 0, 1);
    this.movingSun.copy(sun);
    this.stillMap.setSize(MAP_PX * detail, MAP_PX * detail);
  }

  setSoft(soft: boolean): void {
    this.uniforms.uSoftness.value = soft ? 0.9 / MAP_PX : 0;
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
