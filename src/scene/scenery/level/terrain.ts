import { MAX_SLOPE } from "../../../world/level/heightfield.ts";
import { hash, shaded, type Triple } from "../../maths.ts";
import { firelightAt } from "../bake.ts";
import { SceneryMesher } from "../mesher.ts";
import type { Fire } from "../plan.ts";
import { boxSince, type Chunk } from "./chunks.ts";
import { greenAt, pavingAt, soilAt } from "./cover.ts";
import type { LevelPlan } from "./plan.ts";
import { BEYOND_M } from "./relief.ts";

/** A chunk of ground has this many cells along a side. */
const CHUNK_CELLS = 12;
/** Ground this far under water is left out. */
const HIDDEN_DEPTH_M = 0.3;

interface Knot {
  readonly at: Triple;
  readonly colour: Triple;
  readonly paving: number;
  readonly green: number;
  /** How many of the six faces that meet here are too steep to walk on. */
  cliffs: number;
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
  const eastward = (east[1] - square[1]) / (east[0] - square[0]);
  const southward = (south[1] - square[1]) / (south[2] - square[2]);
  return eastward ** 2 + southward ** 2 > MAX_SLOPE ** 2;
}

/**
 * The ground, in the same triangles as the heightfield. The shader draws grass, rock and paving with sharp edges, from
 * the share of each at the corners: in their first trait, their second and their alpha.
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
      const green = greenAt(plan, at);
      const colour = soilAt(plan, at, stains);
      return {
        at,
        colour,
        green,
        cliffs: 0,
        paving: pavingAt(plan, at) * (1 - green),
        firelight: firelightAt(near, at),
        drowned,
      };
    });
  });
  /** Each face starts at its right angle. */
  const eachFace = (
    north: number,
    west: number,
    cells: number,
    visit: (...corners: [Knot, Knot, Knot]) => void,
  ): void => {
    for (let row = north; row < north + cells; row++)
      for (let column = west; column < west + cells; column++) {
        const [northWest, northEast] = [knots[row]?.[column], knots[row]?.[column + 1]];
        const [southWest, southEast] = [knots[row + 1]?.[column], knots[row + 1]?.[column + 1]];
        if (!northWest || !northEast || !southWest || !southEast) continue;
        visit(northWest, southWest, northEast);
        visit(southEast, northEast, southWest);
      }
  };
  eachFace(0, 0, lines.length, (square, south, east) => {
    if (isCliff(square, east, south)) for (const knot of [square, south, east]) knot.cliffs++;
  });
  const addFace = (...corners: Knot[]): void => {
    if (corners.every(({ drowned }) => drowned)) return;
    const shade = 1 + (hash(mesher.count) - 0.5) * (corners.every(({ cliffs }) => cliffs > 0) ? 0.14 : 0.035);
    for (const { at, colour, green, cliffs, paving, firelight } of corners) {
      const shares = { surface: green * 255, group: (cliffs / 6) * 255, grain: 0 };
      mesher.corner(at, shaded(colour, shade), shares, paving, firelight);
    }
  };
  for (let north = 0; north < lines.length; north += CHUNK_CELLS)
    for (let west = 0; west < lines.length; west += CHUNK_CELLS) {
      const first = mesher.count;
      eachFace(north, west, CHUNK_CELLS, addFace);
      if (mesher.count > first) chunks.push({ box: boxSince(mesher, first), details: [[first, mesher.count]] });
    }
  return { mesher, chunks };
}
