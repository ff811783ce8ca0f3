import type { Point } from "../../data/schemas/fields.ts";
import { blend, newDice, shaded, type Dice } from "../maths.ts";
import { apart, between, offset, type Road } from "./outline.ts";
import { oblong, type Inlay } from "./paving.ts";
import type { LandPlan } from "./plan.ts";

const STEP_M = 0.75;

interface Step extends Point {
  readonly yaw: number;
}

function stepsOf({ points }: Road): Step[] {
  const places: Point[] = [];
  let owed = 0;
  points.slice(1).forEach((to, index) => {
    const from = points[index] ?? to;
    const length = apart(from, to);
    for (; owed < length; owed += STEP_M) places.push(between(from, to, owed / length));
    owed -= length;
  });
  places.push(...points.slice(-1));
  return places.map((place, index) => {
    const [before, after] = [places[index - 1] ?? place, places[index + 1] ?? place];
    return { ...place, yaw: Math.atan2(after.x - before.x, after.z - before.z) };
  });
}

/** The part of a stretch of road between two distances from its middle. */
function strip(from: Step, to: Step, left: number, right: number): Point[] {
  return [
    offset(from, from.yaw, left, 0),
    offset(to, to.yaw, left, 0),
    offset(to, to.yaw, right, 0),
    offset(from, from.yaw, right, 0),
  ];
}

function surface(plan: LandPlan, inlay: Inlay, dice: Dice, from: Step, to: Step, halfM: number, index: number): void {
  const { theme, paints, site } = plan;
  const middle = between(from, to, 0.5);
  if (site.level.theme === "oasis") {
    for (const rut of [-0.55, 0.55])
      if (dice() < 0.8) inlay(strip(from, to, rut - 0.07, rut + 0.07), 4, shaded(theme.road, 0.9));
    for (const side of [-1, 1])
      if (dice() < 0.45) {
        const at = offset(middle, from.yaw, side * halfM * dice(0.85, 1.1), 0);
        inlay(
          oblong(at, dice(0, 1.5), dice(0.1, 0.22), dice(0.14, 0.26)),
          4,
          shaded(theme.masonry[0], dice(0.75, 1.2)),
        );
      }
  } else if (site.level.theme === "quarry") {
    inlay(oblong(middle, from.yaw + dice(-0.06, 0.06), 0.78, 0.12), 4, shaded(paints.wood, dice(0.85, 1.1)));
    for (const rail of [-0.5, 0.5]) inlay(strip(from, to, rail - 0.05, rail + 0.05), 5, paints.granite);
  } else {
    const town = site.level.theme === "town";
    const across = Math.max(1, Math.round(halfM * 2.4)) + (index % 2);
    const width = (halfM * 2 - 0.3) / across;
    for (let stone = 0; stone < across; stone++) {
      if (!town && dice() < 0.25 - plan.freedom * 0.2) continue;
      const colour = town ? shaded(theme.road, dice(0.95, 1.07)) : blend(theme.masonry[0], paints.stone, dice(0, 0.6));
      const at = offset(middle, from.yaw, (stone + 0.5 - across / 2) * width, 0);
      inlay(
        oblong(at, from.yaw + (town ? 0 : dice(-0.1, 0.1)), width / 2 - 0.035, apart(from, to) / 2 - 0.035),
        2.5,
        colour,
      );
    }
    if (town)
      for (const side of [-halfM, halfM])
        inlay(
          strip(from, to, side - 0.14, side + 0.14),
          2.5,
          index % 2 ? theme.plaster[0] : blend(theme.trim[0], theme.plaster[0], 0.35),
        );
  }
}

/** Ruts in sand, rails in a quarry, and stones in a town or a keep. Where two roads meet, the earlier goes through. */
export function inlayRoads(plan: LandPlan, inlay: Inlay): void {
  const { outline, theme, site } = plan;
  const dice = newDice(8);
  const town = site.level.theme === "town";
  outline.roads.forEach((road, number) => {
    const earlier = outline.roads.slice(0, number);
    const steps = stepsOf(road);
    const sides = steps.map((step) =>
      [-1, 1].map((side) => offset(step, step.yaw, side * road.halfM * (town ? 1 : dice(0.88, 1.1)), 0)),
    );
    steps.slice(1).forEach((to, index) => {
      const [from = to, [a, d] = [], [b, c] = []] = [steps[index], sides[index], sides[index + 1]];
      if (a && b && c && d) inlay([a, b, c, d], 1.7, shaded(theme.road, town ? 0.86 : 1));
      const { x, z } = between(from, to, 0.5);
      if (outline.fromRoad(x, z, earlier) > 0.2) surface(plan, inlay, dice, from, to, road.halfM, index);
    });
  });
}
