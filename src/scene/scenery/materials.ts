import { DoubleSide, type ShaderMaterial } from "three";
import { FADE_GROUPS, LIGHTING, NO_COLOUR, shader, SHADOWS, type Uniforms } from "../gpu/shading.ts";
import { BRIGHTEST, SURFACE_SLOTS } from "./mesher.ts";

/** The vertex shader of what a `Baker` makes. `extra` may change `at`, `lit` and `glow`, with what `head` declares. */
export function sceneryVertex(head = "", extra = ""): string {
  return `${LIGHTING}${head}
attribute vec4 paint, traits;
uniform vec4 uFades[${FADE_GROUPS / 4}];
uniform float uGateLight;
uniform vec3 uFirelight;
varying float vFade;
void main() {
  int surface = int(traits.x) % ${SURFACE_SLOTS}, group = int(traits.y);
  vec3 colour = paint.rgb * ${BRIGHTEST};
  vec3 at = position, lit = colour, glow = colour * uFirelight * traits.w * ${BRIGHTEST / 255};
  float loose = 1. - traits.z / 255., gust = uTime * (surface == TINT ? 5. : 1.7) - at.x * (surface == TINT ? 4. : .6) + at.z * .7;
  at += loose * vec3(cos(gust) * .05, sin(gust * .7) * .08, sin(gust) * .17);
  vFade = uFades[min(group, ${FADE_GROUPS - 1}) / 4][group % 4] * float(group < ${FADE_GROUPS});
  if (surface == TINT) lit *= 1.08 + loose * cos(gust) * .16;
  if (surface >= GLOW) {
    lit = vec3(0.);
    glow = colour * 1.15;
    float pulse = sin(uTime * 2.2 + at.x);
    if (surface == RUNE) glow = mix(colour * (.8 + .14 * pulse), colour + .35 + .1 * pulse, uGateLight);
    if (surface == VEIL) {
      glow = colour * vec3(1., .9, 1.) + .5 - at.y * .24 + .08 * pulse;
      vFade = max(vFade, 1. - uGateLight);
    }
  }
  ${extra}
  light(at, normal, lit, glow, surface);
  gl_Position = vFade < 1. ? projectionMatrix * viewMatrix * vec4(at, 1.) : vec4(2., 2., 2., 1.);
}`;
}

/** Drops this share of the pixels, in an even pattern. */
export const DITHER = `
bool dithered(float share) { return share > fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(.06711, .00584)))); }`;

/** For what fighters stand on, which takes their shadows as well as the scenery's. */
export const FLOOR_SHADOWS = `${SHADOWS}
uniform highp sampler2DShadow uMovingShadows;
uniform vec3 uMovingPart;
float floorSunlight() {
  vec3 at = vec3((vShadowAt.xy - uMovingPart.xy) * uMovingPart.z, vShadowAt.z);
  return min(sunlight(uStillShadows), sunlight(uMovingShadows, at));
}`;

const BUILDINGS = `${SHADOWS}${DITHER}
varying float vFade;
void main() {
  if (dithered(vFade)) discard;
  gl_FragColor = vec4(vShade + vSun * sunlight(uStillShadows), 1.);
}`;

const GROUND = `${FLOOR_SHADOWS}
void main() { gl_FragColor = vec4(vShade + vSun * floorSunlight(), 1.); }`;

const CASTER = `
void main() { gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.); }`;

export type SceneryMaterials = Readonly<Record<"buildings" | "ground" | "caster", ShaderMaterial>>;

export function sceneryMaterials(uniforms: Uniforms): SceneryMaterials {
  return {
    buildings: shader(uniforms, sceneryVertex(), BUILDINGS),
    ground: shader(uniforms, sceneryVertex(), GROUND),
    caster: shader({}, CASTER, NO_COLOUR, { colorWrite: false, side: DoubleSide }),
  };
}
