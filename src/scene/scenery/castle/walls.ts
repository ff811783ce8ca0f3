import type { Prop } from "../../../data/schemas/level.ts";
import type { Breach, Setup } from "../../../world/state.ts";
import { hash, newDice, type Triple } from "../../maths.ts";
import { isKeep, type Plan } from "../plan.ts";

// The sizes that the kit's pieces are modelled at.
const WALL_LENGTH_M = 2;
const WALL_HEIGHT_M = 3.2;
const GATE_OPENING_M = 2.2;
const GATE_WIDTH_M = 4.4;
const GATE_HEIGHT_M = 5.2;
const TOWER_HEIGHT_M = 6;
const BREACH_WIDTH_M = 3.8;
/** An obstacle taller than this can hide the hero, and fades. */
const HIDES_M = 1.7;
/** By quarter turns. */
const SIDES = ["north", "west", "south", "east"];

type Span = readonly [number, number];

/** A place by a wall, given along it and inward from its middle line. The north wall has yaw 0. */
function byWall(plan: Plan, yaw: number, along: number, inward: number, y = 0): Triple {
  const out = inward - plan.level.half_size_m;
  return [along * Math.cos(yaw) + out * Math.sin(yaw), y, out * Math.cos(yaw) - along * Math.sin(yaw)];
}

function brazier(plan: Plan, at: Triple): void {
  plan.put({ piece: "brazier", at, footprintM: 0.6 });
  plan.fires.push({ at: [at[0], 1.2, at[2]], size: 1, group: 0 });
}

function stores(plan: Plan, yaw: number, along: number, seed: number): void {
  const dice = newDice(seed);
  for (const offset of [-0.48, 0, 0.46]) {
    const at = byWall(plan, yaw, along + offset, plan.level.wall_thickness_m / 2 + 0.2);
    plan.put({ piece: dice() < 0.4 ? "barrel" : "jar", at, yaw: dice(0, 6), scale: dice(0.7, 0.95), footprintM: 0.55 });
  }
}

/** What is left of a span of wall round its gaps. */
function without(whole: Span, gaps: readonly Span[]): Span[] {
  const spans: Span[] = [];
  let from = whole[0];
  for (const [start, end] of [...gaps.toSorted((a, b) => a[0] - b[0]), [whole[1], whole[1]] as const]) {
    if (start > from) spans.push([from, Math.min(start, whole[1])]);
    from = Math.max(from, end);
  }
  return spans;
}

function breach(plan: Plan, yaw: number, along: number, rise: number, group: number): Span {
  const thick = plan.level.wall_thickness_m;
  const half = BREACH_WIDTH_M / 2;
  for (const way of [-1, 1]) {
    const at = byWall(plan, yaw, along + way * half, 0);
    plan.put({ piece: "wall_torn", at, yaw: yaw + (way > 0 ? Math.PI : 0), scale: [1, rise, thick], group });
    plan.put({ piece: "debris", at: byWall(plan, yaw, along + way, thick / 2 + 0.3), yaw: way + along });
  }
  for (const step of [-1, 0, 1])
    plan.put({
      piece: "rubble",
      at: byWall(plan, yaw, along + step * 1.2, -0.2),
      yaw: step + along,
      scale: [1.5, step ? 0.95 : 0.7, 1.4],
      footprintM: 1.6,
    });
  plan.put({ piece: "stakes", at: byWall(plan, yaw, along, -0.2), yaw });
  return [along - half, along + half];
}

function wall(plan: Plan, side: number, ruin: number, breaches: readonly Breach[]): void {
  const { half_size_m: half, wall_thickness_m: thick, tower_radius_m, gate, gate_width_m } = plan.level;
  const yaw = (side * Math.PI) / 2;
  const gated = side === (gate === "north" ? 0 : 2);
  const rise = Math.min(1.3, Math.max(1, tower_radius_m / 1.45));
  const [halfX, halfZ] = side % 2 ? [thick / 2, half] : [half, thick / 2];
  // Counted taller than it is, a wall fades before it hides the floor at the hero's heels.
  const hidesM = (gated ? GATE_HEIGHT_M : WALL_HEIGHT_M) * rise + 1.4;
  const group = plan.blocker(byWall(plan, yaw, 0, 0), halfX, hidesM, halfZ, gated ? 1.2 : 0);
  const end = half - tower_radius_m * 0.8;
  const gateScale = gate_width_m / GATE_OPENING_M;
  const start = (GATE_WIDTH_M / 2) * gateScale;
  if (gated) {
    const piece = { at: byWall(plan, yaw, 0, 0), yaw, scale: [gateScale, rise, thick] } as const;
    plan.put({ ...piece, piece: "gate_foot" });
    plan.put({ ...piece, piece: "gate", group });
    for (const way of [-1, 1]) brazier(plan, byWall(plan, yaw, way * (start - 0.33), thick / 2 + 0.36));
  }
  const gaps = breaches
    .filter((gap) => gap.wall === SIDES[side])
    .map(({ x, z }) => breach(plan, yaw, x * Math.cos(yaw) - z * Math.sin(yaw), rise, group));
  const keep = isKeep(plan.level);
  for (const [from, to] of without([-end, end], gated ? [...gaps, [-start, start]] : gaps)) {
    const count = Math.max(1, Math.round((to - from) / (WALL_LENGTH_M * rise * (gated ? 1.1 : 1))));
    const length = (to - from) / count;
    for (let index = 0; index < count && length > 0; index++) {
      const along = from + (index + 0.5) * length;
      const seed = side * 100 + Math.round(along);
      const at = byWall(plan, yaw, along, 0);
      const shared = {
        at,
        yaw,
        scale: [length / WALL_LENGTH_M, rise, thick],
        shade: 0.96 + hash(seed, 1) * 0.07,
      } as const;
      const onFace = { at: byWall(plan, yaw, along, thick / 2), yaw, scale: rise, group };
      const fromEnd = Math.min(index, count - 1 - index);
      plan.put({ ...shared, piece: "wall_foot" });
      const broken = hash(seed, 7) < ruin * 0.75;
      if (!broken && Math.abs(along) + length > end) {
        const way = Math.sign(along);
        plan.put({
          piece: "wall_end",
          at: byWall(plan, yaw, way * end, 0),
          yaw: yaw + (way * Math.PI) / 2,
          scale: [thick, rise, 1],
          group,
        });
      }
      if (broken) {
        plan.put({
          ...shared,
          group,
          yaw: yaw + (index % 2) * Math.PI,
          piece: hash(seed, 3) < 0.5 ? "wall_breached" : "wall_crumbled",
        });
        plan.put({ piece: "debris", at: byWall(plan, yaw, along, thick / 2 + 0.2), yaw: seed, footprintM: 1 });
        plan.wrecks.push({ at: [at[0], 1.3 * rise, at[2]], size: 2.4, group });
      } else if (fromEnd % 2 === 1) {
        plan.put({ ...shared, group, piece: "wall_slit" });
        if (fromEnd === 1 && count > 5) brazier(plan, byWall(plan, yaw, along, thick / 2 + 0.3));
      } else {
        const market = (fromEnd === 2 && (side % 2 === 1 || count > 5)) || (gated && along < 0 && index === 0);
        plan.put({ ...shared, group, piece: "wall" });
        if (market || !keep || fromEnd === 0) plan.put({ ...onFace, piece: market ? "awning" : "banner" });
        if (market) stores(plan, yaw, along, seed);
      }
    }
  }
}

function tower(plan: Plan, corner: number, ruin: number): void {
  const { half_size_m: half, tower_radius_m: radius } = plan.level;
  const at: Triple = [corner % 2 ? half : -half, 0, corner < 2 ? -half : half];
  const tall = Math.min(radius, 0.6 + radius * 0.45);
  const scale: Triple = [radius, tall, radius];
  const group = plan.blocker(at, radius, TOWER_HEIGHT_M * tall, radius, 3.3);
  const broken = ruin > ([0.5, 0.95, 0.25, 0.7][corner] ?? 1);
  plan.put({ piece: "tower_foot", at, scale, footprintM: radius + 1.1 });
  plan.put({ piece: broken ? "tower_broken" : "tower", at, scale, group });
  if (broken) plan.wrecks.push({ at: [at[0], 2.6 * tall, at[2]], size: 3.4, group });
}

export function planObstacle(plan: Plan, { kind, at, width_m, depth_m, height_m }: Prop): void {
  const alongX = width_m >= depth_m;
  const [length, breadth] = alongX ? [width_m, depth_m] : [depth_m, width_m];
  const count = kind === "pillar" || kind === "fountain" ? 1 : Math.max(1, Math.round(length / 1.4));
  const foot: Triple = [at.x, 0, at.z];
  const tall = height_m > HIDES_M && kind !== "fountain";
  const group = tall ? plan.blocker(foot, width_m / 2 + 0.5, height_m, depth_m / 2 + 0.5, 2.5) : 0;
  const height = kind === "fountain" ? Math.min(1, height_m) : height_m;
  if (tall) plan.put({ piece: "plinth", at: foot, scale: [width_m, 0.35, depth_m] });
  if (kind === "fountain") plan.put({ piece: "spout", at: [at.x, height * 0.8, at.z], scale: breadth });
  for (let index = 0; index < count; index++) {
    const along = ((index + 0.5) / count - 0.5) * length;
    plan.put({
      piece: kind,
      at: [at.x + (alongX ? along : 0), 0, at.z + (alongX ? 0 : along)],
      yaw: (alongX ? 0 : Math.PI / 2) + index * Math.PI,
      scale: [length / count, height, breadth],
      group,
      footprintM: breadth / 2 + 0.9,
    });
  }
}

export function planWalls(plan: Plan, { breaches, bundle: { ruin } }: Setup): void {
  for (let side = 0; side < 4; side++) {
    wall(plan, side, ruin, breaches);
    tower(plan, side, ruin);
  }
}
