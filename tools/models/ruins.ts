import { blend, newDice, shaded } from "../../src/scene/maths.ts";
import { towerShaft } from "./castle.ts";
import { bond, COURSE_M, FOOT_M, MORTAR, stoneColour } from "./masonry.ts";
import { paint, Part } from "./part.ts";
import { block, box, lathe, type Chunk } from "./solids.ts";

/** `standing` gives the number of courses left at each place along the wall. */
function brokenWall(name: string, seed: number, stone: Chunk, standing: (x: number) => number): Part {
  const part = new Part(name);
  const dice = newDice(seed);
  for (let course = 0; course < 5; course++)
    for (const [left, right] of bond(-1, 1, course)) {
      const x = (left + right) / 2;
      if (course < standing(x))
        part.add(
          stone(right - left, COURSE_M, dice(0.88, 1)),
          shaded(stoneColour(dice), 0.94),
          [x, FOOT_M + (course + 0.5) * COURSE_M, 0],
          { turn: [0, dice(-0.06, 0.06), 0] },
        );
    }
  return part;
}

export function brokenWalls(stone: Chunk): Part[] {
  return [
    brokenWall("wall_breached", 1, stone, (x) => 0.8 + Math.abs(x) * 3.6),
    brokenWall("wall_crumbled", 2, stone, (x) => 2.6 + x * 1.8),
  ];
}

function brokenTower(): Part {
  const part = new Part("tower_broken");
  const dice = newDice(31);
  const heightAt = (side: number): number => Math.round(5.5 + 1.6 * Math.cos(side * 0.63));
  part.add(
    lathe(
      [
        [0.92, FOOT_M],
        [0.92, 2.1],
      ],
      20,
    ),
    MORTAR,
  );
  towerShaft(part, dice, 4);
  for (let course = 4; course < 7; course++)
    part.around(
      10,
      (side) => {
        if (course < heightAt(side))
          part.add(block(0.58, COURSE_M, 0.34), stoneColour(dice), [0, FOOT_M + (course + 0.5) * COURSE_M, 0.8]);
      },
      (course % 2) / 2,
    );
  return part.add(box(0.14, 2, 0.14), paint.iron, [0.1, 2.8, 0], { turn: [0.3, 0, 0.5] });
}

// An obstacle's piece fills a cube of side 1, and is repeated and stretched to the obstacle's box.

function fallenWall(): Part {
  const part = new Part("fallen_wall");
  const dice = newDice(41);
  for (const x of [-0.25, 0.25]) {
    part.add(block(0.52, 0.55, 1), blend(stoneColour(dice), paint.stone_dark, 0.4), [x, 0.25, 0]);
    for (const z of [-0.24, 0.24])
      part.add(block(0.44, 0.48, 0.42), stoneColour(dice), [x, dice(0.7, 0.77), z], {
        turn: [dice(-0.2, 0.2), dice(-0.35, 0.35), dice(-0.2, 0.2)],
      });
  }
  return part;
}

function barricade(): Part {
  const part = new Part("barricade").add(box(0.9, 0.9, 0.8), shaded(paint.wood, 0.6), [0, 0.45, 0]);
  part.around(2, () => {
    for (const y of [0.17, 0.48, 0.79]) part.add(box(1, 0.28, 0.1), shaded(paint.wood, 1 + y * 0.2), [0, y, 0.42]);
    for (const tilt of [-0.6, 0.6])
      part.add(box(0.12, 1.3, 0.08, 0.5), blend(paint.wood, paint.sand, 0.5), [0, 0.55, 0.5], { turn: [0, 0, tilt] });
  });
  for (const x of [-0.25, 0.25]) part.add(block(0.5, 0.24, 0.78, 0.09), paint.beach, [x, 0.89, 0]);
  return part;
}

function debris(): Part {
  const part = new Part("debris");
  const dice = newDice(51);
  return part.around(3, () =>
    part.add(box(dice(0.25, 0.45), 0.22, 0.26, 0.85), stoneColour(dice), [0, 0.05, dice(0.15, 0.4)], {
      turn: [dice(-0.4, 0.4), dice(0, 3), 0],
    }),
  );
}

/** A timber platform of height 1, which lifts a siege engine into sight over the wall. */
function scaffold(): Part {
  const part = new Part("scaffold");
  for (let plank = 0; plank < 7; plank++)
    part.add(box(0.56, 0.06, 4.2), shaded(paint.wood, plank % 2 ? 1 : 1.15), [(plank - 3) * 0.6, 0.97, 0]);
  return part.around(4, () => {
    part.add(box(0.34, 1.1, 0.34), shaded(paint.wood, 0.8), [1.8, 0.55, 1.8]);
    for (const tilt of [-0.22, 0.22]) part.add(box(3.7, 0.08, 0.14), paint.wood, [0, 0.5, 1.8], { turn: [0, 0, tilt] });
  });
}

export function ruinParts(): Part[] {
  return [...brokenWalls(block), brokenTower(), fallenWall(), barricade(), debris(), scaffold()];
}
