import { BufferGeometry, type Mesh } from "three";
import { TAU } from "../../combat/exact-math.ts";
import type { Prop } from "../../data/schemas/level.ts";
import { Mesher } from "../gpu/mesher.ts";
import { LIGHTING, meshOf, shader, SHADOWS, type Uniforms } from "../gpu/shading.ts";
import { blend, type Triple } from "../maths.ts";
import { HORIZON_M } from "../place/backdrop.ts";
import type { LandPlan } from "./plan.ts";
import { patchNoise, QUAY_M, TIDE_M } from "./relief.ts";
import { gridLines } from "./terrain.ts";

const POND_M = 0.04;
const SPOKES = 40;

// A corner's third trait is its distance from the shore.
const VERTEX = `${LIGHTING}
attribute vec3 colour;
attribute vec4 traits;
varying vec3 vAt, vFoam;
void main() {
  vAt = vec3(position.x, traits.z, position.z);
  light(position, vec3(0., 1., 0.), vec3(1.), vec3(0.), PLAIN);
  vFoam = vShade + vSun;
  light(position, vec3(0., 1., 0.), colour, colour * .12, PLAIN);
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.);
}`;

const FRAGMENT = `${SHADOWS}
uniform float uTime;
uniform vec3 uFog;
varying vec3 vAt, vFoam;
void main() {
  float far = distance(vAt.xz, cameraPosition.xz) / ${HORIZON_M}.;
  if (far > 1.) discard;
  float a = sin(vAt.x * 1.1 + uTime * .9 + vAt.z * .4), b = sin(vAt.z * 1.5 - uTime * .7 + a);
  float shore = vAt.y + (a + b) * .07;
  float foam = (1. - smoothstep(.2, .26, shore + sin(uTime * 1.1) * .06)) * .8;
  foam += (1. - smoothstep(.03, .06, abs(fract(shore * .7 + uTime * .14) - .5))) * (1. - smoothstep(.4, 2.6, shore)) * .5;
  foam += smoothstep(.93, .98, b * sin(vAt.x * .77 - vAt.z * .93 + uTime * .4)) * .4;
  vec3 colour = mix(vShade + vSun * sunlight(uStillShadows) + a * b * .016, vFoam, min(1., foam));
  gl_FragColor = vec4(mix(colour, uFog, smoothstep(.5, 1., far) * .6), 1.);
}`;

export function waterMesh(uniforms: Uniforms): Mesh {
  return meshOf(new BufferGeometry(), shader(uniforms, VERTEX, FRAGMENT), 3);
}

type Corner = (at: Triple, shoreM: number) => void;

/** It fills its box but for the corners, which have boulders. */
function pond({ at, width_m, depth_m }: Prop, corner: Corner): void {
  const deepest = Math.min(width_m, depth_m) / 2;
  const point = (spoke: number, share: number): void => {
    const [sin, cos] = [Math.sin((spoke / SPOKES) * TAU), Math.cos((spoke / SPOKES) * TAU)];
    const reach =
      ((1.04 - patchNoise(sin * 9, cos * 9, 4) * 0.16) * share) / Math.cbrt(Math.abs(sin) ** 3 + Math.abs(cos) ** 3);
    corner([at.x + (sin * reach * width_m) / 2, POND_M, at.z + (cos * reach * depth_m) / 2], (1 - share) * deepest);
  };
  for (let spoke = 0; spoke < SPOKES; spoke++)
    for (const [inner, outer] of [
      [0, 0.6],
      [0.6, 1],
    ] as const) {
      const [here, next] = [spoke, spoke + 1];
      for (const [which, share] of [
        [here, inner],
        [here, outer],
        [next, outer],
        [here, inner],
        [next, outer],
        [next, inner],
      ] as const)
        point(which, share);
    }
}

function sea(plan: LandPlan, corner: Corner): void {
  const lines = gridLines(plan.outline.halfM, HORIZON_M * 2);
  const shores = lines.map((z) =>
    lines.map((x) => Math.min(plan.outline.outside(x, z) - QUAY_M, 9, (TIDE_M - plan.heightAt(x, z)) * 1.5)),
  );
  for (let row = 1; row < lines.length; row++)
    for (let column = 1; column < lines.length; column++) {
      const knots = [
        [1, 1],
        [0, 1],
        [0, 0],
        [1, 1],
        [0, 0],
        [1, 0],
      ].map(([up = 0, left = 0]) => ({
        at: [lines[column - left] ?? 0, TIDE_M, lines[row - up] ?? 0] as const,
        shoreM: shores[row - up]?.[column - left] ?? 0,
      }));
      if (knots.some(({ shoreM }) => shoreM > -0.5)) for (const { at, shoreM } of knots) corner(at, shoreM);
    }
}

/** Every pond, and the sea round a town. */
export function bakeWater(plan: LandPlan): BufferGeometry {
  const { theme, paints, site } = plan;
  const mesher = new Mesher();
  const [shallow, deep] = [blend(theme.water, paints.white, 0.25), blend(theme.water, [0.02, 0.36, 0.7], 0.5)];
  const corner: Corner = (at, shoreM) =>
    mesher.corner(at, blend(shallow, deep, Math.min(1, Math.max(0, shoreM / 5)) ** 0.7), 0, 0, shoreM, 0);
  for (const prop of site.level.props) if (prop.kind === "pond") pond(prop, corner);
  if (site.level.theme === "town") sea(plan, corner);
  return mesher.fill(new BufferGeometry());
}
