import { blend, shaded, type Triple } from "../../src/scene/maths.ts";
import { rune } from "./masonry.ts";
import { DARK_TINT, EMBER, GLOW, METAL, paint, Part, SIDES, TINT, type Model } from "./part.ts";
import { block, box, gem, lathe, lump, patch, spike, type Chunk } from "./solids.ts";

export function bug(): Model {
  const body = new Part("shell", [0, 0.3, 0]);
  body.add(
    lathe(
      [
        [0.44, -0.08],
        [0.4, 0.16],
        [0.16, 0.34],
      ],
      6,
    ),
    paint.white,
    [0, 0, -0.12],
    { ...TINT, scale: [0.95, 1, 1.25] },
  );
  body.trim(() => body.add(box(0.05, 0.3, 0.98, 0.45), paint.shadow, [0, 0.21, -0.12]));
  const head = body.joint("head", [0, 0.02, 0.36]);
  head.add(box(0.42, 0.26, 0.3, 0.85), paint.shadow, [0, 0, 0.1]);
  head.trim(() => head.add(spike(0.07, 0.42, 3), paint.gold, [0, 0.1, 0.12], { turn: [0.4, 0, 0] }));
  for (const [name, side] of SIDES) {
    head.add(patch(0.11, 0.1), paint.gold, [side * 0.1, 0.03, 0.255], GLOW);
    head.add(spike(0.07, 0.34, 3), paint.plaster, [side * 0.19, -0.07, 0.2], { turn: [Math.PI / 2, -side * 0.35, 0] });
    // Three legs move as one: two of this side and one of the other.
    const feet = body.joint(`feet_${name}`, [0, 0, -0.1]);
    for (const row of [-1, 0, 1]) {
      const out = row === 0 ? -side : side;
      feet.add(spike(0.08, 0.56, 3), paint.shadow, [out * 0.3, 0.02, row * 0.22], {
        turn: [2.15, out * (Math.PI / 2 - row * 0.6), 0],
      });
    }
  }
  return { parts: [body], heightM: 0.68 };
}

interface Brute {
  readonly body: Part;
  readonly torso: Part;
  readonly head: Part;
  readonly limbs: readonly { name: string; side: number; arm: Part; fore: Part; leg: Part }[];
}

/** Hunched, with short legs and fists that reach the ground. */
function brute(hide: Triple, chunk: Chunk): Brute {
  const pale = blend(hide, paint.plaster, 0.35);
  const body = new Part("body", [0, 0.8, 0]);
  body.add(box(1.2, 0.5, 0.95, 0.9), DARK_TINT, [0, -0.02, 0], TINT);
  const torso = body.joint("torso", [0, 0.15, 0]);
  torso.add(chunk(1.15, 1.45, 0.95, 1.4), hide, [0, 0.72, 0]);
  const head = torso.joint("head", [0, 1.25, 0.5]);
  head.add(chunk(0.72, 0.66, 0.66, 0.85), hide, [0, 0.26, 0.05]);
  head.add(box(0.82, 0.26, 0.5), pale, [0, 0, 0.26]);
  head.trim(() => head.add(box(0.7, 0.12, 0.2), shaded(hide, 0.6), [0, 0.46, 0.33]));
  const limbs = SIDES.map(([name, side]) => {
    head.add(patch(0.14, 0.1), paint.gold, [side * 0.16, 0.33, 0.385], GLOW);
    head.add(spike(0.08, 0.36, 3), paint.white, [side * 0.31, 0.1, 0.44], { turn: [0.15, 0, -side * 0.25] });
    head.trim(() => head.add(spike(0.14, 0.42, 3), pale, [side * 0.3, 0.34, 0], { turn: [0, 0, -side * 1.25] }));
    const leg = body.joint(`leg_${name}`, [side * 0.38, -0.1, 0]);
    leg.add(chunk(0.56, 0.7, 0.66, 0.75), shaded(hide, 0.8), [0, -0.35, 0.03]);
    const arm = torso.joint(`arm_${name}`, [side * 0.98, 1.15, 0.05]);
    arm.add(chunk(0.42, 0.95, 0.46, 1.5), hide, [0, -0.25, 0]);
    const fore = arm.joint(`forearm_${name}`, [0, -0.68, 0]);
    fore.add(chunk(0.66, 0.9, 0.68, 0.7), pale, [0, -0.42, 0]);
    return { name, side, arm, fore, leg };
  });
  return { body, torso, head, limbs };
}

export function troll(): Model {
  const { body, torso, limbs } = brute(blend(paint.granite, paint.olive, 0.55), box);
  for (const x of [-1, 0, 1])
    torso.add(spike(0.36, x ? 0.6 : 0.85), paint.stone_dark, [x * 0.48, 1.3, -0.3], { turn: [-0.45, 0, -x * 0.4] });
  torso.trim(() => torso.add(lump(5, 0.18, 5), paint.leaf, [0.3, 1.46, 0.15], { scale: [0.45, 0.1, 0.4] }));
  for (const { side, fore } of limbs) {
    fore.trim(() => fore.add(box(0.64, 0.16, 0.66), paint.white, [0, -0.3, 0], TINT));
    if (side < 0) fore.joint("load", [0, -1.15, 0.1]).add(gem(0.55, 0.9), paint.stone_dark);
  }
  return { parts: [body], heightM: 2.8 };
}

/** Plated from the front. His back is bare, with the amber that a blow should find, and the core under it. */
export function trollChieftain(): Model {
  const hide = blend(paint.clay, paint.stone_dark, 0.45);
  const { body, torso, head, limbs } = brute(hide, (width, height, depth, taper) =>
    block(width, height, depth, 0.1, taper),
  );
  body.add(block(0.7, 0.75, 0.14, 0.04, 1.3), paint.iron, [0, -0.2, 0.52], METAL);
  torso.add(block(1.15, 0.5, 0.24, 0.06, 1.1), paint.iron, [0, 0.25, 0.54], METAL);
  torso.add(block(1.45, 0.7, 0.3, 0.08, 1.12), paint.granite, [0, 0.82, 0.6], METAL);
  torso.add(box(1.4, 0.08, 0.34), paint.gold, [0, 0.48, 0.6], METAL);
  for (const x of [-1, 0, 1]) {
    rune(torso, x + 1, [x * 0.36, 0.25, 0.68], 0.26, 0.2);
    rune(torso, x + 3, [x * 0.46, 0.8, 0.78], 0.36, 0.55);
  }
  torso.add(box(0.95, 0.95, 0.2), paint.shadow, [0, 0.85, -0.58], { turn: [-0.13, 0, Math.PI / 4] });
  torso.joint("core", [0, 0.85, -0.68]).add(gem(0.52, 1.05), paint.gold, [0, 0, 0], { ...GLOW, scale: [1, 1, 0.7] });
  head.add(block(0.8, 0.3, 0.74, 0.08, 0.8), paint.iron, [0, 0.62, 0.05], METAL);
  for (const x of [-1, 0, 1]) head.add(spike(0.12, x ? 0.3 : 0.45), paint.gold, [x * 0.22, 0.72, 0.26], METAL);
  for (const { name, side, arm, fore, leg } of limbs) {
    head.add(box(0.2, 0.5, 0.2, 0.8), paint.plaster, [side * 0.56, 0.68, 0.05], { turn: [0, 0, -side * 1.2] });
    head.add(spike(0.12, 0.62), paint.plaster, [side * 0.76, 0.72, 0.05], { turn: [0.25, 0, -side * 0.1] });
    const door = torso.joint(`door_${name}`, [side * 0.36, 0.85, -0.8]);
    door.add(block(0.36, 0.95, 0.34, 0.1), paint.plaster);
    door.within([0, 0, 0], { turn: [0, Math.PI, 0] }, () => rune(door, side + 2, [0, 0, 0.18], 0.26, 0.75));
    leg.add(block(0.5, 0.55, 0.14, 0.04), paint.iron, [0, -0.38, 0.36], METAL);
    arm.add(block(0.85, 0.5, 0.92, 0.14, 0.75), paint.iron, [side * 0.08, 0.2, 0.03], METAL);
    arm.add(box(0.88, 0.1, 0.95), paint.white, [side * 0.08, -0.04, 0.03], TINT);
    arm.add(spike(0.16, 0.5), paint.plaster, [side * 0.25, 0.38, 0], { turn: [0, 0, -side * 0.6] });
    const fury = arm.joint(`fury_${name}`, [0, 0.4, -0.2]);
    fury.add(spike(0.2, 0.95), paint.turquoise, [0, 0, 0], { ...EMBER, turn: [-0.3, 0, -side * 0.2] });
    fore.add(block(0.7, 0.42, 0.72, 0.06), paint.iron, [0, -0.36, 0], METAL);
    fore.around(4, (face) => rune(fore, face, [0, -0.36, 0.37], 0.28, 0.95));
    if (side > 0)
      fore.joint("load", [0, -1.2, 0.1]).add(lump(7), paint.stone_dark, [0, 0, 0], { scale: [0.5, 0.5, 0.5] });
    else {
      const club = fore.joint("weapon", [0, -0.72, 0]);
      club.within([0, 0, 0], { turn: [Math.PI / 2, 0, 0] }, () => {
        club.add(
          lathe(
            [
              [0.09, -0.45],
              [0.11, 0.6],
              [0.32, 1.1],
              [0.34, 1.6],
              [0.16, 1.75],
            ],
            6,
          ),
          paint.wood,
        );
        club.around(5, () =>
          club.add(spike(0.12, 0.3), paint.silver, [0, 1.35, 0.26], { ...METAL, turn: [Math.PI / 2, 0, 0] }),
        );
      });
    }
  }
  return { parts: [body], heightM: 3 };
}
