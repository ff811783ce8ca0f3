import { floorAt } from "../../../world/level/surface.ts";
import type { WorldView } from "../../../world/state.ts";
import { shaded, type Triple } from "../../maths.ts";
import { middles } from "../level/lot.ts";
import type { LevelPlan } from "../level/plan.ts";
import type { Placement } from "../plan.ts";
import { planGrounds } from "./grounds.ts";
import { planWalls } from "./walls.ts";

/** A floor beside the outer wall may reach this far up it. The wall is raised over a higher one. */
const COVERED_M = 1.6;
/** The pieces that go up with their wall. */
const WALL_PIECE = /^(wall|tower|banner)/;

/** How far each wall is raised: the east, the west, the south and the north one. */
function liftsOf({ geometry, floorM }: LevelPlan): number[] {
  const inM = floorM - 0.6;
  const places = middles(floorM * 2, 1);
  const sides = [
    (along: number): number => floorAt(geometry, inM, along),
    (along: number): number => floorAt(geometry, -inM, along),
    (along: number): number => floorAt(geometry, along, inM),
    (along: number): number => floorAt(geometry, along, -inM),
  ];
  return sides.map((floorOf) => Math.max(0, Math.max(...places.map(floorOf)) - COVERED_M));
}

/** Masonry from well under the ground up to a raised piece. It fades with the wall that it carries. */
function podium(plan: LevelPlan, { piece, at, yaw = 0, scale = 1 }: Placement, group: number): void {
  if (typeof scale === "number" || !["wall_foot", "gate_foot", "tower_foot"].includes(piece)) return;
  const [width, depth] = piece === "tower_foot" ? [2, 2] : [piece === "gate_foot" ? 4.4 : 2, 1.12];
  const bottomM = Math.min(0, plan.heights.lowestM) - 0.5;
  const finish = { yaw, dye: shaded(plan.style.masonry[0], 1.04), pattern: "courses" } as const;
  const block = piece === "tower_foot" ? "drum" : "cube";
  const between = (fromM: number, toM: number): Pick<Placement, "piece" | "at" | "scale"> => ({
    piece: block,
    at: [at[0], fromM, at[2]],
    scale: [scale[0] * width, toM - fromM, scale[2] * depth],
  });
  // Its foot never fades, and so shows where the wall is.
  const footM = Math.min(at[1], plan.heightAt(at[0], at[2]) + 0.4);
  plan.put({ ...finish, ...between(bottomM, footM) });
  if (at[1] > footM) plan.put({ ...finish, ...between(footM, at[1]), group });
}

/** The castle theme is laid out as if on flat ground, and then each piece is moved up to the level's own floors. */
export function raiseCastle(plan: LevelPlan, { setup }: WorldView): void {
  const { geometry, floorM } = plan;
  const lifts = liftsOf(plan);
  const wallLiftAt = ([x, , z]: Triple): number =>
    Math.max(...[x, -x, z, -z].map((outM, side) => (outM > floorM - 0.1 ? (lifts[side] ?? 0) : 0)));
  const floorBy = ([x, , z]: Triple): number => {
    const inward = Math.min(1, (floorM - 0.6) / Math.max(Math.abs(x), Math.abs(z)));
    return floorAt(geometry, x * inward, z * inward);
  };
  const lifted = (at: Triple, byM: number): Triple => [at[0], at[1] + byM, at[2]];
  const walls = plan.collect(() => planWalls(plan, setup));
  walls.forEach((placement, index) => {
    const { piece, at } = placement;
    const liftM = WALL_PIECE.test(piece) ? wallLiftAt(at) : floorBy(at);
    // A foot is put just before what stands on it. Once it is off the ground, it fades with that.
    const above = walls.slice(index).find(({ group }) => group)?.group ?? 0;
    const raised = {
      ...placement,
      at: lifted(at, liftM),
      ...(piece.endsWith("_foot") && liftM > 0.4 && { group: above }),
    };
    plan.put(raised);
    podium(plan, raised, above);
  });
  for (const { box } of plan.blockers) box.max.y += Math.max(...lifts);
  plan.fires.forEach((fire, index) => (plan.fires[index] = { ...fire, at: lifted(fire.at, floorBy(fire.at)) }));
  plan.wrecks.forEach((fire, index) => (plan.wrecks[index] = { ...fire, at: lifted(fire.at, wallLiftAt(fire.at)) }));
  for (const placement of plan.collect(() => planGrounds(plan, plan.engines, setup.bundle.ruin))) {
    const [x, y, z] = placement.at;
    plan.put({ ...placement, at: [x, y < 0 ? y : y + plan.heightAt(x, z), z] });
  }
}
