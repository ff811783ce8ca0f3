import type { EffectPaint } from "../../data/schemas/visual-effect.ts";
import { chips, dust, halo, sparks, type Recipe, type Spray } from "../effects/recipes.ts";

const rising = (sprite: Spray["sprite"], paint: EffectPaint, count: number, reachM: number, size: number): Spray => ({
  kind: "spray",
  sprite,
  paint,
  count,
  reach_m: reachM,
  size,
  rise_m: 1.6,
  life_s: 0.8,
  bright: true,
});
/** Of radius 1: a ring that runs out along the floor, with a wall of light on it. */
const shock = (paint: EffectPaint, lifeS: number, heightM: number): Recipe => [
  { kind: "mark", mark: "circle", paint, size: 1, life_s: lifeS },
  { kind: "wall", height_m: heightM, paint, size: 1, life_s: lifeS },
];
/** The bursts that no cue decides. Those that mark an area are of radius 1, and are scaled to it. */
export const BURSTS = {
  quake: [
    ...shock("gold", 0.35, 1.1),
    { kind: "mark", mark: "cracks", paint: "wood", size: 0.9, life_s: 1.8 },
    dust(14, 1, 0.13, 0.6),
    chips("stone_dark", 12, 0.8, 0.04),
  ],
  gale: [...shock("turquoise", 0.4, 1.5), dust(16, 1.25, 0.11, 0.6)],
  cry: [
    ...shock("gold", 0.55, 2.4),
    { kind: "mark", mark: "circle", paint: "fire", size: 0.7, life_s: 0.7 },
    { kind: "mark", mark: "sigil", paint: "fire", size: 0.45, life_s: 0.8 },
    dust(18, 1, 0.07, 0.7),
  ],
  roar: [
    { kind: "mark", mark: "circle", paint: "fire", size: 7, life_s: 0.6 },
    { ...halo("fire", 5), life_s: 0.5 },
    sparks("fire", 20, 5),
  ],
  mend: [rising("heart", "life", 4, 0.7, 0.2)],
  fizzle: [halo("magic", 1), sparks("magic", 8, 1.4)],
  wood: [{ ...chips("wood", 7, 1.7, 0.11), life_s: 0.8 }, chips("sand", 5, 1.3, 0.07), dust(3, 0.5, 0.25, 0.5)],
  stone: [{ ...chips("stone", 7, 1.5, 0.13), life_s: 0.8 }, chips("stone_dark", 5, 1.1, 0.08), dust(5, 0.7, 0.3, 0.6)],
  collapse: [{ ...dust(9, 2.2, 0.75, 1.5), rise_m: 2.4, alpha: 0.7 }, dust(8, 3.2, 0.45, 0.9)],
  skid: [dust(3, 0.7, 0.3, 0.5)],
  arrival: [
    { kind: "mark", mark: "sigil", paint: "shadow", size: 1.3, life_s: 1 },
    { ...dust(9, 1.1, 0.42, 0.8), rise_m: 1.4 },
    rising("shard", "fire", 6, 0.9, 0.14),
  ],
  evaded: [halo("white", 1.5), { ...sparks("turquoise", 10, 1.8), size: 0.07 }],
  scorch: [rising("shard", "fire", 4, 0.5, 0.13)],
  hex: [rising("shard", "violet", 6, 0.6, 0.16)],
  boon: [...shock("gold", 0.6, 4), rising("star", "gold", 14, 0.8, 0.16)],
  flare: [halo("fire", 1.6), sparks("gold", 12, 2)],
  snuff: [{ ...dust(8, 0.6, 0.3, 0.9), paint: "granite", rise_m: 1.6 }],
} satisfies Record<string, Recipe>;
