import { blend, shaded, type Dice, type Triple } from "../../src/scene/maths.ts";
import { paint, type Finish, type Part } from "./part.ts";
import { archOutline, box, facing, patch, plate, sheet, type Pair } from "./solids.ts";

export const COURSE_M = 0.4;
/** Walls, towers and the gate stand on feet of this height, which stay when the rest fades from the view. */
export const FOOT_M = 0.5;
export const MORTAR = shaded(paint.stone_dark, 0.86);
export const COPING = blend(paint.stone, paint.plaster, 0.6);
export const BRICK = blend(paint.clay, paint.stone, 0.2);

export function stoneColour(dice: Dice): Triple {
  const pick = dice();
  if (pick < 0.14) return blend(paint.stone, paint.stone_dark, 0.6);
  if (pick < 0.26) return blend(paint.stone, paint.sand, 0.5);
  if (pick < 0.42) return blend(paint.stone, paint.plaster, 0.45);
  return pick < 0.7 ? paint.stone : shaded(paint.stone, 0.94);
}

/** Where the stones of a course begin and end, so that no joint lies over the one below. */
export function bond(from: number, to: number, course: number): Pair[] {
  const count = Math.max(1, Math.round((to - from) / 0.68));
  const inner = Array.from({ length: count - 1 + (course % 2) }, (_, index) => index + (course % 2 ? 0.5 : 1));
  const joints = [0, ...inner, count].map((joint) => from + (joint * (to - from)) / count);
  return joints.slice(1).map((end, index) => [joints[index] ?? from, end]);
}

/** Faces a wall at depth `z` with courses of stone, from its foot up. */
export function courses(part: Part, dice: Dice, [from, to]: Pair, count: number, z: number): void {
  for (let course = 0; course < count; course++)
    for (const [left, right] of bond(from, to, course))
      part.add(facing(right - left - 0.02, COURSE_M - 0.02, 0.05), stoneColour(dice), [
        (left + right) / 2,
        FOOT_M + (course + 0.5) * COURSE_M,
        z,
      ]);
}

export function merlon(part: Part, at: Triple, width: number, depth: number): void {
  const colour = blend(paint.stone, paint.plaster, 0.55);
  part.within(at, { scale: [width, width, depth] }, () => {
    part.add(box(1, 0.42, 1), shaded(colour, 0.95), [0, 0.21, 0]);
    part.add(box(0.66, 0.26, 1), colour, [0, 0.55, 0]);
    part.add(box(0.32, 0.26, 1, 0.8), colour, [0, 0.81, 0]);
  });
}

/** A dark pointed opening in a pale frame: an arrow slit, a window or a door. */
export function opening(part: Part, [x, y, z]: Triple, width: number, height: number, colour = paint.iron): void {
  part.add(plate(archOutline(width + 0.18, height + 0.2)), paint.plaster, [x, y - 0.07, z]);
  part.add(plate(archOutline(width, height)), colour, [x, y, z + 0.02]);
}

/** The square tower that cools a house, 1.2 wide and 1.7 high, with open slots on every side. */
export function windTower(part: Part, colour: Triple, finish: Finish = {}): void {
  part.add(box(1.1, 1.55, 1.1), colour, [0, 0.775, 0], finish);
  part.add(box(1.24, 0.16, 1.24), paint.clay, [0, 1.62, 0]);
  part.around(4, () => {
    for (const x of [-0.3, 0, 0.3]) part.add(patch(0.17, 0.75), paint.iron, [x, 1.02, 0.565]);
  });
}

/** A pennant that flies toward +x, in the colour that the castle is dressed with. */
export function flag(part: Part, at: Triple): void {
  const rows = [0, 0.2, 0.4, 0.6, 0.8, 1].map((along): Triple[] => [
    [along * 1.15, 0.88 - along * 0.18, 0],
    [along * 1.15, 0.38 + along * 0.24, 0],
  ]);
  part.within(at, {}, () => {
    part.add(box(0.05, 0.95, 0.05), paint.wood, [0, 0.47, 0]);
    part.add(sheet(rows), paint.white, [0, 0, 0], { surface: "tint", alpha: ([x]) => 1 - x / 1.15 });
  });
}

/** Strokes of invented letters, as runs of x and y on a grid from −1 to 1. */
const GLYPHS: readonly (readonly (readonly Pair[])[])[] = [
  [
    [
      [0, 1],
      [0.7, 0],
      [0, -1],
      [-0.7, 0],
      [0, 1],
    ],
    [
      [0, 0.14],
      [0, -0.14],
    ],
  ],
  [
    [
      [0, -1],
      [0, 1],
    ],
    [
      [-0.7, 0.8],
      [-0.7, 0.2],
      [0, -0.3],
      [0.7, 0.2],
      [0.7, 0.8],
    ],
  ],
  [
    [
      [0.6, 1],
      [-0.6, 0.3],
      [0.6, -0.3],
      [-0.6, -1],
    ],
  ],
  [
    [
      [-0.7, -0.9],
      [-0.7, 0.9],
      [0.7, 0.9],
      [0.7, -0.4],
      [0, -0.4],
      [0, 0.2],
    ],
  ],
  [
    [
      [-0.7, 0.2],
      [0, 1],
      [0.7, 0.2],
    ],
    [
      [-0.7, -0.8],
      [0, 0],
      [0.7, -0.8],
    ],
  ],
];

/** A rune on a face that looks along +z. It lights when the pressure reaches `level`. */
export function rune(part: Part, glyph: number, at: Triple, size: number, level: number): void {
  const half = size * 0.075;
  for (const run of GLYPHS[glyph % GLYPHS.length] ?? [])
    run.slice(1).forEach(([x, y], index) => {
      const [fromX, fromY] = run[index] ?? [x, y];
      const reach = (Math.hypot(x - fromX, y - fromY) * size) / 4 + half * 0.7;
      const middle: Triple = [at[0] + ((x + fromX) * size) / 4, at[1] + ((y + fromY) * size) / 4, at[2]];
      part.add(
        plate([
          [-reach, -half],
          [reach, -half],
          [reach, half],
          [-reach, half],
        ]),
        paint.turquoise,
        middle,
        {
          turn: [0, 0, Math.atan2(y - fromY, x - fromX)],
          surface: "rune",
          alpha: () => level,
        },
      );
    });
}
