import { blend, shaded } from "../../src/scene/maths.ts";
import { rune } from "./masonry.ts";
import { EMBER, GLOW, paint, Part, SIDES, type Model } from "./part.ts";
import { block, box, lathe, lump } from "./solids.ts";

const STONE = paint.granite;
const DARK = shaded(STONE, 0.6);
const PALE = blend(STONE, paint.stone, 0.24);

// The runes light from the feet up, so that the giant is his own pressure gauge.

function leg(body: Part, name: string, side: number): void {
  const part = body.joint(`leg_${name}`, [side * 0.68, -0.1, 0]);
  part.add(block(0.75, 0.8, 0.8, 0.14), DARK, [0, -0.25, 0]);
  part.add(block(1.05, 1, 1.05, 0.16), STONE, [side * 0.05, -0.95, 0]);
  part.add(block(1.15, 0.42, 1.5, 0.13, 0.9), PALE, [side * 0.05, -1.55, 0.18]);
  part.within([side * 0.05, -0.9, 0], {}, () =>
    part.around(4, (face) => rune(part, face + 2, [0, 0, 0.54], 0.55, 0.12)),
  );
}

function arm(torso: Part, name: string, side: number): void {
  const upper = torso.joint(`arm_${name}`, [side * 1.85, 2.15, 0]);
  upper.add(block(1.35, 1.15, 1.45, 0.26, 0.88), PALE, [side * 0.1, 0.15, 0]);
  upper.add(lump(side + 4), blend(paint.grass, paint.leaf, 0.4), [side * 0.12, 0.68, -0.1], {
    scale: [0.52, 0.14, 0.55],
  });
  upper.add(block(0.72, 1.1, 0.76, 0.14), DARK, [side * 0.1, -0.8, 0]);
  upper.within([side * 0.1, 0.1, 0], {}, () => upper.around(2, () => rune(upper, 4, [0, 0, 0.71], 0.5, 0.95)));
  const spikes = upper.joint(`fury_${name}`, [side * 0.2, 0.55, 0]);
  for (const [lean, length] of [
    [0.15, 1.6],
    [0.85, 1.2],
  ] as const)
    spikes.add(
      lathe(
        [
          [0.24, 0],
          [0.3, length * 0.4],
          [0.01, length],
        ],
        4,
      ),
      paint.turquoise,
      [side * lean * 0.3, -lean * 0.2, 0],
      { ...EMBER, turn: [0, 0, -side * lean] },
    );
  const fore = upper.joint(`forearm_${name}`, [side * 0.1, -1.25, 0]);
  fore.add(block(1.15, 1.2, 1.15, 0.17), STONE, [0, -0.5, 0]);
  fore.add(box(1.2, 0.16, 1.2), paint.gold, [0, -1.08, 0], { surface: "metal" });
  fore.add(block(1.2, 0.85, 1.25, 0.22), PALE, [0, -1.55, 0]);
  fore.around(4, (face) => rune(fore, face + (side > 0 ? 0 : 1), [0, -0.48, 0.59], 0.66, 0.5));
  if (side < 0)
    fore.joint("load", [0, -2.3, 0.2]).add(lump(7), paint.stone_dark, [0, 0, 0], { scale: [0.9, 0.9, 0.9] });
}

function head(torso: Part): void {
  const part = torso.joint("head", [0, 2.65, 0.3]);
  part.add(block(1.15, 1.05, 1.1, 0.16), STONE, [0, 0.5, 0]);
  part.add(block(1.2, 0.36, 0.6, 0.1), PALE, [0, 0.1, 0.38]);
  part.add(box(0.92, 0.3, 0.05), shaded(DARK, 0.5), [0, 0.5, 0.55]);
  part.add(box(1.2, 0.14, 1.15), paint.gold, [0, 0.93, 0], { surface: "metal" });
  for (const [, side] of SIDES) {
    part.add(box(0.27, 0.16, 0.05), paint.turquoise, [side * 0.25, 0.5, 0.58], { ...EMBER, turn: [0, 0, side * 0.2] });
    part.add(block(0.64, 0.22, 0.34, 0.06), PALE, [side * 0.29, 0.73, 0.52], { turn: [0, 0, side * 0.22] });
  }
  for (const x of [-0.42, 0, 0.42])
    part.add(box(0.3, x === 0 ? 0.55 : 0.34, 0.8, 0.6), PALE, [x, x === 0 ? 1.25 : 1.15, 0]);
}

/** The core runs right through the chest, behind doors on both sides. */
function core(torso: Part): void {
  const heart = torso.joint("core", [0, 1.6, 0]);
  heart.around(2, () => {
    torso.add(box(1.2, 1.2, 2.02), shaded(DARK, 0.5), [0, 1.6, 0]);
    heart.add(
      lathe(
        [
          [0.5, 0.9],
          [0.42, 1.08],
          [0.2, 1.16],
        ],
        8,
      ),
      paint.gold,
      [0, 0, 0],
      { ...GLOW, turn: [Math.PI / 2, 0, 0] },
    );
  });
  for (const [name, side] of SIDES) {
    const door = torso.joint(`door_${name}`, [side * 0.44, 1.6, 0]);
    door.around(2, (face) => {
      door.add(block(0.8, 1.4, 0.34, 0.1), PALE, [0, 0, 1.08]);
      rune(door, side > 0 ? 1 + face : 3, [0, 0, 1.265], 0.66, 0.75);
    });
  }
}

export function kern(): Model {
  const body = new Part("body", [0, 1.85, 0]);
  body.add(block(1.9, 0.7, 1.3, 0.18), DARK, [0, 0.1, 0]);
  body.around(2, () => {
    body.add(block(0.75, 1, 0.2, 0.06, 1.25), shaded(paint.tile, 0.7), [0, -0.25, 0.68]);
    body.add(box(1.7, 0.18, 0.2), paint.gold, [0, 0.3, 0.68], { surface: "metal" });
  });
  const torso = body.joint("torso", [0, 0.3, 0]);
  torso.add(block(1.7, 0.9, 1.3, 0.18, 1.15), STONE, [0, 0.45, 0]);
  torso.add(block(2.5, 1.95, 1.85, 0.3, 1.12), STONE, [0, 1.72, 0]);
  torso.add(lump(3), blend(paint.grass, paint.leaf, 0.4), [0.3, 2.66, -0.45], { scale: [0.8, 0.16, 0.45] });
  torso.around(2, () => [-0.45, 0.45].forEach((x, index) => rune(torso, index * 2, [x, 0.48, 0.73], 0.42, 0.32)));
  core(torso);
  head(torso);
  for (const [name, side] of SIDES) {
    leg(body, name, side);
    arm(torso, name, side);
  }
  return { parts: [body], heightM: 5.85 };
}
