import { blend, shaded, type Triple } from "../../../src/scene/maths.ts";
import { GLOW, METAL, ORIGIN, paint, Part, TINT } from "../part.ts";
import { box, diamond, gem, patch, plate, prism, sheet, spike } from "../solids.ts";
import { blade, DARK_WOOD, FLAT, grey, pairs, spun } from "./shapes.ts";

const CANVAS = blend(paint.plaster, paint.white, 0.5);

/** Cloth in stripes along x, over a square of side 1. `drape` is its section, as z and y. */
function stripes(part: Part, count: number, drape: number[], lift: (x: number, z: number) => number): void {
  for (let stripe = 0; stripe < count; stripe++) {
    const edges = [stripe / count - 0.5, (stripe + 1) / count - 0.5];
    const rows = pairs(...drape).map(([z, y]) => edges.map((x): Triple => [x, y + lift(x, z), z]));
    part.add(sheet(rows), stripe % 2 ? CANVAS : grey(1), ORIGIN, stripe % 2 ? {} : TINT);
  }
}

/** Its eaves are at y = 0, and its fringe hangs below. */
function canopy(): Part {
  const part = new Part("canopy");
  stripes(part, 7, [-0.5, 0, -0.22, 0.2, 0, 0.55, 0.22, 0.2, 0.5, 0], () => 0);
  return part.around(2, () => {
    for (let stripe = 0; stripe < 7; stripe++)
      part.add(
        plate(pairs(-0.07, 0, -0.07, -0.16, 0, -0.28, 0.07, -0.16, 0.07, 0)),
        stripe % 2 ? CANVAS : grey(1),
        [(stripe - 3) / 7, 0, 0.5],
        {
          surface: stripe % 2 ? "plain" : "tint",
          alpha: ([, y]) => 1 + y,
        },
      );
  });
}

/** It fills a cube of side 1, and opens toward +z. */
function tent(): Part {
  const part = new Part("tent");
  stripes(
    part,
    9,
    [-0.53, 0, -0.49, 0.45, -0.25, 0.58, 0, 0.78, 0.25, 0.58, 0.55, 0.46],
    (x, z) => Math.max(0, 1 - Math.abs(Math.abs(x) - 0.278) * 4.5) * Math.max(0, 0.22 - Math.abs(z) * 0.45),
  );
  part.add(
    prism(pairs(-0.5, 0, 0.5, 0, 0.47, 0.43, 0.24, 0.55, 0, 0.75, -0.24, 0.55, -0.47, 0.43), 0.97),
    grey(0.95),
    ORIGIN,
    { ...TINT, turn: [0, Math.PI / 2, 0] },
  );
  part.around(4, () => {
    part.add(patch(0.96, 0.13), CANVAS, [0, 0.24, 0.5]);
    for (let mark = -3; mark <= 3; mark++) part.add(diamond(0.07, 0.12), grey(0.8), [mark * 0.13, 0.24, 0.508], TINT);
  });
  part.add(plate(pairs(-0.2, 0, 0.2, 0, 0.05, 0.43, -0.05, 0.43)), shaded(paint.iron, 0.6), [0, 0, 0.516]);
  for (const x of [-0.278, 0.278]) part.add(gem(0.022, 0.16), paint.gold, [x, 1.04, 0], METAL);
  for (const x of [-0.48, -0.22, 0.22, 0.48]) part.add(box(0.02, 0.52, 0.02), DARK_WOOD, [x, 0.26, 0.53]);
  return part;
}

/** It lies on the ground, 1 m by 1.6 m. */
function rug(): Part {
  const part = new Part("rug");
  return part.within(ORIGIN, { turn: FLAT }, () => {
    part.add(patch(1, 1.6), CANVAS, [0, 0, 0.008]).add(patch(1, 1.48), grey(1), [0, 0, 0.016], TINT);
    part.add(patch(0.8, 1.28), paint.gold, [0, 0, 0.024]).add(patch(0.72, 1.2), grey(0.72), [0, 0, 0.032], TINT);
    for (const y of [-0.38, 0, 0.38]) part.add(diamond(y ? 0.26 : 0.5, y ? 0.26 : 0.44), CANVAS, [0, y, 0.04]);
  });
}

function crate(): Part {
  const part = new Part("crate").add(box(1, 1, 1), blend(paint.wood, paint.sand, 0.55), [0, 0.5, 0]);
  part.add(patch(0.76, 0.76), shaded(paint.wood, 1.1), [0, 1.01, 0], { turn: FLAT });
  return part.around(4, () => {
    part.add(patch(0.76, 0.76), paint.wood, [0, 0.5, 0.51]);
    part.add(patch(0.14, 1.05), blend(paint.wood, paint.sand, 0.55), [0, 0.5, 0.52], { turn: [0, 0, Math.PI / 4] });
  });
}

/** Loaded with stone, it fills a cube of side 1, and rolls along z. */
function cart(): Part {
  const part = new Part("cart").add(box(0.74, 0.42, 0.9, 1.12), paint.wood, [0, 0.5, 0]);
  part.add(box(0.86, 0.06, 1.02), paint.iron, [0, 0.7, 0]);
  for (const z of [-0.22, 0.2])
    part.add(box(0.56, 0.34, 0.36, 0.9), grey(1), [0, 0.84, z], { ...TINT, turn: [z, z, 0] });
  return part.around(2, () => {
    for (const z of [-0.28, 0.28])
      part.add(spun(8, 0.26, 0, 0.26, 0.09), paint.iron, [-0.4, 0.25, z], {
        turn: [0, 0, Math.PI / 2],
        scale: [1, 1, 0.62],
      });
  });
}

/** A pole 3.6 m high, with a swallow-tailed flag. */
function standard(): Part {
  const part = new Part("standard").add(box(0.08, 3.6, 0.08), DARK_WOOD, [0, 1.8, 0]);
  const rows = [0, 0.35, 0.7, 1.05, 1.5].map((x): Triple[] => [
    [x, 3.5, 0],
    [Math.min(x, 1.1), 3.05, 0],
    [x, 2.6, 0],
  ]);
  part.add(sheet(rows), grey(1), ORIGIN, { ...TINT, alpha: ([x]) => 1 - x / 1.5 });
  return part.add(gem(0.1, 0.36), paint.gold, [0, 3.72, 0], METAL);
}

/** Its lid is hinged at the back. */
function chest(name: string, open: boolean): Part {
  const part = new Part(name).add(box(1.1, 0.5, 0.72), shaded(paint.wood, open ? 0.85 : 1), [0, 0.27, 0]);
  part.add(patch(0.96, 0.58), shaded(paint.iron, 0.6), [0, 0.53, 0], { turn: FLAT });
  const band = open ? blend(paint.gold, paint.stone_dark, 0.6) : paint.gold;
  const lid = (grow: number): ReturnType<typeof pairs> =>
    pairs(-0.37, 0, 0.37, 0, 0.33, 0.2, 0.15, 0.33, -0.15, 0.33, -0.33, 0.2).map(([x, y]) => [x * grow, y * grow]);
  for (const x of [-0.42, 0.42]) part.add(box(0.14, 0.52, 0.78), band, [x, 0.26, 0], METAL);
  return part.within([0, 0.53, -0.36], { turn: [open ? -1.9 : 0, 0, 0] }, () => {
    const across = { turn: [0, Math.PI / 2, 0] } as const;
    part.add(prism(lid(1), 1.1), blend(paint.clay, paint.danger, open ? 0 : 0.3), [0, 0, 0.36], across);
    for (const x of [-0.42, 0.42]) part.add(prism(lid(1.07), 0.14), band, [x, -0.01, 0.36], { ...across, ...METAL });
    part.add(box(0.24, 0.3, 0.08), band, [0, 0, 0.75], METAL);
    if (!open) part.add(diamond(0.14, 0.2), paint.turquoise, [0, 0, 0.8], GLOW);
  });
}

/** It shuts an arch. */
function bars(): Part {
  const part = new Part("bars");
  for (let bar = -3; bar <= 3; bar++) {
    part.add(box(0.2, 2.3, 0.16), shaded(paint.wood, bar % 2 ? 0.8 : 0.95), [bar * 0.55, 1.15, 0]);
    part.add(spike(0.16, 0.4), paint.silver, [bar * 0.55, 2.3, 0], METAL);
  }
  for (const y of [0.6, 1.8]) part.add(box(4, 0.2, 0.24), paint.iron, [0, y, 0]);
  return part.add(box(0.5, 0.56, 0.4), paint.gold, [0, 1.2, 0], METAL);
}

/** A spent arrow in the ground. */
function arrow(): Part {
  const part = new Part("arrow");
  return part.within(ORIGIN, { turn: [0, 0, 0.4] }, () => {
    part.add(spun(3, 0.025, 0, 0.025, 0.8), DARK_WOOD);
    part.add(blade([-0.1, 0.85, 0], [0.1, 0.85, 0], [0, 0.5, 0]), grey(1), ORIGIN, TINT);
  });
}

/** The ribs of a beast, half sunk. */
function bones(): Part {
  const part = new Part("bones").add(box(0.08, 0.08, 1.2), CANVAS, [0, 0.04, 0]);
  part.add(box(0.24, 0.18, 0.36, 0.7), CANVAS, [0.08, 0.08, 0.8], { turn: [0, 0.5, 0] });
  for (const z of [-0.3, 0, 0.3])
    for (const side of [-1, 1])
      part.add(spike(0.06, 0.5, 3), CANVAS, [side * 0.08, 0, z], { turn: [0, 0, -side * 0.8] });
  return part;
}

export function wareParts(): Part[] {
  return [
    canopy(),
    tent(),
    rug(),
    crate(),
    cart(),
    standard(),
    chest("chest", false),
    chest("chest_open", true),
    bars(),
    arrow(),
    bones(),
    new Part("basket").add(spun(6, 0.2, 0, 0.3, 0.2), paint.beach).add(spike(0.27, 0.3, 6), grey(1), [0, 0.2, 0], TINT),
    new Part("pot").add(spun(6, 0.12, 0, 0.26, 0.3, 0.1, 0.58, 0.15, 0.68), grey(1), ORIGIN, TINT),
    new Part("pennant").add(blade([-0.5, 0, 0], [0.5, 0, 0], [0, -1, 0.1]), grey(1), ORIGIN, {
      ...TINT,
      alpha: ([, y]) => 1 + y * 0.7,
    }),
  ];
}
