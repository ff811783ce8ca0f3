import type { Palette } from "../data/schemas/look.ts";
import { rgb, type Triple } from "./maths.ts";

export type Paints = Readonly<Record<keyof Palette, Triple>>;

export function mixPaints(palette: Palette): Paints {
  return Object.fromEntries(Object.entries(palette).map(([name, colour]) => [name, rgb(colour)])) as Paints;
}

/**
 * The names of a model's materials, which tell the shaders how to treat a face. A vertex's alpha is its stiffness in
 * the wind, or on a `rune` the pressure at which it lights. A `sunlit` face takes no shadow: it is seen
 * only when what stands on it has faded.
 */
export const SURFACES = ["plain", "tint", "metal", "sunlit", "glow", "rune", "veil"] as const;
export type Surface = (typeof SURFACES)[number];

/** Models hold linear colours, as glTF demands; this power takes the picture's there. */
export const GAMMA = 2.2;
