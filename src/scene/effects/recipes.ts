import type { Paints } from "../paints.ts";
import type { SPRITE } from "./sprites.ts";

interface Lasting {
  readonly paint: keyof Paints;
  readonly lifeS: number;
  readonly size: number;
  readonly alpha?: number;
}

export interface Spray extends Lasting {
  readonly sprite: keyof typeof SPRITE;
  readonly count: number;
  /** How far its pieces fly, and how high. */
  readonly reachM?: number;
  readonly riseM?: number;
  /** Its pieces are tossed up, and come down. */
  readonly falls?: boolean;
  readonly stretch?: number;
  /** It shows through the body that it is on. */
  readonly bright?: boolean;
}

interface Stain extends Lasting {
  readonly decal: "circle" | "cracks" | "sigil";
}

/** A ring of light, this high, that runs outward. */
interface Wall extends Lasting {
  readonly wallM: number;
}

export type Layer = Spray | Stain | Wall;
export type Recipe = readonly Layer[];

export const flash = (paint: keyof Paints, size: number): Spray => ({
  sprite: "star",
  paint,
  size,
  count: 1,
  lifeS: 0.18,
  bright: true,
});
export const halo = (paint: keyof Paints, size: number): Spray => ({
  sprite: "ring",
  paint,
  size,
  count: 1,
  lifeS: 0.26,
  bright: true,
});
export const sparks = (paint: keyof Paints, count: number, reachM: number): Spray => ({
  sprite: "shard",
  paint,
  count,
  reachM,
  size: 0.1,
  stretch: 4.5,
  lifeS: 0.36,
  bright: true,
});
export const dust = (count: number, reachM: number, size: number, lifeS: number): Spray => ({
  sprite: "puff",
  paint: "plaster",
  count,
  reachM,
  size,
  lifeS,
  riseM: size * 1.5,
  alpha: 0.85,
});
export const chips = (paint: keyof Paints, count: number, reachM: number, size: number): Spray => ({
  sprite: "chip",
  paint,
  count,
  reachM,
  size,
  riseM: reachM * 0.8,
  falls: true,
  lifeS: 0.7,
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
    { decal: "cracks", paint: "wood", size: 1.1, lifeS: 1.8 },
    { decal: "circle", paint: "white", size: 1.3, lifeS: 0.22, alpha: 0.7 },
    dust(9, 1.2, 0.36, 0.65),
    chips("stone_dark", 7, 1.3, 0.11),
  ],
  death: [{ ...dust(10, 1, 0.34, 0.6), paint: "white", riseM: 1 }, chips("stone", 6, 1.2, 0.09)],
  coins: [{ sprite: "coin", paint: "gold", count: 12, reachM: 2.4, riseM: 2, falls: true, size: 0.26, lifeS: 0.95 }],
  unseal: [{ ...halo("gold", 3.4), lifeS: 0.45 }, sparks("gold", 12, 3)],
  kindle: [
    { ...halo("turquoise", 3), lifeS: 0.6 },
    { ...sparks("turquoise", 22, 3.2), lifeS: 0.8 },
  ],
} satisfies Record<string, Recipe>;
