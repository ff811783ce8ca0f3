import type { Fighter } from "../../world/state.ts";
import { chips, dust, flash, halo, sparks, type Recipe, type Spray } from "../effects/recipes.ts";
import type { Paints } from "../paints.ts";

type Paint = keyof Paints;

const rising = (sprite: Spray["sprite"], paint: Paint, count: number, reachM: number, size: number): Spray => ({
  sprite,
  paint,
  count,
  reachM,
  size,
  riseM: 1.6,
  lifeS: 0.8,
  bright: true,
});
/** Of radius 1: a ring that runs out along the floor, with a wall of light on it. */
const shock = (paint: Paint, lifeS: number, heightM: number): Recipe => [
  { decal: "circle", paint, size: 1, lifeS },
  { wallM: heightM, paint, size: 1, lifeS },
];
const wake = (paint: Paint): Recipe => [
  { sprite: "glow", paint, count: 1, size: 1.1, lifeS: 0.4, alpha: 0.6, bright: true },
  { ...rising("star", paint, 3, 0.8, 0.24), riseM: 0.6, lifeS: 0.55 },
];

/** In the colour of their maker's magic. */
export const SPELLS = {
  blast: (paint) => [
    ...shock(paint, 0.35, 2),
    { decal: "sigil", paint, size: 1, lifeS: 0.6 },
    rising("star", paint, 8, 0.9, 0.22),
  ],
  fizzle: (paint) => [halo(paint, 1), sparks(paint, 8, 1.4)],
  blink: (paint) => [
    { decal: "sigil", paint, size: 1.2, lifeS: 0.7 },
    { wallM: 5, paint, size: 0.7, lifeS: 0.45 },
    rising("star", paint, 10, 1.1, 0.25),
  ],
} satisfies Record<string, (paint: Paint) => Recipe>;

const ELEMENTS: Partial<Record<string, Paint>> = { fire: "fire", poison: "life", cold: "frost" };

/** The colour of a fighter's magic. */
export function magicOf(maker: Fighter | undefined): Paint {
  return ELEMENTS[maker?.card.stats.damage_type ?? ""] ?? (maker?.side === "player" ? "turquoise" : "violet");
}

/** Those that mark an area are of radius 1, and are scaled to it. */
export const BURSTS = {
  quake: [
    ...shock("gold", 0.35, 1.1),
    { decal: "cracks", paint: "wood", size: 0.9, lifeS: 1.8 },
    dust(14, 1, 0.13, 0.6),
    chips("stone_dark", 12, 0.8, 0.04),
  ],
  blaze: [
    ...shock("fire", 0.35, 1.4),
    { decal: "cracks", paint: "ember", size: 0.8, lifeS: 1.6 },
    rising("shard", "fire", 18, 0.85, 0.16),
    rising("shard", "gold", 10, 0.6, 0.1),
    chips("clay", 6, 0.7, 0.04),
  ],
  gale: [...shock("turquoise", 0.4, 1.5), dust(16, 1.25, 0.11, 0.6)],
  cry: [
    ...shock("gold", 0.55, 2.4),
    { decal: "circle", paint: "fire", size: 0.7, lifeS: 0.7 },
    { decal: "sigil", paint: "fire", size: 0.45, lifeS: 0.8 },
    dust(18, 1, 0.07, 0.7),
  ],
  shout: [
    { ...halo("gold", 3.6), lifeS: 0.45 },
    { ...halo("fire", 2.4), lifeS: 0.55 },
    { ...sparks("gold", 22, 4.5), size: 0.15, lifeS: 0.5 },
  ],
  roar: [
    { decal: "circle", paint: "fire", size: 7, lifeS: 0.6 },
    { ...halo("fire", 5), lifeS: 0.5 },
    sparks("fire", 20, 5),
  ],
  bloom: [...shock("life", 0.5, 1.8)],
  mend: [rising("heart", "life", 4, 0.7, 0.2)],
  ward: [
    { decal: "sigil", paint: "turquoise", size: 2.4, lifeS: 0.6 },
    halo("turquoise", 2.4),
    sparks("turquoise", 14, 2.4),
  ],
  loose: [halo("turquoise", 1.8), flash("turquoise", 2), sparks("white", 10, 2)],
  splinters: [chips("sand", 4, 0.6, 0.06)],
  wake: wake("turquoise"),
  skid: [dust(3, 0.7, 0.3, 0.5)],
  arrival: [
    { decal: "sigil", paint: "shadow", size: 1.3, lifeS: 1 },
    { ...dust(9, 1.1, 0.42, 0.8), riseM: 1.4 },
    rising("shard", "fire", 6, 0.9, 0.14),
  ],
  evaded: [halo("white", 1.5), { ...sparks("turquoise", 10, 1.8), size: 0.07 }],
  scorch: [rising("shard", "fire", 4, 0.5, 0.13)],
  hex: [rising("shard", "violet", 6, 0.6, 0.16)],
  boon: [...shock("gold", 0.6, 4), rising("star", "gold", 14, 0.8, 0.16)],
  flare: [halo("fire", 1.6), sparks("gold", 12, 2)],
  snuff: [{ ...dust(8, 0.6, 0.3, 0.9), paint: "granite", riseM: 1.6 }],
} satisfies Record<string, Recipe>;
