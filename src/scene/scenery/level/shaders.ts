import { BackSide, DataTexture, LinearFilter, Vector4, type ShaderMaterial } from "three";
import { CUTOUT_GROUPS, FADE_GROUPS, glslNames, LIGHTING, shader } from "../../gpu/shading.ts";
import type { Triple } from "../../maths.ts";
import type { Painter } from "../../painter.ts";
import { DITHER, FLOOR_SHADOWS, sceneryVertex } from "../materials.ts";
import { BRIGHTEST, SURFACE_SLOTS } from "../mesher.ts";
import { FACE_PATTERNS } from "../plan.ts";
import { MAP_REACH_M } from "./ground-map.ts";
import { WATER_FRAGMENT, WATER_VERTEX } from "./water.ts";

/** As many as a level record may have. The pieces of the nth are in the group `FADE_GROUPS` + n. */
const MOST_STRUCTURES = 100;

const BLACK: Triple = [0, 0, 0];

// `vUv` is in metres along a face. `vClear` is the share of its light that the haze lets through.
const VARYINGS = "\nvarying vec3 vAt; varying vec2 vUv; varying float vPattern, vClear, vLevel;";

const PLACE_PATTERN = `
  vAt = at;
  vPattern = floor(traits.x / ${SURFACE_SLOTS}.);
  vLevel = step(.6, abs(normal.y));
  vClear = exp2(-dot(cameraPosition - at, cameraPosition - at) / (uFogM * uFogM));
  vec2 grain = vec2(cos(paint.a * 3.12932), -sin(paint.a * 3.12932));
  vec2 along = vec2(normal.z, -normal.x) / max(.01, length(normal.xz));
  vUv = vLevel > .5 ? vec2(dot(at.xz, grain), dot(at.xz, vec2(-grain.y, grain.x))) : vec2(dot(at.xz, along), at.y);`;

// Each pattern gives a factor of brightness. `pixel` is the size of a pixel in metres, by which a pattern fades out
// before it is too fine to draw.
const PATTERN_FUNCTIONS = `
${glslNames(FACE_PATTERNS)}
uniform vec3 uFog;
float luck(vec2 cell) {
  vec3 mixed = fract(cell.xyx * .1031);
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.z);
}
float joined(float fromJoint, float which, float contrast, float pixel) {
  float stone = clamp((fromJoint - .018) / pixel + .5, 0., 1.);
  float tone = mix(1. - contrast * 2., 1. + (which - .5) * contrast, stone);
  return mix(tone, 1. - contrast * .2, smoothstep(.08, .35, pixel));
}
// Rows of blocks: how far inside its block a point is, and the block's own number from 0 to 1.
vec2 blocks(vec2 at, vec2 size) {
  vec2 grid = at / size;
  float row = floor(grid.y);
  grid.x += row * .5 + luck(vec2(row, 7.)) * .3;
  vec2 inside = (.5 - abs(fract(grid) - .5)) * size;
  return vec2(min(min(inside.x, inside.y), (inside.x + inside.y) * .7 - .04), luck(floor(grid)));
}
// The same for stones with no rows.
vec2 cobbles(vec2 at, float size) {
  vec2 grid = at / size, home = floor(grid - .5);
  float first = 9., second = 9., which = 0.;
  for (int corner = 0; corner < 4; corner++) {
    vec2 cell = home + vec2(corner % 2, corner / 2);
    float own = luck(cell), away = distance(grid, cell + .2 + .6 * vec2(own, fract(own * 37.)));
    second = min(second, max(first, away));
    if (away < first) which = own;
    first = min(first, away);
  }
  return vec2((second - first) * size * .5, which);
}
float strata(vec3 at, float pixel) {
  float height = at.y * 1.1 + sin(at.x * .23 + at.z * .31) * .35 + sin(at.y * 1.7) * .3;
  float ledge = fract(height);
  return mix(.88 + luck(vec2(floor(height), 3.)) * .22 + (ledge - .5) * .14, 1., smoothstep(.3, 1.2, pixel));
}
vec3 tinted(vec3 lit, vec3 factor) {
  vec3 haze = uFog * (1. - vClear);
  return haze + (lit - haze) * factor;
}`;

// A structure's state is its damage and its flash, each from 0 to 1. Two share a vector.
const SOLIDS_VERTEX = sceneryVertex(
  `${VARYINGS}
uniform vec4 uStructures[${MOST_STRUCTURES / 2}];
varying float vDamage, vGroup;`,
  `${PLACE_PATTERN}
  vGroup = traits.y;
  vDamage = -1.;
  if (group >= ${FADE_GROUPS}) {
    vec4 pair = uStructures[(group - ${FADE_GROUPS}) / 2];
    vec2 state = group % 2 == 0 ? pair.xy : pair.zw;
    vDamage = state.x;
    lit *= 1. - state.x * .16;
    glow += state.y * vec3(.36, .32, .24);
    at.xz += state.y * .035 * sin(uTime * 70. + at.y);
  }`,
);

// A cut-out is a cone from the camera to a fighter, whose feet are its xyz and whose half width there is its w.
const SOLIDS_FRAGMENT = `${FLOOR_SHADOWS}${DITHER}${VARYINGS}${PATTERN_FUNCTIONS}
uniform vec4 uCutouts[2];
varying float vFade, vDamage, vGroup;
float cutOut(vec4 feet, bool steps) {
  if (feet.w < .01) return 0.;
  vec3 from = vAt - feet.xyz, eye = cameraPosition - feet.xyz;
  float reach = max(.1, length(eye.xz)), before = dot(from.xz, eye.xz) / reach;
  float aside = abs(from.x * eye.z - from.z * eye.x) / reach;
  float above = from.y - eye.y * before / reach, left = max(.25, 1. - before / reach);
  float low = steps ? .1 : -.5 * min(before, 2.);
  float cone = length(vec2(aside / left / feet.w, (above / left - .9) / (feet.w * .55 + .9)));
  float hole = (1. - smoothstep(.9, 1., cone)) * smoothstep(0., .15, above - low) * smoothstep(.25, .6, before + max(0., from.y - 2.2));
  float near = 1. - smoothstep(.4, .44, distance(vAt, cameraPosition) / min(12., length(eye) + .01));
  return max(hole, near) * step(.5, from.y);
}
void main() {
  float pixel = max(.001, length(fwidth(vUv)) * .7), tone = 1.;
  int pattern = int(vPattern + .5), group = int(vGroup + .5);
  bool steps = group == ${CUTOUT_GROUPS.steps}, level = vLevel > .5;
  if (group > 0 && dithered(max(vFade, max(cutOut(uCutouts[0], steps), cutOut(uCutouts[1], steps))))) discard;
  if (pattern == STRATA) tone = level ? 1. : strata(vAt, pixel);
  else if (pattern != BARE) {
    vec2 stone = pattern == FIELDSTONE ? cobbles(vUv * vec2(level ? 1. : .7, 1.), .62)
      : pattern == PLANKS ? blocks(level ? vUv : vUv.yx, vec2(3.4, .34))
      : blocks(vUv, level ? vec2(1.15, .85) : vec2(1.1, .52));
    tone = joined(stone.x, stone.y, level && pattern != PLANKS ? .1 : .15, pixel);
  }
  if (vDamage > -.5) {
    vec2 shard = cobbles(vUv + sin(vUv.yx * 6.) * .05, 1.3);
    float spread = sin(vUv.x * 1.3 + sin(vUv.y * 1.7) * 2.) * .5 + .5;
    float width = (vDamage + .16 - spread * .8) * .085;
    tone *= 1. - .72 * clamp((width - shard.x) / pixel + .3, 0., 1.) * step(0., width);
    tone *= 1. - .2 * step(shard.y + .4, vDamage);
  }
  gl_FragColor = vec4(tinted(vShade + vSun * floorSunlight(), vec3(tone)), 1.);
}`;

const TERRAIN_VERTEX = `${LIGHTING}${VARYINGS}
attribute vec4 paint, traits;
uniform vec3 uFirelight;
varying vec4 vSoil;
varying vec2 vCover;
void main() {
  vec3 at = position;
  vCover = traits.xy / 255.;
  ${PLACE_PATTERN}
  vSoil = vec4(paint.rgb * ${BRIGHTEST}, traits.z / 255.);
  light(at, normal, vSoil.rgb, vSoil.rgb * uFirelight * traits.w * ${BRIGHTEST / 255}, PLAIN);
  gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.);
}`;

// Roads, paving and the shade at the foot of walls are painted by the pixel, so they lie exactly on any hill.
const TERRAIN_FRAGMENT = `${FLOOR_SHADOWS}${VARYINGS}${PATTERN_FUNCTIONS}
uniform sampler2D uGroundMap;
uniform vec3 uRoad, uSlab, uSoil, uGrass, uRock, uPaleRock;
varying vec2 vCover;
uniform float uMapM, uCobbled, uSandy;
varying vec4 vSoil;
void main() {
  vec2 at = vAt.xz;
  float pixel = max(.001, length(fwidth(vAt)) * .7);
  vec3 map = (texture2D(uGroundMap, at / uMapM + .5).rgb * 2. - 1.) * ${MAP_REACH_M}.;
  vec3 colour = vSoil.rgb;
  float wobble = sin(at.x * 1.3 + sin(at.y * .9) * 2.) * sin(at.y * 1.1 + at.x * .4);
  float patches = sin(at.x * .31 + sin(at.y * .23) * 2.) * sin(at.y * .37 + sin(at.x * .19) * 2.);
  // Grass and rock take the stains and the facets of the soil beneath them.
  float stain = colour.g / uSoil.g;
  float rock = smoothstep(.27, .33, vCover.y + wobble * .07);
  if (rock < 1.) {
    float fringe = vCover.x + wobble * .12 + sin(at.x * 7. + wobble * 5.) * sin(at.y * 6.3) * .05 * (1. - smoothstep(.05, .3, pixel));
    float grass = smoothstep(.42, .5, fringe) * .7 + smoothstep(.2, .9, fringe) * .3;
    float side = map.g + wobble * .14, road = clamp(.5 - side / (pixel + .05), 0., 1.);
    if (road < 1. && vSoil.a > .02) {
      vec2 slab = uSandy > .5 ? cobbles(at, .95) : blocks(at, vec2(1.45, 1.));
      float kept = mix(step(fract(slab.y * 17.) * .7 + .15, vSoil.a), vSoil.a, smoothstep(.1, .5, pixel));
      colour = mix(colour, mix(colour, uSlab, .6) * joined(slab.x, slab.y, .09, pixel), kept);
    } else if (uSandy > .5) {
      float ripple = sin(at.x * 3.4 + at.y * 5. + wobble * 2.2) * smoothstep(.1, .2, colour.r - colour.g + .04);
      colour *= 1. - .05 * smoothstep(.5, .9, ripple) * (1. - smoothstep(.06, .25, pixel)) * smoothstep(-.2, .6, sin(at.x * .21) * sin(at.y * .17));
    }
    colour = mix(colour, uGrass * min(stain, 1.04) * (.96 + patches * .06), grass);
    if (road > 0.) {
      float tone = 1. - .09 * (1. - smoothstep(.05, .13, abs(map.b - .6) + wobble * .04)) + .05 * smoothstep(-.5, 0., side);
      if (uCobbled > .5) {
        vec2 stone = cobbles(at, .55);
        tone = joined(stone.x, stone.y, .12, pixel) * (1. + .14 * smoothstep(-.34, -.26, side));
      }
      colour = mix(colour, uRoad * tone, road);
    }
  }
  if (rock > 0.) {
    vec3 stone = mix(uRock, uPaleRock, .5 + .5 * sin(vAt.y * .9 + patches * 2.)) * strata(vAt, pixel);
    colour = mix(colour, stone * mix(1., stain, .7), rock);
  }
  colour *= mix(.68, 1., smoothstep(-.7, 1.7, map.r));
  gl_FragColor = vec4(tinted(vShade + vSun * floorSunlight(), colour / max(vSoil.rgb, .01)), 1.);
}`;

/** What the shaders of a level read, beside the stage's uniforms. */
class LevelUniforms {
  readonly uCutouts = { value: [new Vector4(), new Vector4()] };
  readonly uStructures = { value: new Float32Array(MOST_STRUCTURES * 2) };
  readonly uGroundMap = { value: new DataTexture() };
  /** The side of the square that the ground map covers. */
  readonly uMapM = { value: 1 };
  readonly uRoad = { value: BLACK };
  readonly uSlab = { value: BLACK };
  readonly uSoil = { value: BLACK };
  readonly uGrass = { value: BLACK };
  readonly uRock = { value: BLACK };
  readonly uPaleRock = { value: BLACK };
  readonly uCobbled = { value: 0 };
  readonly uSandy = { value: 0 };
  readonly uDepthMap = { value: new DataTexture() };
  readonly uDepthMapM = { value: 1 };
  readonly uShallows = { value: BLACK };
  readonly uDeeps = { value: BLACK };
}

export interface LevelShaders {
  readonly uniforms: LevelUniforms;
  readonly solids: ShaderMaterial;
  readonly terrain: ShaderMaterial;
  readonly water: ShaderMaterial;
  /** Only slopes that are turned from the sun throw shadows, so that the ground never shades itself in stripes. */
  readonly hillCaster: ShaderMaterial;
}

/** They outlast levels, so that each is compiled once. */
const kept = new WeakMap<Painter, LevelShaders>();

export function levelShadersOf(painter: Painter): LevelShaders {
  const known = kept.get(painter);
  if (known) return known;
  const uniforms = new LevelUniforms();
  const all = Object.assign({}, painter.uniforms, uniforms);
  const shaders = {
    uniforms,
    solids: shader(all, SOLIDS_VERTEX, SOLIDS_FRAGMENT),
    terrain: shader(all, TERRAIN_VERTEX, TERRAIN_FRAGMENT),
    water: shader(all, WATER_VERTEX, WATER_FRAGMENT),
    hillCaster: Object.assign(painter.materials.caster.clone(), { side: BackSide }),
  };
  kept.set(painter, shaders);
  return shaders;
}

/** Puts a square of RGBA bytes in place of a uniform's texture. */
export function replaceMap(uniform: { value: DataTexture }, bytes: Uint8Array): void {
  const side = Math.sqrt(bytes.length / 4);
  uniform.value.dispose();
  uniform.value = new DataTexture(bytes, side, side);
  Object.assign(uniform.value, { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true });
}
