import { blend, newDice, shaded } from "../../src/scene/maths.ts";
import { COURSE_M, stoneColour } from "./masonry.ts";
import { GLOW, METAL, paint, Part } from "./part.ts";
import { box, diamond, gem, lathe, lump, spike } from "./solids.ts";

const SUNLIT = { surface: "sunlit" } as const;

// An obstacle's piece fills a cube of side 1, and is stretched to the obstacle's box.

/** What is left of a tall obstacle while it has faded. */
function plinth(): Part {
  return new Part("plinth").add(box(1.06, 0.7, 1.06), paint.stone_dark, [0, 0.35, 0], SUNLIT).add(
    lathe(
      [
        [0.47, 0.7],
        [0.47, 1.3],
      ],
      8,
    ),
    blend(paint.clay, paint.stone, 0.5),
    [0, 0, 0],
    SUNLIT,
  );
}

function pillar(): Part {
  const part = new Part("pillar");
  part.add(box(0.96, 0.16, 0.96, 0.9), paint.stone, [0, 0.08, 0]);
  for (let drum = 0; drum < 5; drum++)
    part.add(
      lathe(
        [
          [0.45, 0],
          [0.45, 0.13],
        ],
        8,
      ),
      drum % 2 ? blend(paint.clay, paint.stone, 0.25) : paint.plaster,
      [0, 0.16 + drum * 0.13, 0],
    );
  part.add(box(0.74, 0.11, 0.74, 1.35), paint.tile, [0, 0.865, 0]);
  part.add(box(1.06, 0.05, 1.06), paint.plaster, [0, 0.945, 0]);
  return part.add(spike(0.66, 0.17), paint.tile, [0, 0.97, 0], METAL);
}

function fountain(): Part {
  const part = new Part("fountain");
  part.add(box(0.9, 0.8, 0.9), blend(paint.turquoise, paint.frost, 0.45), [0, 0.4, 0], METAL);
  return part.around(4, () => {
    part.add(box(0.9, 0.8, 0.08), paint.tile, [0, 0.4, 0.45]);
    part.add(box(0.9, 0.16, 0.12), paint.plaster, [0, 0.88, 0.45]);
    part.add(box(0.15, 1.08, 0.15), paint.plaster, [0.44, 0.54, 0.44]);
    for (const x of [-0.24, 0, 0.24]) part.add(diamond(0.16, 0.5), paint.plaster, [x, 0.42, 0.5]);
  });
}

/** It stands in a fountain's water, and keeps its proportions. */
function spout(): Part {
  return new Part("spout")
    .add(
      lathe(
        [
          [0.1, 0],
          [0.05, 0.14],
          [0.22, 0.25],
          [0.23, 0.28],
        ],
        8,
      ),
      paint.plaster,
    )
    .add(
      lathe(
        [
          [0.19, 0.28],
          [0.19, 0.29],
        ],
        8,
      ),
      paint.turquoise,
    )
    .add(
      lathe(
        [
          [0.04, 0.28],
          [0.03, 0.38],
          [0.1, 0.44],
        ],
        8,
      ),
      paint.plaster,
    )
    .add(gem(0.05, 0.14), paint.gold, [0, 0.5, 0], METAL);
}

function heap(name: string, seed: number, count: number): Part {
  const part = new Part(name);
  const dice = newDice(seed);
  part.add(lump(seed, 0.1), paint.stone_dark, [0, 0.2, 0], { scale: [0.6, 0.75, 0.6] });
  return part.around(count, (index) =>
    part.add(
      box(dice(0.3, 0.42), 0.36, dice(0.26, 0.34), 0.9),
      stoneColour(dice),
      [0, index % 2 ? 0.76 : 0.22, index % 2 ? 0.18 : 0.38],
      {
        turn: [dice(-0.4, 0.4), dice(-0.5, 0.5), dice(-0.3, 0.3)],
      },
    ),
  );
}

/** The torn end of a wall at x = 0, which steps down toward +x. */
function tornEnd(): Part {
  const part = new Part("wall_torn");
  const dice = newDice(61);
  for (let course = 0; course < 6; course++) {
    const length = 0.85 - course * 0.14 + (course % 2) * 0.14;
    part.add(
      box(length, COURSE_M - 0.02, dice(0.9, 1)),
      shaded(stoneColour(dice), 0.92),
      [length / 2 - 0.05, (course + 0.5) * COURSE_M, 0],
      { turn: [0, dice(-0.08, 0.08), 0] },
    );
  }
  return part;
}

/** Stakes that lean in over a breach's rubble: easy to leap down from, and no way out. */
function stakes(): Part {
  const part = new Part("stakes");
  for (let stake = -2; stake <= 2; stake++)
    part.add(spike(0.11, 1.5), paint.wood, [stake * 0.42, 0.3, -0.5], { turn: [0.55, 0, stake * -0.1] });
  return part;
}

/** A brazier that a fight lights and puts out. Its flame is drawn apart. */
function beacon(): Part {
  const part = new Part("beacon");
  part.add(
    lathe(
      [
        [0.42, 0],
        [0.36, 0.16],
        [0.16, 0.26],
        [0.14, 0.75],
      ],
      6,
    ),
    paint.stone,
  );
  part.add(
    lathe(
      [
        [0.15, 0.72],
        [0.5, 0.98],
        [0.54, 1.16],
      ],
      8,
    ),
    paint.gold,
    [0, 0, 0],
    METAL,
  );
  part.add(spike(0.46, 0.14, 8), paint.iron, [0, 1.16, 0]);
  return part.add(gem(0.1, 0.1), paint.ember, [0, 1.28, 0], GLOW);
}

export function fixtureParts(): Part[] {
  return [plinth(), pillar(), fountain(), spout(), heap("rubble", 52, 8), tornEnd(), stakes(), beacon()];
}
