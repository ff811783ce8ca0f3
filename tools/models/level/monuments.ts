import { blend } from "../../../src/scene/maths.ts";
import { GLOW, METAL, ORIGIN, paint, Part, TINT } from "../part.ts";
import { archOutline, box, gem, patch, plate, prism, spike } from "../solids.ts";
import { FLAT, grey, pairs, spun } from "./shapes.ts";

const EMBER = blend(paint.fire, paint.gold, 0.25);

/** A seated king of stone, 3 m square and 6.4 m high. */
function colossus(): Part {
  const part = new Part("colossus")
    .add(box(3, 0.6, 3), grey(0.78), [0, 0.3, 0], TINT)
    .add(box(2.6, 3.9, 0.7), grey(0.8), [0, 2.5, -1.1], TINT)
    .add(box(1.6, 2.1, 1.1, 1.25), grey(0.96), [0, 3.25, -0.35], TINT)
    .add(box(1.25, 1.15, 1.15), grey(1), [0, 4.85, -0.2], TINT)
    .add(box(0.4, 0.9, 0.3, 2), grey(0.8), [0, 4.15, 0.4], TINT)
    .add(box(0.2, 0.36, 0.2), grey(0.9), [0, 4.85, 0.42], TINT)
    .add(box(1.4, 0.26, 1.3), paint.gold, [0, 5.42, -0.2], METAL)
    .add(box(1.2, 0.9, 1.1, 0.45), grey(0.92), [0, 5.98, -0.2], TINT);
  for (const side of [-1, 1])
    part
      .add(box(0.8, 1.8, 1.7), grey(0.92), [side * 0.5, 1.5, 0.1], TINT)
      .add(box(0.7, 0.34, 0.6), grey(1), [side * 0.5, 0.77, 1.15], TINT)
      .add(box(0.55, 1.6, 0.65), grey(0.88), [side * 1.2, 3.4, -0.35], TINT)
      .add(box(0.55, 0.45, 1.6), grey(1), [side * 0.95, 2.6, 0.2], { ...TINT, turn: [0, -side * 0.25, 0] })
      .add(patch(0.3, 0.16), paint.turquoise, [side * 0.32, 5, 0.385], GLOW);
  return part;
}

/** A scorpion's tail of stone, 6.5 m high, which curls toward +z. */
function sting(): Part {
  const part = new Part("sting");
  const joint = (left: number): void => {
    const radius = 0.36 + left * 0.075;
    if (left === 0) {
      part.add(gem(0.62, 1.5), paint.violet, [0, 0.45, 0], GLOW);
      part.add(spike(0.26, 1.3), paint.gold, [0, 0.8, 0], { ...METAL, turn: [0.4, 0, 0] });
      return;
    }
    part.add(
      spun(5, radius * 0.75, -0.2, radius * 1.15, 1, radius * 0.7, 1.3),
      grey(left % 2 ? 1 : 0.84),
      ORIGIN,
      TINT,
    );
    part.within([0, 1.15, 0], { turn: [0.62 - left * 0.06, 0, 0] }, () => joint(left - 1));
  };
  return part.within(ORIGIN, { turn: [-0.55, 0, 0] }, () => joint(6));
}

/** A vein of rune stone, 1 m high. */
function crystals(): Part {
  const part = new Part("crystals");
  return part.around(3, (index) =>
    part.add(
      gem(0.2 - index * 0.04, 1.5 - index * 0.3),
      blend(paint.turquoise, paint.tile, index * 0.4),
      [0, 0.2, 0.12],
      {
        ...GLOW,
        turn: [0.2 + index * 0.3, 0, 0],
      },
    ),
  );
}

/** A smouldering crack in the ground, about 2 m long. */
function embers(): Part {
  const part = new Part("embers");
  const splinter = plate(pairs(0, -0.08, 0.05, 0.35, -0.06, 1, -0.03, 0.4));
  for (const [x, z, yaw] of [
    [0, 0, 0],
    [0, 0, 2.6],
    [0, -0.4, 1],
    [-0.4, 0.65, 3.7],
  ] as const)
    part.within([x, 0.03, z], { turn: [0, yaw, 0] }, () =>
      part.add(splinter, blend(paint.fire, paint.ember, yaw / 5), ORIGIN, { ...GLOW, turn: FLAT }),
    );
  return part;
}

export function monumentParts(): Part[] {
  return [
    colossus(),
    sting(),
    crystals(),
    embers(),
    new Part("gable").add(prism(pairs(-0.5, 0, 0.5, 0, 0, 1), 1), grey(1), ORIGIN, TINT),
    new Part("thorn").add(spike(0.5, 1), grey(1), ORIGIN, TINT),
    new Part("lit_window")
      .add(plate(archOutline(0.74, 1.1)), paint.iron, [0, -0.08, 0.03])
      .add(plate(archOutline(0.46, 0.84)), EMBER, [0, 0.04, 0.05], GLOW),
  ];
}
