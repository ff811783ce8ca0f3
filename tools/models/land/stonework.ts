import { newDice } from "../../../src/scene/maths.ts";
import { ORIGIN, paint, Part, TINT } from "../part.ts";
import { archOutline, block, box, patch, plate, prism, spike } from "../solids.ts";
import { crag, FLAT, grey, pairs, spun } from "./shapes.ts";

// These stand on the origin, fill a cube of side 1, and are stretched and dyed where they are used.

/** Two courses of stone, for a cell about 2 m wide and 1 m high. */
function masonry(seed: number): Part {
  const part = new Part(`masonry_${seed}`).add(box(0.98, 1, 0.98), grey(0.66), [0, 0.5, 0], TINT);
  const dice = newDice(seed + 30);
  part.add(patch(0.94, 0.94), grey(0.92), [0, 1.01, 0], { ...TINT, turn: FLAT });
  return part.around(4, () => {
    for (const [y, joint] of pairs(0.25, dice(-0.22, -0.08), 0.75, dice(0.08, 0.22)))
      for (const [left, right] of pairs(-0.5, joint, joint, 0.5))
        part.add(patch(right - left - 0.025, 0.45), grey(dice(0.82, 1)), [(left + right) / 2, y, 0.5], TINT);
  });
}

function tomb(): Part {
  return new Part("tomb")
    .add(box(1, 0.22, 1), grey(0.75), [0, 0.11, 0], TINT)
    .add(box(0.82, 0.5, 0.9), grey(0.88), [0, 0.47, 0], TINT)
    .add(box(0.96, 0.24, 0.98, 0.8), grey(1), [0, 0.84, 0], TINT)
    .add(box(0.26, 0.12, 0.62, 0.7), grey(0.8), [0, 1.02, 0], TINT);
}

function headstone(): Part {
  const part = new Part("headstone");
  return part.within(ORIGIN, { turn: [0.1, 0, 0.07] }, () => {
    part.add(prism(archOutline(0.62, 1.15), 0.18), grey(1), [0, -0.1, 0], TINT);
    part.around(2, () => part.add(plate(archOutline(0.32, 0.56)), grey(0.6), [0, 0.28, 0.1], TINT));
  });
}

/** A horseshoe arch, 4 m between its piers, which stand apart from it. It springs at a height of 2.4 m. */
function arch(): Part {
  const part = new Part("arch");
  const on = (step: number, radius: number): number[] => {
    const angle = -0.2 + (step / 11) * (Math.PI + 0.4);
    return [Math.cos(angle) * radius, 2.75 + Math.sin(angle) * radius * 0.9];
  };
  for (let step = 0; step < 11; step++) {
    const outer = step === 5 ? 3 : 2.7;
    const wedge = pairs(...on(step, 2), ...on(step, outer), ...on(step + 1, outer), ...on(step + 1, 2));
    part.add(prism(wedge, step % 2 ? 0.9 : 1), step % 2 ? paint.plaster : grey(1), ORIGIN, step % 2 ? {} : TINT);
  }
  return part;
}

export function stoneParts(): Part[] {
  return [
    new Part("cube").add(box(1, 1, 1), grey(1), [0, 0.5, 0], TINT),
    new Part("ashlar").add(block(1, 1, 1, 0.06), grey(1), [0, 0.5, 0], TINT),
    new Part("drum").add(spun(8, 0.54, 0, 0.54, 1), grey(1), ORIGIN, TINT),
    new Part("pyramid").add(spike(Math.SQRT1_2, 1), grey(1), ORIGIN, TINT),
    new Part("merlon").add(prism(pairs(-0.5, 0, 0.5, 0, 0.5, 0.6, 0, 1, -0.5, 0.6), 1), grey(1), ORIGIN, TINT),
    new Part("pebble").add(spun(5, 0.5, 0, 0.3, 0.4), grey(1), ORIGIN, TINT),
    ...[0, 1, 2].flatMap((seed) => [
      new Part(`boulder_${seed}`).add(crag(seed, 0.14, 1, -0.05, 1, 0.45, 0.74, 0.84, 0.36, 1), grey(1), ORIGIN, TINT),
      new Part(`stratum_${seed}`).add(crag(seed + 5, 0.05, 0.98, 0, 1.02, 0.8, 0.95, 1), grey(1), ORIGIN, TINT),
      masonry(seed),
    ]),
    new Part("slab").add(crag(9, 0.05, 1.02, 0, 0.97, 1), grey(1), ORIGIN, TINT),
    tomb(),
    headstone(),
    arch(),
  ];
}
