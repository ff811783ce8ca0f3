import { blend, newDice, shaded, type Triple } from "../../src/scene/maths.ts";
import { fallenHall, hall } from "./hall.ts";
import { bond, BRICK, COPING, COURSE_M, FOOT_M, MORTAR, opening, stoneColour } from "./masonry.ts";
import { METAL, paint, Part } from "./part.ts";
import { brokenWalls } from "./ruins.ts";
import { box, diamond, lathe, patch, plate, sheet, spike, type Pair } from "./solids.ts";

// These replace the castle's pieces of the same names. A keep has three times the ward's length of wall and must
// leave room for two hundred fighters, so its stones are flat, and its richness is in arches, flags and colour.

function wallFoot(): Part {
  return new Part("wall_foot")
    .add(box(2, FOOT_M, 1.12), blend(paint.stone, paint.stone_dark, 0.45), [0, FOOT_M / 2 - 0.05, 0])
    .add(box(1.97, 0.16, 0.96), shaded(COPING, 0.92), [0, FOOT_M, 0], { surface: "sunlit" })
    .add(diamond(0.44), paint.tile, [0, FOOT_M + 0.095, 0], { surface: "sunlit", turn: [-Math.PI / 2, 0, 0] });
}

function curtain(name: string, seed: number): Part {
  const part = new Part(name);
  const dice = newDice(seed);
  part.add(box(2, 1.6, 0.88), MORTAR, [0, FOOT_M + 0.8, 0]);
  part.add(box(2, 0.22, 0.96), paint.tile, [0, 2.2, 0]);
  part.add(box(2, 0.18, 1.16), COPING, [0, 2.39, 0]);
  part.around(2, () => {
    for (let course = 0; course < 4; course++)
      for (const [left, right] of bond(-1, 1, course))
        part.add(patch(right - left - 0.04, COURSE_M - 0.04), stoneColour(dice), [
          (left + right) / 2,
          FOOT_M + (course + 0.5) * COURSE_M,
          0.455,
        ]);
    for (const x of [-0.66, 0, 0.66]) part.add(diamond(0.24, 0.18), paint.gold, [x, 2.2, 0.495]);
  });
  for (const x of [-0.5, 0.5]) {
    part.add(box(0.64, 0.4, 0.36), COPING, [x, 2.67, -0.35]);
    part.add(box(0.34, 0.28, 0.36), COPING, [x, 3.01, -0.35]);
  }
  return part;
}

/** A horseshoe arch of red and white wedges, round a dark niche. */
function arcade(): Part {
  const part = curtain("wall", 21);
  const on = (step: number, radius: number): Pair => {
    const angle = -0.5 + (step / 9) * (Math.PI + 1);
    return [Math.cos(angle) * radius, 1.3 + Math.sin(angle) * radius];
  };
  const niche: Pair[] = [[-0.46, FOOT_M], [0.46, FOOT_M], ...Array.from({ length: 10 }, (_, step) => on(step, 0.56))];
  part.add(plate(niche), shaded(paint.tile, 0.42), [0, 0, 0.475]);
  for (let step = 0; step < 9; step++)
    part.add(
      plate([on(step, 0.52), on(step, 0.79), on(step + 1, 0.79), on(step + 1, 0.52)]),
      step % 2 ? paint.plaster : BRICK,
      [0, 0, 0.495],
    );
  for (const x of [-0.58, 0.58]) part.add(patch(0.2, 0.52), paint.plaster, [x, FOOT_M + 0.26, 0.485]);
  return part;
}

/** A buttress under a little tiled roof. */
function buttress(): Part {
  const part = curtain("wall_slit", 22);
  part.add(box(0.8, 2.7, 1.26), blend(paint.stone, paint.plaster, 0.3), [0, FOOT_M + 1.35, 0]);
  part.add(box(0.92, 0.14, 1.4), BRICK, [0, 3.2, 0]);
  part.add(spike(0.62, 0.6), paint.tile, [0, 3.27, 0], { ...METAL, scale: [1, 1, 1.5] });
  return part.around(2, () => opening(part, [0, 1.9, 0.645], 0.2, 0.75));
}

function palm(): Part {
  const part = new Part("palm");
  part.add(
    lathe(
      [
        [0.26, 0],
        [0.17, 2],
        [0.15, 4.2],
      ],
      5,
    ),
    paint.wood,
  );
  return part.around(8, (index) => {
    const droop = index % 2 ? 0.9 : 0.1;
    const rows = (
      [
        [0, 0, 0.06],
        [0.9, 0.55 - droop * 0.4, 0.34],
        [1.9, -droop, 0.03],
      ] as const
    ).map(([out, up, half]): Triple[] => [
      [-half, 4.2 + up, out],
      [half, 4.2 + up, out],
    ]);
    part.add(sheet(rows), shaded(paint.leaf, index % 2 ? 0.9 : 1.1), [0, 0, 0], { alpha: ([, , z]) => 1 - z / 2.4 });
  });
}

export function keepParts(): Part[] {
  return [
    wallFoot(),
    arcade(),
    buttress(),
    hall(),
    fallenHall(),
    palm(),
    ...brokenWalls((width, height, depth) => box(width, height, depth, 0.94)),
  ];
}
