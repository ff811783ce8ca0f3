import { blend, mix, shaded, smooth, type Triple } from "../maths.ts";
import type { LandPlan } from "./plan.ts";
import { patchNoise, TIDE_M } from "./relief.ts";

/** How green the ground is, from 0 to 1. */
export function greenAt(plan: LandPlan, x: number, z: number): number {
  const { theme, site, outline } = plan;
  const outM = outline.outside(x, z);
  const ragged = patchNoise(x, z, 2.4, 2);
  const spread =
    site.level.theme === "town" ? smooth(6, 14, outM) * 0.6 : theme.lushness * plan.freedom ** 2 * smooth(8, 0, outM);
  let green = smooth(0.08, -0.04, patchNoise(x, z, 7, 1) * 0.8 + ragged * 0.2 - spread) * Math.min(1, spread * 9);
  for (const prop of site.level.props)
    if (prop.kind === "pond")
      green = Math.max(
        green,
        smooth(3.4, 1.6, plan.fromProps(x, z, [prop]) - ragged * 2.5 - plan.freedom) *
          (site.level.theme === "oasis" ? 1 : 0.25 + plan.freedom * 0.6),
      );
  return green;
}

/** Darkens a colour of the ground by what stands near, and by its stains. */
export function weathered(plan: LandPlan, colour: Triple, x: number, z: number): Triple {
  let stained = colour;
  for (const stain of plan.stains)
    if (Math.abs(x - stain.x) < stain.radiusM && Math.abs(z - stain.z) < stain.radiusM)
      stained = blend(
        stained,
        stain.colour,
        stain.share * smooth(stain.radiusM, stain.radiusM * 0.45, Math.hypot(x - stain.x, z - stain.z)),
      );
  const nearest = Math.min(plan.fromProps(x, z), Math.abs(plan.outline.outside(x, z) - 0.5));
  return shaded(stained, mix(0.76, 1, smooth(-0.4, 1.7, nearest)));
}

export function soilAt(plan: LandPlan, [x, y, z]: Triple): Triple {
  const { soil, green } = plan.theme;
  if (y < -0.1) return blend(soil[1], plan.paints.beach, smooth(0, TIDE_M, y));
  const bare = blend(
    soil[0],
    soil[1],
    smooth(0.25, 0.75, patchNoise(x, z, 6) * 0.7 + patchNoise(x, z, 2, 4) * 0.3 + y * 0.04),
  );
  return weathered(plan, blend(bare, shaded(green, 0.9 + patchNoise(x, z, 3, 5) * 0.2), greenAt(plan, x, z)), x, z);
}
