import { clamp } from "../../combat/exact-math.ts";
import type { Level } from "../../world/level/level.ts";
import { floorAt } from "../../world/level/surface.ts";
import { mix } from "../maths.ts";
import { keepClear } from "./clearance.ts";
import { lensOf, type CameraShot } from "./lens.ts";

const NEAREST_M = 3;
/** It looks at a place this high, about a chest. */
const AIM_M = 1;
const SETTLES_S = 0.2;

/** Circles a place on the floor, which the viewer moves. */
export class FreeCamera {
  private readonly halfM: number;
  private x: number;
  private z: number;
  private yaw: number;
  /** The height of the floor that it looks at. It eases, so that a pan over a ledge is no jump. */
  private floorM: number | undefined;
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

  frame(aspect: number, shot: CameraShot, level: Level, elapsedS: number): void {
    const floorM = floorAt(level, this.x, this.z);
    this.floorM = mix(this.floorM ?? floorM, floorM, 1 - Math.exp(-elapsedS / SETTLES_S));
    const { yaw, pitch, distanceM } = this;
    shot.x = this.x - Math.sin(yaw) * Math.cos(pitch) * distanceM;
    shot.y = this.floorM + AIM_M + Math.sin(pitch) * distanceM;
    shot.z = this.z + Math.cos(yaw) * Math.cos(pitch) * distanceM;
    shot.yaw = yaw;
    shot.pitch = pitch;
    shot.tanHalfHeight = lensOf(aspect).tanHalfHeight;
    keepClear(level, shot, Math.cos(pitch) * distanceM);
  }
}
