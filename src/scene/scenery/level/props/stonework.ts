import { TAU } from "../../../../combat/exact-math.ts";
import { blend, shaded, type Triple } from "../../../maths.ts";
import { FOOT_M, middles, type Lot } from "../lot.ts";
import { BLOSSOMS } from "../styles.ts";

/** Courses of stone from the foot up to `height`. */
export function masonry(lot: Lot, height: number, growM = 0): void {
  lot.layer("cube", 0, height, shaded(lot.pick(lot.plan.style.masonry), 1.08), growM, "courses");
}

function foot(lot: Lot): void {
  lot.layer("cube", lot.raised ? 0 : -1.5, Math.min(FOOT_M, lot.height), shaded(lot.plan.style.masonry[0], 0.85), 0.08);
}

/** Fewer things are broken as a region is won back. A keep is never wholly mended. */
function isBroken({ plan, dice }: Lot): boolean {
  return dice() < (plan.theme === "keep" ? 0.8 - plan.freedom * 0.65 : 0.6 - plan.freedom);
}

export function battlements(face: Lot, y: number, inM: number, stone: Triple = face.plan.style.masonry[0]): void {
  const dye = shaded(stone, 1.16);
  for (const x of face.along(1.25)) face.put("merlon", x, y, -inM, { scale: [0.74, 0.75, 0.36], dye });
}

function brokenTop(lot: Lot, y: number, mostM: number): void {
  for (const stump of lot.cells(1.1))
    if (stump.dice() < 0.55)
      stump.layer("cube", y, y + stump.dice(0.2, 1) * mostM, shaded(stump.pick(lot.plan.style.masonry), 1.08), -0.04);
}

/** On a wall's face, at `z`. */
function torch(lot: Lot, x: number, z: number): void {
  lot.put("cube", x, 1.2, z + 0.15, { scale: [0.14, 0.6, 0.3], dye: lot.plan.paints.iron });
  lot.plan.fires.push({ at: lot.place(x, 1.8, z + 0.3), size: 0.7, group: lot.group });
}

export function wall(whole: Lot): void {
  const turned = whole.depth > whole.width;
  const run = turned ? whole.part(0, 0, { yaw: TAU / 4, width: whole.depth, depth: whole.width }, true) : whole;
  const spans = run.along(4.6);
  for (const x of spans) {
    const span = run.part(x, 0, { width: run.width / spans.length }, true);
    const bays = span.along(2.3);
    foot(span);
    for (const at of bays) {
      const lot = span.part(at, 0, { width: span.width / bays.length });
      const broken = isBroken(lot);
      const height = broken ? lot.height * lot.dice(0.5, 0.85) : lot.height;
      masonry(lot, height);
      if (broken) brokenTop(lot, height, 0.8);
      else battlements(lot, height, 0.2 - lot.depth / 2);
      if (!broken && at === bays[0] && height > 2.4) {
        for (const way of [0, 1])
          lot.put("banner", 0, height - 2.9, (0.5 - way) * lot.depth, { yaw: way * Math.PI, scale: 1.3 });
      } else if (lot.dice() < 0.2) lot.perch(0, height, 0);
    }
  }
}

export function tower(lot: Lot): void {
  const { plan, height } = lot;
  const { style } = plan;
  const broken = isBroken(lot);
  const top = broken ? height * 0.8 : height;
  const manned = plan.theme === "keep" && plan.atWar;
  foot(lot);
  masonry(lot, top);
  if (manned && !lot.far) torch(lot, 0.9, lot.depth / 2);
  for (const face of lot.faces()) {
    for (let y = 2; y + 1.3 < top; y += 2.4)
      face.put(manned ? "lit_window" : "window", 0, y, 0, { dye: style.masonry[0] });
    if (!broken) battlements(face, top + 0.3, -0.05);
    else
      for (const x of face.along(0.9))
        face.put("cube", x, top, -0.27, {
          scale: [0.86, face.dice(0.1, 1) ** 2 * height * 0.3, 0.5],
          dye: face.pick(style.masonry),
          shade: 1.1,
        });
  }
  const span = Math.min(lot.width, lot.depth);
  if (!broken) {
    lot.layer("cube", top - 0.1, top + 0.3, shaded(style.masonry[0], 1.12), 0.24);
    lot.layer("pyramid", top + 0.3, top + 0.3 + span * 0.5, lot.pick(style.trim), -0.36);
  }
  lot.perch(broken ? 0 : span * 0.36, top, broken ? 0 : span * 0.36);
}

/** A whole one carries a fire. */
export function pillar(lot: Lot): void {
  const { plan, height } = lot;
  const dye = shaded(lot.pick(plan.style.masonry), 1.1);
  const broken = isBroken(lot) && lot.dice() < 0.35;
  const top = height * (broken ? 0.7 : 0.9);
  const slim = -Math.min(lot.width, lot.depth) * 0.12;
  lot.layer("ashlar", 0, Math.min(FOOT_M, top / 2), dye);
  const drums = middles(top, 0.8);
  drums.forEach((_, drum) =>
    lot.layer(
      "drum",
      (drum * top) / drums.length,
      ((drum + 1) * top) / drums.length + 0.01,
      shaded(dye, drum % 2 ? 1.08 : 0.94),
      slim,
    ),
  );
  if (broken) {
    lot.layer(lot.any("boulder"), top, top + 0.4, dye, slim * 2);
    return;
  }
  lot.layer("ashlar", top, height, dye);
  lot.put("brazier", 0, height - 0.8, 0);
  plan.fires.push({ at: lot.place(0, height + 0.4, 0), size: 1, group: lot.group });
}

export function tomb(whole: Lot): void {
  const { plan } = whole;
  const turned = whole.width > whole.depth;
  const plot = turned ? whole.part(0, 0, { yaw: TAU / 4, width: whole.depth, depth: whole.width }) : whole;
  for (const lot of plot.cells(2.2)) {
    const dye = shaded(lot.pick(plan.style.masonry), 1.15);
    lot.put("tomb", 0, 0, 0, { scale: [lot.width, lot.height * 0.8, lot.depth], dye });
    lot.put("headstone", 0, lot.height * 0.5, 0.2 - lot.depth / 2, { scale: Math.min(1.5, lot.width), dye });
    const [y, z] = [lot.height * 0.8, lot.depth * 0.3];
    if (!plan.atWar) lot.put("blooms", 0, y, z, { scale: 1.3, dye: lot.pick(BLOSSOMS) });
    else if (lot.dice() < 0.6) {
      lot.put("drum", 0, y, z, { scale: [0.16, 0.3, 0.16], dye: plan.paints.white });
      plan.fires.push({ at: lot.place(0, y + 0.3, z), size: 0.35, group: lot.group });
    }
  }
}

export function rubble(whole: Lot): void {
  const { masonry: shades, soil } = whole.plan.style;
  whole.layer(whole.any("boulder"), 0, whole.height * 0.7, blend(shades[0], soil[0], 0.6));
  for (const lot of whole.cells(Math.max(0.9, whole.width / 8, whole.depth / 8))) {
    const { dice, width, depth, height } = lot;
    lot.put("ashlar", 0, height * dice(0.05, 0.4), 0, {
      scale: [width * dice(0.6, 0.9), height * 0.6, depth * dice(0.5, 0.8)],
      yaw: dice(-0.7, 0.7),
      dye: shaded(lot.pick(shades), 1.1),
    });
  }
  whole.plan.wrecks.push({ at: whole.place(0, whole.height, 0), size: 1, group: whole.group });
}
