import type { Matrix4 } from "three";
import type { Triple } from "../maths.ts";
import { POSE_CHANNELS, type Pose } from "./pose.ts";

// A throng has thousands of joints. By way of Euler and Matrix4 they would take most of its frame.

/** A joint's matrix is stored as its three upper rows. */
export const MATRIX_FLOATS = 12;

export interface Hinge {
  readonly pivot: Triple;
  /** Its first in a pose. Negative for a joint that no pose names. */
  readonly channel: number;
  /** How far a shift of 1 moves it. */
  readonly unitM: number;
}

const UNPOSED = new Float32Array(POSE_CHANNELS);

export function placeRoot(out: Float32Array, { elements }: Matrix4): void {
  for (let at = 0; at < MATRIX_FLOATS; at++) out[at] = elements[(at % 4) * 4 + (at >> 2)] ?? 0;
}

/** Writes, at `at`, the parent's matrix times the joint's own: its shift, its turn in the order YXZ, and its size. */
export function placeJoint(
  out: Float32Array,
  at: number,
  parent: Float32Array,
  parentAt: number,
  { pivot, channel, unitM }: Hinge,
  pose: Pose,
): void {
  const values = channel < 0 ? UNPOSED : pose.values;
  const first = Math.max(0, channel);
  const pitch = values[first] ?? 0;
  const yaw = values[first + 1] ?? 0;
  const roll = values[first + 2] ?? 0;
  const x = pivot[0] + (values[first + 3] ?? 0) * unitM;
  const y = pivot[1] + (values[first + 4] ?? 0) * unitM;
  const z = pivot[2] + (values[first + 5] ?? 0) * unitM;
  const size = 1 - (values[first + 6] ?? 0);
  const sinPitch = pitch === 0 ? 0 : Math.sin(pitch);
  const cosPitch = pitch === 0 ? 1 : Math.cos(pitch);
  const sinYaw = yaw === 0 ? 0 : Math.sin(yaw);
  const cosYaw = yaw === 0 ? 1 : Math.cos(yaw);
  const sinRoll = roll === 0 ? 0 : Math.sin(roll);
  const cosRoll = roll === 0 ? 1 : Math.cos(roll);
  for (let row = 0; row < MATRIX_FLOATS; row += 4) {
    const a = parent[parentAt + row] ?? 0;
    const b = parent[parentAt + row + 1] ?? 0;
    const c = parent[parentAt + row + 2] ?? 0;
    const yawedA = a * cosYaw - c * sinYaw;
    const yawedC = a * sinYaw + c * cosYaw;
    const pitchedB = b * cosPitch + yawedC * sinPitch;
    out[at + row] = (yawedA * cosRoll + pitchedB * sinRoll) * size;
    out[at + row + 1] = (pitchedB * cosRoll - yawedA * sinRoll) * size;
    out[at + row + 2] = (yawedC * cosPitch - b * sinPitch) * size;
    out[at + row + 3] = a * x + b * y + c * z + (parent[parentAt + row + 3] ?? 0);
  }
}
