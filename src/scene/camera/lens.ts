import { Vector3, type PerspectiveCamera } from "three";
import type { LevelRecord } from "../../data/schemas/level.ts";
import { levelWith } from "../../world/level/level.ts";
import type { ScreenPoint } from "../contract.ts";
import { mix, ramp } from "../maths.ts";

/** Where the camera is. `yaw` is clockwise from north, and `pitch` is downward. */
export interface CameraShot {
  x: number;
  y: number;
  z: number;
  yaw: number;
  pitch: number;
  tanHalfHeight: number;
}

interface Lens {
  readonly tanHalfHeight: number;
  /** The hero's feet stand this share of the way from the middle of the picture to its bottom. */
  readonly heroBelow: number;
}

/** A tall screen sees wider, and holds the hero higher, clear of the thumbs. */
export function lensOf(aspect: number): Lens {
  const tall = ramp(1.5, 0.46, aspect) ** 1.6;
  return { tanHalfHeight: mix(0.55, 0.98, tall), heroBelow: mix(0.6, 0.3, tall) };
}

/**
 * A panel covers the middle of the screen. A desktop has room for the whole island round it, a wide phone gets a
 * tower on either side, and a tall one gets the castle above it and the surf below.
 */
export function frameOrbit(level: LevelRecord, aspect: number, timeS: number, shot: CameraShot): void {
  const yaw = (level.gate === "north" ? 0 : Math.PI) - 0.62 + timeS * 0.04;
  const tall = ramp(1.1, 0.56, aspect);
  const wide = ramp(1.6, 2.15, aspect);
  const distance = level.half_size_m * 1.42 + mix(27, 18, tall);
  const { ground } = levelWith(level);
  shot.x = -Math.sin(yaw) * distance;
  shot.y = ground.heightAt(0, 0) + distance * mix(mix(0.37, 0.27, wide), 0.36, tall);
  shot.z = Math.cos(yaw) * distance;
  shot.yaw = yaw;
  shot.pitch = mix(mix(0.32, 0.168, wide), 0.66, tall);
  shot.tanHalfHeight = mix(mix(0.28, 0.158, wide), 0.8, tall);
}

export function aim(camera: PerspectiveCamera, shot: CameraShot, aspect: number): void {
  camera.position.set(shot.x, shot.y, shot.z);
  camera.rotation.set(-shot.pitch, -shot.yaw, 0, "YXZ");
  camera.fov = (Math.atan(shot.tanHalfHeight) * 360) / Math.PI;
  camera.aspect = aspect;
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
}

const seen = new Vector3();

export function toScreen(
  camera: PerspectiveCamera,
  at: Vector3,
  width: number,
  height: number,
  out: ScreenPoint,
): void {
  seen.copy(at).applyMatrix4(camera.matrixWorldInverse);
  out.behind = seen.z >= 0;
  // Mirrored to the front, a point behind keeps its side.
  seen.z = -Math.max(Math.abs(seen.z), 1e-3);
  seen.applyMatrix4(camera.projectionMatrix);
  out.x = ((1 + seen.x) * width) / 2;
  out.y = ((1 - seen.y) * height) / 2;
}
