import { Batch, QUAD } from "../gpu/batch.ts";
import { glslNames, type Uniforms } from "../gpu/shading.ts";

/** Those from `heart` on stay upright. */
export const SPRITE = {
  glow: 0,
  puff: 1,
  shard: 2,
  star: 3,
  ring: 4,
  coin: 5,
  chip: 6,
  bird: 7,
  bubble: 8,
  heart: 9,
  alert: 10,
  query: 11,
} as const;

const VARYINGS = "varying vec2 vAt; varying vec4 vPaint; varying vec3 vHow;";

const VERTEX = `${VARYINGS}
void main() {
  vAt = position.xy;
  vPaint = paint;
  vHow = vec3(form.x, more.x, more.z);
  vec4 seen = viewMatrix * vec4(place.xyz, 1.);
  vec2 corner = position.xy * vec2(1., form.z) * place.w + vec2(0., form.w);
  seen.xy += mat2(cos(form.y), sin(form.y), -sin(form.y), cos(form.y)) * corner;
  seen.xyz *= max(.1, 1. - more.y / length(seen.xyz));
  gl_Position = projectionMatrix * seen;
}`;

const FRAGMENT = `${glslNames(Object.keys(SPRITE))}${VARYINGS}
void main() {
  int shape = int(vHow.x + .5);
  vec2 q = abs(vAt);
  float away = length(vAt), inside, soft = fwidth(vAt.x) * 1.2;
  vec3 colour = vPaint.rgb;
  if (shape == GLOW) { inside = max(0., 1. - away); inside *= inside; soft = 1.; }
  else if (shape == PUFF) { inside = .92 - max(max(q.x, q.y), (q.x + q.y) * .7); colour *= .95 + .07 * vAt.y; soft += vHow.z; }
  else if (shape == SHARD) inside = 1. - q.x - q.y;
  else if (shape == STAR) { inside = 1. - sqrt(abs(vAt.x)) - sqrt(abs(vAt.y)); colour += inside; }
  else if (shape == RING) { inside = min(1. - away, away - 1. + vHow.z); colour += smoothstep(-.6, 0., (away - 1.) / max(vHow.z, 1e-4)) * .5; }
  else if (shape == COIN) { inside = 1. - away; colour *= away > .8 ? vec3(.72, .55, .3) : vec3(q.x + q.y < .45 ? 1.6 : 1.1); }
  else if (shape == CHIP) { inside = .8 - max(q.x, q.y * 1.3); colour *= vAt.x > vAt.y ? .78 : 1.; }
  else if (shape == BIRD) inside = .15 * (1. - q.x) - abs(vAt.y - q.x * (.65 + vHow.z * .6) + q.x * q.x * .55);
  else if (shape == HEART) {
    inside = max(.48 - length(vec2(q.x - .42, vAt.y - .32)), min((vAt.y + .8 - q.x) * .707, (.74 - vAt.y - q.x) * .707));
    colour += inside * 1.2;
  }
  else if (shape == ALERT) {
    inside = max(min(.26 + vAt.y * .1 - q.x, .62 - abs(vAt.y - .36)), .28 - length(vAt + vec2(0., .68)));
    colour *= .2 + .8 * step(.09, inside);
  } else if (shape == QUERY) {
    vec2 c = vAt - vec2(0., .42);
    float hook = c.x < 0. && c.y < 0. ? length(c + vec2(.36, 0.)) : abs(length(c) - .36);
    inside = .22 - min(min(hook, length(vec2(q.x, max(0., abs(vAt.y + .06) - .1)))), length(vAt + vec2(0., .72)) - .04);
    colour *= .2 + .8 * step(.09, inside);
  } else {
    vec2 cell = abs(fract(vAt * 2.6 / (1. + sqrt(max(0., 1. - away * away)))) - .5);
    float lattice = (1. - smoothstep(.01, .05, abs(min(max(cell.x, cell.y), (cell.x + cell.y) * .707) - .33)));
    inside = clamp((1. - away) / soft, 0., 1.) * (.1 + .8 * pow(length(vAt), 8.) + lattice * (.12 + .5 * away * away));
    colour += pow(length(vAt), 14.) * .6;
    soft = 1.;
  }
  float alpha = clamp(inside / soft, 0., 1.) * vPaint.a;
  gl_FragColor = vec4(colour * alpha, alpha * (1. - vHow.y));
}`;

/** Flat shapes that face the camera: sparks, dust, fire, coins and birds. */
export class Sprites extends Batch {
  constructor(uniforms: Uniforms) {
    super(uniforms, { ...QUAD, capacity: 2000, order: 12, vertex: VERTEX, fragment: FRAGMENT });
  }

  /** `size` is half its width, and `stretch` its height over its width. */
  add(shape: number, x: number, y: number, z: number, size: number, turn = 0, stretch = 1): this {
    return this.place(x, y, z, size).form(shape, turn, stretch, 0);
  }

  /** Moves it across the screen, along its own length. */
  slide(metres: number): this {
    return this.set(7, metres);
  }

  /** It adds to what is behind it, and shows through anything within `throughM` in front. */
  light(throughM = 0, share = 0.85): this {
    return this.set(12, share).set(13, throughM);
  }

  /** The beat of a bird's wings, the thickness of a ring, or the softness of a puff. */
  vary(amount: number): this {
    return this.set(14, amount);
  }
}
