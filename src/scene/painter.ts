import { Mesh, Scene, WebGLRenderer, type Object3D, type PerspectiveCamera } from "three";
import type { FrameStats } from "./contract.ts";
import { batchesOf, createBrushes, type Brushes } from "./effects/brushes.ts";
import { Crowd } from "./fighters/crowd.ts";
import { Uniforms } from "./gpu/shading.ts";
import { Shadows } from "./gpu/shadows.ts";
import type { Model } from "./models.ts";
import type { Paints } from "./paints.ts";
import { pixelRatioOf, type QualityLevel } from "./quality.ts";
import { Backdrop } from "./scenery/backdrop.ts";
import { sceneryMaterials } from "./scenery/materials.ts";

/** Owns all that lives on the GPU. It outlasts levels, so each shader is compiled once. */
export class Painter {
  readonly uniforms = new Uniforms();
  readonly crowds = new Map<string, Crowd>();
  readonly brushes: Brushes;
  /** Of the canvas, in CSS pixels. */
  width = 1;
  height = 1;
  private readonly renderer: WebGLRenderer;
  /** What CSS has made of the canvas. Asking in a frame would make the browser lay the page out first. */
  private readonly room = { width: 1, height: 1 };
  readonly scene = new Scene();
  readonly shadows: Shadows;
  readonly materials = sceneryMaterials(this.uniforms);
  readonly backdrop = new Backdrop(this.uniforms);

  constructor(canvas: HTMLCanvasElement, paints: Paints) {
    const context = canvas.getContext("webgl2", { antialias: true, alpha: false, powerPreference: "high-performance" });
    if (!context) throw new Error("This browser gives no WebGL 2 context");
    const { uniforms } = this;
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.info.autoReset = false;
    this.scene.matrixWorldAutoUpdate = false;
    this.shadows = new Shadows(this.renderer, uniforms);
    this.brushes = createBrushes(uniforms, paints);
    this.scene.add(...this.backdrop.meshes, ...batchesOf(this.brushes).map(({ mesh }) => mesh));
    // Freed later, the old context's buffers would be handed to the new one, which refuses them.
    canvas.addEventListener("webglcontextlost", () => {
      for (const scene of [this.scene, this.shadows.still])
        scene.traverse((object) => {
          if (object instanceof Mesh) (object as Mesh).geometry.dispose();
        });
    });
  }

  addCrowds(models: readonly Model[]): void {
    for (const model of models) {
      if (this.crowds.has(model.name)) continue;
      const crowd = new Crowd(model, this.uniforms);
      this.crowds.set(model.name, crowd);
      this.scene.add(crowd.mesh);
      this.shadows.moving.add(crowd.caster);
    }
  }

  /** Needed again after a lost context, which takes the map with it. */
  drawStillShadows(): void {
    this.shadows.drawStill();
  }

  /** Call it when the canvas may have changed its size. */
  measure(): void {
    const { clientWidth, clientHeight } = this.renderer.domElement;
    this.room.width = Math.max(1, clientWidth);
    this.room.height = Math.max(1, clientHeight);
  }

  /** Compiles the shaders of all that may come to be drawn, so that none holds up a fight. */
  compile(camera: PerspectiveCamera): void {
    const hidden: Object3D[] = [];
    for (const scene of [this.scene, this.shadows.moving])
      scene.traverse((object) => {
        if (!object.visible) hidden.push(object);
      });
    for (const object of hidden) object.visible = true;
    this.render(camera);
    for (const object of hidden) object.visible = false;
  }

  fit(level: QualityLevel): void {
    const { renderer } = this;
    const { width, height } = this.room;
    const ratio = pixelRatioOf(level, devicePixelRatio, width, height);
    this.shadows.setSoft(level.softShadows);
    if (width === this.width && height === this.height && ratio === renderer.getPixelRatio()) return;
    this.width = width;
    this.height = height;
    renderer.setDrawingBufferSize(width, height, ratio);
  }

  /** Draws all that was handed to the brushes and the crowds since the last frame. */
  paint(camera: PerspectiveCamera, crowded: boolean): void {
    for (const batch of batchesOf(this.brushes)) batch.flush();
    for (const crowd of this.crowds.values()) crowd.flush(crowded);
    this.render(camera);
  }

  private render(camera: PerspectiveCamera): void {
    this.renderer.info.reset();
    this.shadows.drawMoving();
    this.renderer.render(this.scene, camera);
  }

  stats(): FrameStats {
    const { render, memory, programs } = this.renderer.info;
    return {
      drawCalls: render.calls,
      triangles: render.triangles,
      geometries: memory.geometries,
      textures: memory.textures,
      programs: programs?.length ?? 0,
      pixelRatio: this.renderer.getPixelRatio(),
    };
  }
}
