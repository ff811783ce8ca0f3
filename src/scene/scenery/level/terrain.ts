import { MAX_SLOPE } from "../../../world/level/heightfield.ts";
import { hash, shaded, type Triple } from "../../maths.ts";
import { firelightAt } from "../bake.ts";
import { SceneryMesher, SURFACE_SLOTS } from "../mesher.ts";
import { PATTERNS, type Fire } from "../plan.ts";
import { boxSince, type Chunk } from "./chunks.ts";
import { pavingAt, rockAt, soilAt } from "./cover.ts";
import type { LevelPlan } from "./plan.ts";
import { BEYOND_M } from "./relief.ts";

/** A chunk of ground has this many cells along a side. */
const CHUNK_CELLS = 12;
/** Ground this far under water is left out. */
const HIDDEN_DEPTH_M = 0.3;
const SOIL = { surface: 0, group: 0, grain: 0 };
const CLIFF = { ...SOIL, surface: PATTERNS.indexOf("strata") * SURFACE_SLOTS };

interface Knot {
  readonly at: Triple;
  readonly colour: Triple;
  readonly paving: number;
  readonly firelight: number;
  readonly drowned: boolean;
}

/** The lines of the heightfield's own grid, and ever coarser ones beyond it. */
function gridLines({ geometry: { ground }, theme, islandM }: LevelPlan): number[] {
  const { halfM, cells, cellM } = ground;
  const island = theme === "castle";
  const outer: number[] = [];
  for (let outM = 1.4; outM < (island ? islandM + 7 - halfM : BEYOND_M); outM += 1.4 + (island ? 0 : outM * 0.2))
    outer.push(halfM + outM);
  const inner = Array.from({ length: cells + 1 }, (_, line) => line * cellM - halfM);
  return [...outer.map((line) => -line).reverse(), ...inner, ...outer];
}

/** `square` is the corner with the right angle. */
function isCliff({ at: square }: Knot, { at: east }: Knot, { at: south }: Knot): boolean {
  const slopes = [(east[1] - square[1]) / (east[0] - square[0]), (south[1] - square[1]) / (south[2] - square[2])];
  return Math.hypot(...slopes) > MAX_SLOPE;
}

/**
 * The ground, in the same triangles as the heightfield. Those that are too steep to walk on are bare rock.
 * A corner's alpha is the share of the ground there that is paved.
 */
export function bakeTerrain(plan: LevelPlan, fires: readonly Fire[]): { mesher: SceneryMesher; chunks: Chunk[] } {
  const mesher = new SceneryMesher();
  const chunks: Chunk[] = [];
  const lines = gridLines(plan);
  const knots = lines.map((z) => {
    const near = fires.filter(({ at }) => Math.abs(at[2] - z) < 7);
    const stains = plan.stains.filter((stain) => Math.abs(stain.z - z) < stain.radiusM);
    return lines.map((x): Knot => {
      const at: Triple = [x, plan.heightAt(x, z), z];
      const drowned = at[1] < plan.waterAt(x, z) - HIDDEN_DEPTH_M;
      const colour = soilAt(plan, at, stains);
      return { at, colour, paving: pavingAt(plan, at), firelight: firelightAt(near, at), drowned };
    });
  });
  const face = (square: Knot, south: Knot, east: Knot): void => {
    if (square.drowned && south.drowned && east.drowned) return;
    const grain = hash(mesher.count) - 0.5;
    const rock = isCliff(square, east, south) ? shaded(rockAt(plan, square.at), 1 + grain * 0.16) : undefined;
    for (const { at, colour, paving, firelight } of [square, south, east])
      if (rock) mesher.corner(at, rock, CLIFF, 0, firelight);
      else mesher.corner(at, shaded(colour, 1 + grain * 0.04), SOIL, paving, firelight);
  };
  const addChunk = (layOut: () => void): void => {
    const first = mesher.count;
    layOut();
    if (mesher.count > first) chunks.push({ box: boxSince(mesher, first), details: [[first, mesher.count]] });
  };
  for (let north = 0; north < lines.length; north += CHUNK_CELLS)
    for (let west = 0; west < lines.length; west += CHUNK_CELLS)
      addChunk(() => {
        for (let row = north; row < north + CHUNK_CELLS; row++)
          for (let column = west; column < west + CHUNK_CELLS; column++) {
            const [northWest, northEast] = [knots[row]?.[column], knots[row]?.[column + 1]];
            const [southWest, southEast] = [knots[row + 1]?.[column], knots[row + 1]?.[column + 1]];
            if (!northWest || !northEast || !southWest || !southEast) continue;
            face(northWest, southWest, northEast);
            face(southEast, northEast, southWest);
          }
      });
  return { mesher, chunks };
}
