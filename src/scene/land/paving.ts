import { TAU } from "../../combat/exact-math.ts";
import type { Point } from "../../data/schemas/fields.ts";
import { blend, hash, newDice, shaded, type Triple } from "../maths.ts";
import { greenAt } from "./cover.ts";
import { offset } from "./outline.ts";
import type { LandPlan } from "./plan.ts";
import { patchNoise } from "./relief.ts";

/** Lays a flat shape on the ground. Its corners go anticlockwise from above; a higher layer covers a lower. */
export type Inlay = (corners: readonly Point[], layer: number, colour: Triple) => void;

export function oblong(at: Point, yaw: number, halfWidth: number, halfLength: number): Point[] {
  return [
    offset(at, yaw, -halfWidth, -halfLength),
    offset(at, yaw, -halfWidth, halfLength),
    offset(at, yaw, halfWidth, halfLength),
    offset(at, yaw, halfWidth, -halfLength),
  ];
}

/** A ring of tiles round an eight-pointed star. */
function medallion({ theme, paints }: LandPlan, inlay: Inlay, at: Point, radius: number): void {
  const on = (share: number, reach: number): Point => offset(at, share * TAU, 0, radius * reach);
  const pale = blend(theme.masonry[0], paints.white, 0.35);
  const tile = blend(theme.trim[0], pale, 0.25);
  for (let step = 0; step < 32; step++) {
    const [from, to] = [step / 32, (step + 1) / 32];
    inlay([at, on(from, 1), on(to, 1)], 3, pale);
    inlay([on(from, 0.88), on(from, 0.96), on(to, 0.96), on(to, 0.88)], 4, step % 2 ? tile : shaded(tile, 0.8));
  }
  [blend(paints.clay, pale, 0.25), pale, tile].forEach((colour, index) => {
    for (const turn of [0, 1])
      inlay(
        oblong(at, (turn * TAU) / 8, radius * (0.59 - index * 0.09), radius * (0.59 - index * 0.09)),
        4 + index,
        colour,
      );
  });
}

/** A town is paved all over. In a keep, old paving shows through the ash in patches, and a lair has nearly all of its own. */
function slabs(plan: LandPlan, inlay: Inlay): void {
  const { outline, theme, site } = plan;
  const dice = newDice(6);
  const size = Math.max(0.9, outline.halfM / 28);
  for (let z = size / 2 - outline.halfM, row = 0; z < outline.halfM; z += size, row++)
    for (let x = ((row % 2) * size) / 1.4 - outline.halfM; x < outline.halfM; x += size * 1.4) {
      const kept =
        site.level.theme === "town"
          ? hash(row, Math.round(x * 9)) > 0.1 - plan.freedom * 0.2
          : patchNoise(x, z, 6, 9) > dice(0.58, 0.78) - (site.monument ? 0.55 : 0.06);
      if (!kept || outline.outside(x, z) > 0.3 || plan.fromProps(x, z) < -size || outline.fromRoad(x, z) < -size)
        continue;
      const colour =
        site.level.theme === "town"
          ? blend(theme.soil[0], theme.soil[1], dice(-0.2, 1.3))
          : blend(theme.soil[1], theme.masonry[0], dice(0, 0.7));
      inlay(oblong({ x, z }, dice(-0.06, 0.06) * (1 - plan.freedom), size * 0.7 - 0.03, size / 2 - 0.03), 1, colour);
    }
}

/** Where a quarry's bedrock is bare, it is scored into blocks that wait to be lifted. */
function beds(plan: LandPlan, inlay: Inlay): void {
  const { outline, theme } = plan;
  const dice = newDice(5);
  const [width, depth] = [2.1, 1.4];
  for (let z = -outline.halfM, row = 0; z < outline.halfM; z += depth, row++)
    for (let x = ((row % 2) * width) / 2 - outline.halfM; x < outline.halfM; x += width) {
      const clearM = Math.min(plan.fromProps(x, z) + 1, outline.fromRoad(x, z) - 0.6, -outline.outside(x, z));
      if (clearM < 0 || patchNoise(x, z, 7, 9) < dice(0.54, 0.64) || greenAt(plan, x, z) > 0.3) continue;
      const colour = blend(theme.soil[1], dice() < 0.2 ? theme.rock[0] : theme.masonry[0], dice(0, 0.45));
      inlay(oblong({ x, z }, 0, width / 2 + 0.03, depth / 2 + 0.03), 0.6, shaded(theme.soil[0], 0.78));
      inlay(oblong({ x, z }, dice(-0.02, 0.02), width / 2 - 0.04, depth / 2 - 0.04), 1.2, colour);
    }
}

/** Pans of dried mud, cracked into plates. */
function pans(plan: LandPlan, inlay: Inlay): void {
  const { outline, theme } = plan;
  const dice = newDice(4);
  const size = 1.1;
  for (let z = -outline.halfM, row = 0; z < outline.halfM; z += size * 0.87, row++)
    for (let x = ((row % 2) * size) / 2 - outline.halfM; x < outline.halfM; x += size) {
      const dryness = patchNoise(x, z, 6, 9) - dice(0.62, 0.68);
      if (dryness < 0 || outline.outside(x, z) > -1 || outline.fromRoad(x, z) < 0.6 || greenAt(plan, x, z) > 0.2)
        continue;
      const reach = size * Math.min(0.54, 0.3 + dryness * 4);
      const corners = [0, 1, 2, 3, 4, 5].map((corner) =>
        offset({ x, z }, (corner / 6) * TAU + dice(-0.2, 0.2), 0, reach * dice(0.85, 1.05)),
      );
      inlay(corners, 1.3, blend(theme.soil[1], plan.paints.white, dice(0.05, 0.25)));
    }
}

/** Ripples that the wind has left in the sand. */
function ripples(plan: LandPlan, inlay: Inlay): void {
  const { outline, theme } = plan;
  const dice = newDice(7);
  for (let patch = 0; patch < outline.halfM * 5; patch++) {
    const at = { x: dice(-1, 1) * outline.halfM, z: dice(-1, 1) * outline.halfM };
    if (
      Math.min(plan.fromProps(at.x, at.z) - 4, outline.fromRoad(at.x, at.z) - 1.5, -outline.outside(at.x, at.z) - 1) < 0
    )
      continue;
    for (let line = 0; line < 3; line++) {
      const [middle, half] = [offset(at, 0.6, dice(-0.5, 0.5), line * 0.42), dice(0.6, 1.3)];
      const on = (aside: number, ahead: number): Point => offset(middle, 0.6, aside, ahead);
      inlay([on(0, 0.1), on(-half, -0.08), on(0, 0.2), on(half, -0.08)], 1, shaded(theme.soil[0], 0.93));
    }
  }
}

export function inlayPaving(plan: LandPlan, inlay: Inlay): void {
  const { level, region } = plan.site;
  const { props } = level;
  if (level.theme === "town" || level.theme === "keep") slabs(plan, inlay);
  if (level.theme === "quarry") beds(plan, inlay);
  if (level.theme === "oasis") for (const lay of [ripples, pans]) lay(plan, inlay);
  for (const { kind, at, width_m, depth_m } of props)
    if (kind === "well")
      medallion(
        plan,
        inlay,
        at,
        Math.max(width_m, depth_m) / 2 + (level.theme === "town" || plan.site.monument ? 2.6 : 1.2),
      );
  if (region.gate) medallion(plan, inlay, region.gate.at, 2.8);
}
