import { mix, smooth, type Triple } from "../maths.ts";
import type { Face, Model, ModelPart } from "../models.ts";
import { SURFACES } from "../paints.ts";
import { SceneryMesher, SURFACE_SLOTS } from "./mesher.ts";
import { FACE_PATTERNS, type Fire, type Placement } from "./plan.ts";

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

/** Copies the pieces of kits into a mesh, darker toward their feet and lit by the fires. */
export class Baker {
  readonly mesher = new SceneryMesher();
  private readonly parts: ReadonlyMap<string, ModelPart>;
  private readonly pieces = new Map<string, readonly Face[]>();
  private readonly fires: readonly Fire[];
  private readonly livery: Triple;

  /** Cloth takes the colour `livery`. */
  constructor(kits: readonly Model[], fires: readonly Fire[], livery: Triple) {
    this.parts = new Map(kits.flatMap((kit) => kit.parts.map((part) => [part.name, part] as const)));
    this.fires = fires;
    this.livery = livery;
  }

  has(piece: string): boolean {
    return this.parts.has(piece);
  }

  facesOf({ piece, overhead }: Placement): readonly Face[] {
    const key = overhead ? `${piece} overhead` : piece;
    const faces = this.pieces.get(key) ?? this.parts.get(piece)?.faces.filter((face) => overhead ?? !isUnderside(face));
    if (!faces) throw new Error(`No model has a piece named "${piece}"`);
    this.pieces.set(key, faces);
    return faces;
  }

  add(placement: Placement): void {
    const { at, yaw = 0, scale = 1, group = 0, shade = 1, dye = this.livery, slope, pattern } = placement;
    const size: Triple = typeof scale === "number" ? [scale, scale, scale] : scale;
    const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
    const fires = this.fires.filter(
      (fire) => (fire.at[0] - at[0]) ** 2 + (fire.at[2] - at[2]) ** 2 < (FIRE_REACH_M * 2) ** 2,
    );
    const patterned = pattern ? FACE_PATTERNS.indexOf(pattern) * SURFACE_SLOTS : 0;
    const traits = { surface: 0, group, grain: yaw };
    const placed: [number, number, number] = [0, 0, 0];
    const dyed: [number, number, number] = [0, 0, 0];
    for (const { corners, surface } of this.facesOf(placement)) {
      traits.surface = surface + patterned;
      for (const { at: local, colour, alpha } of corners) {
        const x = local[0] * size[0] * cos + local[2] * size[2] * sin;
        const y = local[1] * size[1];
        const z = local[2] * size[2] * cos - local[0] * size[0] * sin;
        const open = shade * mix(0.84, 1, smooth(0, 1.5, y));
        placed[0] = at[0] + x;
        placed[1] = at[1] + y + (slope ? slope.x * x + slope.z * z : 0);
        placed[2] = at[2] + z;
        for (let channel = 0; channel < 3; channel++)
          dyed[channel] = (colour[channel] ?? 0) * open * (surface === TINT ? (dye[channel] ?? 0) : 1);
        this.mesher.corner(placed, dyed, traits, alpha, fires.length > 0 ? firelightAt(fires, placed) : 0);
      }
    }
  }
}

export function bake(
  kits: readonly Model[],
  placements: readonly Placement[],
  fires: readonly Fire[],
  livery: Triple,
): SceneryMesher {
  const baker = new Baker(kits, fires, livery);
  for (const placement of placements) baker.add(placement);
  return baker.mesher;
}
