import type { Fighter } from "../../world/state.ts";
import type { CloseUp } from "../contract.ts";
import { wrap } from "../maths.ts";
import type { CameraShot } from "./lens.ts";

/** From this far off the line between the two, it sees the other's face past the hero's shoulder. */
const ASIDE_RAD = 1.05;
const DISTANCE_M = { least: 8.5, most: 13 };
const DOWN_RAD = 0.26;
/** Room beside the two, and above and below them. */
const MARGIN_M = { x: 1.5, y: 1 };
/** A wider lens would stretch them at the picture's edge, so the camera stands back instead. */
const WIDEST_TAN = 0.6;

/** Fits two who talk into the clear part of the picture, from the side nearer to the `shot` that it replaces. */
export function frameCloseUp(
  hero: Fighter,
  other: Fighter,
  { clear }: CloseUp,
  aspect: number,
  shot: CameraShot,
): void {
  const [dx, dz] = [other.x - hero.x, other.z - hero.z];
  const line = Math.atan2(dx, -dz);
  const yaw = line + (wrap(shot.yaw - line) > 0 ? ASIDE_RAD : -ASIDE_RAD);
  const feetM = Math.min(hero.y, other.y);
  const halfTall = (Math.max(hero.y + hero.body.height_m, other.y + other.body.height_m) - feetM) / 2;
  const halfWide = (Math.hypot(dx, dz) / 2) * Math.sin(ASIDE_RAD);
  const fits = Math.max((halfTall + MARGIN_M.y) / clear.height, (halfWide + MARGIN_M.x) / (clear.width * aspect));
  const tan = Math.min(WIDEST_TAN, fits / DISTANCE_M.least);
  const awayM = Math.min(DISTANCE_M.most, fits / tan);
  const right = (clear.left * 2 + clear.width - 1) * tan * aspect;
  const up = (1 - clear.top * 2 - clear.height) * tan;
  shot.x = hero.x + dx / 2 - Math.sin(yaw) * awayM;
  shot.y = feetM + halfTall + Math.tan(DOWN_RAD) * awayM;
  shot.z = hero.z + dz / 2 + Math.cos(yaw) * awayM;
  shot.yaw = yaw - Math.atan(right);
  shot.pitch = DOWN_RAD + Math.atan(up);
  shot.tanHalfHeight = tan;
}
