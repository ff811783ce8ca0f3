// The shaders and buffers that the whole scene shares. Start here.
import {
  Matrix4,
  Mesh,
  ShaderMaterial,
  Vector3,
  type BufferGeometry,
  type IUniform,
  type ShaderMaterialParameters,
  type Texture,
} from "three";
import type { Look } from "../../data/schemas/look.ts";
import { rgb, type Triple } from "../maths.ts";
import { SURFACES } from "../paints.ts";

/** How many things can fade from the view on their own. Group 0 never does. */
export const FADE_GROUPS = 128;
/**
 * The last two groups never fade as a whole. A hole is cut in them where they hide the hero: a wide one in a `solid`,
 * and in `steps` only what covers his body, since he may be walking down them.
 */
export const CUTOUT_GROUPS = { steps: FADE_GROUPS - 2, solid: FADE_GROUPS - 1 } as const;

const NONE: Triple = [0, 0, 0];

/** What every shader of one stage shares. */
export class Uniforms {
  [name: string]: IUniform;
  readonly uTime = { value: 0 };
  readonly uSunWay = { value: new Vector3() };
  readonly uSun = { value: NONE };
  readonly uSkyLight = { value: NONE };
  readonly uGroundLight = { value: NONE };
  readonly uRim = { value: NONE };
  readonly uFirelight = { value: new Vector3() };
  readonly uFog = { value: NONE };
  readonly uFogM = { value: 1 };
  readonly uShadowMatrix = { value: new Matrix4() };
  /** How far off its face a point looks up its shadow, in metres. It grows with the map's texels. */
  readonly uShadowBias = { value: 0 };
  /** From the camera to where the sea meets the sky. */
  readonly uHorizonM = { value: 1 };
  readonly uStillShadows: IUniform<Texture | null> = { value: null };
  readonly uMovingShadows: IUniform<Texture | null> = { value: null };
  /** The part of the still shadows' map that the moving ones' covers: its corner, and how many times smaller it is. */
  readonly uMovingPart = { value: new Vector3() };
  /** The blur of shadows, as a share of their map; 0 takes one sample in place of four. */
  readonly uSoftness = { value: 0 };
  readonly uFades = { value: new Float32Array(FADE_GROUPS) };
  readonly uGateLight = { value: 0 };
  readonly uColourSafe = { value: 0 };
  /** From the centre to the inner face of the walls. */
  readonly uFloorM = { value: 0 };
}

export function wayOf(bearingDeg: number, elevationDeg: number): Vector3 {
  const radians = Math.PI / 180;
  return new Vector3().setFromSphericalCoords(1, (90 - elevationDeg) * radians, (180 - bearingDeg) * radians);
}

export function setLight(uniforms: Uniforms, { light, fog, fog_m }: Look): void {
  uniforms.uSunWay.value = wayOf(light.bearing_deg, light.elevation_deg);
  uniforms.uSun.value = rgb(light.sun);
  uniforms.uSkyLight.value = rgb(light.sky);
  uniforms.uGroundLight.value = rgb(light.ground);
  uniforms.uRim.value = rgb(light.rim);
  uniforms.uFog.value = rgb(fog);
  uniforms.uFogM.value = fog_m;
}

/** `#define`s that give a shader the index of each name. */
export function glslNames(names: readonly string[]): string {
  return names.map((name, index) => `#define ${name.toUpperCase()} ${index}\n`).join("");
}

/** Faces are flat, so light and haze are worked out per vertex, and a pixel only chooses between sun and shade. */
export const LIGHTING = `${glslNames(SURFACES)}
uniform vec3 uSunWay, uSun, uSkyLight, uGroundLight, uFog;
uniform float uFogM, uTime, uShadowBias;
uniform mat4 uShadowMatrix;
varying vec3 vShade, vSun, vShadowAt;
void light(vec3 at, vec3 facing, vec3 colour, vec3 glow, int surface) {
  float sun = smoothstep(0., 1.3, dot(facing, uSunWay) * .95 + .14) * 1.22;
  vShade = colour * (mix(uGroundLight, uSkyLight, facing.y * .5 + .5) + facing.x * .04) + glow;
  vSun = colour * uSun * sun;
  // Warm paint only greys under a blue sky, so shade gets a little of the sky's own colour, and the sun takes it away.
  vec3 cool = max(vec3(0.), uSkyLight - uSkyLight.g * .9) * .3 * colour.r;
  vShade += cool;
  vSun -= cool * min(1., sun);
  vec3 view = cameraPosition - at;
  if (surface == METAL) {
    float gleam = dot(facing, normalize(normalize(view) + uSunWay));
    vSun += uSun * pow(max(0., gleam), 14.) * .3;
  }
  float clear = exp2(-dot(view, view) / (uFogM * uFogM));
  vShade = mix(uFog, vShade, clear);
  vSun *= clear;
  vShadowAt = (uShadowMatrix * vec4(at + facing * uShadowBias + uSunWay * .05, 1.)).xyz * .5 + .5;
  if (surface == SUNLIT) vShadowAt.z = 0.;
}`;

export const SHADOWS = `
uniform highp sampler2DShadow uStillShadows;
uniform float uSoftness;
varying vec3 vShade, vSun, vShadowAt;
float sunlight(highp sampler2DShadow map, vec3 at) {
  if (max(abs(at.x - .5), abs(at.y - .5)) > .5) return 1.;
  if (uSoftness == 0.) return textureLod(map, at, 0.);
  vec3 a = vec3(uSoftness, uSoftness * .4, 0.), b = vec3(-a.y, a.x, 0.);
  return .25 * (textureLod(map, at + a, 0.) + textureLod(map, at - a, 0.)
    + textureLod(map, at + b, 0.) + textureLod(map, at - b, 0.));
}
float sunlight(highp sampler2DShadow map) { return sunlight(map, vShadowAt); }`;

/** GLSL leaves `atan` undefined at the origin, which is the middle of every round shape. */
export const ANGLE = `
float angleOf(float y, float x) { return atan(y, x == 0. ? 1e-9 : x); }`;

export const NO_COLOUR = "void main() { gl_FragColor = vec4(1.); }";

export function shader(
  uniforms: Record<string, IUniform>,
  vertexShader: string,
  fragmentShader: string,
  more: ShaderMaterialParameters = {},
): ShaderMaterial {
  return new ShaderMaterial({ uniforms, vertexShader, fragmentShader, ...more });
}

/** Our shaders place their own vertices, so three can neither cull nor sort by where a mesh is. */
export function meshOf(geometry: BufferGeometry, material: ShaderMaterial, order: number): Mesh {
  return Object.assign(new Mesh(geometry, material), {
    frustumCulled: false,
    matrixAutoUpdate: false,
    renderOrder: order,
  });
}
