import { Vector3, type Vector4 } from "three";
import type { Level } from "../../../world/level/level.ts";
import { entryInto } from "../../../world/level/solid.ts";
import { mix, ramp } from "../../maths.ts";

/** The half width of the hole, where the fighter stands. The narrow one is for leaves and flags, which are no solids. */
const HOLE_M = { narrow: 2.4, wide: 6 };
const WIDENS_IN_S = 0.25;
/** What hides a boss is cut out only while he is this near the hero. Farther off, a gate before him is to be seen. */
const BOSS_NEAR_M = 8;
/** A camera that has moved this far in a frame has cut to another view. */
const CUT_M = 3;
const WAIST_M = 0.8;

const waist = new Vector3();

/** What closes an outdoor level is no solid, and counts as hiding whoever is seen from beyond it. */
function isHidden(level: Level, eye: Vector3, feet: Vector3): boolean {
  waist.copy(feet).y += WAIST_M;
  if (level.record.theme !== "castle" && level.distanceToEdge(eye.x, eye.z) < 0) return true;
  return level.solids.some((solid) => solid.use !== "pit" && entryInto(solid, waist, eye) <= 1);
}

/** Sizes the holes that the shader cuts in what stands between the camera and the hero, or a boss near him. */
export class Cutouts {
  private readonly lastEye = new Vector3(Infinity, 0, 0);
  private lastS = 0;
  private width = 0;

  /** Writes the feet of each of `watched`, the hero's first, and the half width of his hole, or 0 for none. */
  update(level: Level, eye: Vector3, watched: readonly Vector3[], timeS: number, into: readonly Vector4[]): void {
    const [hero] = watched;
    const change = this.lastEye.distanceTo(eye) > CUT_M ? 1 : Math.abs(timeS - this.lastS) / WIDENS_IN_S;
    this.width = ramp(0, 1, this.width + (hero && isHidden(level, eye, hero) ? change : -change));
    this.lastEye.copy(eye);
    this.lastS = timeS;
    into.forEach((cutout, index) => {
      const at = watched[index];
      if (!hero || !at) cutout.w = 0;
      else if (at === hero) cutout.set(at.x, at.y, at.z, mix(HOLE_M.narrow, HOLE_M.wide, this.width));
      else cutout.set(at.x, at.y, at.z, HOLE_M.narrow * ramp(BOSS_NEAR_M, BOSS_NEAR_M - 1, at.distanceTo(hero)));
    });
  }
}
