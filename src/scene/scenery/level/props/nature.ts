import { TAU } from "../../../../combat/exact-math.ts";
import { blend, shaded } from "../../../maths.ts";
import { FOOT_M, type Lot } from "../lot.ts";
import { BLOSSOMS } from "../styles.ts";

const STRATUM_M = 2.6;

/** A palm, or in a keep a dead tree, which comes into leaf when the region is free. */
export function tree(lot: Lot, x: number, z: number, heightM: number): void {
  const { plan, dice } = lot;
  const crown = lot.part(x, z, { width: heightM * 0.55, depth: heightM * 0.55, height: heightM }, true);
  const dead = plan.theme === "keep";
  const scale = heightM / 5;
  crown.put(dead ? "dead_tree" : "date_palm", 0, 0, 0, { scale, yaw: dice(0, TAU), shade: 0.85 + plan.freedom * 0.2 });
  for (let bough = 0; dead && plan.freedom === 1 && bough < 3; bough++)
    crown.put("shrub", Math.sin(bough * 2.1) * scale, (2.9 + bough * 0.4) * scale, Math.cos(bough * 2.1) * scale, {
      scale: scale * 2.3,
      yaw: bough,
      dye: blend(BLOSSOMS[0], plan.paints.white, dice(0.5, 0.8)),
    });
}

/** Trees in a raised bed, which shows how far it is solid. */
export function palms(lot: Lot): void {
  const { plan, height, dice } = lot;
  const { style } = plan;
  const built = plan.theme === "town";
  const green = blend(plan.theme === "keep" ? style.soil[0] : style.green, style.green, plan.freedom);
  lot.layer(built ? "ashlar" : lot.any("stratum"), -0.1, FOOT_M, lot.pick(built ? style.plaster : style.rock));
  lot.put(built ? "cube" : lot.any("stratum"), 0, 0, 0, {
    scale: [lot.width * 0.84, FOOT_M + 0.04, lot.depth * 0.84],
    dye: green,
    shade: 1.1,
    group: 0,
  });
  if (!built) lot.stain(2.6, green, 0.85);
  for (const cell of lot.cells(2.6, true)) {
    const [x, z] = [cell.width * 0.2, cell.depth * 0.2];
    tree(cell, -x, z * dice(-1, 1), height * dice(0.85, 1));
    if (!built && Math.min(x, z) > 0.4) tree(cell, x, z * dice(-1, 1), height * dice(0.55, 0.72));
    for (const side of [-1, 1]) {
      const dye = plan.freedom === 1 && side > 0 ? cell.pick(BLOSSOMS) : shaded(green, 0.85);
      cell.put("shrub", x * side, FOOT_M, z * side * 1.2, { dye, scale: Math.min(1.2, x * 2.4), yaw: side, group: 0 });
    }
  }
}

/** The banks of a pond. Its water is a part of the ground. */
export function pond(lot: Lot): void {
  const { plan, width, depth, dice } = lot;
  const { style } = plan;
  const low = { group: 0 };
  for (const face of lot.faces()) {
    const size = Math.min(1.9, face.width * 0.22);
    face.put(face.any("boulder"), (face.width - size) / 2, 0, -size / 2, {
      ...low,
      scale: [size, size * dice(0.35, 0.6), size],
      dye: face.pick(style.rock),
    });
    for (const x of face.along(0.75)) {
      const [luck, yaw] = [dice(), dice(0, TAU)];
      if (Math.sin(x * 0.9 + face.width) > 0.35)
        face.put("reeds", x, 0, -dice(0.2, 0.8), { ...low, yaw, scale: dice(0.7, 1.15) });
      else if (luck < 0.6)
        face.put("pebble", x, 0, -0.2, { ...low, yaw, scale: dice(0.5, 1.1), dye: face.pick(style.masonry) });
    }
  }
  for (let pad = 0; pad < width * depth * 0.1 * (0.3 + plan.freedom); pad++) {
    const [angle, reach] = [Math.floor(dice(0, 4)) * 1.7 + dice(0, 0.6), dice(0.24, 0.38)];
    lot.put("lily", Math.sin(angle) * width * reach, 0.06, Math.cos(angle) * depth * reach, {
      ...low,
      yaw: pad,
      scale: dice(0.8, 1.4),
    });
  }
}

export function rock(whole: Lot): void {
  const { rock: shades } = whole.plan.style;
  whole.layer(whole.any("stratum"), -0.5, Math.min(FOOT_M, whole.height / 3), shades[0]);
  const cells = whole.cells(2.6);
  const tallest = Math.floor(whole.dice(0, cells.length));
  cells.forEach((lot, index) => {
    const height = lot.height * (index === tallest ? 1 : lot.dice(0.5, 0.85));
    lot.layer(lot.any("boulder"), 0, height, lot.pick(shades), cells.length > 1 ? 0.12 : 0);
  });
}

/** One column of a cliff. It reaches `footM` into the ground. */
export function bluff(lot: Lot, footM = 0): void {
  const { plan, height, dice } = lot;
  const { rock: shades, soil } = plan.style;
  lot.layer("slab", -0.1, Math.min(FOOT_M, height / 2), shades[0], 0.1);
  const count = Math.max(1, Math.round(height / STRATUM_M));
  for (let tier = 0; tier < count; tier++) {
    const dye = shaded(shades[(tier + count) % shades.length] ?? shades[0], dice(1.04, 1.14));
    const [fromY, toY] = [(tier * height) / count, ((tier + 1) * height) / count];
    lot.layer(lot.any("stratum"), tier ? fromY : -footM, toY, dye, dice(-0.1, 0.14) - fromY * 0.05, "strata");
  }
  lot.layer(
    "slab",
    height - 0.1,
    height + 0.08,
    shaded(blend(soil[1], lot.pick(shades), 0.5), 1.16),
    -0.2 - height * 0.05,
  );
  const [x, z] = [lot.width * dice(-0.25, 0.25), lot.depth * dice(-0.25, 0.25)];
  if (dice() < 0.3)
    lot.put("shrub", x, height, z, {
      dye: blend(plan.style.dryGrass, plan.paints.leaf, plan.freedom),
      scale: dice(0.8, 1.4),
    });
  else if (dice() < 0.4) lot.put("pebble", x, height, z, { dye: lot.pick(shades), scale: dice(0.8, 1.8) });
  if (plan.theme !== "quarry" || dice() > 0.4) return;
  // A vein of rune stone breaks out of its face.
  const [veinX, veinY] = [lot.width * dice(-0.3, 0.3), dice(0.2, 0.6)];
  lot.put("crystals", veinX, veinY, lot.depth / 2 + 0.1, { scale: dice(1, 1.7), yaw: dice(-1, 1), shade: 1.15 });
}

export function cliff(whole: Lot): void {
  const worked = whole.plan.theme === "quarry";
  for (const cell of whole.cells(4.2, true)) {
    const height = cell.height * cell.dice(0.72, 1);
    const lot = cell.part(0, 0, { height, width: cell.width + 0.3, depth: cell.depth + 0.3 });
    bluff(lot);
    if (lot.dice() < 0.3) lot.perch(0, height, 0);
    for (const face of worked && height > 3 ? lot.faces() : []) {
      const [x, , z] = face.place(0, 0, 0.5);
      if (face.width > 3 && whole.plan.map.fromSolids(x, z) > 0 && face.dice() < 0.25) face.put("staging", 0, 0, -0.4);
    }
  }
}
