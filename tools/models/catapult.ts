import { shaded } from "../../src/scene/maths.ts";
import { flag } from "./masonry.ts";
import { paint, Part, SIDES, type Model } from "./part.ts";
import { block, box, lathe, lump } from "./solids.ts";

export function catapult(): Model {
  const frame = new Part("frame");
  const timber = shaded(paint.wood, 1.1);
  for (const [, side] of SIDES) {
    frame.add(block(0.28, 0.3, 3.2), timber, [side * 0.8, 0.55, 0]);
    frame.add(block(0.26, 1.9, 0.26), timber, [side * 0.8, 1.5, 0.5]);
    frame.add(box(0.18, 1.8, 0.18), paint.wood, [side * 0.8, 1.35, 1], { turn: [-0.6, 0, 0] });
    for (const z of [-1.1, 1.1])
      frame.within([side * 0.95, 0.5, z], { turn: [0, 0, (-side * Math.PI) / 2] }, () => {
        frame.add(
          lathe(
            [
              [0.5, 0],
              [0.5, 0.18],
            ],
            8,
          ),
          paint.iron,
        );
        frame.add(
          lathe(
            [
              [0.4, 0.18],
              [0.1, 0.28],
            ],
            8,
          ),
          timber,
        );
      });
  }
  for (const z of [-1.3, 0, 1.3]) frame.add(box(1.6, 0.22, 0.26), paint.wood, [0, 0.55, z]);
  frame.add(block(2, 0.34, 0.34, 0.08), paint.clay, [0, 2.3, 0.5]);
  flag(frame, [0.8, 2.45, 0.5]);
  const beam = frame.joint("beam", [0, 0.7, 0.2]);
  beam.within([0, 0, 0], { turn: [-0.8, 0, 0] }, () => {
    beam.add(block(0.24, 2.9, 0.24), timber, [0, 1.35, 0]);
    beam.add(
      lathe(
        [
          [0.25, -0.15],
          [0.55, 0.25],
        ],
        7,
      ),
      paint.iron,
      [0, 2.8, 0],
      { turn: [Math.PI / 2, 0, 0] },
    );
  });
  beam.joint("load", [0, 2.35, -1.65]).add(lump(7), paint.stone_dark, [0, 0, 0], { scale: [0.55, 0.55, 0.55] });
  return { parts: [frame], heightM: 3.5 };
}

export function boulder(): Model {
  return { parts: [new Part("boulder").add(lump(7, 0.18, 7), paint.stone_dark)], heightM: 2 };
}
