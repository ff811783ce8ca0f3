import { TAU } from "../../../combat/exact-math.ts";
import type { Point } from "../../../data/schemas/fields.ts";
import { newDice, shaded } from "../../maths.ts";
import { Lot } from "../level/lot.ts";
import { apart, offset } from "../level/outline.ts";
import type { LevelPlan } from "../level/plan.ts";
import { house } from "../level/props/homes.ts";
import { tree } from "../level/props/nature.ts";
import { tower, wall } from "../level/props/stonework.ts";
import { blocks } from "../level/props/works.ts";
import { hasQuay, QUAY_M } from "../level/relief.ts";

const DHOWS = 14;

export function planQuay(plan: LevelPlan): void {
  const { style, paints } = plan;
  plan.outline.stations(QUAY_M / 2, 2.4, 2.9).forEach((station, index) => {
    const lot = new Lot(plan, { ...station, width: station.lengthM, depth: QUAY_M, height: 1 });
    const ahead = offset(station, station.yaw, 0, 1.5);
    // Turned stretches overlap at a corner, so each way has a height of its own.
    const top = 0.16 + Math.abs(Math.sin(station.yaw * 2)) * 0.02;
    lot.put("cube", 0, -1.4, 0, {
      pattern: "courses",
      scale: [lot.width + (top > 0.17 ? 0.7 : 0), 1.4 + top, QUAY_M],
      dye: lot.pick(style.masonry),
      shade: 1.05,
    });
    if (plan.heightAt(ahead.x, ahead.z) > -0.2) {
      wall(lot.part(0, -0.4, { depth: 1, height: 2 }, true));
      return;
    }
    lot.put("drum", 0, top, -0.7, { scale: [0.3, 0.75, 0.3], dye: shaded(paints.wood, 0.8) });
    lot.put("cube", 0, top + 0.5, -0.7, { scale: [lot.width, 0.07, 0.07], dye: paints.beach, shade: 1.15 });
    if (index % 5 === 0) blocks(lot.part(0, 0.3, { y: top, width: 2, depth: 1, height: 1.5 }));
    if (index % 5 === 2) lot.put("jar", 0.5, top, 0.3, { scale: 1.3 });
    if (index % 5 === 3) {
      lot.put("cube", 0, top, 0.5, { scale: [0.12, 2.5, 0.12], dye: paints.iron });
      lot.put("lantern", 0, top + 3.2, 0.5, { scale: 1.5 });
    }
  });
}

/** The town goes on along each road that leaves it. */
export function planSuburbs(plan: LevelPlan): void {
  for (const way of plan.outline.openings)
    for (let row = 0; row < 5; row++)
      for (let column = -3; column <= 3; column++) {
        const dice = newDice(row * 9 + column + Math.round(way.yaw * 50));
        const at = offset(way, way.yaw, column * 5.2 + dice(-0.3, 0.3), 5 + row * 5.4);
        const lowest = Math.min(
          ...[-2, 2].map((aside) => offset(at, way.yaw, aside, 0)).map(({ x, z }) => plan.heightAt(x, z)),
        );
        if (lowest < plan.seaM + 0.2 || (column === 0 && row < 2)) continue;
        const lot = new Lot(plan, {
          ...at,
          y: Math.max(plan.seaM + 1.1, plan.heightAt(at.x, at.z)),
          yaw: way.yaw + (row < 2 ? (-Math.sign(column) * TAU) / 4 : TAU / 2),
          width: dice(3.7, 4.6),
          depth: dice(3.7, 4.6),
          height: row === 0 ? dice(3.8, 4.4) : dice(2.6, 4.2),
        });
        if (row === 2 && column === 1) tower(lot.part(0, 0, { height: 7 }, true));
        else if (row > 0 && dice() < 0.25) for (const x of [-1, 1]) tree(lot, x, x, dice(4, 6));
        else house(lot);
      }
}

/** The lighthouse takes the mooring nearest to the north-east, where the camera first looks. */
export function planShipping(plan: LevelPlan): void {
  const { outline, style } = plan;
  const isDeep = ({ x, z }: Point): boolean =>
    [-3, 3].every((dx) =>
      [-3, 3].every(
        (dz) =>
          plan.heightAt(x + dx, z + dz) < plan.seaM || (hasQuay(plan) && outline.outside(x + dx, z + dz) < QUAY_M),
      ),
    );
  const corner = { x: outline.halfM * 0.8, z: -outline.halfM };
  const moorings = [...outline.stations(4.2, 5, 0), ...outline.stations(13, 4, 0)]
    .filter(isDeep)
    .sort((a, b) => apart(a, corner) - apart(b, corner));
  const taken: Point[] = [];
  for (const mooring of moorings) {
    if (taken.length > DHOWS || taken.some((other) => apart(other, mooring) < 9.5)) continue;
    const lot = new Lot(plan, {
      ...mooring,
      y: plan.seaM,
      width: taken.length ? 7 : 3,
      depth: 3,
      height: taken.length ? 7 : 11,
    });
    if (taken.push(mooring) > 1) {
      lot.put("dhow", 0, 0, 0, {
        yaw: TAU / 4 + lot.dice(-0.2, 0.2),
        scale: lot.dice(0.85, 1.05),
        dye: lot.pick(style.cloth),
      });
      continue;
    }
    lot.put("boulder_0", 0, -0.5, 0, { scale: [5.5, 1.7, 5.5], dye: style.rock[0], group: 0 });
    lot.put("lighthouse", 0, 0.6, 0, { scale: 0.9 });
    if (plan.freedom > 0) plan.lamps.push(lot.place(0, 8.6, 0));
  }
}
