import { hash, shaded, type Triple } from "../../../src/scene/maths.ts";
import { paint } from "../part.ts";
import { lathe, type Pair, type Solid } from "../solids.ts";

export const FLAT: Triple = [-Math.PI / 2, 0, 0];
export const DARK_WOOD = shaded(paint.wood, 0.72);

/** A shade of whatever colour the piece is dyed with. */
export function grey(share: number): Triple {
  return shaded(paint.white, share);
}

export function pairs(...numbers: number[]): Pair[] {
  return numbers.flatMap((first, index): Pair[] => (index % 2 ? [] : [[first, numbers[index + 1] ?? 0]]));
}

/** A lathe whose profile is a run of radius, height, radius, height… It has no underside. */
export function spun(sides: number, ...profile: number[]): Solid {
  const { points, faces } = lathe(pairs(...profile), sides);
  return { points, faces: faces.slice(0, -1) };
}

/** The same, pushed out toward the corners of a square of side 1, and roughened. A radius of 1 fills the square. */
export function crag(seed: number, roughness: number, ...profile: number[]): Solid {
  const { points, faces } = spun(8, ...profile);
  return {
    faces,
    points: points.map(([x, y, z], index): Triple => {
      const jolt = (which: number): number => (hash(seed * 7 + which, index) - 0.5) * roughness;
      const radius = Math.hypot(x, z);
      const squared = (along: number, which: number): number =>
        Math.sign(along) *
          radius *
          (Math.abs(along) > radius * 0.7 ? 0.51 : 0.33 + (hash(seed, index % 8) - 0.5) * 0.2) +
        jolt(which);
      return [squared(x, 0), y > 0 && y < 1 ? y + jolt(1) * 1.5 : y, squared(z, 2)];
    }),
  };
}

/** A triangle seen from both sides. */
export function blade(...points: [Triple, Triple, Triple]): Solid {
  return {
    points,
    faces: [
      [0, 1, 2],
      [2, 1, 0],
    ],
  };
}
