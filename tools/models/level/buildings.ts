import { blend, shaded, type Triple } from "../../../src/scene/maths.ts";
import { opening, windTower } from "../masonry.ts";
import { GLOW, ORIGIN, paint, Part, TINT } from "../part.ts";
import { archOutline, box, diamond, patch, plate, sheet, spike } from "../solids.ts";
import { blade, DARK_WOOD, grey, spun } from "./shapes.ts";

// What hangs on a wall has the wall at z = 0, and looks along +z.

const WHITEWASH = blend(paint.plaster, paint.white, 0.6);

function door(): Part {
  const part = new Part("door")
    .add(plate(archOutline(1.5, 2.3)), paint.sand, [0, 0, 0.04])
    .add(plate(archOutline(1.1, 2.02)), grey(1), [0, 0, 0.06], TINT)
    .add(patch(0.04, 1.9), paint.iron, [0, 0.95, 0.08]);
  for (const x of [-0.25, 0.25]) part.add(diamond(0.16), paint.gold, [x, 1, 0.08]);
  return part;
}

/** A wooden bay with a lattice. */
function mashrabiya(): Part {
  const part = new Part("mashrabiya")
    .add(box(1.2, 1.05, 0.4), paint.wood, [0, 0.52, 0.2])
    .add(box(1.45, 0.2, 0.7, 0.7), grey(1), [0, 1.15, 0.22], TINT);
  for (const x of [-0.36, 0, 0.36]) part.add(plate(archOutline(0.24, 0.6)), paint.iron, [x, 0.3, 0.415]);
  return part;
}

/** A square stone tower 10 m high, with battlements. Its lamp is at 9 m. */
function lighthouse(): Part {
  const part = new Part("lighthouse")
    .add(box(4, 2.2, 4, 0.86), paint.stone, [0, 1.1, 0])
    .add(box(3.3, 5, 3.3, 0.9), WHITEWASH, [0, 4.7, 0])
    .add(box(3.3, 0.9, 3.3, 0.98), paint.clay, [0, 3.7, 0])
    .add(box(3, 0.4, 3, 1.2), paint.clay, [0, 7.1, 0])
    .add(box(3.6, 0.5, 3.6), WHITEWASH, [0, 7.55, 0])
    .add(box(1.2, 1.7, 1.2), blend(paint.gold, paint.white, 0.4), [0, 8.65, 0], GLOW)
    .add(spike(1.6, 0.8), paint.clay, [0, 9.5, 0]);
  return part.around(4, () => {
    opening(part, [0, 5, 1.59], 0.4, 1.1);
    part.add(box(0.2, 1.7, 0.2), DARK_WOOD, [0.7, 8.65, 0.7]);
    for (const x of [0, 1.45]) part.add(box(0.7, 0.55, 0.7, 0.85), WHITEWASH, [x, 8.07, 1.45]);
  });
}

/** It floats at y = 0, with its bow toward +z, and rocks on the swell. */
function dhow(): Part {
  const part = new Part("dhow");
  const afloat = { alpha: (): number => 0.7 };
  const ribs = [
    [-3.2, 0.7, 1.5],
    [-1.8, 1.15, 1],
    [0.6, 1.2, 0.85],
    [2.4, 0.7, 1.15],
    [4.2, 0.02, 1.9],
  ] as const;
  const strake = (colour: Triple, section: (half: number, top: number, z: number) => Triple[]): void =>
    void part.add(sheet(ribs.map(([z, half, top]) => section(half, top, z))), colour, ORIGIN, afloat);
  for (const side of [-1, 1]) {
    strake(paint.wood, (half, top, z) => [
      [side * half * 0.55, -0.3, z * 0.74],
      [side * half, top - 0.25, z],
    ]);
    strake(WHITEWASH, (half, top, z) => [
      [side * half, top - 0.25, z],
      [side * half, top, z],
    ]);
  }
  strake(blend(paint.wood, paint.sand, 0.6), (half, top, z) => [
    [-half, top - 0.22, z],
    [half, top - 0.22, z],
  ]);
  part.add(box(1.3, 1.7, 0.7, 1.1), DARK_WOOD, [0, 0.75, -2.85], afloat);
  part.add(box(0.16, 5, 0.16, 0.6), DARK_WOOD, [0, 3.1, 0.7], { ...afloat, turn: [0.1, 0, 0] });
  part.add(box(0.1, 0.1, 8), DARK_WOOD, [0.1, 4.75, 0.6], { ...afloat, turn: [0.65, 0, 0] });
  const [tack, peak, clew]: [Triple, Triple, Triple] = [
    [0.1, 2.35, 3.75],
    [0.1, 7.1, -2.55],
    [0.5, 1.8, -2.4],
  ];
  const belly: Triple = [0.9, 3.7, -0.5];
  // The sun shines through a sail, so it is never in shade.
  const canvas = { ...afloat, ...GLOW };
  part.add(blade(tack, peak, belly), shaded(paint.plaster, 0.9), ORIGIN, canvas);
  part.add(blade(peak, clew, belly), shaded(paint.plaster, 0.8), ORIGIN, canvas);
  return part.add(blade(clew, tack, belly), grey(1), ORIGIN, { ...TINT, ...afloat });
}

/** 6 m high, on a base 2 m square. Its jib reaches along +z. */
function crane(): Part {
  const part = new Part("crane").add(box(0.36, 6, 0.36), paint.wood, [0, 3, 0]);
  part.around(4, () => part.add(box(0.2, 3.6, 0.2), DARK_WOOD, [0, 1.7, 0.5], { turn: [-0.26, 0, 0] }), 0.5);
  part.add(box(0.26, 0.3, 5.6), blend(paint.wood, paint.sand, 0.4), [0, 5.5, 1.2], { turn: [-0.2, 0, 0] });
  part.add(box(0.16, 0.16, 3.1), DARK_WOOD, [0, 4.65, 1.15], { turn: [-0.72, 0, 0] });
  part.add(box(0.8, 0.8, 0.8), paint.granite, [0, 4.6, -1.4]);
  const swinging = { alpha: ([, y]: Triple): number => (y < 0.5 ? 0.4 : 1) };
  part.add(box(0.06, 1.9, 0.06), paint.beach, [0, 5, 3.7], swinging);
  part.add(box(1.1, 0.75, 0.85), paint.plaster, [0, 3.7, 3.7], swinging);
  return part.within([0.42, 1.9, 0], { turn: [0, 0, Math.PI / 2] }, () => {
    part.around(10, () => part.add(box(0.68, 0.44, 0.1), blend(paint.wood, paint.sand, 0.4), [0, 0, 1]));
    part.around(3, () => part.add(box(0.1, 0.1, 2), DARK_WOOD));
  });
}

/** Scaffolding with a ladder, 3 m wide and high. */
function staging(): Part {
  const part = new Part("staging");
  for (const x of [-1.4, 0, 1.4]) part.add(box(0.14, 3.7, 0.14), DARK_WOOD, [x, 1.85, 0.55]);
  for (const y of [1.5, 3]) part.add(box(3.2, 0.1, 0.9), blend(paint.wood, paint.beach, 0.55), [0, y, 0.25]);
  part.add(box(0.1, 2, 0.08), paint.wood, [-0.7, 0.75, 0.62], { turn: [0, 0, 0.75] });
  for (const x of [0.45, 0.95]) part.add(box(0.07, 3.4, 0.07), paint.beach, [x, 1.7, 0.74]);
  for (let rung = 1; rung < 8; rung++) part.add(patch(0.5, 0.08), paint.beach, [0.7, rung * 0.42, 0.76]);
  return part;
}

export function buildingParts(): Part[] {
  const windCatcher = new Part("wind_tower");
  windTower(windCatcher, grey(1), TINT);
  return [
    door(),
    new Part("window")
      .add(plate(archOutline(0.74, 1.1)), grey(1), [0, -0.08, 0.03], TINT)
      .add(plate(archOutline(0.46, 0.84)), paint.iron, [0, 0.04, 0.05]),
    mashrabiya(),
    windCatcher,
    new Part("lantern")
      .add(spun(4, 0.08, -0.52, 0.17, -0.2), blend(paint.gold, paint.white, 0.25), ORIGIN, GLOW)
      .add(spike(0.22, 0.24), paint.iron, [0, -0.2, 0]),
    lighthouse(),
    dhow(),
    crane(),
    staging(),
  ];
}
