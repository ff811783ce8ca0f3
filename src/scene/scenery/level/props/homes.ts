import { TAU } from "../../../../combat/exact-math.ts";
import { blend, shaded, type Triple } from "../../../maths.ts";
import { FOOT_M, type Lot } from "../lot.ts";
import { BLOSSOMS, CHAR, SPICES } from "../styles.ts";
import { masonry } from "./stonework.ts";

const STOREY_M = 2.3;

function facade(face: Lot, front: boolean, trim: Triple): void {
  const { plan, height, dice } = face;
  const bays = face.along(1.7);
  const doorway = front && height > 2.4 && face.width > 1.6 ? Math.floor(bays.length / 2) : -1;
  bays.forEach((x, bay) => {
    if (bay === doorway) {
      face.put("door", x, 0, 0.03, { dye: trim });
      if (plan.freedom > 0) face.put("lantern", x + 0.95, 2.3, 0.22);
    } else if (height > 2.4 && dice() < 0.6) face.put("window", x, 1.1, 0, { dye: trim });
    for (let y = STOREY_M + 0.3; y + 1.15 < height; y += STOREY_M)
      face.put(dice() < 0.3 && !face.far ? "mashrabiya" : "window", x, y, 0, { dye: trim });
  });
  if (face.far || plan.freedom === 0 || dice() > plan.freedom * 0.55) return;
  const [x, blossom] = [(face.width / 2 - 0.4) * (dice() < 0.5 ? -1 : 1), BLOSSOMS[0]];
  for (let spray = 0; spray < 4; spray++)
    face.put("shrub", x * (1 - dice(0, 0.3)), height - spray * 0.5, 0, {
      scale: 1.25 - spray * 0.2,
      yaw: spray,
      dye: spray === 2 ? plan.paints.leaf : blossom,
    });
}

function roof(lot: Lot, wash: Triple, trim: Triple): void {
  const { plan, width, depth, height, dice } = lot;
  const span = Math.min(width, depth);
  const kind = dice();
  if (kind < 0.45 || span < 3.6) {
    const scale = Math.min(1.4, span * 0.27);
    lot.put("wind_tower", width * (kind < 0.2 ? 0.18 : -0.18), height, -depth * 0.18, {
      scale,
      dye: kind < 0.3 ? trim : wash,
    });
    return;
  }
  const loft = lot.part(-width * 0.22, -depth * 0.2, { y: height, width: width * 0.46, depth: depth * 0.5 });
  loft.layer("cube", 0, 1.5, wash);
  loft.layer("cube", 1.5, 1.62, blend(wash, plan.paints.clay, 0.6), 0.08);
  for (const face of loft.faces()) face.put("window", 0, 0.35, 0, { dye: trim, scale: 0.9 });
  if (kind > 0.75) loft.layer("pyramid", 1.62, 2.3, trim, 0.15);
  if (lot.far) return;
  lot.put("rug", width * 0.22, height + 0.03, depth * 0.1, { scale: span * 0.25, dye: lot.pick(plan.style.cloth) });
  for (const x of [-0.3, -0.15]) lot.put("pot", width * x, height, depth * 0.3, { dye: plan.paints.clay });
}

export function house(lot: Lot): void {
  const { plan, width, depth, height, dice } = lot;
  const { style, paints } = plan;
  const burnt = dice() < 0.95 - plan.freedom * 2.3;
  const bare = plan.theme === "keep";
  const wash = blend(lot.pick(bare ? style.masonry : style.plaster), CHAR, burnt ? 0.25 : 0);
  const trim = blend(lot.pick(style.trim), CHAR, burnt ? 0.6 : 0);
  lot.layer("cube", lot.raised ? 0 : -2, Math.min(FOOT_M, height / 2), lot.pick(style.masonry), 0.04);
  if (bare) masonry(lot, height);
  else lot.layer("cube", 0, height, wash);
  lot.layer("cube", height - 0.1, height + 0.02, burnt ? CHAR : blend(wash, paints.sand, 0.55), -0.15);
  lot.faces().forEach((face, side) => {
    facade(face, side === 0, trim);
    const stretches = face.along(burnt ? 1 : 99);
    for (const x of stretches) {
      const scale: Triple = [face.width / stretches.length - 0.02, burnt ? dice(0.05, 1.1) : 0.3 + side * 0.004, 0.26];
      face.put("cube", x, height, -0.12, { scale, dye: wash, shade: 1.12 });
    }
    if (burnt || lot.far) return;
    face.put("merlon", face.width / 2 - 0.2, height, -0.2, { scale: [0.46, 0.75, 0.46], dye: wash, shade: 1.1 });
    if (side % 2 === 0)
      for (const x of face.along(0.9))
        face.put("cube", x, height - 0.2, 0.1, { scale: [0.13, 0.13, 0.4], dye: paints.wood });
  });
  if (burnt)
    for (let beam = 0; beam < 3; beam++)
      lot.put("cube", dice(-0.2, 0.2) * width, height + beam * 0.1, 0, {
        scale: [0.2, 0.2, depth * 0.8],
        yaw: dice(-0.5, 0.5),
        dye: shaded(paints.wood, 0.6),
      });
  else roof(lot, wash, trim);
  lot.perch(width / 2 - 0.5, height, depth / 2 - 0.5);
}

function booth(lot: Lot): void {
  const { plan, width, depth, height, dice } = lot;
  const { style, paints } = plan;
  const cloth = blend(lot.pick(style.cloth), CHAR, plan.freedom === 0 ? 0.5 : 0);
  const [counter, eaves] = [Math.min(0.8, height * 0.35), height * 0.88];
  const low = { group: 0 };
  lot.put("cube", 0, 0, 0, { ...low, scale: [width - 0.1, counter, depth - 0.1], dye: shaded(cloth, 0.85) });
  lot.put("cube", 0, counter - 0.08, 0, {
    ...low,
    scale: [width, 0.1, depth],
    dye: blend(paints.wood, paints.sand, 0.5),
  });
  for (const face of lot.faces()) {
    face.put("cube", face.width / 2 - 0.1, 0, -0.1, { scale: [0.11, eaves, 0.11], dye: paints.wood });
    for (const x of face.along(0.68).slice(0, -1))
      if (dice() < 0.4 + plan.freedom * 1.5)
        face.put(dice() < 0.75 ? "basket" : "pot", x + 0.1, counter, -0.34, { ...low, dye: face.pick(SPICES) });
  }
  lot.put("canopy", 0, eaves, 0, { scale: [width + 0.2, 1, depth + 0.1], dye: cloth });
  if (plan.freedom === 0) return;
  for (const side of [-1, 1]) lot.put("lantern", side * (width / 2 - 0.1), eaves - 0.2, depth / 2 + 0.12);
  lot.put("rug", 0, 0.005, depth / 2 + 1, {
    ...low,
    scale: [1.6, 0.6, width * 0.5],
    yaw: TAU / 4,
    dye: lot.pick(style.cloth),
  });
  lot.perch(width / 2 - 0.1, eaves, -depth / 2 + 0.1);
}

export function stall(lot: Lot): void {
  lot.cells(4, true).forEach(booth);
}

export function tent(whole: Lot): void {
  for (const lot of whole.cells(5, true)) {
    const { plan, width, depth, height } = lot;
    const dye = blend(lot.pick(plan.style.cloth), CHAR, plan.freedom === 0 ? 0.3 : 0);
    lot.layer("cube", 0, 0.12, shaded(dye, 0.7), -0.05);
    lot.put("tent", 0, 0, 0, { scale: [width, height, depth], dye });
    lot.put("rug", 0, 0.005, depth / 2 + 0.75, {
      group: 0,
      scale: [1.3, 0.6, 1.3],
      yaw: TAU / 4,
      dye: lot.pick(plan.style.cloth),
    });
    lot.put("lantern", width * 0.22, height * 0.46, depth * 0.56);
    lot.put("pot", -width * 0.38, 0, depth * 0.54, { dye: plan.paints.clay });
    lot.perch(0, height * 0.78, 0);
  }
}

/** A tiled basin, whose fountain runs once the region is no longer in ruins. */
export function well(lot: Lot): void {
  const { plan, width, depth, height } = lot;
  const [rim, span] = [Math.min(height, 0.8), Math.min(width, depth, 4)];
  if (lot.isOnFlat(span / 2 + 1.2))
    lot.put("medallion", 0, 0, 0, { scale: [span / 2 + 1.2, 1, span / 2 + 1.2], dye: plan.style.trim[0], group: 0 });
  lot.put("fountain", 0, 0, 0, { scale: [width, rim, depth] });
  lot.put("spout", 0, rim * 0.8, 0, { scale: [span, Math.max(span, (height - rim) * 2), span] });
  if (plan.freedom > 0) plan.jets.push(lot.place(0, rim * 0.8 + span * 0.5, 0));
}
