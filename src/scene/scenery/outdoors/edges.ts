// What surrounds an outdoor level: its edge, the harbour, monuments and the weather. Start here, with `planEdge`.
import { TAU } from "../../../combat/exact-math.ts";
import { outdoorThemeOf, type OutdoorTheme } from "../../../data/levels.ts";
import type { Point } from "../../../data/schemas/fields.ts";
import { blend, type Triple } from "../../maths.ts";
import { Lot } from "../level/lot.ts";
import { apart, offset } from "../level/outline.ts";
import type { LevelPlan } from "../level/plan.ts";
import { bluff, tree } from "../level/props/nature.ts";
import { tower, wall } from "../level/props/stonework.ts";
import { crane } from "../level/props/works.ts";
import { hasQuay, patchNoise } from "../level/relief.ts";
import { SCAFFOLD_M } from "../plan.ts";
import { planQuay, planShipping, planSuburbs } from "./harbour.ts";
import { MONUMENT, planMonument } from "./monuments.ts";

/** From the middle of an opening to the outer side of its pier. */
const GAP_M = 2.9;

const ARCH_M = 6.5;

interface Ring {
  /** From the edge to its inner side. */
  readonly outM: number;
  readonly stepM: number;
  readonly depth: number;
  /** The least and the most. */
  readonly heights: readonly [number, number];
}

function isTaken({ monument }: LevelPlan, { x, z }: Point): boolean {
  if (!monument) return false;
  const seen = offset({ x: 0, z: 0 }, -monument.yaw, x - monument.x, z - monument.z);
  return Math.abs(seen.x) < MONUMENT.width / 2 && seen.z > -1 && seen.z < MONUMENT.backM + MONUMENT.depth;
}

function isDry(plan: LevelPlan, { x, z }: Point): boolean {
  return plan.heightAt(x, z) > plan.seaM - 0.5;
}

/** Lots all round the level, which face it. */
function ring(plan: LevelPlan, { outM, stepM, depth, heights: [least, most] }: Ring): Lot[] {
  const stations = plan.outline.stations(outM + depth / 2, stepM, outM > 15 ? 0 : GAP_M);
  return stations
    .filter((station) => !isTaken(plan, station) && (outM <= 0 || !plan.nearEngine(station)) && isDry(plan, station))
    .map(({ x, z, yaw, lengthM }) => {
      const height = least + (most - least) * patchNoise(x, z, 5, 3);
      return new Lot(plan, { x, z, yaw: yaw + TAU / 2, width: lengthM + 0.3, depth, height });
    });
}

/** A small lot somewhere in a wider one, on the ground there. */
function within(lot: Lot, sizeM: number): Lot {
  const [x, z] = [lot.dice(-0.4, 0.4) * lot.width, lot.dice(-0.4, 0.4) * lot.depth];
  const [worldX, y, worldZ] = lot.place(x, 0, z);
  return lot.part(x, z, { y: lot.plan.heightAt(worldX, worldZ) - y - 0.25, width: sizeM, depth: sizeM }, true);
}

function boulder(lot: Lot): void {
  lot.put(lot.any("boulder"), 0, -0.8, 0, {
    scale: [lot.width, lot.height + 0.8, lot.depth],
    yaw: lot.dice(-0.3, 0.3),
    dye: lot.pick(lot.plan.style.rock),
    shade: 1.06,
  });
}

function dunes(plan: LevelPlan): void {
  const { style, paints } = plan;
  for (const lot of ring(plan, { outM: 0, stepM: 1.9, depth: 1.6, heights: [0.2, 1.8] })) {
    const size = lot.dice(0.5, 1.2) * (0.9 + lot.height * 1.3);
    const dye = blend(style.dryGrass, paints.leaf, lot.dice(0.2, 0.6) + plan.freedom * 0.3);
    if (lot.height > 0.7 || lot.dice() < 0.3)
      boulder(lot.part(0, (lot.depth - size) / 2, { width: size * 1.2, depth: size, height: size * 0.65 }, true));
    else
      for (const x of [-0.5, 0.5])
        lot.put("shrub", x, 0, lot.dice(-0.6, 0.4), { scale: lot.dice(0.9, 1.7), yaw: lot.dice(0, TAU), dye });
  }
  for (const lot of ring(plan, { outM: 1.6, stepM: 3.4, depth: 6, heights: [3, 7] }))
    if (lot.height > 5) tree(within(lot, 1), 0, 0, lot.height * lot.dice(0.75, 1));
  for (const lot of ring(plan, { outM: 18, stepM: 26, depth: 12, heights: [3, 7] })) {
    const butte = within(lot, lot.dice(5, 8));
    if (lot.dice() < 0.5) bluff(butte, 3);
    else for (const x of [-1.5, 0, 1.2]) tree(butte, x, x * x - 1, lot.dice(3.5, 5.5));
  }
}

function terraces(plan: LevelPlan): void {
  for (const lot of ring(plan, { outM: -0.1, stepM: 4.6, depth: 4.4, heights: [1.6, 3.2] })) {
    bluff(lot, 3);
    if (lot.dice() < 0.3)
      lot.put("ashlar", 0, lot.height, 0.6, {
        scale: [1.6, 0.9, 1.1],
        yaw: lot.dice(0, 1),
        dye: lot.pick(plan.style.masonry),
      });
  }
  for (const lot of ring(plan, { outM: 3.6, stepM: 6, depth: 5.4, heights: [3.8, 5.2] })) {
    bluff(lot, 4);
    const luck = lot.dice();
    const [x, , z] = lot.place(0, 0, 0);
    const alone = !plan.monument || apart(plan.monument, { x, z }) > MONUMENT.width;
    if (luck < 0.22) lot.put("staging", 0, 1.8, lot.depth / 2);
    else if (luck < 0.34) crane(lot.part(0, 1, { y: lot.height, width: 2, depth: 2, height: 4.2 }));
    else if (luck < 0.46 && alone)
      lot.put("colossus", 0, 0.9, lot.depth / 2 + 0.6, { dye: plan.style.masonry[0], shade: 1.1 });
  }
  for (const lot of ring(plan, { outM: 8.4, stepM: 10, depth: 8, heights: [4, 7] })) bluff(lot, 5);
}

function cityWall(plan: LevelPlan): void {
  ring(plan, { outM: 0, stepM: 4.6, depth: 1.4, heights: [2.2, 3.6] }).forEach((lot, index) => {
    lot.found("courses");
    wall(lot.part(0, 0, { width: lot.width - 0.3 }, true));
    if (index % 5 === 2) tower(lot.part(0, -1, { width: 3.2, depth: 3.2, height: 5.5 }, true));
  });
}

function ramparts(plan: LevelPlan): void {
  cityWall(plan);
  for (const lot of ring(plan, { outM: 3, stepM: 8, depth: 8, heights: [3.5, 7] }))
    tree(within(lot, 1), 0, 0, lot.height);
  for (const lot of ring(plan, { outM: 15.5, stepM: 13, depth: 10, heights: [3, 11] }))
    (lot.height > 7.5 ? tower : boulder)(within(lot, lot.dice(4, 5.5)));
}

/** A town has a quay all round, or else a wall wherever its own water does not close it. */
function townEdge(plan: LevelPlan): void {
  if (hasQuay(plan)) planQuay(plan);
  else cityWall(plan);
  planSuburbs(plan);
  planShipping(plan);
}

const EDGES: Readonly<Record<OutdoorTheme, (plan: LevelPlan) => void>> = {
  town: townEdge,
  oasis: dunes,
  quarry: terraces,
  keep: ramparts,
};

/** An arch over each way out, and the rune gate. */
function openings(plan: LevelPlan): void {
  const { style } = plan;
  for (const way of plan.outline.openings) {
    // The hero arrives with it between him and the camera, so it fades as a whole.
    const [sin, cos] = [Math.abs(Math.sin(way.yaw)), Math.abs(Math.cos(way.yaw))];
    const foot: Triple = [way.x, plan.heightAt(way.x, way.z), way.z];
    const group = plan.blocker(foot, cos * GAP_M + sin * 1.2, ARCH_M, sin * GAP_M + cos * 1.2, 3.8);
    const plot = { ...way, yaw: way.yaw + TAU / 2, width: GAP_M * 2, depth: 1.2, height: ARCH_M };
    const lot = new Lot(plan, plot, group).part(0, -0.6, {});
    if (way.kind === "gate") {
      lot.put("gate_foot", 0, 0, 0, { scale: 1.3, group: 0 });
      lot.put("gate", 0, 0, 0, { scale: 1.3 });
      continue;
    }
    lot.put("arch", 0, 0, 0, { dye: style.trim[0], shade: 1.1 });
    for (const side of [-1, 1]) {
      const pier = lot.part(side * 2.42, 0, { width: 1, depth: 1.2 });
      pier.layer("cube", 0, 0.45, style.masonry[0], 0.08);
      pier.layer("cube", 0.45, 2.2, style.plaster[0]);
      pier.layer("ashlar", 2.15, 2.5, style.masonry[0], 0.1);
      pier.put("lantern", 0, 2.1, 0.75, { scale: 1.3 });
    }
  }
}

/** What closes the level, and what lies beyond. */
export function planEdge(plan: LevelPlan): void {
  openings(plan);
  planMonument(plan);
  for (const { x, z } of plan.engines)
    plan.put({ piece: "scaffold", at: [x, plan.heightAt(x, z), z], yaw: Math.atan2(x, z), scale: [1, SCAFFOLD_M, 1] });
  EDGES[outdoorThemeOf(plan.level)](plan);
}
