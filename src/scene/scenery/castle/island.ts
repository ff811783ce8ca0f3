import { TAU } from "../../../combat/exact-math.ts";
import { blend, hash, mix, newDice, shaded, smooth, type Triple } from "../../maths.ts";
import type { Paints } from "../../paints.ts";
import { firelightAt } from "../bake.ts";
import { SceneryMesher } from "../mesher.ts";
import { isKeep, polar, SEA_LEVEL_M, type Fire, type Plan } from "../plan.ts";

const SPOKES = 72;
/** Inlays lie this far above one another, which the depth buffer can still tell apart. */
const LAYER_M = 0.008;

type Polygon = (corners: readonly Triple[], colour: Triple | ((at: Triple) => Triple), shade?: number) => void;
type Rim = (spoke: number) => Triple;

function occlusionAt(plan: Plan, [x, y, z]: Triple): number {
  if (y < -0.5) return 1;
  const { half_size_m, wall_thickness_m } = plan.level;
  const fromWall = Math.abs(Math.max(Math.abs(x), Math.abs(z)) - half_size_m) - wall_thickness_m / 2;
  let open = mix(0.8, 1, smooth(-0.2, 1.3, fromWall));
  for (const { at, footprintM } of plan.placements) {
    if (!footprintM || Math.abs(x - at[0]) > footprintM || Math.abs(z - at[2]) > footprintM) continue;
    open *= mix(0.8, 1, smooth(footprintM * 0.4, footprintM, Math.hypot(x - at[0], z - at[2])));
  }
  return open;
}

/** Broad patches, from −1 to 1. */
function patchAt([x, , z]: Triple): number {
  return (Math.sin(x * 0.7 + Math.sin(z * 0.5) * 2) + Math.sin(z * 0.8 + Math.sin(x * 0.37) * 2.4)) / 2;
}

function soil(plan: Plan, paints: Paints, polygon: Polygon): void {
  const dice = newDice(5);
  const band = (inner: Rim, outer: Rim, colourAt: (at: Triple) => Triple, grain: number): void => {
    for (let spoke = 0; spoke < SPOKES; spoke++) {
      const next = (spoke + 1) % SPOKES;
      const [a, b, c, d] = [inner(spoke), outer(spoke), outer(next), inner(next)];
      polygon([a, b, c], colourAt, 1 + dice(-grain, grain));
      polygon([a, c, d], colourAt, 1 + dice(-grain, grain));
    }
  };
  const rim =
    (radiusAt: (angle: number) => number, y: number, rough: number, seed: number): Rim =>
    (spoke) => {
      const angle = (spoke / SPOKES) * TAU;
      const jolt = (which: number): number => (hash(seed, spoke * 3 + which) - 0.5) * rough;
      return polar(angle + jolt(0) * 0.08, radiusAt(angle) + jolt(1), y < 0 ? y + jolt(2) * 0.5 : y);
    };
  const sandAt = (at: Triple): Triple => blend(paints.sand, paints.beach, 0.14 + patchAt(at) * 0.2);
  const grassAt = (at: Triple): Triple =>
    blend(paints.grass, patchAt(at) > 0 ? paints.sand : paints.leaf, Math.abs(patchAt(at)) * 0.26);
  const sandRings = Math.round(plan.sandM / 0.9);
  const sandRim = (ring: number): Rim =>
    rim(() => (plan.sandM * ring) / sandRings, 0, ring % sandRings ? 0.5 : 0, ring);
  for (let ring = 0; ring < sandRings; ring++) band(sandRim(ring), sandRim(ring + 1), sandAt, 0);
  const grassRings = 18;
  const grassRim = (ring: number): Rim =>
    rim(
      (angle) => mix(plan.sandM, plan.edgeAt(angle), (ring / grassRings) ** 1.3),
      0,
      Math.min(0.4, ring * 0.06),
      ring + 50,
    );
  for (let ring = 0; ring < grassRings; ring++) band(grassRim(ring), grassRim(ring + 1), grassAt, 0.025);
  const below = (out: number, y: number, seed: number): Rim => rim((angle) => plan.edgeAt(angle) + out, y, 0.5, seed);
  const shore = (out: number, y: number): Rim => rim((angle) => plan.shoreAt(angle) + out, y, 0, 0);
  const slopes: [Rim, Triple, number][] = [
    [below(0.2, -0.3, 68), shaded(paints.grass, 0.85), 0.04],
    [below(0.1, -1, 91), paints.cliff, 0.09],
    [below(0.6, -1.85, 92), shaded(paints.cliff, 0.9), 0.09],
    [shore(-0.4, SEA_LEVEL_M + 0.12), paints.beach, 0.02],
    [shore(1, SEA_LEVEL_M - 0.3), blend(paints.beach, paints.sand, 0.6), 0.02],
  ];
  slopes.forEach(([outer, colour, grain], index) =>
    band(slopes[index - 1]?.[0] ?? grassRim(grassRings), outer, () => colour, grain),
  );
}

function paving(plan: Plan, paints: Paints, polygon: Polygon): void {
  const dice = newDice(6);
  const slab = (): Triple => shaded(blend(paints.stone, paints.plaster, dice(0.1, 0.6)), dice(0.93, 1));
  const ring = (inner: number, outer: number, count: number, colourOf: (index: number) => Triple): void => {
    for (let index = 0; index < count; index++) {
      const [from, to] = [(index / count) * TAU + 0.025 / outer, ((index + 1) / count) * TAU - 0.025 / outer];
      const y = LAYER_M * 2;
      polygon(
        [polar(from, inner, y), polar(from, outer, y), polar(to, outer, y), polar(to, inner, y)],
        colourOf(index),
      );
    }
  };
  const star = (radius: number, layer: number, colour: Triple, turn = 0): void => {
    const corner = (index: number): Triple =>
      polar(((index + turn) / 16) * TAU, radius * (index % 2 ? 0.765 : 1), layer * LAYER_M);
    for (let index = 0; index < 16; index++)
      polygon([[0, layer * LAYER_M, 0], corner(index), corner(index + 1)], shaded(colour, index % 2 ? 1 : 0.95));
  };
  const { sandM } = plan;
  ring(sandM - 0.16, sandM + 0.18, Math.round(sandM * 9), slab);
  const keep = isKeep(plan.level);
  const medal = sandM * (keep ? 0.3 : 0.36);
  ring(medal, medal + 0.2, 32, (index) => (index % 2 ? slab() : blend(paints.tile, paints.stone, 0.35)));
  // A wide floor gets a second ring, of loose tiles.
  if (sandM > 7 && !keep)
    ring(sandM * 0.68, sandM * 0.68 + 0.24, 96, (index) => blend(index % 4 ? slab() : paints.tile, paints.sand, 0.45));
  star(medal * 0.94, 1, blend(paints.sand, paints.plaster, 0.6));
  star(medal * 0.8, 2, blend(paints.sand, paints.clay, 0.35));
  star(medal * 0.6, 3, blend(paints.sand, paints.plaster, 0.7), 1);
  star(medal * 0.32, 4, blend(paints.tile, paints.stone, 0.35));
  const way = plan.level.gate === "north" ? -1 : 1;
  const flagstone = (x: number, z: number, size: number): void => {
    const turn = dice(0, 1);
    polygon(
      Array.from({ length: 6 }, (_, corner): Triple => {
        const [dx, , dz] = polar(turn + (corner / 6) * TAU, size * dice(0.85, 1.08));
        return [x + dx, LAYER_M, z + dz];
      }),
      blend(slab(), paints.sand, 0.5),
    );
  };
  for (let z = keep ? sandM + 0.5 : medal + 0.7, row = 0; z < plan.islandM - 1.2; z += 0.62, row++)
    for (const x of row % 2 ? [-0.35, 0.35] : [-0.7, 0, 0.7]) if (dice() < 0.88) flagstone(x, z * way, 0.32);
  if (keep) {
    // Rings of great slabs, crossed by four tiled ways, with a band of tiles half-way out.
    const rings = Math.round((sandM - medal) / 1.05);
    const width = (sandM - medal - 0.44) / rings;
    for (let index = 0; index < rings; index++) {
      const inner = medal + 0.25 + index * width;
      const count = Math.round(inner * 0.7) * 8;
      ring(inner, inner + width - 0.05, count, (place) => {
        const onWay = (place + 1) % (count / 4) < 2;
        const banded = index === Math.floor(rings / 2) && place % 2 === 0;
        const colour = onWay
          ? blend(paints.tile, paints.stone, index % 2 ? 0.5 : 0.7)
          : banded
            ? blend(paints.clay, paints.stone, 0.6)
            : blend(slab(), paints.sand, dice(0.25, 0.6));
        return shaded(colour, 0.94);
      });
    }
    return;
  }
  // Old paving shows through the sand in patches, which give the eye something to measure a run against.
  for (let z = -sandM, row = 0; z < sandM; z += 0.56, row++)
    for (let x = -sandM + (row % 2) * 0.32; x < sandM; x += 0.64) {
      const away = Math.hypot(x, z);
      const bare = patchAt([z * 1.2 + 3, 0, x * 1.2]) - dice(0.3, 0.75);
      if (bare > 0 && away > medal + 0.6 && away < sandM - 0.5 && Math.abs(x) > 1.3)
        flagstone(x, z, Math.min(0.3, 0.2 + bare * 0.4));
    }
  for (let index = 0; index < sandM * 7; index++) {
    const [x, , z] = polar(dice(0, TAU), dice(medal + 0.6, sandM - 0.5));
    if (Math.abs(x) > 1.2) flagstone(x, z, dice(0.04, 0.1));
  }
}

/** The island from its sandy ring to its beach, with occlusion and firelight baked in. */
export function bakeIsland(plan: Plan, paints: Paints, fires: readonly Fire[]): SceneryMesher {
  const mesher = new SceneryMesher();
  const traits = { surface: 0, group: 0, grain: 0 };
  const polygon: Polygon = (corners, colour, shade = 1) => {
    for (let last = 2; last < corners.length; last++)
      for (const at of [corners[0], corners[last - 1], corners[last]])
        if (at)
          mesher.corner(
            at,
            shaded(typeof colour === "function" ? colour(at) : colour, shade * occlusionAt(plan, at)),
            traits,
            1,
            firelightAt(fires, at),
          );
  };
  soil(plan, paints, polygon);
  paving(plan, paints, polygon);
  return mesher;
}
