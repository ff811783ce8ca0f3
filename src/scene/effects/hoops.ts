import { FrontSide } from "three";
import { TAU } from "../../combat/exact-math.ts";
import { Batch } from "../gpu/batch.ts";
import type { Uniforms } from "../gpu/shading.ts";

const SIDES = 48;

// A point is (angle, across, up): the hoop's section is a ridge.
const POINTS = Array.from({ length: SIDES + 1 }, (_, side) =>
  [-0.5, 0, 0.5].flatMap((across) => [(side / SIDES) * TAU, across, across ? 0 : 1]),
).flat();
const INDICES = Array.from({ length: SIDES * 3 }, (_, at) =>
  at % 3 === 2 ? [] : [at, at + 1, at + 4, at, at + 4, at + 3],
).flat();

const VARYINGS = "varying vec2 vWorld; varying vec4 vPaint; varying float vUp, vSheer;";

const VERTEX = `${VARYINGS}
uniform float uTime;
void main() {
  vUp = position.z;
  vSheer = form.z;
  vPaint = paint;
  vPaint.a *= 1. - form.z * .3 * (1. + sin(position.x * 9. + uTime * 1.5));
  vWorld = place.xz + vec2(sin(position.x), cos(position.x)) * max(0., place.w + position.y * form.x);
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld.x, place.y + position.z * form.y, vWorld.y, 1.);
}`;

const FRAGMENT = `${VARYINGS}
uniform float uFloorM;
void main() {
  float alpha = vPaint.a * mix(1., (1. - vUp) * (1. - vUp), vSheer) * step(max(abs(vWorld.x), abs(vWorld.y)), uFloorM);
  vec3 crest = mix(vPaint.rgb * vec3(1., .55 + vUp * .7, 1.), vec3(1.), smoothstep(.6, .9, vUp));
  gl_FragColor = vec4(mix(crest, vPaint.rgb, vSheer) * alpha, alpha * (1. - vSheer * .8));
}`;

/** Upright rings: a solid ridge to jump, or a sheer curtain of light. */
export class Hoops extends Batch {
  constructor(uniforms: Uniforms) {
    super(uniforms, {
      points: POINTS,
      indices: INDICES,
      capacity: 24,
      order: 11,
      side: FrontSide,
      vertex: VERTEX,
      fragment: FRAGMENT,
    });
  }

  ridge(x: number, z: number, radius: number, width: number, height: number): this {
    return this.place(x, 0.03, z, radius).form(width, height, 0, 0);
  }

  curtain(x: number, z: number, radius: number, height: number): this {
    return this.place(x, 0, z, radius).form(0, height, 1, 0);
  }
}
