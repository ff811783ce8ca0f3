import type { BurstLayer, EffectPaint } from "../../data/schemas/visual-effect.ts";

export type Spray = Extract<BurstLayer, { kind: "spray" }>;
/** The layers of one burst. Those that every fight shares are below; those of a move's cue are content. */
export type Recipe = readonly BurstLayer[];

export const flash = (paint: EffectPaint, size: number): Spray => ({
  kind: "spray",
  sprite: "star",
  paint,
  size,
  count: 1,
  life_s: 0.18,
  bright: true,
});
export const halo = (paint: EffectPaint, size: number): Spray => ({
  kind: "spray",
  sprite: "ring",
  paint,
  size,
  count: 1,
  life_s: 0.26,
  bright: true,
});
export const sparks = (paint: EffectPaint, count: number, reachM: number): Spray => ({
  kind: "spray",
  sprite: "shard",
  paint,
  count,
  reach_m: reachM,
  size: 0.1,
  stretch: 4.5,
  life_s: 0.36,
  bright: true,
});
export const dust = (count: number, reachM: number, size: number, lifeS: number): Spray => ({
  kind: "spray",
  sprite: "puff",
  paint: "plaster",
  count,
  reach_m: reachM,
  size,
  life_s: lifeS,
  rise_m: size * 1.5,
  alpha: 0.85,
});
export const chips = (paint: EffectPaint, count: number, reachM: number, size: number): Spray => ({
  kind: "spray",
  sprite: "chip",
  paint,
  count,
  reach_m: reachM,
  size,
  rise_m: reachM * 0.8,
  falls: true,
  life_s: 0.7,
});

export const RECIPES = {
  hit: [flash("white", 1), sparks("gold", 8, 1.7), sparks("white", 4, 1.2)],
  critical: [halo("fire", 1.7), flash("fire", 2), sparks("fire", 16, 2.4)],
  weakPoint: [halo("gold", 2.1), flash("gold", 1.7), sparks("gold", 14, 2.8), sparks("turquoise", 8, 2)],
  capped: [
    { ...chips("silver", 6, 1.5, 0.14), bright: true },
    { ...sparks("white", 7, 1.3), size: 0.055 },
  ],
  shrouded: [{ ...dust(7, 0.9, 0.36, 0.5), paint: "shadow", bright: true }, halo("violet", 1.1)],
  blocked: [flash("silver", 1.2), halo("silver", 0.9), { ...sparks("fire", 9, 1.5), size: 0.06 }],
  absorbed: [halo("turquoise", 1.9), flash("turquoise", 1.5), { ...chips("turquoise", 9, 1.6, 0.13), bright: true }],
  /** Between two others. */
  skirmish: [flash("white", 0.6), sparks("gold", 3, 0.9)],
  wound: [flash("danger", 1.4), sparks("danger", 10, 1.6)],
  step: [dust(2, 0.22, 0.14, 0.42)],
  land: [dust(8, 0.85, 0.19, 0.45)],
  crash: [
    { kind: "mark", mark: "cracks", paint: "wood", size: 1.1, life_s: 1.8 },
    { kind: "mark", mark: "circle", paint: "white", size: 1.3, life_s: 0.22, alpha: 0.7 },
    dust(9, 1.2, 0.36, 0.65),
    chips("stone_dark", 7, 1.3, 0.11),
  ],
  death: [{ ...dust(10, 1, 0.34, 0.6), paint: "white", rise_m: 1 }, chips("stone", 6, 1.2, 0.09)],
  coins: [
    {
      kind: "spray",
      sprite: "coin",
      paint: "gold",
      count: 12,
      reach_m: 2.4,
      rise_m: 2,
      falls: true,
      size: 0.26,
      life_s: 0.95,
    },
  ],
  unseal: [{ ...halo("gold", 3.4), life_s: 0.45 }, sparks("gold", 12, 3)],
  kindle: [
    { ...halo("turquoise", 3), life_s: 0.6 },
    { ...sparks("turquoise", 22, 3.2), life_s: 0.8 },
  ],
} satisfies Record<string, Recipe>;
