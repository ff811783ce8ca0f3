import { TAU } from "../../../combat/exact-math.ts";
import type { Point } from "../../../data/schemas/fields.ts";
import { newDice, type Dice, type Triple } from "../../maths.ts";
import { isKeep, polar, SCAFFOLD_M, SEA_LEVEL_M, type Plan } from "../plan.ts";

interface Claim extends Point {
  readonly radiusM: number;
}

interface Scatter {
  readonly piece: string;
  readonly count: number;
  readonly radiusM: number;
  readonly sizes: readonly [number, number];
  /** Given for what is tall enough to hide a fighter. */
  readonly heightM?: number;
}

/** Counts are for an island of radius 15. */
const SCATTERS: readonly Scatter[] = [
  { piece: "house", count: 3, radiusM: 1.7, sizes: [0.75, 0.95], heightM: 4.6 },
  { piece: "palm", count: 13, radiusM: 1.3, sizes: [0.8, 1.15], heightM: 5.2 },
  { piece: "olive", count: 8, radiusM: 1.1, sizes: [0.7, 1], heightM: 3 },
  { piece: "rock", count: 10, radiusM: 0.6, sizes: [0.3, 0.8] },
  { piece: "bush", count: 18, radiusM: 0.5, sizes: [0.7, 1.4] },
  { piece: "flowers", count: 40, radiusM: 0.1, sizes: [1, 1.5] },
  { piece: "tuft", count: 60, radiusM: 0.1, sizes: [1, 1.7] },
];

function freeSpot(
  plan: Plan,
  dice: Dice,
  claims: readonly Claim[],
  bearing: number,
  radiusM: number,
): Triple | undefined {
  const { half_size_m: half, wall_thickness_m, gate } = plan.level;
  for (let attempt = 0; attempt < 24; attempt++) {
    const angle = bearing + dice(-0.3, 0.3);
    const at = polar(angle, dice(half, plan.edgeAt(angle) - radiusM - 0.5));
    const [x, , z] = at;
    const outside = Math.max(Math.abs(x), Math.abs(z)) > half + wall_thickness_m / 2 + radiusM * 1.5;
    // The road from the gate stays clear, and so does the camera's first view from the other side.
    const onRoad = Math.abs(x) < 1.4 + radiusM && (z < 0 === (gate === "north") || radiusM > 1);
    if (outside && !onRoad && claims.every((claim) => Math.hypot(claim.x - x, claim.z - z) > claim.radiusM + radiusM))
      return at;
  }
  return undefined;
}

function scatterOutside(plan: Plan, claims: Claim[]): void {
  SCATTERS.forEach(({ piece, count, radiusM, sizes, heightM }, kind) => {
    const dice = newDice(kind + 70);
    const total = Math.round(count * Math.min(isKeep(plan.level) ? 1.2 : 1.6, plan.islandM / 15));
    for (let index = 0; index < total; index++) {
      const at = freeSpot(plan, dice, claims, ((index + 0.33) / total) * TAU + 0.1, radiusM);
      if (!at) continue;
      const scale = dice(...sizes);
      const group = heightM ? plan.blocker(at, 1.7 * scale, heightM * scale, 1.7 * scale, 4.6) : 0;
      claims.push({ x: at[0], z: at[2], radiusM });
      plan.put({
        piece,
        at,
        scale,
        group,
        yaw: dice(0, TAU),
        shade: dice(0.92, 1.08),
        footprintM: radiusM > 0.3 ? radiusM + 0.6 : 0,
      });
    }
  });
}

/** Only what a foot can pass through grows inside the walls. */
export function scatterInside(plan: Plan): void {
  const dice = newDice(80);
  const reach = plan.floorM - 0.15;
  for (let index = 0; index < Math.min(plan.floorM, 10.5) * 70; index++) {
    const [x, z] = [dice(-reach, reach), dice(-reach, reach)];
    if (Math.hypot(x, z) > plan.sandM + 0.35 && Math.abs(x) > plan.level.gate_width_m / 2 + 0.2 && dice() < 0.7)
      plan.put({
        piece: dice() < 0.25 ? "flowers" : "tuft",
        at: [x, 0, z],
        yaw: dice(0, TAU),
        scale: dice(0.6, 1.1),
        shade: dice(0.85, 1.1),
      });
  }
}

function scatterAtSea(plan: Plan): void {
  const dice = newDice(81);
  for (let index = 0; index < 26; index++) {
    const angle = dice(0, TAU);
    plan.put({
      piece: "rock",
      at: polar(angle, plan.shoreAt(angle) + dice(-1.8, 1.6), SEA_LEVEL_M),
      yaw: dice(0, TAU),
      scale: dice(0.4, 1.3),
    });
  }
  for (let index = 0; index < 7; index++) {
    const [angle, radius] = [((index + dice(0, 0.5)) / 7) * TAU, plan.islandM + dice(24, 32)];
    const size = dice(2, 3.2);
    plan.put({ piece: "islet", at: polar(angle, radius, SEA_LEVEL_M), yaw: dice(0, TAU), scale: size });
    plan.put({ piece: "palm", at: polar(angle, radius, SEA_LEVEL_M + size * 0.75), yaw: dice(0, TAU), scale: 0.65 });
    plan.put({ piece: "rock", at: polar(angle + 0.1, radius, SEA_LEVEL_M), yaw: dice(0, TAU), scale: size * 0.4 });
  }
}

/** A hall stands behind each wall of a keep, but not on the road from the gate or where an engine does. */
function halls(plan: Plan, claims: Claim[], ruin: number): void {
  const { half_size_m: half, gate } = plan.level;
  for (let side = 0; side < 4; side++) {
    const angle = (side * TAU) / 4;
    const gated = side === (gate === "north" ? 2 : 0);
    for (const turn of gated ? [-0.42, 0.42] : [0]) {
      const at = polar(angle + turn, (half + 3.6) / Math.cos(turn));
      const [x, , z] = at;
      const scale = gated ? 0.8 : 1;
      if (claims.some((claim) => Math.hypot(claim.x - x, claim.z - z) < claim.radiusM * 2.4)) continue;
      const [halfX, halfZ] = side % 2 ? [2.2, 6.3 * scale] : [6.3 * scale, 2.2];
      const group = plan.blocker(at, halfX, 10.5 * scale, halfZ, 4.5);
      plan.put({ piece: ruin > 0.7 ? "hall_fallen" : "hall", at, yaw: angle + Math.PI, scale, group });
      for (const way of [-0.6, 0, 0.6]) claims.push({ x: x + halfX * way, z: z + halfZ * way, radiusM: 2.8 });
    }
  }
}

/** Plants the island. `outposts` are where siege engines stand. */
export function planGrounds(plan: Plan, outposts: readonly Point[], ruin: number): void {
  const { half_size_m: half, tower_radius_m } = plan.level;
  const claims = [-half, half].flatMap((x) =>
    [-half, half].map((z): Claim => ({ x, z, radiusM: tower_radius_m + 0.6 })),
  );
  for (const { x, z } of outposts) {
    plan.put({ piece: "scaffold", at: [x, 0, z], yaw: Math.atan2(x, z), scale: [1, SCAFFOLD_M, 1], footprintM: 3 });
    claims.push({ x, z, radiusM: 3.6 }, { x: x * 0.8, z: z * 0.8, radiusM: 3 });
  }
  if (isKeep(plan.level)) halls(plan, claims, ruin);
  scatterOutside(plan, claims);
  scatterAtSea(plan);
}
