import { TAU } from "../../../../combat/exact-math.ts";
import { blend } from "../../../maths.ts";
import { FOOT_M, type Lot } from "../lot.ts";

/** Cut stone, or a town's cargo. A small low load stands on a cart. */
export function blocks(whole: Lot): void {
  const { plan, width, depth, height } = whole;
  const { masonry } = plan.style;
  const cargo = ["castle", "town", "oasis"].includes(plan.theme);
  const [short, long] = [Math.min(width, depth), Math.max(width, depth)];
  if (!cargo && height <= 1.5 && long <= 2.6 && long > short * 1.2) {
    whole.put("cart", 0, 0, 0, {
      scale: [short, height, long],
      yaw: width > depth ? TAU / 4 : 0,
      dye: whole.pick(masonry),
    });
    return;
  }
  const tiers = Math.max(1, Math.round(height / Math.max(0.85, long / 12)));
  const tierM = height / tiers;
  whole.cells(Math.max(cargo ? 1 : 1.35, long / 8)).forEach((lot, index) => {
    const high = index === 0 ? tiers : Math.ceil(lot.dice(0.2, 1) * tiers);
    for (let tier = 0; tier < high; tier++) {
      const finish = { yaw: lot.dice(-0.1, 0.1) * tier, dye: lot.pick(masonry), ...(tier === 0 && { group: 0 }) };
      const [wide, deep] = [lot.width * (0.97 - tier * 0.02), lot.depth * (0.97 - tier * 0.02)];
      if (cargo && tier === high - 1 && lot.dice() < 0.4)
        lot.put("barrel", 0, tier * tierM, 0, { ...finish, scale: [wide * 1.6, tierM / 0.72, deep * 1.6] });
      else lot.put(cargo ? "crate" : "ashlar", 0, tier * tierM, 0, { ...finish, scale: [wide, tierM, deep] });
    }
  });
}

export function crane(lot: Lot): void {
  const { plan, height } = lot;
  const base = Math.min(0.9, height / 4);
  lot.put("cube", 0, 0, 0, {
    pattern: "courses",
    scale: [lot.width, base, lot.depth],
    dye: lot.pick(plan.style.masonry),
    group: 0,
  });
  lot.layer("cube", base, base + 0.1, blend(plan.paints.wood, plan.paints.sand, 0.3), -0.1);
  lot.put("crane", 0, base, 0, { scale: (height - base) / 5.4, yaw: lot.dice(-0.7, 0.7) });
  lot.perch(-lot.width / 2 + 0.2, FOOT_M, lot.depth / 2 - 0.2);
}

export function barricade(whole: Lot): void {
  const turned = whole.depth > whole.width;
  const lot = turned ? whole.part(0, 0, { yaw: TAU / 4, width: whole.depth, depth: whole.width }) : whole;
  for (const cell of lot.cells(1.4)) cell.put("barricade", 0, 0, 0, { scale: [cell.width, cell.height, cell.depth] });
  lot.part(lot.width / 2 - 0.2, 0, { width: 1.6, depth: 1, height: 3 }, true).perch(0, 0, 0);
}
