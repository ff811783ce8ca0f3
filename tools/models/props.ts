import { blend, newDice, shaded, type Triple } from "../../src/scene/maths.ts";
import { paint, Part } from "./part.ts";
import { box, diamond, lathe, lump, sheet, type Pair } from "./solids.ts";

function palm(): Part {
  const part = new Part("palm");
  const lean = (y: number): number => 0.028 * y * y;
  for (let ring = 0; ring < 7; ring++) {
    const [y, radius] = [ring * 0.62, 0.2 - ring * 0.011];
    part.add(
      lathe(
        [
          [radius * 0.8, -0.05],
          [radius * 1.15, 0.64],
        ],
        5,
      ),
      blend(paint.wood, paint.sand, ring % 2 ? 0.2 : 0.4),
      [lean(y), y, 0],
      { turn: [0, 0, -0.056 * y] },
    );
  }
  const frond = (rise: number, length: number): Triple[][] =>
    [0.04, 0.22, 0.26, 0.18, 0.01].map((width, step) => {
      const along = step / 4;
      const [y, z] = [(rise * along - 0.8 * along * along) * length, along * length];
      return [
        [-width, y - width * 0.5, z],
        [0, y, z],
        [width, y - width * 0.5, z],
      ];
    });
  const alpha = ([, , z]: Triple): number => 1 - z * 0.25;
  return part.within([lean(4.3), 4.3, 0], {}, () => {
    part.around(7, () => part.add(sheet(frond(0.45, 1.9)), shaded(paint.leaf, 0.9), [0, 0, 0], { alpha }));
    part.around(
      5,
      () => part.add(sheet(frond(1.1, 1.55)), blend(paint.leaf, paint.grass, 0.5), [0, 0.05, 0], { alpha }),
      0.3,
    );
    part.around(3, () =>
      part.add(
        lathe(
          [
            [0.04, -0.5],
            [0.15, -0.3],
            [0.04, 0],
          ],
          4,
        ),
        paint.fire,
        [0, 0, 0.24],
      ),
    );
  });
}

function olive(): Part {
  const part = new Part("olive");
  part.add(
    lathe(
      [
        [0.34, -0.05],
        [0.19, 0.4],
        [0.16, 1.5],
      ],
      5,
    ),
    shaded(paint.wood, 0.85),
    [0, 0, 0],
    { turn: [0, 0, 0.14] },
  );
  const crowns: [Triple, number][] = [
    [[-0.2, 2.25, 0], 1],
    [[0.65, 1.7, 0.25], 0.72],
    [[-0.8, 1.6, -0.35], 0.7],
  ];
  crowns.forEach(([at, size], index) =>
    part.add(lump(index, 0.14), shaded(paint.olive, 1.08 - index * 0.07), at, {
      scale: [size, size * 0.78, size],
      alpha: () => 0.88,
    }),
  );
  return part;
}

function tuft(name: string, bloom?: Triple): Part {
  const part = new Part(name);
  const dice = newDice(4);
  return part.around(4, (blade) => {
    const tip: Triple = [0, dice(0.22, 0.38), dice(0.1, 0.2)];
    const points: Triple[] = [[-0.055, 0, 0.03], [0.055, 0, 0.03], tip];
    part.add(
      {
        points,
        faces: [
          [0, 1, 2],
          [2, 1, 0],
        ],
      },
      shaded(paint.grass, 1.12),
      [0, 0, 0],
      { alpha: ([, y]) => 1 - y },
    );
    if (bloom && blade > 0) part.add(diamond(0.16), bloom, tip, { turn: [-1.3, 0, 0], alpha: () => 1 - tip[1] });
  });
}

function jar(): Part {
  const profile: Pair[] = [
    [0.12, 0],
    [0.25, 0.26],
    [0.23, 0.45],
    [0.1, 0.6],
    [0.15, 0.69],
  ];
  return new Part("jar")
    .add(lathe(profile, 7), paint.clay)
    .add(
      lathe(
        [
          [0.26, 0.3],
          [0.25, 0.39],
        ],
        7,
      ),
      paint.plaster,
    )
    .add(
      lathe(
        [
          [0.1, 0.68],
          [0.1, 0.7],
        ],
        7,
      ),
      paint.iron,
    );
}

function barrel(): Part {
  const part = new Part("barrel").add(
    lathe(
      [
        [0.24, 0],
        [0.3, 0.24],
        [0.3, 0.48],
        [0.24, 0.72],
      ],
      8,
    ),
    shaded(paint.wood, 1.15),
  );
  for (const y of [0.16, 0.5])
    part.add(
      lathe(
        [
          [0.31, y],
          [0.31, y + 0.06],
        ],
        8,
      ),
      paint.granite,
    );
  return part;
}

/** It hangs on a wall at z = 0, above head height. */
function awning(): Part {
  const part = new Part("awning");
  const drape: Pair[] = [
    [2.25, 0],
    [2.02, 0.4],
    [1.95, 0.8],
    [1.76, 0.82],
  ];
  for (let stripe = 0; stripe < 7; stripe++) {
    const rows = drape.map(([y, z]): Triple[] => [
      [0, y, z],
      [0.25, y, z],
    ]);
    part.add(sheet(rows), stripe % 2 ? paint.plaster : paint.clay, [(stripe - 3.5) * 0.25, 0, 0], {
      alpha: ([, y]) => (y < 1.8 ? 0.8 : 1),
    });
  }
  for (const x of [-0.84, 0.84]) part.add(box(0.06, 1, 0.06), paint.wood, [x, 1.6, 0.38], { turn: [0.85, 0, 0] });
  return part;
}

function banner(): Part {
  const part = new Part("banner").add(box(0.86, 0.06, 0.06), paint.wood, [0, 2.08, 0.06]);
  const rows = [2.06, 1.5, 1].map((y, row): Triple[] => [
    [-0.33, y, 0.08],
    [0, y - (row === 2 ? 0.25 : 0), 0.08],
    [0.33, y, 0.08],
  ]);
  part.add(sheet(rows), paint.white, [0, 0, 0], { surface: "tint", alpha: ([, y]) => (y < 1.2 ? 0.85 : 1) });
  for (const turn of [0, Math.PI / 4]) part.add(diamond(0.42), paint.gold, [0, 1.6, 0.11], { turn: [0, 0, turn] });
  return part;
}

function brazier(): Part {
  return new Part("brazier")
    .add(
      lathe(
        [
          [0.24, 0],
          [0.22, 0.14],
          [0.12, 0.22],
          [0.1, 0.8],
          [0.18, 0.88],
        ],
        6,
      ),
      paint.stone_dark,
    )
    .add(
      lathe(
        [
          [0.12, 0.88],
          [0.3, 1.04],
          [0.32, 1.16],
        ],
        6,
      ),
      paint.iron,
    )
    .add(
      lathe(
        [
          [0.26, 1.15],
          [0.1, 1.24],
        ],
        6,
      ),
      paint.fire,
      [0, 0, 0],
      { surface: "glow" },
    );
}

function cloud(): Part {
  const part = new Part("cloud");
  const puffs: Pair[] = [
    [0, 1],
    [-1.15, 0.68],
    [1.1, 0.76],
    [1.95, 0.42],
  ];
  puffs.forEach(([x, size], index) =>
    part.add(lump(index + 9, 0.07, 7), paint.white, [x, size * 0.55, (index % 2) * 0.3], {
      scale: [size, size * 0.8, size],
    }),
  );
  return part;
}

/** A far crag with a green crown. */
function islet(): Part {
  return new Part("islet")
    .add(
      lathe(
        [
          [1.5, -0.1],
          [1.15, 0.1],
        ],
        9,
      ),
      paint.beach,
    )
    .add(lump(12, 0.12), paint.cliff, [0, 0.2, 0], { scale: [1, 0.6, 1] })
    .add(lump(13, 0.1), paint.grass, [0, 0.6, 0], { scale: [0.86, 0.26, 0.86] });
}

export function propParts(): Part[] {
  const rock = new Part("rock").add(lump(2, 0.22, 5), paint.stone_dark, [0, 0.25, 0], { scale: [1, 0.75, 0.85] });
  const bush = new Part("bush").add(lump(6), shaded(paint.leaf, 0.95), [0, 0.3, 0], { scale: [0.55, 0.45, 0.55] });
  return [
    palm(),
    olive(),
    bush,
    rock,
    tuft("tuft"),
    tuft("flowers", paint.plaster),
    jar(),
    barrel(),
    awning(),
    banner(),
    brazier(),
    cloud(),
    islet(),
  ];
}
