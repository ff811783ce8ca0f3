import type { Structure } from "../../../data/schemas/level.ts";
import { LADDER_HALF_WIDTH_M, type Ladder } from "../../../world/level/build.ts";
import type { Level } from "../../../world/level/level.ts";
import { floorAt } from "../../../world/level/surface.ts";
import type { WorldView } from "../../../world/state.ts";
import { toSeconds } from "../../../world/time.ts";
import type { FrameTime } from "../../fighters/cast.ts";
import { CUTOUT_GROUPS, FADE_GROUPS } from "../../gpu/shading.ts";
import { blend, ramp, shaded } from "../../maths.ts";
import { Frame, posts } from "./frame.ts";
import { Lot, middles } from "./lot.ts";
import type { LevelPlan } from "./plan.ts";
import { battlement, deck, planPlatform, railing, stilts, timberOf } from "./platforms.ts";

/** A structure cracks further each time that it has lost another such share of its health. */
const CRACK_STAGES = 4;
const FLASH_S = 0.16;
const RUNG_M = 0.36;

/** `tallM` is from its top to the floor that it stands on. */
type StructureBuilder = (frame: Frame, tallM: number) => void;

/** Two leaves of planks, with iron straps and brass rings. */
function gate(frame: Frame, tallM: number): void {
  const { plan, length, breadth, height } = frame;
  const { iron, gold, clay } = plan.paints;
  const dye = blend(timberOf(frame, 1.15), clay, 0.3);
  for (const side of [-1, 1]) {
    const leaf = frame.strip((side * length) / 4, 0, length / 2 - 0.06, breadth - 0.12);
    frame.box("cube", { ...leaf, lift: -0.05, height }, { dye, pattern: "planks" });
    for (const share of [0.2, 0.8]) {
      const lift = 0.12 - tallM * share;
      frame.box("cube", { ...leaf, grow: 0.02, lift, height: 0.24 }, { dye: shaded(iron, 1.4) });
      for (const alongM of middles(length / 2, 0.55)) {
        const stud = frame.strip(alongM + (side * length) / 4, 0, 0.11, breadth + 0.02);
        frame.box("cube", { ...stud, lift: lift - 0.06, height: 0.11 }, { dye: gold });
      }
    }
    const ring = frame.strip(side * 0.32, 0, 0.3, breadth + 0.04);
    frame.box("ashlar", { ...ring, lift: Math.min(-0.3, 1.7 - tallM), height: 0.42 }, { dye: gold });
  }
  frame.box("cube", { ...frame.strip(0, 0, length, breadth * 0.5), lift: -0.1, height }, { dye: iron });
  frame.box("cube", { height: Math.min(0.3, tallM / 4) }, { dye: timberOf(frame, 0.8) });
}

/** Its stone is redder and rougher than a rampart's, and timbers hold it together. */
function wall(frame: Frame, tallM: number): void {
  const { plan, length, breadth, height } = frame;
  const dye = shaded(blend(plan.style.masonry[0], plan.paints.clay, 0.32), 1.15);
  frame.box("cube", { height }, { dye, pattern: "fieldstone" });
  const timber = timberOf(frame, 0.9);
  const places = posts(length - 0.4, 2.8);
  const lowM = Math.min(tallM, frame.solid.thicknessM);
  for (const acrossM of [-breadth / 2, breadth / 2])
    places.forEach((alongM, index) => {
      frame.box("cube", { ...frame.strip(alongM, acrossM, 0.26, 0.2), lift: -0.04, height }, { dye: timber });
      const next = places[index + 1];
      if (next === undefined) return;
      const [from, to] = index % 2 ? [-0.35, 0.3 - lowM] : [0.3 - lowM, -0.35];
      frame.beam([...frame.along(alongM, acrossM), from], [...frame.along(next, acrossM), to], 0.17, timber);
    });
}

function palisade(frame: Frame, tallM: number): void {
  const { length, breadth, height, dice } = frame;
  const stakes = middles(length, 0.42);
  const thickM = length / stakes.length;
  for (const acrossM of breadth > 0.9 ? [(thickM - breadth) / 2, (breadth - thickM) / 2] : [0])
    for (const alongM of stakes) {
      const lift = dice(-0.25, 0.15);
      const stake = { ...frame.strip(alongM, acrossM, thickM, thickM), lift, height: height + lift };
      frame.box("stake", stake, { dye: timberOf(frame, dice(0.95, 1.2)) });
    }
  for (const share of [0.35, 0.75]) {
    const rail = frame.strip(0, 0, length, Math.max(breadth, thickM) + 0.1);
    frame.box("cube", { ...rail, lift: -tallM * share, height: 0.16 }, { dye: timberOf(frame, 0.75) });
  }
}

function scaffold(frame: Frame): void {
  const { plan, solid, group } = frame;
  deck(new Frame(plan, { ...solid, thicknessM: Math.min(0.3, solid.thicknessM) }, group));
  if (solid.thicknessM < 1) return;
  // Nobody can walk beneath it, so all four sides are braced.
  stilts(frame, true);
  for (const alongM of [0.13 - frame.length / 2, frame.length / 2 - 0.13])
    for (const side of [-1, 1]) {
      const [low, high] = [
        frame.along(alongM, (side * frame.breadth) / 2),
        frame.along(alongM, (-side * frame.breadth) / 2),
      ];
      frame.beam([...low, 0.3 - frame.dropAt(...low)], [...high, -0.3], 0.13 + side * 0.01, timberOf(frame, 0.78));
    }
}

function crates(frame: Frame, tallM: number): void {
  const { width, depth, dice } = frame;
  const sizeM = Math.max(1.1, frame.length / 8, tallM / 6);
  const [columns, rows, tiers] = [middles(width, sizeM), middles(depth, sizeM), middles(tallM, sizeM)];
  const size = {
    width: (width / columns.length) * 0.96,
    depth: (depth / rows.length) * 0.96,
    height: tallM / tiers.length,
  };
  for (const east of columns)
    for (const north of rows)
      tiers.forEach((_, tier) =>
        frame.box(
          "crate",
          { ...size, east, north, lift: -tier * size.height },
          { yaw: dice(-0.07, 0.07), shade: dice(1, 1.2) },
        ),
      );
}

const BUILDERS: Readonly<Record<Structure["kind"], StructureBuilder>> = { gate, wall, palisade, scaffold, crates };

/** Splinters or chips, too low to be in anyone's way. */
function wreckage(plan: LevelPlan, level: Level, structure: Structure): void {
  const { at, turn_deg, width_m, depth_m, kind } = structure;
  const [width, depth] = [width_m + 1.5, depth_m + 1.5];
  const lot = new Lot(plan, { ...at, y: 0, yaw: (-turn_deg * Math.PI) / 180, width, depth, height: 0 });
  const { dice } = lot;
  for (let count = Math.min(30, width * depth); count > 0; count--) {
    const [x, , z] = lot.place(dice(-0.5, 0.5) * width, 0, dice(-0.5, 0.5) * depth);
    plan.put({
      piece: "cube",
      at: [x, floorAt(level, x, z, level.baseOf(structure) + 1), z],
      yaw: dice(0, 3),
      scale: kind === "wall" ? [dice(0.3, 0.6), dice(0.1, 0.22), 0.3] : [dice(0.7, 1.6), dice(0.05, 0.12), 0.24],
      dye: shaded(kind === "wall" ? plan.style.masonry[0] : plan.paints.wood, dice(1, 1.4)),
    });
  }
}

function ladder(plan: LevelPlan, { x, z, facing, footM, topM }: Ladder): void {
  const yaw = Math.atan2(-facing.x, -facing.z);
  const height = topM - footM;
  const lot = new Lot(plan, { x, y: footM, z, yaw, width: 1, depth: 0, height }, CUTOUT_GROUPS.solid);
  const dye = shaded(blend(plan.paints.wood, plan.paints.gold, 0.35), 1.2);
  const halfM = LADDER_HALF_WIDTH_M - 0.12;
  for (const side of [-halfM, halfM])
    lot.put("cube", side, -0.4, 0.17, { scale: [0.11, height + 1.2, 0.13], dye, shade: 0.85 });
  for (let y = height; y > 0.1; y -= RUNG_M)
    lot.put("cube", 0, y - 0.08, 0.17, { scale: [halfM * 2, 0.08, 0.08], dye, shade: 1.15 });
}

/** Lays out what depends on which structures have fallen: those that stand, what the others left, and the ladders. */
export function planStructures(plan: LevelPlan, level: Level): void {
  level.record.structures.forEach((structure, index) => {
    const [solid, ...parapets] = level.solids.filter((each) => each.structure === structure.id);
    if (!solid) {
      structure.leaves.forEach((platform, nth) => planPlatform(plan, platform, index + nth));
      wreckage(plan, level, structure);
      return;
    }
    const frameOf = (part: typeof solid): Frame => new Frame(plan, part, FADE_GROUPS + index);
    BUILDERS[structure.kind](frameOf(solid), structure.height_m);
    for (const parapet of parapets) (structure.kind === "wall" ? battlement : railing)(frameOf(parapet));
  });
  for (const each of level.ladders) ladder(plan, each);
}

/** Writes each structure's damage and flash, from 0 to 1, for the shader. */
export function readStructures({ setup, state }: WorldView, { tick, calm }: FrameTime, into: Float32Array): void {
  const { structures } = setup.level;
  for (const { structure, hp, card, lastHurtTick } of structures.length > 0 ? state.fighters : []) {
    if (structure === null) continue;
    const at = structures.findIndex(({ id }) => id === structure) * 2;
    into[at] = Math.min(1, Math.floor((1 - hp / card.stats.hp_max) * CRACK_STAGES) / (CRACK_STAGES - 1));
    into[at + 1] = lastHurtTick === null ? 0 : ramp(FLASH_S, 0, toSeconds(tick - lastHurtTick)) * (calm ? 0.4 : 1);
  }
}
