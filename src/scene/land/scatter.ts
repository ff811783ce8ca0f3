import { TAU } from "../../combat/exact-math.ts";
import type { OutdoorTheme } from "../../data/levels.ts";
import { blend, newDice, shaded, type Dice, type Triple } from "../maths.ts";
import type { Placement } from "../place/plan.ts";
import { greenAt } from "./cover.ts";
import type { LandPlan } from "./plan.ts";
import { patchNoise } from "./relief.ts";
import { BLOSSOMS, CHAR, type Shades } from "./themes.ts";

/** Tries for each square metre. A wider land gets no more than one of 64 m. */
const TRIES = { perM2: 0.8, most: 3300 };
/** How much grows and lies about on bare ground. `most` is as many as the theme leaves triangles for. */
const LITTER: Readonly<Record<OutdoorTheme, { grass: number; stones: number; bones: number; most: number }>> = {
  town: { grass: 0, stones: 0, bones: 0, most: 600 },
  oasis: { grass: 0.16, stones: 0.05, bones: 0.002, most: 1500 },
  quarry: { grass: 0.07, stones: 0.16, bones: 0, most: 600 },
  keep: { grass: 0.18, stones: 0.08, bones: 0.005, most: 630 },
};

type Bit = Omit<Placement, "at">;

function bitAt(plan: LandPlan, dice: Dice, x: number, z: number): Bit | undefined {
  const { theme, site } = plan;
  const litter = LITTER[site.level.theme];
  const pick = (shades: Shades): Triple => shades[Math.floor(dice(0, shades.length))] ?? shades[0];
  const sheltered = Math.min(plan.fromProps(x, z), -plan.outline.outside(x, z)) < 0.7;
  const green = Math.max(greenAt(plan, x, z), sheltered ? 0.7 : 0);
  const clump = patchNoise(x, z, 3, 7) ** 2 * 3;
  if (dice() < (green * 0.5 + litter.grass * 0.3) * clump * (plan.freedom === 1 ? 1 : plan.freedom * 0.2))
    return {
      piece: "blooms",
      scale: dice(0.8, 1.2),
      dye: BLOSSOMS[Math.floor(patchNoise(x, z, 5, 8) * 7) % BLOSSOMS.length] ?? BLOSSOMS[0],
      shade: 1.15,
    };
  if (dice() < green * 0.5 + litter.grass * clump)
    return {
      piece: "blades",
      scale: dice(0.7, 1.25),
      dye: blend(theme.dryGrass, theme.green, green * (0.5 + plan.freedom / 2)),
      shade: 1.15,
    };
  if (dice() < litter.stones * (sheltered ? 4 : clump))
    return {
      piece: "pebble",
      scale: dice(0.18, 0.5),
      dye: pick(dice() < 0.5 ? theme.rock : theme.masonry),
      shade: 1.15,
    };
  if (!plan.atWar) return undefined;
  if (site.level.theme === "keep" && dice() < 0.035 * clump && plan.outline.fromRoad(x, z) > 1) {
    plan.stains.push({ x, z, radiusM: 2, colour: CHAR, share: 0.4 });
    return { piece: "embers", scale: dice(0.8, 1.5), shade: 1.15 };
  }
  if (dice() < litter.bones) return { piece: "bones", scale: dice(0.7, 1) };
  if (site.stage === "besieged" && dice() < 0.03 * clump) return { piece: "arrow", scale: 0.65 };
  if (dice() > (site.stage === "ruined" ? 0.03 : 0.012)) return undefined;
  if (dice() < 0.3) plan.stains.push({ x, z, radiusM: dice(1.5, 2.8), colour: CHAR, share: 0.35 });
  return dice() < 0.5
    ? { piece: "cube", scale: [dice(0.6, 1.3), 0.07, 0.18], dye: shaded(plan.paints.wood, dice(0.5, 1)) }
    : { piece: "cube", scale: [0.4, 0.14, 0.26], dye: pick(theme.masonry) };
}

/** Only what a foot can pass through: nothing reaches a knee. */
export function planScatter(plan: LandPlan): void {
  const { outline } = plan;
  const dice = newDice(90);
  const tries = Math.min(TRIES.most, (outline.halfM * 2) ** 2 * TRIES.perM2);
  const full = plan.placements.length + LITTER[plan.site.level.theme].most;
  for (let turn = 0; turn < tries && plan.placements.length < full; turn++) {
    const [x, z] = [dice(-1, 1) * outline.halfM, dice(-1, 1) * outline.halfM];
    if (outline.outside(x, z) > 0 || plan.fromProps(x, z) < 0 || outline.fromRoad(x, z) < 0.1) continue;
    const bit = bitAt(plan, dice, x, z);
    if (bit) plan.put({ ...bit, at: [x, 0, z], yaw: dice(0, TAU) });
  }
}
