import { TAU } from "../../../combat/exact-math.ts";
import { CUTOUT_GROUPS } from "../../gpu/shading.ts";
import { hash, mix, type Triple } from "../../maths.ts";
import { apart } from "./outline.ts";
import type { LevelPlan, Perch } from "./plan.ts";
import { CHAR, SPICES } from "./styles.ts";

const BUNTING = { leastM: 5, mostM: 21, strings: 30, lowestM: 3.8 };
/** The pole of the piece `standard`. */
const POLE_M = 3.6;
const SMOKE_M = 8;

function burn(plan: LevelPlan, perches: readonly Perch[]): void {
  for (const { at, group } of perches) {
    plan.fires.push({ at, group, size: 2.2 });
    plan.stains.push({ x: at[0], z: at[2], radiusM: 4.5, colour: CHAR, share: 0.45 });
  }
}

function heightOf(plan: LevelPlan, [x, y, z]: Triple): number {
  return y - plan.heightAt(x, z);
}

function poleOf(plan: LevelPlan, { at }: Perch): number {
  return heightOf(plan, at) > 2 ? 0.65 : 0.9;
}

function topOf(plan: LevelPlan, perch: Perch): Triple {
  return [perch.at[0], perch.at[1] + POLE_M * poleOf(plan, perch) * 0.72, perch.at[2]];
}

function hang(plan: LevelPlan, from: Triple, to: Triple): void {
  const length = Math.hypot(to[0] - from[0], to[2] - from[2]);
  const [count, yaw] = [Math.round(length / 0.5), Math.atan2(from[2] - to[2], to[0] - from[0])];
  for (let flag = 0; flag < count; flag++) {
    const share = (flag + 0.5) / count;
    const y = mix(from[1], to[1], share) - share * (1 - share) * Math.min(3.2, length * 0.25);
    const dye = flag % 3 ? (SPICES[flag % SPICES.length] ?? SPICES[0]) : plan.paints.white;
    plan.put({
      piece: "pennant",
      at: [mix(from[0], to[0], share), y, mix(from[2], to[2], share)],
      yaw,
      scale: 0.48,
      dye,
      shade: 1.25,
      group: CUTOUT_GROUPS.solid,
    });
  }
}

/** Strings join poles in pairs, the nearest first, wherever they cross open ground. */
function bunting(plan: LevelPlan, poles: readonly Perch[]): void {
  const free = new Set(poles.map((pole) => topOf(plan, pole)).filter((top) => heightOf(plan, top) > BUNTING.lowestM));
  const strings = [...free]
    .flatMap((from, index, tops) =>
      tops.slice(index + 1).map((to) => ({ from, to, length: Math.hypot(to[0] - from[0], to[2] - from[2]) })),
    )
    .filter(({ length }) => length > BUNTING.leastM && length < BUNTING.mostM)
    .filter(({ from, to }) =>
      [0.3, 0.5, 0.7].every((share) => plan.map.fromSolids(mix(from[0], to[0], share), mix(from[2], to[2], share)) > 0),
    )
    .sort((a, b) => a.length - b.length);
  let hung = 0;
  for (const { from, to } of strings) {
    if (hung === BUNTING.strings || !(free.has(from) && free.has(to))) continue;
    free.delete(from);
    free.delete(to);
    hang(plan, from, to);
    hung++;
  }
}

/** Fires while there is war; the enemy's flags during a siege; ours, with bunting, when the region is free. */
export function planDressing(plan: LevelPlan): void {
  const { stage, region } = plan;
  const outsideOf = ({ at }: Perch): number => plan.outline.outside(at[0], at[2]);
  const perches = plan.perches
    .filter((perch) => outsideOf(perch) < 8)
    .map((perch, index) => ({ ...perch, luck: hash(index, 5) + (outsideOf(perch) > 0 ? 0.35 : 0) }))
    .sort((a, b) => a.luck - b.luck);
  // Smoke would hide those whom the hero must find, and from a low fire it would hide a fight.
  const lonely = perches.filter(
    ({ at }) =>
      heightOf(plan, at) > 1.5 && (region?.npcs ?? []).every((npc) => apart(npc.at, { x: at[0], z: at[2] }) > SMOKE_M),
  );
  const burning = plan.atWar ? lonely.slice(0, Math.min(perches.length / 3, stage === "ruined" ? 7 : 3)) : [];
  burn(plan, burning);
  if (stage !== "besieged" && stage !== "liberated") return;
  const poles = perches
    .filter((perch) => !burning.includes(perch))
    .slice(0, (stage === "besieged" ? 18 : 40) * Math.ceil(plan.outline.halfM / 40));
  for (const perch of poles)
    plan.put({
      piece: "standard",
      at: perch.at,
      group: perch.group,
      scale: poleOf(plan, perch),
      yaw: hash(Math.round(perch.at[0] * 9)) * TAU * 0.08,
      shade: 1.1,
    });
  if (stage === "liberated")
    bunting(
      plan,
      poles.filter((perch) => outsideOf(perch) < 0),
    );
}
