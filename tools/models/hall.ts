import { blend, newDice, shaded, type Dice, type Triple } from "../../src/scene/maths.ts";
import { BRICK, COPING, flag, MORTAR, opening, stoneColour } from "./masonry.ts";
import { METAL, paint, Part, TINT } from "./part.ts";
import { box, diamond, lathe, patch, plate, spike, type Pair } from "./solids.ts";

// The hall stands behind a keep's wall and faces +z: a square tower between two wings, which end in round bastions.

const ASHLAR = blend(paint.stone, paint.plaster, 0.35);
const SANDSTONE = blend(paint.stone, paint.sand, 0.4);
const TOWER = { side: 4, height: 7.4 };
const WING = { width: 9.6, depth: 3.2, height: 4.7 };
const BASTION = { x: 4.9, radius: 1.3, height: 5.5, sides: 8 };

function merlon(part: Part, [x, y, z]: Triple, width: number): void {
  part.add(box(width, 0.6, 0.3, 0.86), COPING, [x, y + 0.3, z]);
}

function slit(part: Part, x: number, y: number, z: number): void {
  part.add(patch(0.3, 0.9), paint.plaster, [x, y, z + 0.02]).add(patch(0.13, 0.72), paint.iron, [x, y, z + 0.04]);
}

/** A swallow-tailed banner that hangs from `top`, with an eight-point star. */
function banner(part: Part, [x, top, z]: Triple): void {
  const outline: Pair[] = [
    [0, -1.9],
    [0.4, -2.3],
    [0.4, 0],
    [-0.4, 0],
    [-0.4, -2.3],
  ];
  part.add(plate(outline), paint.white, [x, top, z], TINT);
  for (const turn of [0, Math.PI / 4])
    part.add(diamond(0.52), paint.gold, [x, top - 0.9, z + 0.02], { turn: [0, 0, turn] });
}

/** Dressed stones up both edges of a face, long and short in turn. */
function cornerStones(part: Part, dice: Dice, fromY: number, toY: number): void {
  const half = TOWER.side / 2;
  for (let course = 0; fromY + course * 0.5 < toY; course++)
    for (const side of [-1, 1]) {
      const width = course % 2 ? 0.36 : 0.62;
      const colour = blend(stoneColour(dice), paint.stone_dark, 0.45);
      part.add(patch(width, 0.46), colour, [side * (half - width / 2), fromY + course * 0.5 + 0.25, half + 0.02]);
    }
}

/** The tower's overhanging battlements, which stand on the origin. */
function crown(part: Part): void {
  const reach = TOWER.side / 2 + 0.3;
  part.add(box(TOWER.side + 0.04, 0.44, TOWER.side + 0.04, 1.1), shaded(MORTAR, 0.75), [0, -0.22, 0]);
  part.add(box(reach * 2, 0.6, reach * 2), COPING, [0, 0.3, 0]);
  part.around(4, () => {
    part.add(patch(reach * 2, 0.24), paint.tile, [0, 0.3, reach + 0.02]);
    for (const x of [-0.95, 0, 0.95]) merlon(part, [x, 0.6, reach - 0.15], 0.6);
    for (const x of [-1.4, -0.47, 0.47, 1.4]) part.add(box(0.26, 0.44, 0.4, 1.3), COPING, [x, -0.22, reach - 0.27]);
  });
}

function turret(part: Part, at: Triple): void {
  part.within(at, {}, () => {
    part.add(box(0.84, 1.5, 0.84), ASHLAR, [0, 0.7, 0]);
    part.add(spike(0.76, 0.62), paint.tile, [0, 1.45, 0], METAL);
  });
}

function tower(part: Part, dice: Dice): void {
  const { side, height } = TOWER;
  const half = side / 2;
  part.add(box(side, height, side), ASHLAR, [0, height / 2, 0]);
  part.around(2, () => {
    cornerStones(part, dice, 2.4, height - 0.6);
    for (const x of [-0.95, 0.95]) banner(part, [x, height - 0.6, half + 0.05]);
    slit(part, 0, 6, half);
    opening(part, [0, 3.5, half + 0.02], 0.6, 1.1);
  });
  part.around(2, () => slit(part, 0, 6, half), 0.5);
  part.within([0, height, 0], {}, () => {
    crown(part);
    part.around(4, () => turret(part, [half, 0, half]));
    part.add(box(0.1, 1.2, 0.1), paint.wood, [0, 1.1, 0]);
    part.within([0, 1.3, 0], { scale: [1.8, 1.8, 1.8] }, () => flag(part, [0, 0, 0]));
  });
}

/** A bastion's sloping foot and its shaft, up to `height`. */
function bastionShaft(part: Part, height: number): void {
  const { radius, sides } = BASTION;
  const profile: Pair[] = [
    [radius + 0.3, 0],
    [radius, 2.2],
    [radius, height],
  ];
  part.add(lathe(profile, sides), SANDSTONE);
}

function bastion(part: Part): void {
  const { radius, height, sides } = BASTION;
  const ring = (colour: Triple, ...profile: Pair[]): Part => part.add(lathe(profile, sides), colour);
  bastionShaft(part, height);
  ring(BRICK, [radius, height - 0.6], [radius + 0.24, height - 0.3]);
  ring(COPING, [radius + 0.24, height - 0.3], [radius + 0.24, height + 0.1]);
  part.around(sides, () => merlon(part, [0, height + 0.1, radius - 0.02], 0.66));
  part.around(4, () => slit(part, 0, 4, radius * Math.cos(Math.PI / sides)));
  part.within([0, height + 0.1, 0], { scale: [1.2, 1.9, 1.2] }, () => flag(part, [0, 0, 0]));
}

export function hall(): Part {
  const part = new Part("hall");
  const { width, depth, height } = WING;
  part.add(box(width, height, depth), paint.stone, [0, height / 2, 0]);
  part.add(box(width, 0.24, depth + 0.2), BRICK, [0, height - 0.1, 0]);
  part.around(2, () => {
    for (const side of [-1, 1]) {
      for (const x of [2.5, 3.4]) merlon(part, [side * x, height, depth / 2 - 0.06], 0.58);
      slit(part, side * 2.9, 3.7, depth / 2);
    }
  });
  tower(part, newDice(24));
  for (const side of [-1, 1]) part.within([side * BASTION.x, 0, 0.5], {}, () => bastion(part));
  return part;
}

/** The same after a bombardment: one bastion still stands, and the tower is a shell with a torn banner. */
export function fallenHall(): Part {
  const part = new Part("hall_fallen");
  const dice = newDice(23);
  const heights = [4.7, 4.7, 7.2, 6.9, 5.6, 6.1, 3.9, 2.7, 3.2];
  heights.forEach((height, bay) => {
    const [x, inTower] = [bay - 3.5, bay >= 2 && bay <= 5];
    const depth = inTower ? TOWER.side : WING.depth;
    const colour = blend(stoneColour(dice), inTower ? ASHLAR : paint.stone, 0.6);
    part.add(box(1, height, depth), colour, [x, height / 2, 0]);
    for (const side of [-1, 1])
      if (bay < 3) merlon(part, [x, height, side * (depth / 2 - 0.15)], 0.6);
      else
        part.add(box(dice(0.4, 0.8), 0.5, 0.6), stoneColour(dice), [
          x + dice(-0.1, 0.1),
          height + 0.2,
          side * (depth / 2 - 0.32),
        ]);
  });
  part.around(2, () => {
    cornerStones(part, dice, 2.4, 5.4);
    opening(part, [0, 3.5, TOWER.side / 2 + 0.02], 0.6, 1.1);
  });
  part.within([-1.1, 6.6, TOWER.side / 2 + 0.06], { turn: [0, 0, 0.16], scale: [1, 0.75, 1] }, () =>
    banner(part, [0, 0, 0]),
  );
  part.within([-BASTION.x, 0, 0.5], {}, () => bastion(part));
  part.within([BASTION.x, 0, 0.5], {}, () => {
    bastionShaft(part, 3.3);
    part.around(BASTION.sides, () => {
      const height = dice(0.2, 1.3);
      part.add(box(0.98, height, 0.36), stoneColour(dice), [0, 3.3 + height / 2, 1.02]);
    });
  });
  return part;
}
