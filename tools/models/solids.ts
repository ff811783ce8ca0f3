import { TAU } from "../../src/combat/exact-math.ts";
import { hash, type Triple } from "../../src/scene/maths.ts";

/** Each face lists its corners anticlockwise, seen from outside. */
export interface Solid {
  readonly points: readonly Triple[];
  readonly faces: readonly (readonly number[])[];
}

export type Pair = readonly [number, number];

/** Makes a stone of a size, plain or chamfered. */
export type Chunk = (width: number, height: number, depth: number, taper?: number) => Solid;

/** Joins rings of equal length, from the bottom up, and closes the ends. */
function loft(rings: readonly (readonly Triple[])[], closedBelow = true): Solid {
  const sides = rings[0]?.length ?? 0;
  const around = Array.from({ length: sides }, (_, side) => side);
  const faces = rings.slice(1).flatMap((_, ring) =>
    around.map((side) => {
      const [here, next] = [ring * sides + side, ring * sides + ((side + 1) % sides)];
      return [here, next, next + sides, here + sides];
    }),
  );
  faces.push(around.map((side) => (rings.length - 1) * sides + side));
  if (closedBelow) faces.push(around.toReversed());
  return { points: rings.flat(), faces };
}

function oblong(x: number, y: number, z: number): Triple[] {
  return [
    [x, y, z],
    [x, y, -z],
    [-x, y, -z],
    [-x, y, z],
  ];
}

/** Centred on the origin. `taper` scales its top. */
export function box(width: number, height: number, depth: number, taper = 1): Solid {
  const [x, y, z] = [width / 2, height / 2, depth / 2];
  return loft([oblong(x, -y, z), oblong(x * taper, y, z * taper)]);
}

/** A box with every edge chamfered. */
export function block(width: number, height: number, depth: number, bevel = 0.05, taper = 1): Solid {
  const points: Triple[] = [];
  for (const x of [-1, 1])
    for (const y of [-1, 1])
      for (const z of [-1, 1])
        for (const axis of [0, 1, 2]) {
          const reach = (size: number, along: number): number => size / 2 - (axis === along ? 0 : bevel);
          const spread = y > 0 ? taper : 1;
          points.push([x * reach(width, 0) * spread, y * reach(height, 1), z * reach(depth, 2) * spread]);
        }
  const faces = [
    [0, 3, 9, 6],
    [12, 18, 21, 15],
    [1, 13, 16, 4],
    [7, 10, 22, 19],
    [2, 8, 20, 14],
    [5, 17, 23, 11],
    [0, 1, 4, 3],
    [6, 9, 10, 7],
    [12, 15, 16, 13],
    [18, 19, 22, 21],
    [0, 6, 8, 2],
    [3, 5, 11, 9],
    [12, 14, 20, 18],
    [15, 21, 23, 17],
    [1, 2, 14, 13],
    [4, 16, 17, 5],
    [7, 19, 20, 8],
    [10, 11, 23, 22],
    [0, 2, 1],
    [3, 4, 5],
    [6, 7, 8],
    [9, 11, 10],
    [12, 13, 14],
    [15, 17, 16],
    [18, 20, 19],
    [21, 22, 23],
  ];
  return { points, faces };
}

/** The face of a stone in a wall: it stands out along +z, and has no back. */
export function facing(width: number, height: number, depth = 0.06): Solid {
  const ring = (inset: number, z: number): Triple[] =>
    oblong(width / 2 - inset, 0, height / 2 - inset).map(([x, , y]) => [x, -y, z]);
  return loft([ring(0, 0), ring(depth * 0.8, depth)], false);
}

/** Turns a profile of [radius, height], from the bottom up, about y. Every other side is drawn in by `ribs`. */
export function lathe(profile: readonly Pair[], sides: number, ribs = 0): Solid {
  return loft(
    profile.map(([radius, y]) =>
      Array.from({ length: sides }, (_, side): Triple => {
        const [angle, reach] = [((side + 0.5) / sides) * TAU, radius * (1 - (side % 2) * ribs)];
        return [Math.sin(angle) * reach, y, Math.cos(angle) * reach];
      }),
    ),
  );
}

/** An anticlockwise outline in x and y, all of it in sight of its first corner, given a depth along z. */
export function prism(outline: readonly Pair[], depth: number): Solid {
  return loft([-depth / 2, depth / 2].map((z) => outline.map(([x, y]): Triple => [x, y, z])));
}

/** The same, flat, and seen from +z alone. */
export function plate(outline: readonly Pair[]): Solid {
  return { points: outline.map(([x, y]) => [x, y, 0]), faces: [outline.map((_, corner) => corner)] };
}

/** Cloth or a leaf: rows of points, seen from both sides. */
export function sheet(rows: readonly (readonly Triple[])[]): Solid {
  const across = rows[0]?.length ?? 0;
  const faces: number[][] = [];
  for (let row = 1; row < rows.length; row++)
    for (let column = 1; column < across; column++) {
      const last = row * across + column;
      faces.push(
        [last, last - 1, last - across - 1, last - across],
        [last, last - across, last - across - 1, last - 1],
      );
    }
  return { points: rows.flat(), faces };
}

/** A rough ball of radius 1: a rock, a bush or a puff of cloud. */
export function lump(seed: number, roughness = 0.18, sides = 6): Solid {
  const profile: Pair[] = [
    [0.5, -0.85],
    [0.98, -0.3],
    [0.95, 0.35],
    [0.48, 0.85],
  ];
  const { points, faces } = lathe(profile, sides);
  const moved = points.map(([x, y, z], index): Triple => {
    const twist = (Math.floor(index / sides) * Math.PI) / sides;
    const reach = 1 + (hash(seed, index) * 2 - 1) * roughness;
    const [sin, cos] = [Math.sin(twist) * reach, Math.cos(twist) * reach];
    return [x * cos + z * sin, y * (1 + (reach - 1) / 2), z * cos - x * sin];
  });
  // The twist leaves each quad creased along its second diagonal.
  return { points: moved, faces: faces.map((face) => [...face.slice(1), ...face.slice(0, 1)]) };
}

/** A pointed arch that stands on the origin. */
export function archOutline(width: number, height: number): Pair[] {
  const x = width / 2;
  return [
    [-x, 0],
    [x, 0],
    [x, height - width * 0.75],
    [x * 0.7, height - width * 0.3],
    [0, height],
    [-x * 0.7, height - width * 0.3],
    [-x, height - width * 0.75],
  ];
}

export function diamond(width: number, height = width): Solid {
  return plate([
    [0, -height / 2],
    [width / 2, 0],
    [0, height / 2],
    [-width / 2, 0],
  ]);
}

/** A flat oblong, seen from +z alone. */
export function patch(width: number, height: number): Solid {
  return plate(oblong(width / 2, 0, height / 2).map(([x, , y]) => [x, -y]));
}

/** A pyramid that stands on the origin. */
export function spike(radius: number, height: number, sides = 4): Solid {
  const { points } = lathe([[radius, 0]], sides);
  const base = points.map((_, side) => side);
  return {
    points: [...points, [0, height, 0]],
    faces: [...base.map((side) => [side, (side + 1) % sides, sides]), base.toReversed()],
  };
}

/** Two pyramids, base to base, centred on the origin. */
export function gem(radius: number, height: number): Solid {
  const { points, faces } = spike(radius, height / 2);
  const upper = faces.slice(0, -1);
  return {
    points: [...points, [0, -height / 2, 0]],
    faces: [...upper, ...upper.map(([here = 0, next = 0]) => [next, here, points.length])],
  };
}
