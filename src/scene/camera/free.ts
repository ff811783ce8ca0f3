import { clamp } from "../../combat/exact-math.ts";
import { lensOf, type CameraShot } from "./lens.ts";

const NEAREST_M = 3;
/** It looks at a place this high, about a chest. */
const AIM_M = 1;

/** Circles a place on the floor, which the viewer moves. */
export class FreeCamera {
  private readonly halfM: number;
  private x: number;
  private z: number;
  private yaw: number;
  private pitch = 0.6;
  private distanceM = 11;

  /** It keeps within `halfM` of the centre, along each axis. */
  constructor(at: { readonly x: number; readonly z: number }, yaw: number, halfM: number) {
    this.x = at.x;
    this.z = at.z;
    this.yaw = yaw;
    this.halfM = halfM;
  }

  look(right: number, down: number): void {
    this.yaw += right;
    this.pitch = clamp(this.pitch + down, 0.08, 1.5);
  }

  pan(right: number, forward: number): void {
    const [sin, cos] = [Math.sin(this.yaw) * this.distanceM, Math.cos(this.yaw) * this.distanceM];
    this.x = clamp(this.x + cos * right + sin * forward, -this.halfM, this.halfM);
    this.z = clamp(this.z + sin * right - cos * forward, -this.halfM, this.halfM);
  }

  zoom(factor: number): void {
    this.distanceM = clamp(this.distanceM * factor, NEAREST_M, this.halfM * 2 + 16);
  }

  frame(aspect: number, shot: CameraShot): void {
    const { yaw, pitch, distanceM } = this;
    shot.x = this.x - Math.sin(yaw) * Math.cos(pitch) * distanceM;
    shot.y = AIM_M + Math.sin(pitch) * distanceM;
    shot.z = this.z + Math.cos(yaw) * Math.cos(pitch) * distanceM;
    shot.yaw = yaw;
    shot.pitch = pitch;
    shot.tanHalfHeight = lensOf(aspect).tanHalfHeight;
  }
}
