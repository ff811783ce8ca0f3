import { blend, newDice, shaded, type Dice } from "../../src/scene/maths.ts";
import {
  bond,
  COPING,
  COURSE_M,
  courses,
  flag,
  FOOT_M,
  merlon,
  MORTAR,
  opening,
  rune,
  stoneColour,
  windTower,
} from "./masonry.ts";
import { METAL, paint, Part } from "./part.ts";
import { block, box, diamond, facing, lathe, plate, prism, spike, type Pair } from "./solids.ts";

// A wall piece is 2 long and 1 thick, a tower has radius 1, and the gate is 4.4 wide. The inside is toward +z.

const SUNLIT = { surface: "sunlit" } as const;

function frieze(part: Part, width: number, y: number, depth: number): void {
  part.add(box(width, 0.22, depth), paint.tile, [0, y, 0]);
  const count = Math.round(width * 2);
  part.around(2, () => {
    for (let index = 0; index < count; index++)
      part.add(diamond(0.2, 0.18), paint.plaster, [((index + 0.5) / count - 0.5) * width, y, depth / 2 + 0.012]);
  });
}

function wallFoot(): Part {
  const part = new Part("wall_foot");
  const dice = newDice(3);
  for (const [left, right] of bond(-1, 1, 0))
    part.add(block(right - left, FOOT_M + 0.1, 1.12, 0.06), blend(stoneColour(dice), paint.stone_dark, 0.25), [
      (left + right) / 2,
      FOOT_M / 2 - 0.05,
      0,
    ]);
  for (const x of [-0.5, 0.5]) {
    part.add(block(1, 0.2, 0.84, 0.04), shaded(COPING, x > 0 ? 0.9 : 0.95), [x, FOOT_M, 0], SUNLIT);
    part.add(diamond(0.3), blend(paint.tile, paint.stone, 0.3), [x, FOOT_M + 0.11, 0], {
      ...SUNLIT,
      turn: [-Math.PI / 2, 0, 0],
    });
  }
  return part;
}

function wall(name: string, seed: number, slit: boolean): Part {
  const part = new Part(name);
  const dice = newDice(seed);
  part.add(box(2, 1.6, 0.88), MORTAR, [0, FOOT_M + 0.8, 0]);
  part.around(2, () => {
    courses(part, dice, [-1, 1], 4, 0.44);
    if (slit) opening(part, [0, 1.1, 0.51], 0.14, 0.68);
  });
  frieze(part, 2, 2.2, 0.96);
  for (const x of [-0.5, 0.5]) {
    part.add(block(1, 0.18, 1.16, 0.04), shaded(COPING, dice(0.94, 1)), [x, 2.39, 0]);
    merlon(part, [x, 2.47, -0.33], 0.72, 0.4);
  }
  return part;
}

/** Closes a wall where it meets a tower, for when the tower has faded. */
function wallEnd(): Part {
  const part = new Part("wall_end");
  courses(part, newDice(9), [-0.46, 0.46], 4, 0);
  return part;
}

const TOWER_SIDES = 10;

export function towerShaft(part: Part, dice: Dice, count: number): void {
  for (let course = 0; course < count; course++) {
    const y = FOOT_M + (course + 0.5) * COURSE_M;
    part.around(
      14,
      () => {
        part.add(facing(0.42, COURSE_M - 0.02, 0.04), stoneColour(dice), [0, y, 0.93]);
      },
      (course % 2) / 2,
    );
  }
}

function tower(): Part {
  const part = new Part("tower");
  part.add(
    lathe(
      [
        [0.935, FOOT_M],
        [0.935, 3.3],
      ],
      20,
    ),
    MORTAR,
  );
  towerShaft(part, newDice(11), 7);
  part.around(5, () => opening(part, [0, 2.2, 0.99], 0.16, 0.6));
  part.add(
    lathe(
      [
        [1.02, 3.28],
        [1.02, 3.5],
      ],
      TOWER_SIDES,
    ),
    paint.tile,
  );
  part.add(
    lathe(
      [
        [1, 3.5],
        [1.24, 3.7],
        [1.24, 3.88],
      ],
      TOWER_SIDES,
    ),
    COPING,
  );
  part.around(TOWER_SIDES, () => {
    part.add(diamond(0.2, 0.18), paint.plaster, [0, 3.39, 0.985]);
    merlon(part, [0, 3.87, 1.07], 0.48, 0.2);
  });
  part.add(
    lathe(
      [
        [0.74, 3.88],
        [0.74, 4.5],
      ],
      TOWER_SIDES,
    ),
    paint.plaster,
  );
  part.add(spike(1.02, 1.1, TOWER_SIDES), paint.tile, [0, 4.48, 0], METAL);
  flag(part, [0, 5.5, 0]);
  return part;
}

const ARCH = { y: 1.85, inner: 1.16, outer: 1.62, from: -0.5, stones: 13 };

function onArch(step: number, radius: number): Pair {
  const angle = ARCH.from + (step / ARCH.stones) * (Math.PI - 2 * ARCH.from);
  return [Math.cos(angle) * radius, ARCH.y + Math.sin(angle) * radius];
}

function gateDoor(part: Part): void {
  for (let plank = 0; plank < 8; plank++)
    part.add(facing(0.3, 3.1, 0.03), shaded(paint.wood, plank % 2 ? 0.8 : 0.9), [(plank - 3.5) * 0.3, 1.55, 0.16]);
  for (const y of [0.6, 2.1]) {
    part.add(box(2.4, 0.14, 0.04), paint.iron, [0, y, 0.2]);
    for (let stud = 0; stud < 6; stud++) part.add(diamond(0.11), paint.gold, [(stud - 2.5) * 0.36, y, 0.235]);
  }
  for (const x of [-0.17, 0.17]) part.add(diamond(0.22, 0.3), paint.gold, [x, 1.35, 0.21]);
  const veil: Pair[] = [
    [-1.2, 0],
    [1.2, 0],
    [1.2, 3.1],
    [-1.2, 3.1],
  ];
  part.add(plate(veil), paint.turquoise, [0, 0, 0.28], { surface: "veil" });
}

function gate(): Part {
  const part = new Part("gate");
  const dice = newDice(21);
  const top = 4.1;
  for (let step = 0; step < ARCH.stones; step++) {
    const [a, b] = [onArch(step, ARCH.outer), onArch(step + 1, ARCH.outer)];
    part.add(
      prism([onArch(step, ARCH.inner), a, b, onArch(step + 1, ARCH.inner)], 1.24),
      step % 2 ? paint.plaster : paint.clay,
    );
    if (a[0] > b[0] + 0.05 && a[1] + b[1] > ARCH.y * 2)
      part.add(prism([b, a, [a[0], top], [b[0], top]], 1.04), shaded(paint.tile, 0.85));
  }
  for (const side of [-1, 1]) {
    part.add(box(0.66, top - FOOT_M, 1.12), MORTAR, [side * 1.87, (top + FOOT_M) / 2, 0]);
    part.add(box(0.5, 0.7, 1.1), paint.stone, [side * 1.35, 0.82, 0]);
    part.add(block(0.62, 0.22, 1.3, 0.04), COPING, [side * 1.28, 1.2, 0]);
    part.add(box(0.8, 0.5, 1.3), COPING, [side * 1.87, top + 0.35, 0]);
    for (const z of [-0.48, 0.48]) merlon(part, [side * 1.87, top + 0.6, z], 0.8, 0.34);
  }
  part.add(block(4.6, 0.22, 1.36, 0.05), COPING, [0, top + 0.08, 0]);
  part.around(2, () => {
    gateDoor(part);
    for (const x of [-1.87, 1.87])
      for (let course = 0; course < 9; course++)
        part.add(facing(0.66, COURSE_M - 0.02), stoneColour(dice), [x, FOOT_M + (course + 0.5) * COURSE_M, 0.56]);
  });
  for (const place of [-1, 0, 1])
    part.within([place * 0.98, place === 0 ? 4.15 : 3.92, 0], {}, () => {
      part.add(block(0.8, 0.98, 1.5, 0.1), shaded(paint.granite, 0.7));
      part.around(2, () => rune(part, place + 1, [0, 0, 0.765], 0.62, 1));
    });
  return part;
}

function gateFoot(): Part {
  const part = new Part("gate_foot");
  const colour = blend(paint.stone, paint.stone_dark, 0.45);
  for (const side of [-1, 1])
    part.add(block(1.2, FOOT_M + 0.1, 1.3, 0.06), colour, [side * 1.65, FOOT_M / 2 - 0.05, 0]);
  return part.add(block(2.2, 0.3, 1.1, 0.04), paint.stone, [0, -0.02, 0]);
}

function house(): Part {
  const part = new Part("house");
  part.add(block(2.6, 2.9, 2.6, 0.08, 0.96), paint.plaster, [0, 1.35, 0]);
  part.add(box(2.7, 0.16, 2.7), paint.clay, [0, 2.85, 0]);
  part.around(4, (side) => {
    if (side === 0) opening(part, [0, 0, 1.31], 0.7, 1.35, paint.tile);
    for (const x of [-0.6, 0.6]) opening(part, [x, 1.8, 1.3], 0.3, 0.6);
  });
  part.around(4, () => part.add(box(0.4, 0.34, 0.4, 0.6), paint.plaster, [1.1, 3.1, 1.1]));
  part.within([-0.35, 2.93, -0.35], {}, () => windTower(part, paint.plaster));
  return part;
}

export function castleParts(): Part[] {
  const towerFoot = new Part("tower_foot").add(
    lathe(
      [
        [1.1, -0.05],
        [1.06, FOOT_M - 0.08],
        [0.98, FOOT_M],
      ],
      TOWER_SIDES,
    ),
    blend(paint.stone, paint.stone_dark, 0.45),
  );
  towerFoot.add(
    lathe(
      [
        [0.88, FOOT_M],
        [0.84, FOOT_M + 0.1],
      ],
      TOWER_SIDES,
    ),
    shaded(COPING, 0.92),
    [0, 0, 0],
    SUNLIT,
  );
  towerFoot.add(diamond(0.9), paint.tile, [0, FOOT_M + 0.11, 0], { ...SUNLIT, turn: [-Math.PI / 2, 0, 0] });
  return [
    wallFoot(),
    wallEnd(),
    wall("wall", 5, false),
    wall("wall_slit", 8, true),
    towerFoot,
    tower(),
    gateFoot(),
    gate(),
    house(),
  ];
}
