import { Mesher } from "../gpu/mesher.ts";
import { hash, shaded, type Triple } from "../maths.ts";
import { firelightAt } from "../place/bake.ts";
import type { Fire } from "../place/plan.ts";
import { soilAt, weathered } from "./cover.ts";
import { inlayPaving, type Inlay } from "./paving.ts";
import type { LandPlan } from "./plan.ts";
import { BEYOND_M, TIDE_M } from "./relief.ts";
import { inlayRoads } from "./roads.ts";

/** Inlays lie this far above one another, which the depth buffer can still tell apart. */
const LAYER_M = 0.007;

interface Knot {
  readonly at: Triple;
  readonly colour: Triple;
  readonly inside: boolean;
}

/** The lines of a grid that is fine within the level, and grows coarser out to `beyondM` past its edge. */
export function gridLines(halfM: number, beyondM: number): number[] {
  const count = Math.min(26, Math.ceil(halfM / 1.2));
  const lines = Array.from({ length: count }, (_, line) => ((line + 1) / count) * halfM);
  for (let outM = 1.3; outM < beyondM + 2; outM += outM > BEYOND_M ? outM / 2 : 1.3 + outM * 0.05)
    lines.push(halfM + outM);
  return [...lines.map((line) => -line).reverse(), 0, ...lines];
}

function soil(plan: LandPlan, mesher: Mesher, fires: readonly Fire[]): void {
  const paved = plan.site.level.theme === "town";
  const lines = gridLines(plan.outline.halfM, BEYOND_M);
  const knots = lines.map((z, row) =>
    lines.map((x, column): Knot => {
      const jolt = (which: number): number => (paved ? 0 : (hash(row * 2 + which, column) - 0.5) * 0.7);
      const [atX, atZ] = [x + jolt(0), z + jolt(1)];
      const at: Triple = [atX, plan.heightAt(atX, atZ), atZ];
      return { at, colour: soilAt(plan, at), inside: plan.outline.outside(atX, atZ) < -0.01 };
    }),
  );
  const face = (corners: readonly Knot[], grain: number): void => {
    if (corners.every(({ at }) => at[1] < TIDE_M)) return;
    // A face that can be walked on stays level, even where the sea begins at its other corner.
    const level = corners.some(({ inside }) => inside);
    for (const { at, colour } of corners)
      mesher.corner(
        level ? [at[0], 0, at[2]] : at,
        shaded(colour, (level && paved ? 0.84 : 1) + (grain - 0.5) * 0.035),
        0,
        0,
        1,
        firelightAt(fires, at),
      );
  };
  knots.forEach((line, row) =>
    line.forEach((a, column) => {
      const [b, c, d] = [knots[row + 1]?.[column], knots[row + 1]?.[column + 1], line[column + 1]];
      if (!b || !c || !d) return;
      // Each quad is folded along its higher diagonal, which keeps the crests of dunes sharp.
      const crest = a.at[1] + c.at[1] - b.at[1] - d.at[1] || hash(row, column) - 0.5;
      face(crest > 0 ? [a, b, c] : [a, b, d], hash(row, column + 500));
      face(crest > 0 ? [a, c, d] : [b, c, d], hash(row, column + 900));
    }),
  );
}

/** The ground, its roads and its paving, with occlusion and firelight baked in. */
export function bakeTerrain(plan: LandPlan, fires: readonly Fire[]): Mesher {
  const mesher = new Mesher();
  const inlay: Inlay = (corners, layer, colour) => {
    const baked = corners.map(({ x, z }) => {
      const at: Triple = [x, layer * LAYER_M, z];
      return { at, colour: weathered(plan, colour, x, z), firelight: firelightAt(fires, at) };
    });
    for (let last = 2; last < baked.length; last++)
      for (const corner of [baked[0], baked[last - 1], baked[last]])
        if (corner) mesher.corner(corner.at, corner.colour, 0, 0, 1, corner.firelight);
  };
  soil(plan, mesher, fires);
  inlayRoads(plan, inlay);
  inlayPaving(plan, inlay);
  return mesher;
}
