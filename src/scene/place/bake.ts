import { Matrix4, Vector3 } from "three";
import { Mesher } from "../gpu/mesher.ts";
import { mix, smooth, type Triple } from "../maths.ts";
import type { Face, Model } from "../models.ts";
import { SURFACES } from "../paints.ts";
import type { Fire, Placement } from "./plan.ts";

const TINT = SURFACES.indexOf("tint");
const FIRE_REACH_M = 4.6;

export function firelightAt(fires: readonly Fire[], [x, y, z]: Triple): number {
  let light = 0;
  for (const { at, size } of fires) {
    const near = 1 - ((x - at[0]) ** 2 + (y - at[1]) ** 2 + (z - at[2]) ** 2) / (FIRE_REACH_M ** 2 * Math.sqrt(size));
    if (near > 0) light += near ** 3;
  }
  return Math.min(1.2, light);
}

/** It is level, low and turned to the ground, where no camera goes. */
function isUnderside({ corners: [{ at: a }, { at: b }, { at: c }] }: Face): boolean {
  const down = (b[2] - a[2]) * (c[0] - a[0]) < (b[0] - a[0]) * (c[2] - a[2]);
  return down && a[1] === b[1] && a[1] === c[1] && a[1] < 2.5;
}

/** Merges pieces into one mesh, darker toward the ground and lit by the fires. Cloth takes the colour `livery`. */
export function bake(
  kits: readonly Model[],
  placements: readonly Placement[],
  fires: readonly Fire[],
  livery: Triple,
): Mesher {
  const parts = new Map(kits.flatMap((kit) => kit.parts.map((part) => [part.name, part] as const)));
  const pieces = new Map<string, readonly Face[]>();
  const mesher = new Mesher();
  const matrix = new Matrix4();
  const point = new Vector3();
  for (const { piece, at, yaw = 0, scale = 1, group = 0, shade = 1, dye = livery } of placements) {
    const faces = pieces.get(piece) ?? parts.get(piece)?.faces.filter((face) => !isUnderside(face));
    if (!faces) throw new Error(`No model has a piece named "${piece}"`);
    pieces.set(piece, faces);
    matrix
      .makeRotationY(yaw)
      .scale(typeof scale === "number" ? point.setScalar(scale) : point.set(...scale))
      .setPosition(...at);
    const nearFires = fires.filter((fire) => Math.hypot(fire.at[0] - at[0], fire.at[2] - at[2]) < FIRE_REACH_M * 2);
    for (const { corners, surface } of faces)
      for (const { at: local, colour, alpha } of corners) {
        const placed = point
          .set(...local)
          .applyMatrix4(matrix)
          .toArray();
        const open = shade * mix(0.84, 1, smooth(0, 1.5, placed[1] - at[1]));
        const dyed = (channel: 0 | 1 | 2): number => colour[channel] * open * (surface === TINT ? dye[channel] : 1);
        mesher.corner(placed, [dyed(0), dyed(1), dyed(2)], surface, group, alpha, firelightAt(nearFires, placed));
      }
  }
  return mesher;
}
