import { TAU } from "../../../combat/exact-math.ts";
import { outdoorThemeOf, type OutdoorTheme } from "../../../data/levels.ts";
import { blend, shaded, type Triple } from "../../maths.ts";
import { Lot } from "../level/lot.ts";
import { apart } from "../level/outline.ts";
import type { LevelPlan } from "../level/plan.ts";
import { battlements } from "../level/props/stonework.ts";
import { CHAR } from "../level/styles.ts";

/** Its front stands `backM` beyond the edge, and the ground round it is kept clear. */
export const MONUMENT = { width: 15, depth: 4, height: 8.5, backM: 3.2 };

function hasOpening({ monument, outline }: LevelPlan): boolean {
  return outline.openings.some((way) => monument && apart(way, monument) < 4);
}

function column(lot: Lot, x: number, z: number, height: number, dye: Triple): void {
  const shaft = lot.part(x, z, { width: 0.9, depth: 0.9 });
  shaft.layer("cube", 0, 0.45, dye, 0.15);
  shaft.layer("drum", 0.45, height - 0.4, dye);
  shaft.layer("cube", height - 0.4, height, dye, 0.18);
}

/** A terraced fort sunk in the sand, between two stone tails. */
function sunkenFort(lot: Lot): void {
  const { masonry, trim, rock } = lot.plan.style;
  for (let tier = 0; tier < 4; tier++) {
    const step = lot.part(0, -tier * 0.4, { width: lot.width - tier * 3.2 });
    step.layer("cube", tier * 1.9 - 1, tier * 1.9 + 1.6, shaded(lot.pick(masonry), 1.08));
    step.layer("cube", tier * 1.9 + 1.2, tier * 1.9 + 1.45, trim[0], 0.05);
    step.layer("cube", tier * 1.9 + 1.6, tier * 1.9 + 1.9, masonry[0], 0.2);
    battlements(step.part(0, lot.depth / 2, { depth: 0 }), tier * 1.9 + 1.9, 0);
  }
  lot.put("door", 0, 0, lot.depth / 2 + 0.25, { scale: [2.6, 1.9, 1], dye: CHAR });
  for (const side of [-1, 1]) {
    for (const x of [3, 5]) lot.put("lit_window", side * x, 1.9, lot.depth / 2 - 0.35);
    lot.put("ashlar", side * 5.2, 0, 3.6, { scale: [4.4, 0.45, 2.6], dye: masonry[0], group: 0 });
    lot.put("sting", side * 5.2, 0.3, 3.6, { yaw: (-side * TAU) / 4.6, dye: shaded(rock[0], 0.8), shade: 1.1 });
  }
}

/** They leave room between them for a way through. */
function colossi(lot: Lot, dye: Triple): void {
  for (const side of [-1, 1]) {
    const x = side * (hasOpening(lot.plan) ? 4.9 : 3.9);
    lot.put("cube", x, 0, 3.6, { scale: [4.2, 0.45, 3.2], dye: shaded(dye, 0.8), group: 0 });
    lot.put("colossus", x, 0.1, 3.6, { dye, shade: 1.15 });
  }
}

/** A front that is carved into the cliff. */
function carving(lot: Lot): void {
  const { rock, masonry } = lot.plan.style;
  const carved = shaded(blend(masonry[0], rock[2] ?? rock[0], 0.5), 1.1);
  lot.layer("stratum_0", -1, lot.height + 1, rock[0], 0.2);
  for (const x of [-6.9, -2.6, 2.6, 6.9]) column(lot, x, 2.3, 6.4, carved);
  lot.put("cube", 0, 6.4, 2, { scale: [lot.width, 0.7, 1.8], dye: carved });
  lot.put("gable", 0, 7.1, 2.1, { scale: [9, 2, 1.8], dye: carved });
  lot.put("door", 0, 0, 2.3, { scale: 2.3, dye: CHAR });
  colossi(lot, masonry[0]);
}

/** A square tower with overhanging battlements. */
function keepTower(lot: Lot, top: number, stone: Triple): void {
  lot.layer("cube", -1, top, stone);
  lot.layer("cube", top - 0.5, top - 0.25, lot.plan.paints.gold, 0.1);
  lot.layer("cube", top - 0.25, top + 0.3, shaded(stone, 1.12), 0.25);
  for (const face of lot.faces()) battlements(face, top + 0.3, -0.07, stone);
  lot.perch(0, top + 0.3, 0);
}

/** A keep between two bastions. It is black, with fire in its windows, until its king has fallen. */
function castle(lot: Lot): void {
  const { plan, width, depth } = lot;
  const { style, atWar } = plan;
  const stone = atWar ? blend(style.masonry[0], CHAR, 0.6) : style.masonry[0];
  const banner = atWar ? shaded(plan.paints.danger, 0.7) : plan.paints.tile;
  lot.layer("cube", -1, 5.6, stone);
  lot.layer("cube", 5.6, 5.85, plan.paints.gold, 0.15);
  battlements(lot.part(0, depth / 2, { depth: 0 }), 5.85, 0.05, stone);
  for (const x of lot.along(1.5)) lot.put("lit_window", x, 3.8, depth / 2, { scale: 1.4 });
  const keep = lot.part(0, -0.3, { width: 5.4, depth: depth - 0.8 });
  keepTower(keep, 9.4, stone);
  keep.put("lit_window", 0, 7.1, keep.depth / 2, { scale: 1.2 });
  for (const x of [-1.6, 1.6]) keep.put("banner", x, 5.6, keep.depth / 2, { scale: 1.5, dye: banner, shade: 1.1 });
  for (const side of [-1, 1]) {
    const bastion = lot.part(side * (width / 2 - 0.2), 1, { width: 2.8, depth: 2.8 });
    const [x, , z] = bastion.place(0, 0, 0);
    if (plan.nearEngine({ x, z })) continue;
    keepTower(bastion, 7, stone);
    for (const y of [1.6, 4.4]) bastion.put("lit_window", 0, y, 1.4, { scale: 1.1 });
  }
  colossi(lot, blend(stone, style.masonry[0], 0.5));
  if (!hasOpening(plan)) throne(lot);
}

/** The seat of the one who is fought here. */
function throne(lot: Lot): void {
  const { paints, fires } = lot.plan;
  const seat = lot.part(0, 3.5, { width: 5, depth: 3.2 });
  for (let step = 0; step < 3; step++) seat.layer("cube", step * 0.3, step * 0.3 + 0.3, shaded(CHAR, 2), -step * 0.3);
  seat.put("cube", 0, 0, 0.1, { scale: [1.8, 0.93, 3.1], dye: shaded(paints.danger, 0.7) });
  seat.put("ashlar", 0, 0.9, -0.3, { scale: [2.6, 1, 1.6], dye: paints.gold });
  for (let ray = -2; ray <= 2; ray++)
    seat.put("thorn", ray * 0.6, 1.4, -1.1, { scale: [1.1, 4.2 - Math.abs(ray) * 0.8, 0.6], dye: paints.gold });
  for (const x of [-1.9, 1.9]) {
    seat.put("brazier", x, 0.3, 0.9);
    fires.push({ at: seat.place(x, 1.5, 0.9), size: 1, group: seat.group });
  }
}

const BUILDERS: Readonly<Record<OutdoorTheme, (lot: Lot) => void>> = {
  town: castle,
  oasis: sunkenFort,
  quarry: carving,
  keep: castle,
};

/** What a boss lives in. It is seen from across his level, and stands behind him where he is fought. */
export function planMonument(plan: LevelPlan): void {
  const { monument } = plan;
  if (!monument) return;
  const { width, depth, height, backM } = MONUMENT;
  const whole = new Lot(plan, { ...monument, yaw: monument.yaw + TAU / 2, width, depth: backM + depth, height });
  const lot = whole.part(0, -(backM + depth) / 2, {}, true).part(0, -backM / 2, { depth });
  BUILDERS[outdoorThemeOf(plan.level)](lot);
}
