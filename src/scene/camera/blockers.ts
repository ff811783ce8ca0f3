import { Ray, Vector3, type Box3 } from "three";

/** Something tall that fades while it hides a fighter, or while the camera is within `nearM` of it. */
export interface Blocker {
  readonly box: Box3;
  readonly nearM: number;
  /** It also fades while it hides the floor to either side of him, where his foes stand. */
  readonly wide?: boolean;
}

const FADE_S = 0.22;
/** It stays away a moment longer, so that a hero on the edge of its cover does not make it flicker. */
const LINGER_S = 0.35;
/** What stands right beside a fighter does not hide him. */
const BESIDE_M = 0.7;
const FLANKS_M = [-2.2, -1.1, 1.1, 2.2];

const flank = new Vector3();
const ray = new Ray();
const hit = new Vector3();

function hides({ box }: Blocker, eye: Vector3, target: Vector3): boolean {
  ray.origin.copy(eye);
  ray.lookAt(target);
  return (
    box.containsPoint(eye) ||
    (ray.intersectBox(box, hit) !== null && hit.distanceTo(eye) < target.distanceTo(eye) - BESIDE_M)
  );
}

function hidesFlank(blocker: Blocker, eye: Vector3, target: Vector3): boolean {
  for (const asideM of FLANKS_M) {
    flank.set(eye.z - target.z, 0, target.x - eye.x).setLength(asideM);
    if (hides(blocker, eye, flank.add(target))) return true;
  }
  return false;
}

/** Keeps `fades[index + 1]`, from 0 (solid) to 1 (gone), for each blocker. */
export class Fader {
  private readonly blockers: readonly Blocker[];
  private readonly fades: Float32Array;
  private readonly clearS: Float32Array;

  constructor(blockers: readonly Blocker[], fades: Float32Array) {
    this.blockers = blockers;
    this.fades = fades.fill(0);
    this.clearS = new Float32Array(blockers.length).fill(Infinity);
  }

  /** An endless `elapsedS` settles every fade at once. */
  update(eye: Vector3, targets: readonly Vector3[], elapsedS: number): void {
    this.blockers.forEach((blocker, index) => {
      const awayM = blocker.box.distanceToPoint(eye);
      let blocking = awayM < blocker.nearM;
      for (const target of targets)
        blocking ||=
          awayM < eye.distanceTo(target) &&
          (hides(blocker, eye, target) || (blocker.wide === true && hidesFlank(blocker, eye, target)));
      const clearS = blocking ? 0 : (this.clearS[index] ?? 0) + elapsedS;
      this.clearS[index] = clearS;
      const fade = (this.fades[index + 1] ?? 0) + (clearS < LINGER_S ? elapsedS : -elapsedS) / FADE_S;
      this.fades[index + 1] = Math.min(1, Math.max(0, fade));
    });
  }
}
