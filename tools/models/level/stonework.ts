import { ORIGIN, paint, Part, TINT } from "../part.ts";
import { archOutline, block, box, patch, plate, prism, spike, type Pair, type Solid } from "../solids.ts";
import { crag, FLAT, grey, pairs, spun } from "./shapes.ts";

// These stand on the origin, fill a cube of side 1, and are stretched and dyed where they are used.

/** The wall beside half of an arch. It hangs from the origin's side, and thins to nothing at x = 1. */
function spandrel(): Part {
  const curve = [0, 1, 2, 3, 4, 5].map((step): Pair => {
    const angle = (step / 5) * (Math.PI / 2);
    return [1 - Math.cos(angle), Math.sin(angle) * 0.98];
  });
  const part = new Part("spandrel");
  curve.slice(1).forEach((to, step) => {
    const from = curve[step] ?? to;
    part.add(prism([from, to, [to[0], 1], [from[0], 1]], 1), grey(1), ORIGIN, TINT);
  });
  return part;
}

/** A tread with a darker riser under its nose, so that a flight can be read from above. */
function step(): Part {
  return new Part("step")
    .add(patch(1, 0.72), grey(1), [0, 1, 0.14], { ...TINT, turn: FLAT })
    .add(patch(1, 0.28), grey(0.84), [0, 1, -0.36], { ...TINT, turn: FLAT })
    .add(patch(1, 1), grey(0.86), [0, 0.5, 0.5], TINT);
}

/** An arrow slit, at its true size, for the face of a wall. */
function slit(): Part {
  return new Part("slit")
    .add(plate(archOutline(0.5, 1.3)), grey(1), [0, -0.1, 0.03], TINT)
    .add(plate(archOutline(0.18, 1)), paint.iron, [0, 0.03, 0.05]);
}

/** A disc of tiles round an eight-pointed star, of radius 1, which lies on a floor. */
function medallion(): Part {
  const part = new Part("medallion");
  const disc = (radius: number): Solid =>
    plate(
      Array.from({ length: 24 }, (_, at): Pair => [
        Math.cos((at * Math.PI) / 12) * radius,
        Math.sin((at * Math.PI) / 12) * radius,
      ]),
    );
  part.add(disc(1), paint.plaster, [0, 0.026, 0], { turn: FLAT });
  part.add(disc(0.95), grey(1), [0, 0.03, 0], { ...TINT, turn: FLAT });
  part.add(disc(0.88), paint.plaster, [0, 0.034, 0], { turn: FLAT });
  return part.around(8, (turn) => {
    if (turn < 2) part.add(patch(1.2, 1.2), paint.clay, [0, 0.038, 0], { turn: FLAT });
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
    ]),
    new Part("slab").add(crag(9, 0.05, 1.02, 0, 0.97, 1), grey(1), ORIGIN, TINT),
    new Part("boulder_far").add(spun(5, 0.6, -0.05, 0.36, 0.95), grey(1), ORIGIN, TINT),
    new Part("crag").add(spun(5, 0.52, 0, 0.56, 0.72, 0.3, 1), grey(1), ORIGIN, TINT),
    ...["stratum_far", "slab_far", "ashlar_far"].map((name) =>
      new Part(name).add(box(0.96, 1, 0.96), grey(1), [0, 0.5, 0], TINT),
    ),
    new Part("stake").add(spun(5, 0.58, 0, 0.58, 0.87, 0.04, 1), grey(1), ORIGIN, TINT),
    // At its true size, it hangs from the origin on the face of a wall.
    new Part("corbel").add(prism(pairs(0, 0, -0.16, 0, 0, -0.4), 0.3), grey(1), ORIGIN, {
      ...TINT,
      turn: [0, Math.PI / 2, 0],
    }),
    spandrel(),
    medallion(),
    step(),
    slit(),
    tomb(),
    headstone(),
    arch(),
  ];
}
