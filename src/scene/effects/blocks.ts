import type { ShaderMaterial } from "three";
import type { Position3 } from "../../data/schemas/fields.ts";
import { Batch } from "../gpu/batch.ts";
import type { Uniforms } from "../gpu/shading.ts";

export const MOST_BLOCKS = 96;

const POINTS = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].flatMap((z) => [x, y, z])));
const INDICES = [
  0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3,
];

const VARYINGS = "varying vec3 vWorld, vColour;";

// `more` is its turn, as a quaternion. It tapers a little, as a broken thing does.
const VERTEX = `${VARYINGS}
void main() {
  vec3 at = position * form.xyz * (1. + .14 * position.yzx * position.zxy);
  vWorld = place.xyz + at + 2. * cross(more.xyz, cross(more.xyz, at) + more.w * at);
  vColour = paint.rgb;
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.);
}`;

const FRAGMENT = `${VARYINGS}
uniform vec3 uSunWay, uSun, uSkyLight, uGroundLight;
void main() {
  vec3 facing = normalize(cross(dFdx(vWorld), dFdy(vWorld)));
  vec3 light = mix(uGroundLight, uSkyLight, facing.y * .5 + .5) + uSun * max(0., dot(facing, uSunWay));
  gl_FragColor = vec4(vColour * light, 1.);
}`;

/** Solid, lit boxes at any angle: the stones and planks of a falling structure. */
export class Blocks extends Batch {
  constructor(uniforms: Uniforms) {
    super(uniforms, {
      points: POINTS,
      indices: INDICES,
      capacity: MOST_BLOCKS,
      order: 9,
      vertex: VERTEX,
      fragment: FRAGMENT,
    });
    (this.mesh.material as ShaderMaterial).depthWrite = true;
  }

  /** `half` is half its size along its own axes, and `turn` a quaternion. */
  add(at: Position3, half: Position3, turn: Position3 & { readonly w: number }, scale: number): this {
    return this.place(at.x, at.y, at.z, 0)
      .form(half.x * scale, half.y * scale, half.z * scale, 0)
      .write(12, turn.x, turn.y, turn.z, turn.w);
  }
}
