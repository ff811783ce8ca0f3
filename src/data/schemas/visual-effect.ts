// What a move looks like. A move names an effect as its `cue`, and the effect is built from two sets of primitives:
// the layers of a burst, which plays once, and the parts of a missile, which are drawn along its flight.
import * as z from "zod/mini";
import { about, byKind, flag, id, number, option, positive, share, whole } from "./fields.ts";
import { palette, type Palette } from "./look.ts";

const paint = about(
  "A colour of the palette, or `magic` for its maker's element, or `weapon` for the colour of his weapon.",
  option([...(Object.keys(palette.shape) as (keyof Palette)[]), "magic", "weapon"]),
);
export type EffectPaint = z.output<typeof paint>;

const sprite = option(["glow", "puff", "shard", "star", "ring", "coin", "chip", "bubble", "heart"]);
const mark = option(["circle", "cracks", "sigil"]);
const size = about("Its radius in metres, before the burst is scaled.", positive(20));
const alpha = z.optional(about("How solid it is. Left out: fully.", number(0, 1)));
const stretch = z.optional(about("Its length over its width.", positive(10)));
const lasting = { paint, size, life_s: about("How long it shows.", positive(5)), alpha };

const layer = byKind(
  z.discriminatedUnion("kind", [
    z.strictObject({
      kind: z.literal("spray"),
      sprite,
      count: whole(1, 64),
      ...lasting,
      reach_m: z.optional(about("How far its pieces fly outward.", number(0, 20))),
      rise_m: z.optional(about("How high its pieces fly.", number(0, 20))),
      falls: z.optional(about("Its pieces are tossed up, and come down.", flag)),
      stretch,
      bright: z.optional(about("It glows, and shows through the body that it is on.", flag)),
    }),
    z.strictObject({ kind: z.literal("mark"), mark, ...lasting }),
    z.strictObject({ kind: z.literal("wall"), height_m: positive(20), ...lasting }),
  ]),
);
export type BurstLayer = z.output<typeof layer>;

const layers = z.array(layer).check(z.maxLength(12));

const burst = z.strictObject({
  height: z.optional(about("As a share of its maker's height. Left out: at his feet.", share)),
  fit: z.optional(
    about(
      "It is scaled by the reach of the move's shape, its field, or its maker's width.",
      option(["shape", "field", "body"]),
    ),
  ),
  layers,
});
export type BodyBurst = z.output<typeof burst>;

const player_only = z.optional(about("It shows only on the missiles of the player's side.", flag));
const missileSize = z.optional(about("Its radius. Left out, it suits the move's shape.", positive(5)));

const part = byKind(
  z.discriminatedUnion("kind", [
    z.strictObject({
      kind: z.literal("sprite"),
      sprite,
      paint,
      size_m: missileSize,
      alpha,
      stretch,
      rise_m: z.optional(about("How far above the missile it is.", number(-5, 5))),
      spin_dps: z.optional(number(-3600, 3600)),
      sway_deg: z.optional(about("It rocks this far to each side, like a flame.", number(0, 90))),
      bright: z.optional(about("It adds its light to what is behind it.", flag)),
      player_only,
    }),
    z.strictObject({
      kind: z.literal("streak"),
      paint,
      size_m: missileSize,
      length_m: positive(30),
      alpha,
      player_only,
    }),
    z.strictObject({
      kind: z.literal("smoke"),
      paint,
      size_m: missileSize,
      length_share: about("How much of the whole flight it trails over.", positive(1)),
      player_only,
    }),
    z.strictObject({ kind: z.literal("orb"), paint, size_m: missileSize, player_only }),
    z.strictObject({ kind: z.literal("arrow"), paint, player_only }),
    z.strictObject({ kind: z.literal("funnel"), paint, player_only }),
    z.strictObject({ kind: z.literal("stone"), player_only }),
  ]),
);
export type MissilePart = z.output<typeof part>;

const parts = z.array(part).check(z.minLength(1), z.maxLength(8));
const shake = number(0, 0.5);

export const visualEffect = z.strictObject({
  id,
  aura: z.optional(
    about(
      "What shows round its maker while the move lasts.",
      z.strictObject({
        paint: z.optional(paint),
        gathers: z.optional(about("Light gathers in his hand during the wind-up. Left out: if he casts.", flag)),
        style: z.optional(
          about(
            "What follows the wind-up. Left out, it suits the animation.",
            option(["whirl", "jab", "rush", "none"]),
          ),
        ),
      }),
    ),
  ),
  release: z.optional(about("Bursts on its maker as the wind-up ends.", z.array(burst).check(z.maxLength(4)))),
  release_shake_m: z.optional(about("How far the camera is thrown as the wind-up ends.", shake)),
  dash: z.optional(
    about(
      "What shows while the move carries its maker along.",
      z.strictObject({
        trail: z.optional(about("It is left behind again and again.", burst)),
        every_s: z.optional(about("The pause between two bursts of the trail. Left out: none.", number(0, 5))),
        end: z.optional(about("It plays where he arrives.", burst)),
        vanishes: z.optional(about("He is not seen on the way.", flag)),
      }),
    ),
  ),
  bolt: z.optional(
    about(
      "The missile of a `bolt` shape.",
      z.strictObject({
        parts,
        trail: z.optional(about("It is left behind at every step of the flight.", layers)),
        end: z.optional(about("It plays where the missile stops.", layers)),
      }),
    ),
  ),
  lob: z.optional(about("The missile of a `projectile` shape.", parts)),
  impact: z.optional(about("It plays where the blow lands, scaled by the radius of its shape.", layers)),
  impact_shake_m: z.optional(about("How far the camera is thrown as the blow lands.", shake)),
  field: z.optional(
    about(
      "The circle that a move with `field_m` leaves.",
      z.strictObject({
        paint,
        enemy_paint: z.optional(paint),
        mark,
        wall_m: about("The height of the light round its rim.", number(0, 20)),
        sprite: about("What rises from it.", sprite),
      }),
    ),
  ),
});
export type VisualEffect = z.output<typeof visualEffect>;
