import { BufferAttribute, BufferGeometry } from "three";
import { clamp, TAU } from "../../../combat/exact-math.ts";
import type { Prop } from "../../../data/schemas/level.ts";
import { footprintOf, pointIn } from "../../../world/level/solid.ts";
import { LIGHTING, SHADOWS } from "../../gpu/shading.ts";
import type { Triple } from "../../maths.ts";
import type { LevelPlan } from "./plan.ts";
import { patchNoise } from "./relief.ts";

const POND_M = 0.04;
const SPOKES = 24;
/** The depth map goes this far beyond the level's edge, and holds depths up to this. */
const DEPTHS = { marginM: 44, mostM: 4 };
/** How far beyond the level's edge the lines of the sea's grid lie. */
const SEA_LINES_M = [0, 15, 35, 60, 100, 160, 260, 450];

// A pond's corners bring their own depth. Elsewhere that is negative, and the depth map has it.
export const WATER_VERTEX = `${LIGHTING}
attribute float depth;
varying vec3 vAt;
void main() {
  vAt = vec3(position.x, depth, position.z);
  light(position, vec3(0., 1., 0.), vec3(1.), vec3(.1), PLAIN);
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.);
}`;

export const WATER_FRAGMENT = `${SHADOWS}
uniform sampler2D uDepthMap;
uniform float uTime, uDepthMapM, uFogM;
uniform vec3 uFog, uShallows, uDeeps;
varying vec3 vAt;
void main() {
  float mapped = (texture2D(uDepthMap, vAt.xz / uDepthMapM + .5).r * 2. - 1.) * ${DEPTHS.mostM}.;
  float away = distance(vAt.xz, cameraPosition.xz) / uFogM, clear = exp2(-away * away);
  float a = sin(vAt.x * 1.1 + uTime * .9 + vAt.z * .4), b = sin(vAt.z * 1.5 - uTime * .7 + a);
  float depth = (vAt.y < -.5 ? mapped : vAt.y) + (a + b) * .025;
  float foam = (1. - smoothstep(.07, .1, depth + sin(uTime * 1.1) * .03)) * .8;
  foam += (1. - smoothstep(.03, .06, abs(fract(depth * 1.7 + uTime * .14) - .5))) * (1. - smoothstep(.15, 1., depth)) * .5;
  foam += smoothstep(.93, .98, b * sin(vAt.x * .77 - vAt.z * .93 + uTime * .4)) * .4;
  vec3 colour = mix(uShallows, uDeeps, smoothstep(.1, 2.2, depth) * .7 + smoothstep(.36, .46, depth) * .3);
  colour = mix(colour + a * b * .016 * clear, vec3(1.), min(1., foam) * clear * clear);
  vec3 haze = uFog * (1. - clear);
  gl_FragColor = vec4(haze + max(vec3(0.), vShade + vSun * sunlight(uStillShadows) - haze) * colour, 1.);
}`;

/** The depth of the water over a square of side `sideM`, a metre to a texel, in the red of a texture's bytes. */
export function depthMapOf(plan: LevelPlan): { bytes: Uint8Array; sideM: number } {
  const sideM = plan.seaM > -Infinity ? Math.ceil(plan.level.half_size_m + DEPTHS.marginM) * 2 : 1;
  const bytes = new Uint8Array(sideM * sideM * 4);
  for (let row = 0; row < sideM; row++)
    for (let column = 0; column < sideM; column++) {
      const [x, z] = [column + 0.5 - sideM / 2, row + 0.5 - sideM / 2];
      const rim = Math.min(row, column) === 0 || Math.max(row, column) === sideM - 1;
      const depthM = rim ? DEPTHS.mostM : plan.waterAt(x, z) - plan.heightAt(x, z);
      bytes[(row * sideM + column) * 4] = Math.round((clamp(depthM / DEPTHS.mostM, -1, 1) + 1) * 127.5);
    }
  return { bytes, sideM };
}

type WaterCorner = readonly [...Triple, depthM: number];

/** It fills its box but for the corners, which have boulders. */
function pond(plan: LevelPlan, prop: Prop): WaterCorner[] {
  const box = footprintOf(prop);
  const y = plan.geometry.baseOf(prop) + POND_M;
  const bank = (spoke: number): WaterCorner => {
    const [sin, cos] = [Math.sin((spoke / SPOKES) * TAU), Math.cos((spoke / SPOKES) * TAU)];
    const reach = (1.04 - patchNoise(sin * 9, cos * 9, 4) * 0.16) / Math.cbrt(Math.abs(sin) ** 3 + Math.abs(cos) ** 3);
    const { x, z } = pointIn(box, sin * reach * box.halfWidthM, -cos * reach * box.halfDepthM);
    return [x, y, z, 0];
  };
  const middle: WaterCorner = [box.x, y, box.z, Math.min(box.halfWidthM, box.halfDepthM) * 0.4];
  return Array.from({ length: SPOKES }, (_, spoke) => [middle, bank(spoke), bank(spoke + 1)]).flat();
}

/** A sheet over the whole level and out to the horizon. The ground hides it wherever that is higher. */
function sheet(plan: LevelPlan): WaterCorner[] {
  const halfM = plan.level.half_size_m;
  const side = [halfM / 3, (halfM * 2) / 3, ...SEA_LINES_M.map((outM) => halfM + outM)];
  const lines = [...side.map((line) => -line).reverse(), 0, ...side];
  return lines.slice(1).flatMap((south, row) =>
    lines.slice(1).flatMap((east, column) => {
      const [north = 0, west = 0] = [lines[row], lines[column]];
      const y = plan.waterAt((west + east) / 2, (north + south) / 2);
      const at = (x: number, z: number): WaterCorner => [x, y, z, -1];
      return y > -Infinity
        ? [at(west, north), at(west, south), at(east, south), at(west, north), at(east, south), at(east, north)]
        : [];
    }),
  );
}

/** Every pond, and the level's own water. */
export function bakeWater(plan: LevelPlan): BufferGeometry {
  const ponds = plan.level.props.filter(({ kind }) => kind === "pond").flatMap((prop) => pond(plan, prop));
  const corners = [...ponds, ...sheet(plan)];
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(new Float32Array(corners.flatMap(([x, y, z]) => [x, y, z])), 3))
    .setAttribute("depth", new BufferAttribute(new Float32Array(corners.map(([, , , depthM]) => depthM)), 1));
}
