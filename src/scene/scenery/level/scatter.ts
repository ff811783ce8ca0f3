import { TAU } from "../../../combat/exact-math.ts";
import type { LevelRecord } from "../../../data/schemas/level.ts";
import { MAX_SLOPE } from "../../../world/level/heightfield.ts";
import { CUTOUT_GROUPS } from "../../gpu/shading.ts";
import { blend, newDice, shaded, type Dice, type Triple } from "../../maths.ts";
import type { Placement } from "../plan.ts";
import { greenAt, pavingAt, rockAt } from "./cover.ts";
import type { LevelPlan } from "./plan.ts";
import { patchNoise } from "./relief.ts";
import { BLOSSOMS, CHAR, type Shades } from "./styles.ts";

/** Tries for each square metre, and in all. */
const TRIES = { perM2: 0.8, most: 26_000 };
const CRAG_SHARE = 0.4;
/** How much grows and lies about on bare ground. */
const LITTER: Readonly<Record<LevelRecord["theme"], { grass: number; stones: number; bones: number }>> = {
  castle: { grass: 0.08, stones: 0.03, bones: 0 },
  town: { grass: 0.08, stones: 0.02, bones: 0 },
  oasis: { grass: 0.16, stones: 0.05, bones: 0.002 },
  quarry: { grass: 0.07, stones: 0.16, bones: 0 },
  keep: { grass: 0.18, stones: 0.08, bones: 0.005 },
};

type Bit = Omit<Placement, "at">;

function bitAt(plan: LevelPlan, dice: Dice, at: Triple): Bit | undefined {
  const { style } = plan;
  const [x, , z] = at;
  const litter = LITTER[plan.theme];
  const pick = (shades: Shades): Triple => shades[Math.floor(dice(0, shades.length))] ?? shades[0];
  const sheltered = Math.min(plan.map.fromSolids(x, z), -plan.outline.outside(x, z)) < 0.7;
  const green = Math.max(greenAt(plan, at), sheltered ? 0.7 : 0);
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
      dye: blend(style.dryGrass, style.green, green * (0.5 + plan.freedom / 2)),
      shade: 1.15,
    };
  if (dice() < litter.stones * (sheltered ? 4 : clump))
    return {
      piece: "pebble",
      scale: dice(0.18, 0.5),
      dye: pick(dice() < 0.5 ? style.rock : style.masonry),
      shade: 1.15,
    };
  if (!plan.atWar) return undefined;
  if (plan.theme === "keep" && dice() < 0.035 * clump && plan.map.fromRoad(x, z) > 1) {
    plan.stains.push({ x, z, radiusM: 2, colour: CHAR, share: 0.4 });
    return { piece: "embers", scale: dice(0.8, 1.5), shade: 1.15 };
  }
  if (dice() < litter.bones) return { piece: "bones", scale: dice(0.7, 1) };
  if (plan.stage === "besieged" && dice() < 0.03 * clump) return { piece: "arrow", scale: 0.65 };
  if (dice() > (plan.stage === "ruined" ? 0.03 : 0.012)) return undefined;
  if (dice() < 0.3) plan.stains.push({ x, z, radiusM: dice(1.5, 2.8), colour: CHAR, share: 0.35 });
  return dice() < 0.5
    ? { piece: "cube", scale: [dice(0.6, 1.3), 0.07, 0.18], dye: shaded(plan.paints.wood, dice(0.5, 1)) }
    : { piece: "cube", scale: [0.4, 0.14, 0.26], dye: pick(style.masonry) };
}

/** Boulders break out of a cliff, and stay under the ground above it. */
function crag(plan: LevelPlan, dice: Dice, at: Triple): void {
  const [x, y, z] = at;
  const { ground } = plan.geometry;
  const sizeM = dice(1.3, 2.4);
  const reachM = sizeM * 0.4;
  const steep = [-reachM, reachM].every((by) => !ground.isWalkable(x + by, z) && !ground.isWalkable(x, z + by));
  if (!steep || dice() > CRAG_SHARE) return;
  plan.put({
    piece: "crag",
    at: [x, y - sizeM * 0.9, z],
    yaw: dice(0, TAU),
    scale: [sizeM, sizeM * dice(1.1, 1.4), sizeM],
    dye: shaded(rockAt(plan, at), dice(1, 1.2)),
    pattern: "strata",
    group: CUTOUT_GROUPS.solid,
  });
}

/** Grass, stones and litter that lie on the slope of the ground. Where one can walk, nothing reaches a knee. */
export function planScatter(plan: LevelPlan): void {
  const { outline, map, geometry } = plan;
  const dice = newDice(90);
  const tries = Math.min(TRIES.most, (outline.halfM * 2) ** 2 * TRIES.perM2);
  for (let turn = 0; turn < tries; turn++) {
    const [x, z] = [dice(-1, 1) * outline.halfM, dice(-1, 1) * outline.halfM];
    const at: Triple = [x, geometry.ground.heightAt(x, z), z];
    const aboveWaterM = at[1] - geometry.ground.waterM;
    if (outline.outside(x, z) > 0 || map.fromSolids(x, z) < 0.1 || aboveWaterM < -0.8) continue;
    if (geometry.ground.slopeAt(x, z) > MAX_SLOPE) crag(plan, dice, at);
    else if (map.fromRoad(x, z) < 0.2) continue;
    else if (aboveWaterM < 0.15) {
      if (plan.theme !== "town" && patchNoise(x, z, 4, 7) > 0.55)
        plan.put({ piece: "reeds", at, yaw: dice(0, TAU), scale: dice(0.6, 0.9) });
    } else if (dice() > pavingAt(plan, at) * 0.9) {
      const bit = bitAt(plan, dice, at);
      if (bit) plan.put({ ...bit, at, yaw: dice(0, TAU), slope: plan.slopeAt(x, z) });
    }
  }
}
