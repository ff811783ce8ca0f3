import { BufferAttribute, BufferGeometry, type IUniform, type Mesh } from "three";
import { TAU } from "../../combat/exact-math.ts";
import type { Look } from "../../data/schemas/look.ts";
import { ANGLE, meshOf, shader, wayOf, type Uniforms } from "../gpu/shading.ts";
import { newDice, rgb } from "../maths.ts";
import type { Model } from "../models.ts";
import { bake } from "./bake.ts";
import { polar, SEA_LEVEL_M, type Placement, type Plan } from "./plan.ts";

/** The sea ends this far from the camera. So near a horizon lies low, and leaves room for sky in a view from above. */
export const HORIZON_M = 88;
const CLOUDS = 30;
const HORIZON = `uniform float uHorizonM;
float horizon() { return (${SEA_LEVEL_M} - cameraPosition.y) / uHorizonM; }`;

const SKY_VERTEX = `${HORIZON}
uniform vec3 uDiscWay;
uniform float uDiscSize;
varying vec3 vWay;
varying vec2 vFromDisc;
varying float vHorizon;
void main() {
  vec2 seen = position.xy / vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
  vWay = vec3(seen, -1.) * mat3(viewMatrix);
  vHorizon = horizon();
  // Measured on the screen, the disc stays round at the edge of a wide lens.
  vec3 disc = mat3(viewMatrix) * (uDiscWay + vec3(0., vHorizon, 0.));
  vFromDisc = uDiscSize > 0. && disc.z < -.1 ? (seen + disc.xy / disc.z) / (uDiscSize * 1.15) : vec2(99.);
  gl_Position = vec4(position.xy, 1., 1.);
}`;

const SKY_FRAGMENT = `${ANGLE}
uniform vec3 uSky, uFog, uDisc, uDiscGlow;
uniform float uCorona, uStars, uTime;
varying vec2 vFromDisc;
varying vec3 vWay;
varying float vHorizon;
void main() {
  vec3 way = normalize(vWay - vec3(0., vHorizon * length(vWay.xz), 0.));
  float up = max(0., way.y);
  vec3 colour = mix(uFog, uSky, min(1., 1.25 * up / (up + .14)));
  if (uStars > 0.) {
    vec3 cell = way * 70.;
    float luck = fract(sin(dot(floor(cell), vec3(12.99, 78.23, 37.72))) * 43758.5);
    colour += uStars * step(.95, luck) * (1. - smoothstep(.05, .24, length(fract(cell) - .5))) * min(1., up * 9.) * (.75 + .25 * sin(uTime * 2. + luck * 900.));
  }
  float away = length(vFromDisc);
  if (away < 99.) {
    colour += uDiscGlow * (.55 - uCorona * .25) / (1. + away * away * .22);
    if (uCorona > 0. && away < 4.) {
      float angle = angleOf(vFromDisc.y, vFromDisc.x);
      float rays = .42 + .12 * sin(angle * 8. + uTime * .4) + .08 * sin(angle * 13. - uTime * .6);
      colour += uDiscGlow * exp2((1. - away) * 2. / rays);
    }
    colour = mix(min(colour, 1.), uDisc, (1. - smoothstep(.97, 1.02, away)));
  }
  gl_FragColor = vec4(colour, 1.);
}`;

// A point of the sea has its distance from the shore as its y; the last ring is a bearing from the camera.
const SEA_VERTEX = `
varying vec3 vAt;
void main() {
  vAt = position;
  if (position.y > 50.) vAt.xz = cameraPosition.xz + normalize(position.xz) * ${HORIZON_M}.;
  gl_Position = projectionMatrix * viewMatrix * vec4(vAt.x, ${SEA_LEVEL_M}, vAt.z, 1.);
}`;

const SEA_FRAGMENT = `
uniform vec3 uDeep, uShallow, uFoam, uFog;
uniform float uTime;
varying vec3 vAt;
void main() {
  float a = sin(vAt.x * .8 + uTime * .9 + vAt.z * .3), b = sin(vAt.z * .95 - uTime * .7 + a);
  float shore = vAt.y + (a + b) * .13;
  vec3 colour = mix(uShallow, uDeep, smoothstep(0., 9., shore)) + a * b * .014;
  float foam = (1. - smoothstep(.52, .62, shore + sin(uTime * 1.1) * .2));
  foam += (1. - smoothstep(.04, .07, abs(fract(shore * .42 + uTime * .14) - .5))) * (1. - smoothstep(1., 5., shore)) * .8;
  foam += smoothstep(.95, .99, b * sin(vAt.x * .37 - vAt.z * .53 + uTime * .3)) * .25;
  float far = smoothstep(0., 1., (distance(vAt.xz, cameraPosition.xz) - 22.) / (${HORIZON_M}. - 22.));
  gl_FragColor = vec4(mix(mix(colour, uFoam, min(1., foam)), uFog, far * .86), 1.);
}`;

const CLOUD_VERTEX = `${HORIZON}
uniform vec3 uCloud, uFog, uSky, uSunWay;
uniform float uTime;
varying vec3 vColour;
void main() {
  float turn = uTime * .004;
  mat2 wind = mat2(cos(turn), sin(turn), -sin(turn), cos(turn));
  vec3 at = position;
  at.xz = wind * at.xz;
  at.y += horizon() * length(at.xz);
  vColour = mix(mix(uFog, uSky, .2), uCloud, (.68 + .32 * normal.y) * smoothstep(-6., 9., position.y));
  gl_Position = projectionMatrix * viewMatrix * vec4(at * uHorizonM / ${HORIZON_M}. + cameraPosition, 1.);
}`;

function seaOf(plan: Plan): BufferGeometry {
  const spokes = 72;
  const rings = [-0.6, 3, 10, 60];
  const points = rings.flatMap((out) =>
    Array.from({ length: spokes }, (_, spoke) =>
      polar((spoke / spokes) * TAU, plan.shoreAt((spoke / spokes) * TAU) + out, out),
    ).flat(),
  );
  const indices = Array.from({ length: spokes * (rings.length - 1) }, (_, here) => {
    const next = here - (here % spokes) + ((here + 1) % spokes);
    return [here, here + spokes, next + spokes, here, next + spokes, next];
  });
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(new Float32Array(points), 3))
    .setIndex(indices.flat());
}

function cloudsOf(kit: Model, count: number): BufferGeometry {
  const dice = newDice(14);
  const clouds = Array.from({ length: count }, (_, index): Placement => {
    const angle = ((index + dice(0, 0.6)) / count) * TAU;
    const size = dice(3.6, 7);
    const height = [0, 13, 34, 4, 52][index % 5] ?? 0;
    return {
      piece: "cloud",
      at: polar(angle, 150, height + dice(-2, 4)),
      yaw: angle + (index % 3 ? 0 : Math.PI),
      scale: [size * 1.25, size, size],
    };
  });
  return bake([kit], clouds, [], [1, 1, 1]).fill(new BufferGeometry());
}

/** Sky, clouds and sea. They are drawn last of the solid things, so only where they show. */
export class Backdrop {
  readonly meshes: readonly Mesh[];
  readonly sea: Mesh;
  private readonly clouds: Mesh;
  private readonly uniforms: Record<string, IUniform>;

  constructor(shared: Uniforms) {
    this.uniforms = Object.assign({}, shared);
    const screen = new BufferGeometry().setAttribute(
      "position",
      new BufferAttribute(new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]), 3),
    );
    this.sea = meshOf(new BufferGeometry(), shader(this.uniforms, SEA_VERTEX, SEA_FRAGMENT), 3);
    this.clouds = meshOf(
      new BufferGeometry(),
      shader(this.uniforms, CLOUD_VERTEX, "varying vec3 vColour; void main() { gl_FragColor = vec4(vColour, 1.); }"),
      4,
    );
    this.meshes = [
      this.sea,
      this.clouds,
      meshOf(screen, shader(this.uniforms, SKY_VERTEX, SKY_FRAGMENT, { depthWrite: false }), 5),
    ];
  }

  replace(plan: Plan, kit: Model, { sky, cloud, sea, disc, stars }: Look): void {
    this.sea.geometry.dispose();
    this.clouds.geometry.dispose();
    this.sea.geometry = seaOf(plan);
    this.clouds.geometry = cloudsOf(kit, cloud === undefined ? 0 : CLOUDS);
    const values = {
      uSky: rgb(sky),
      uCloud: rgb(cloud ?? sky),
      uDeep: rgb(sea.deep),
      uShallow: rgb(sea.shallow),
      uFoam: rgb(sea.foam),
      uStars: stars,
      uDisc: rgb(disc?.colour ?? sky),
      uDiscGlow: rgb(disc?.glow ?? sky),
      uDiscWay: wayOf(disc?.bearing_deg ?? 0, disc?.elevation_deg ?? 0),
      uDiscSize: ((disc?.radius_deg ?? 0) * Math.PI) / 180,
      uCorona: disc?.corona ? 1 : 0,
    };
    // three keeps the holders that a material had when it was first drawn.
    for (const [name, value] of Object.entries(values)) (this.uniforms[name] ??= { value }).value = value;
  }
}
