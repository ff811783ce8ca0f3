import type { Position, Position3 } from "../../data/schemas/fields.ts";
import type { Level } from "../../world/level/level.ts";
import type { Footprint } from "../../world/level/solid.ts";
import { Batch, QUAD } from "../gpu/batch.ts";
import { ANGLE, glslNames, type Uniforms } from "../gpu/shading.ts";
import { bandOf, patchesUnder, surfaceUnder, type Patch } from "./drape.ts";

export const DECAL = {
  lane: 0,
  area: 1,
  ripples: 2,
  pool: 3,
  arrow: 4,
  arc: 5,
  blot: 6,
  circle: 7,
  sigil: 8,
  zone: 9,
  curse: 10,
  lamp: 11,
  streak: 12,
  dart: 13,
  cracks: 14,
  hazard: 15,
} as const;

// Interpolation can leave a value slightly off even when every corner has the same, so none is compared exactly.
const VARYINGS = "varying vec2 vAt, vWorld, vBand; varying vec4 vPaint, vForm; varying float vSpread;";

// vAt is in metres, with y along the way that the decal faces.
const VERTEX = `${VARYINGS}
void main() {
  vec2 corner = position.xy * span.xy;
  vWorld = plot.xy + plot.zw * corner.x + vec2(plot.w, -plot.z) * corner.y;
  vAt = (vWorld - place.xz) * mat2(cos(place.w), -sin(place.w), sin(place.w), cos(place.w));
  float y = position.y < 0. ? (position.x < 0. ? heights.x : heights.y) : (position.x < 0. ? heights.w : heights.z);
  vBand = vec2(y - place.y, span.z);
  vPaint = paint;
  vForm = form;
  vSpread = more.x;
  gl_Position = projectionMatrix * viewMatrix * vec4(vWorld.x, y, vWorld.y, 1.);
}`;

const FRAGMENT = `${glslNames(Object.keys(DECAL))}${VARYINGS}${ANGLE}
uniform float uFloorM, uColourSafe, uTime;
float soft;
float over(float metres) { return clamp(metres / soft + .5, 0., 1.); }
float star(vec2 at) { at = abs(at); return min(max(at.x, at.y), (at.x + at.y) * .707); }
void main() {
  int kind = int(vForm.z + .5);
  float radius = vForm.x, progress = vForm.w, away = length(vAt), inside = radius - away, alpha, cover = 1.;
  vec3 colour = vPaint.rgb;
  soft = length(fwidth(vAt)) * .7;
  if (kind <= AREA) {
    float filled = progress * radius - away;
    if (kind == LANE) {
      inside = min(radius - abs(vAt.x), vForm.y - abs(vAt.y));
      filled = (progress * 2. - 1.) * vForm.y - vAt.y;
    } else if (vSpread > -.9999) inside = min(inside, vAt.y * sqrt(max(0., 1. - vSpread * vSpread)) - abs(vAt.x) * vSpread);
    float stripe = over((abs(fract((vAt.x + vAt.y) * 1.1) - .5) - .25) * .6);
    float rim = 1. - over(inside - .2), front = over(filled) * (1. - over(filled - .1));
    alpha = max(max(rim, front), mix(.2 + .18 * stripe, .6 + .14 * stripe, over(filled))) * over(inside);
    colour = mix(colour * mix(1., .84, stripe * (1. - rim)), vec3(1., .96, .88), max(1. - over(inside - .07), front * .6));
    if (uColourSafe > 0.) {
      colour = mix(mix(vec3(1., .84, .1), vec3(.04), max(stripe, rim)), vec3(1.), max(1. - over(inside - .09), front));
      alpha = min(1., alpha * 1.3);
    }
  } else if (kind == RIPPLES) {
    float line = .13 - abs(fract(away / 1.6 - progress * 2.) - .5) * 1.6;
    float reached = over(progress * radius - away), edge = max(line - .05 * (1. - reached), .18 - inside);
    alpha = max(over(edge + .045) * mix(.55, .95, max(reached, over(.25 - inside))), .16 * reached) * over(inside);
    colour = mix(colour * mix(1., .42, over(edge + .045)), colour + .14, over(edge));
    if (uColourSafe > 0.) colour = mix(vec3(0., .1, .4), vec3(.75, .92, 1.), over(edge));
  } else if (kind == POOL) {
    alpha = (.3 + .25 * (1. - smoothstep(0., 1.2, inside)) + .7 * (1. - over(inside - .12))) * over(inside);
    colour = mix(colour, vec3(1.), .3);
    cover = .55;
  } else if (kind == ARROW) {
    float edge = min(.2 - abs(vAt.y + abs(vAt.x) * .8 - .26), radius * .85 - abs(vAt.x));
    alpha = over(edge + .04);
    colour = mix(colour * .4, colour + .1, over(edge - .015));
  } else if (kind == ARC) {
    float along = angleOf(vAt.x, vAt.y) / acos(clamp(abs(vSpread), 0., .9999)) * sign(vSpread) * .5 + .5;
    float behind = progress * 1.7 - along, body = sin(clamp(along, 0., 1.) * 3.1416);
    float depth = inside / (radius * .42 * body + .001);
    alpha = over(inside) * min(1., body * 9.) * (1. - smoothstep(.55, 1., depth)) * smoothstep(-.02, .04, behind) * (1. - smoothstep(.7, 1.6, behind));
    colour = mix(vec3(1.), colour, smoothstep(.22, .4, depth));
    cover = .92;
  } else if (kind == BLOT) alpha = smoothstep(0., .8, inside / radius);
  else if (kind == CIRCLE) alpha = over(inside) * (1. - over(inside - progress));
  else if (kind == SIGIL) {
    float line = min(min(abs(inside - .06), abs(away - radius * .86) + .03), min(abs(star(vAt) - radius * .6), abs(star(vAt) - radius * .3)) + .02);
    alpha = max(over(.06 - line), .14 + .25 * pow(abs(away / radius), 3.)) * over(inside);
    colour += over(.03 - line) * .4;
  } else if (kind == ZONE) {
    float dots = over(.1 - length(fract(vWorld * 1.1) - .5)), rim = 1. - over(inside - .26);
    alpha = max(rim, .2 + dots * .45) * over(inside);
    colour = mix(colour * (1. - rim * .5), vec3(1.), max(dots * (1. - rim), over(.07 - abs(inside - .13)) * step(.4, fract(angleOf(vAt.x, vAt.y) * 7.639))));
  } else if (kind == CURSE) {
    float deep = max(abs(vAt.x), abs(vAt.y)) - progress;
    float vein = over(.045 - abs(star(fract(vAt * .6) - .5) - .33) * 1.6) * (.65 + .35 * sin(deep * 2. + uTime * 2.5));
    alpha = over(deep) * mix(1., .8, over(deep - .3));
    colour = mix(mix(colour * .26, colour + .12, max(vein * step(.3, deep), 1. - over(deep - .2))), vec3(1.), 1. - over(deep - .07 - uColourSafe * .08));
  } else if (kind == HAZARD) {
    // Here progress is the radius of the edge, negative if the zone lies outside it. vSpread is 0 for a warning, 1 once it acts.
    float deep = progress > 0. ? progress - away : away + progress;
    float stripe = over((abs(fract((vAt.x + vAt.y) * .7) - .5) - .25) * .9);
    float wave = deep * .55 + uTime * .25 + sin(vWorld.x * 1.3 + uTime) * .07 + sin(vWorld.y * 1.1) * .07;
    float crest = over(.05 - abs(fract(wave) - .5) * 1.8) * vSpread;
    alpha = over(deep) * max(1. - over(deep - .24), mix(.1 + .3 * stripe, .66, vSpread));
    colour = mix(colour * (1. - .3 * vSpread * smoothstep(0., 3., deep)), vec3(1.), max(crest * .45, 1. - over(deep - .08 - uColourSafe * .08)));
  } else if (kind == LAMP) {
    alpha = (.34 + .3 * inside / radius) * smoothstep(0., .45, inside);
    colour = mix(colour, vec3(1.), .68);
    cover = .5;
  } else if (kind == STREAK) {
    float along = vAt.y / vForm.y * .5 + .5, wide = radius * along * min(1., sqrt(max(0., (1. - along) * vForm.y * 2. / radius)));
    alpha = over(wide - abs(vAt.x)) * min(1., along * 1.6);
    colour = mix(colour, vec3(1.), over(wide * .4 - abs(vAt.x)));
  } else if (kind == DART) {
    float tip = vForm.y - vAt.y, head = min(tip * .5 - abs(vAt.x), .36 - tip), vane = min(.15 - abs(vAt.x), tip - 1. - abs(vAt.x));
    alpha = over(max(max(head, vane), min(.045 - abs(vAt.x), tip - .1)));
    colour = mix(colour, vec3(1.), over(vane));
  } else {
    float turn = angleOf(vAt.x, vAt.y) * 1.432 + 4.5, luck = fract(floor(turn) * .618);
    float spoke = abs((fract(turn) - .5) * away * .7 + (abs(fract(away * 1.7 + luck * 3.) - .5) - .25) * .22);
    alpha = max(over((inside / radius - luck * .5) * .06 - spoke) * .8, smoothstep(0., 1., inside / radius) * .6) * over(inside);
  }
  alpha *= vPaint.a * step(max(abs(vWorld.x), abs(vWorld.y)), uFloorM);
  alpha *= step(abs(vAt.x), radius + .02) * step(abs(vAt.y), vForm.y + .02) * clamp((vBand.y - abs(vBand.x)) * 5., 0., 1.);
  gl_FragColor = vec4(colour * alpha, alpha * cover);
}`;

/** Taller than any level. */
const EVERY_FLOOR_M = 1000;

function footprintAt(x: number, z: number, yaw: number, halfWidthM: number, halfDepthM: number): Footprint {
  return { x, z, eastX: Math.cos(yaw), eastZ: -Math.sin(yaw), halfWidthM, halfDepthM };
}

/**
 * Shapes on the floor: warnings, trails and pools of light. In each method, `progress` is how far the
 * shape has filled or swept, or a circle's thickness.
 */
export class Decals extends Batch {
  /** What marks are draped on. */
  level: Level | undefined;

  constructor(uniforms: Uniforms) {
    const perPiece = ["plot", "span", "heights"];
    super(uniforms, { ...QUAD, capacity: 10_000, order: 10, perPiece, vertex: VERTEX, fragment: FRAGMENT });
  }

  /** A shape in the air. It rises by `slope` with each metre along the way that it faces. */
  add(
    kind: number,
    x: number,
    y: number,
    z: number,
    radius: number,
    progress = 0,
    yaw = 0,
    halfLength = radius,
    slope = 0,
  ): this {
    const [front, back] = [y + slope * halfLength, y - slope * halfLength];
    const box = footprintAt(x, z, yaw, radius, halfLength);
    const patch: Patch = { box, heights: [front, front, back, back], bandM: EVERY_FLOOR_M };
    return this.lay([patch], { x, y, z }, yaw).form(radius, halfLength, kind, progress);
  }

  /** A mark on the surface at or under `at`, and on the slopes and stairs that lead from it. */
  drape(kind: number, at: Position, radius: number, progress = 0, yaw = 0, halfLength = radius): this {
    return this.layOnLevel(at, radius, yaw, halfLength, bandOf(radius)).form(radius, halfLength, kind, progress);
  }

  /** A lane on the floor that its maker stands on at `from`, however far the floor under its middle is from that. */
  lane(from: Position3, halfWidth: number, progress: number, yaw: number, lengthM: number): this {
    const half = lengthM / 2;
    const [x, z] = [from.x + Math.sin(yaw) * half, from.z + Math.cos(yaw) * half];
    const { level } = this;
    if (!level) return this.begin();
    const origin = surfaceUnder(level, from);
    const patches = patchesUnder(level, footprintAt(x, z, yaw, halfWidth, half), origin, bandOf(lengthM));
    return this.lay(patches, { x, y: origin.y, z }, yaw).form(halfWidth, half, DECAL.lane, progress);
  }

  /** A mark on the terrain and on every floor above it, for a rule that knows no height. */
  cover(kind: number, at: Position, radius: number, progress = 0, yaw = 0, halfLength = radius): this {
    return this.layOnLevel(at, radius, yaw, halfLength, EVERY_FLOOR_M).form(radius, halfLength, kind, progress);
  }

  /** A mark on every surface within `bandM` of the one at `at`, and on the hills round it. */
  flood(kind: number, at: Position, radius: number, progress: number, bandM: number): this {
    return this.layOnLevel(at, radius, 0, radius, bandM).form(radius, radius, kind, progress);
  }

  private layOnLevel(at: Position, halfWidth: number, yaw: number, halfLength: number, bandM: number): this {
    const { level } = this;
    if (!level) return this.begin();
    const middle = surfaceUnder(level, at);
    return this.lay(
      patchesUnder(level, footprintAt(at.x, at.z, yaw, halfWidth, halfLength), middle, bandM),
      middle,
      yaw,
    );
  }

  private lay(patches: readonly Patch[], { x, y, z }: Position3, yaw: number): this {
    this.begin();
    for (const { box, heights, bandM } of patches)
      this.piece([
        box.x,
        box.z,
        box.eastX,
        box.eastZ,
        box.halfWidthM,
        box.halfDepthM,
        bandM,
        0,
        heights[0],
        heights[1],
        heights[2],
        heights[3],
      ]);
    return this.write(0, x, y, z, yaw).spread(-1);
  }

  /** The cosine of half a cone's angle. An arc sweeps the other way when it is negative. */
  spread(cosine: number): this {
    return this.write(12, cosine, 0, 0, 0);
  }
}
