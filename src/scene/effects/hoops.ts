import { FrontSide } from "three";
import { TAU } from "../../combat/exact-math.ts";
import type { Position } from "../../data/schemas/fields.ts";
import type { Level } from "../../world/level/level.ts";
import { STEP_M } from "../../world/level/surface.ts";
import { Batch } from "../gpu/batch.ts";
import type { Uniforms } from "../gpu/shading.ts";
import { floorReachedAt, surfaceUnder } from "./drape.ts";

const SIDES = 48;

// A point is (along, across, up) on one side of a hoop, whose section is a ridge.
const POINTS = [0, 1].flatMap((along) => [-0.5, 0, 0.5].flatMap((across) => [along, across, across ? 0 : 1]));
const INDICES = [0, 1].flatMap((at) => [at, at + 1, at + 4, at, at + 4, at + 3]);

const VARYINGS = "varying vec2 vWorld; varying vec4 vPaint; varying float vUp, vSheer;";

// `side` has the angles of its two ends, and then the heights of the floor there.
const VERTEX = `${VARYINGS}
uniform float uTime;
void main() {
  float angle = mix(side.x, side.y, position.x), floorY = mix(side.z, side.w, position.x);
  vUp = position.z;
  vSheer = form.z;
  vPaint = paint;
  vPaint.a *= 1. - form.z * .3 * (1. + sin(angle * 9. + uTime * 1.5));
  vWorld = place.xz + vec2(sin(angle), cos(angle)) * max(0., place.w + position.y * form.x);
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld.x, floorY + position.z * form.y, vWorld.y, 1.);
}`;

const FRAGMENT = `${VARYINGS}
uniform float uFloorM;
void main() {
  float alpha = vPaint.a * mix(1., (1. - vUp) * (1. - vUp), vSheer) * step(max(abs(vWorld.x), abs(vWorld.y)), uFloorM);
  vec3 crest = mix(vPaint.rgb * vec3(1., .55 + vUp * .7, 1.), vec3(1.), smoothstep(.6, .9, vUp));
  gl_FragColor = vec4(mix(crest, vPaint.rgb, vSheer) * alpha, alpha * (1. - vSheer * .8));
}`;

/** Upright rings that follow the floor and break off at ledges: a solid ridge to jump, or a sheer curtain of light. */
export class Hoops extends Batch {
  /** What they stand on. */
  level: Level | undefined;

  constructor(uniforms: Uniforms) {
    super(uniforms, {
      points: POINTS,
      indices: INDICES,
      capacity: 48 * SIDES,
      perPiece: ["side"],
      order: 11,
      side: FrontSide,
      vertex: VERTEX,
      fragment: FRAGMENT,
    });
  }

  ridge(at: Position, radius: number, width: number, height: number): this {
    return this.stand(at, radius).form(width, height, 0, 0);
  }

  /** It stands on the surface at or under `y`, or else on the highest floor. */
  curtain(x: number, z: number, radius: number, height: number, y?: number): this {
    return this.stand({ x, y, z }, radius).form(0, height, 1, 0);
  }

  private stand(at: Position, radius: number): this {
    const { level } = this;
    this.begin();
    if (!level) return this;
    const middle = surfaceUnder(level, at);
    /** NaN past a ledge. */
    const floorToward = (angle: number): number =>
      floorReachedAt(level, middle, at.x + Math.sin(angle) * radius, at.z + Math.cos(angle) * radius) ?? NaN;
    const turn = TAU / SIDES;
    for (let side = 0, fromM = floorToward(0); side < SIDES; side++) {
      const toM = floorToward((side + 1) * turn);
      if (Math.abs(toM - fromM) <= STEP_M + turn * radius) this.piece([side * turn, (side + 1) * turn, fromM, toM]);
      fromM = toM;
    }
    return this.write(0, at.x, middle.y, at.z, radius);
  }
}
