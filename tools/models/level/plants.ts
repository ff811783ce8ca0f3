import { blend, newDice, shaded, type Triple } from "../../../src/scene/maths.ts";
import { ORIGIN, paint, Part, TINT } from "../part.ts";
import { diamond, gem, lump, plate, sheet, spike } from "../solids.ts";
import { blade, FLAT, grey, pairs, spun } from "./shapes.ts";

/** 5 m high, and light enough to plant in groves. */
function datePalm(): Part {
  const part = new Part("date_palm");
  const lean = (y: number): number => 0.03 * y * y;
  for (let ring = 0; ring < 4; ring++) {
    const [y, radius] = [ring * 1.1, 0.2 - ring * 0.02];
    part.add(
      spun(5, radius * 0.85, -0.1, radius * 1.15, 1.15),
      blend(paint.wood, paint.sand, ring % 2 ? 0.15 : 0.35),
      [lean(y), y, 0],
      { turn: [0, 0, -0.06 * y - 0.03] },
    );
  }
  const frond = (rise: number, length: number, colour: Triple): void => {
    const rows = [0.05, 0.3, 0.25, 0.02].map((half, step): Triple[] => {
      const along = step / 3;
      const [y, z] = [(rise * along - 0.85 * along * along) * length, along * length];
      return [
        [-half, y - half * 0.4, z],
        [half, y + half * 0.4, z],
      ];
    });
    part.add(sheet(rows), colour, ORIGIN, { alpha: ([, , z]) => 1 - z * 0.3 });
  };
  return part.within([lean(4.4), 4.4, 0], {}, () => {
    part.around(7, (index) => frond(0.45, 2.1, shaded(paint.leaf, index % 2 ? 0.82 : 0.94)));
    part.around(5, () => frond(1.15, 1.7, blend(paint.leaf, paint.life, 0.14)), 0.3);
    part.around(2, () => part.add(gem(0.2, 0.6), paint.fire, [0, -0.35, 0.25]));
  });
}

/** What stands in for a date palm from afar. */
function farPalm(): Part {
  const part = new Part("date_palm_far");
  part.add(spike(0.26, 5.4, 3), blend(paint.wood, paint.sand, 0.25), ORIGIN, { turn: [0, 0, -0.13] });
  return part.within([0.58, 4.4, 0], {}, () =>
    part.around(7, (index) => {
      const frond = blade([-0.45, 0.35, 0.3], [0.45, 0.55, 0.3], [0, index % 2 ? 0.4 : -0.7, 2.1]);
      part.add(frond, shaded(paint.leaf, index % 2 ? 1 : 0.86));
    }),
  );
}

function deadTree(): Part {
  const part = new Part("dead_tree");
  const dice = newDice(8);
  const bark = blend(paint.iron, paint.wood, 0.25);
  const bough = (length: number, radius: number, forks: number): void => {
    part.add(forks > 0 ? spun(4, radius, -0.1, radius * 0.62, length) : spike(radius, length, 3), bark);
    for (let fork = 0; forks > 0 && fork <= forks; fork++)
      part.within([0, length * (1 - fork * 0.17), 0], { turn: [dice(0.45, 0.95), fork * 2.3 + dice(0, 1), 0] }, () =>
        bough(length * dice(0.6, 0.75), radius * 0.55, forks - 1),
      );
  };
  part.add(spike(0.6, 0.8, 5), bark);
  return part.within(ORIGIN, { turn: [0.08, 0, 0.1] }, () => bough(2.6, 0.34, 2));
}

function grass(name: string, count: number, height: number, crown?: (part: Part, tip: Triple) => void): Part {
  const part = new Part(name);
  const dice = newDice(count);
  return part.around(count, () => {
    const tip: Triple = [0, height * dice(0.65, 1), dice(0.1, 0.3)];
    const leaf = blade([-0.06, 0, 0.06], [0.06, 0, 0.06], tip);
    const alpha = ([, y]: Triple): number => 1 - y * 0.6;
    if (crown) part.add(leaf, blend(paint.leaf, paint.grass, dice()), ORIGIN, { alpha });
    else part.add(leaf, grey(dice(0.9, 1)), ORIGIN, { ...TINT, alpha });
    crown?.(part, tip);
  });
}

export function plantParts(): Part[] {
  const pad = plate(pairs(0, 0, 0.3, 0.1, 0.16, 0.28, -0.16, 0.28, -0.32, 0, -0.16, -0.28, 0.16, -0.28, 0.3, -0.1));
  return [
    datePalm(),
    farPalm(),
    deadTree(),
    grass("blades", 4, 0.42),
    grass("blooms", 3, 0.36, (part, tip) =>
      part.add(diamond(0.26), grey(1), tip, { ...TINT, turn: [-1.4, 0, 0], alpha: () => 1 - tip[1] * 0.6 }),
    ),
    grass("reeds", 7, 1.4, (part, tip) => {
      if (tip[1] > 1.2) part.add(gem(0.06, 0.36), paint.wood, tip, { alpha: () => 1 - tip[1] * 0.6 });
    }),
    new Part("lily")
      .add(pad, paint.leaf, ORIGIN, { turn: FLAT })
      .add(spike(0.1, 0.14, 5), blend(paint.white, paint.danger, 0.3), [-0.08, 0, 0]),
    new Part("shrub").add(lump(4, 0.2, 5), grey(1), [0, 0.3, 0], { ...TINT, scale: [0.55, 0.45, 0.55] }),
  ];
}
