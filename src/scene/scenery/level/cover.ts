import { blend, mix, shaded, smooth, type Triple } from "../../maths.ts";
import type { LevelPlan, Stain } from "./plan.ts";
import { patchNoise } from "./relief.ts";

/** How green the ground is, from 0 to 1. It is greenest by water, and spreads as a region is won back. */
export function greenAt(plan: LevelPlan, [x, y, z]: Triple): number {
  const { style, theme, outline, map, freedom } = plan;
  const outM = outline.outside(x, z);
  const ragged = patchNoise(x, z, 3, 2);
  if (theme === "castle" && outM > 0) return smooth(-1.2, -0.4, y);
  const trodden = smooth(0, 3, Math.min(map.fromRoad(x, z), theme === "town" ? map.fromSolids(x, z) - 2 : 3));
  const spread = style.lushness * (0.2 + 0.8 * freedom ** 2) * (0.4 + trodden * 0.6) * smooth(60, 10, outM);
  const meadow = smooth(0.16, -0.12, patchNoise(x, z, 11, 1) * 0.8 + ragged * 0.2 - spread);
  const aboveWaterM = y - plan.waterAt(x, z);
  const byPond = smooth(3.4, 1.6, map.fromPonds(x, z) - ragged * 1.5 - freedom);
  const byWater = smooth(1.9, 0.3, aboveWaterM - ragged * 1.2);
  const banks = Math.max(byPond, theme === "town" || theme === "castle" ? 0 : byWater);
  return Math.max(meadow, banks * (theme === "oasis" ? 1 : 0.25 + freedom * 0.6)) * smooth(0.1, 0.6, aboveWaterM);
}

/** The share of the ground that has slabs on it: a town's streets and yards, and patches of what is left elsewhere. */
export function pavingAt(plan: LevelPlan, at: Triple): number {
  const { outline, map, style } = plan;
  const [x, y, z] = at;
  const outM = outline.outside(x, z);
  const built = smooth(5.5, 3, Math.min(map.fromSolids(x, z), map.fromRoad(x, z) + 2));
  const patches = smooth(0.72 - style.paving, 0.9 - style.paving, patchNoise(x, z, 8, 9));
  const share = Math.max(patches, built * style.pavedYards);
  return share * smooth(2, 0, outM) * smooth(0.3, 0.8, y - plan.waterAt(x, z));
}

export function rockAt({ style }: LevelPlan, [x, y, z]: Triple): Triple {
  const { rock } = style;
  return blend(rock[0], rock[1] ?? rock[0], patchNoise(x + y * 3, z, 9, 6));
}

/** The colour of the bare ground. */
export function soilAt(plan: LevelPlan, at: Triple, stains: readonly Stain[]): Triple {
  const { soil } = plan.style;
  const [x, y, z] = at;
  const patches = patchNoise(x, z, 9) * 0.7 + patchNoise(x, z, 3, 4) * 0.3;
  let colour = blend(soil[0], soil[1], smooth(0.25, 0.75, patches + Math.sin(y * 0.5) * 0.12));
  for (const stain of stains)
    if (Math.abs(x - stain.x) < stain.radiusM) {
      const { radiusM, share } = stain;
      const awayM = Math.hypot(x - stain.x, z - stain.z);
      colour = blend(colour, stain.colour, share * smooth(radiusM, radiusM * 0.45, awayM));
    }
  const aboveWaterM = y - plan.waterAt(x, z);
  const beach = shaded(blend(soil[1], plan.paints.beach, 0.7), mix(0.82, 1, smooth(0, 0.3, aboveWaterM)));
  const mountain = smooth(14, 60, plan.outline.outside(x, z)) * (plan.theme === "oasis" ? 0.2 : 0.65);
  return blend(
    blend(colour, rockAt(plan, at), plan.theme === "castle" ? 0 : mountain),
    beach,
    smooth(0.7, 0.25, aboveWaterM),
  );
}
