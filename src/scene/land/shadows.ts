import { Vector3 } from "three";
import { MAP_PX } from "../gpu/shadows.ts";
import type { Painter } from "../painter.ts";

/** Fighters cast shadows within this share of the land's map, round the hero. */
const SHARE = 0.4;

const seen = new Vector3();

/** The corner moves by whole texels, or every shadow would shimmer. */
function cornerOf(middle: number): number {
  return (Math.round(((middle / 2 + 0.5) / SHARE - 0.5) * MAP_PX) / MAP_PX) * SHARE;
}

/** Keeps the fighters' shadows as sharp in a wide land as in a castle. */
export function narrowMovingShadows({ shadows, uniforms }: Painter, hero: Vector3): void {
  seen.copy(hero).applyMatrix4(uniforms.uShadowMatrix.value);
  const { x, y } = uniforms.uMovingPart.value.set(cornerOf(seen.x), cornerOf(seen.y), 1 / SHARE);
  shadows.movingSun.setViewOffset(1, 1, x, 1 - y - SHARE, SHARE, SHARE);
}
