// Keeps a camera above the terrain and out of platforms and structures. Props are left to fade instead, or the camera
// would hop over every pillar and palm.
import type { Position3 } from "../../data/schemas/fields.ts";
import type { Level } from "../../world/level/level.ts";
import { distanceToFootprint, topNear } from "../../world/level/solid.ts";
import type { CameraShot } from "./lens.ts";

/** The near plane's corners stay clear of a surface that the camera is this far above. */
const CLEARANCE_M = 1.2;
/** Beside a solid, the least height falls away by this much with each metre, so that a camera glides up over it. */
const FALL_OFF = 5;
const LOOKS_AROUND_M = 8;

/** The least height, not below its own, at which a camera is clear. It keeps `marginM` more to the side of solids. */
export function clearHeightAt(level: Level, { x, y, z }: Position3, marginM = 0): number {
  const { ground } = level;
  let leastM = Math.max(y, Math.max(ground.heightAt(x, z), ground.waterM) + CLEARANCE_M);
  // Rising over one solid can bring it into a slab above, so it looks again until nothing lifts it.
  for (let beforeM = -Infinity; leastM > beforeM;) {
    beforeM = leastM;
    for (const solid of level.solidsNear(x, z, LOOKS_AROUND_M)) {
      if (solid.use !== "floor" && solid.structure === null) continue;
      const topM = topNear(solid, x, z);
      if (topM + CLEARANCE_M <= leastM || topM - solid.thicknessM > leastM + CLEARANCE_M / 2 + marginM) continue;
      const outsideM = Math.max(0, distanceToFootprint(solid, x, z) - marginM);
      leastM = Math.max(leastM, topM + CLEARANCE_M - FALL_OFF * outsideM);
    }
  }
  return leastM;
}

/** Lifts a shot clear, and tips it down so that what was `subjectM` ahead of it stays in its place in the picture. */
export function keepClear(level: Level, shot: CameraShot, subjectM = 10): void {
  const liftM = clearHeightAt(level, shot) - shot.y;
  if (liftM === 0) return;
  shot.y += liftM;
  shot.pitch = Math.atan(Math.tan(shot.pitch) + liftM / subjectM);
}
