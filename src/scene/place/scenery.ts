import { BufferGeometry, DoubleSide, type Mesh } from "three";
import type { Mesher } from "../gpu/mesher.ts";
import { FADE_GROUPS, LIGHTING, meshOf, NO_COLOUR, shader, SHADOWS, type Uniforms } from "../gpu/shading.ts";

const VERTEX = `${LIGHTING}
attribute vec3 colour;
attribute vec4 traits;
uniform vec4 uFades[${FADE_GROUPS / 4}];
uniform float uGateLight;
uniform vec3 uFirelight;
varying float vFade;
void main() {
  int surface = int(traits.x);
  vec3 at = position, lit = colour, glow = colour * uFirelight * traits.w;
  float loose = 1. - traits.z, gust = uTime * (surface == TINT ? 5. : 1.7) - at.x * (surface == TINT ? 4. : .6) + at.z * .7;
  at += loose * vec3(cos(gust) * .05, sin(gust * .7) * .08, sin(gust) * .17);
  vFade = uFades[int(traits.y) / 4][int(traits.y) % 4];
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
  light(at, normal, lit, glow, surface);
  gl_Position = vFade < 1. ? projectionMatrix * viewMatrix * vec4(at, 1.) : vec4(2., 2., 2., 1.);
}`;

const BUILDINGS = `${SHADOWS}
varying float vFade;
void main() {
  if (vFade > fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(.06711, .00584))))) discard;
  gl_FragColor = vec4(vShade + vSun * sunlight(uStillShadows), 1.);
}`;

const GROUND = `${SHADOWS}
uniform highp sampler2DShadow uMovingShadows;
uniform vec3 uMovingPart;
void main() {
  vec3 at = vec3((vShadowAt.xy - uMovingPart.xy) * uMovingPart.z, vShadowAt.z);
  gl_FragColor = vec4(vShade + vSun * min(sunlight(uStillShadows), sunlight(uMovingShadows, at)), 1.);
}`;

const CASTER = `
void main() { gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.); }`;

/** All that stands still, in two draw calls. */
export class Scenery {
  readonly buildings: Mesh;
  readonly ground: Mesh;
  readonly caster: Mesh;

  constructor(uniforms: Uniforms) {
    this.buildings = meshOf(new BufferGeometry(), shader(uniforms, VERTEX, BUILDINGS), 1);
    this.ground = meshOf(new BufferGeometry(), shader(uniforms, VERTEX, GROUND), 2);
    this.caster = meshOf(
      this.buildings.geometry,
      shader({}, CASTER, NO_COLOUR, { colorWrite: false, side: DoubleSide }),
      0,
    );
  }

  replace(buildings: Mesher, ground: Mesher): void {
    this.buildings.geometry.dispose();
    this.ground.geometry.dispose();
    this.buildings.geometry = this.caster.geometry = buildings.fill(new BufferGeometry());
    this.ground.geometry = ground.fill(new BufferGeometry());
  }
}
