import { shaded, type Triple } from "../../src/scene/maths.ts";
import { rune } from "./masonry.ts";
import { GLOW, ORIGIN, paint, Part, SIDES, type Finish } from "./part.ts";
import { block, box, gem, lathe, patch, spike, type Solid } from "./solids.ts";

/** A lathe's profile as radius, height, radius, height, … */
export function turned(sides: number, ...profile: number[]): Solid {
  return lathe(
    profile.flatMap((radius, at) => (at % 2 ? [] : [[radius, profile[at + 1] ?? 0] as const])),
    sides,
  );
}

/** Lets `build` draw upright from the origin what is to run from one point to another. */
function between(part: Part, from: Triple, to: Triple, build: (length: number) => void): Part {
  const [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  const length = Math.hypot(x, y, z);
  return part.within(from, { turn: [Math.acos(y / length), Math.atan2(x, z), 0] }, () => build(length));
}

/** A square bar, of one width at its start and another at its end. */
export function limb(
  part: Part,
  from: Triple,
  to: Triple,
  [start, end = start]: readonly [number, number?],
  colour: Triple,
  finish?: Finish,
): Part {
  return between(part, from, to, (length) =>
    part.add(box(start, length, start, end / start), colour, [0, length / 2, 0], finish),
  );
}

export function horn(part: Part, from: Triple, to: Triple, radius: number, colour: Triple, finish?: Finish): Part {
  return between(part, from, to, (length) => part.add(spike(radius, length, 3), colour, ORIGIN, finish));
}

/** Two slanted, glowing eyes; `at` is the left one. */
export function glare(head: Part, [x, y, z]: Triple, size: number, colour: Triple, finish: Finish = GLOW): void {
  for (const [, side] of SIDES)
    head.add(patch(size, size * 0.55), colour, [side * x, y, z], { ...finish, turn: [0, 0, side * 0.3] });
}

/** A boss's core, which runs `depth` through the body, behind doors with runes on both sides. */
export function heart(parent: Part, at: Triple, size: number, depth: number, colour: Triple, pitch = 0): void {
  const placing = { turn: [pitch, 0, 0] } as const;
  parent.add(box(size * 1.15, size * 1.15, depth), shaded(paint.shadow, 0.6), at, placing);
  const core = parent.joint("core", at);
  core.within(ORIGIN, placing, () =>
    core.around(2, () =>
      core.add(gem(size * 0.55, size * 1.1), paint.gold, [0, 0, depth / 2], { ...GLOW, scale: [1.2, 1, 0.4] }),
    ),
  );
  for (const [name, side] of SIDES) {
    const door = parent.joint(`door_${name}`, [at[0] + side * size * 0.36, at[1], at[2]]);
    door.within(ORIGIN, placing, () =>
      door.around(2, (face) => {
        door.add(block(size * 0.66, size * 1.25, size * 0.3, size * 0.08), colour, [0, 0, depth / 2 + size * 0.05]);
        rune(door, side + 2 + face, [0, 0, depth / 2 + size * 0.2 + 0.015], size * 0.55, 0.75);
      }),
    );
  }
}

/** A copy, so that a giant can share a small creature's plan and still have a fine grid. */
export function enlarged(part: Part, factor: number): Part {
  const copy = new Part(part.name, shaded(part.pivot, factor));
  for (const piece of part.pieces) copy.pieces.push({ ...piece, points: piece.points.map((at) => shaded(at, factor)) });
  for (const child of part.children) copy.children.push(enlarged(child, factor));
  return copy;
}
