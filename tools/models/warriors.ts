import { shaded } from "../../src/scene/maths.ts";
import { DARK_TINT, METAL, paint, Part, SIDES, TINT, type Model } from "./part.ts";
import { block, box, diamond, lathe, prism, sheet } from "./solids.ts";

interface Warrior {
  readonly body: Part;
  readonly torso: Part;
  readonly head: Part;
  readonly arms: Part[];
}

/** The box body, 1.45 high, and the cube head that the hero and the dummies share. */
function warrior(): Warrior {
  const body = new Part("body", [0, 0.56, 0]);
  body.add(box(0.8, 0.2, 0.56, 0.9), DARK_TINT, [0, 0, 0], TINT);
  const torso = body.joint("torso", [0, 0.08, 0]);
  torso.add(block(0.72, 0.8, 0.5, 0.07, 1.1), paint.white, [0, 0.41, 0], TINT);
  torso.add(box(0.76, 0.12, 0.54), shaded(paint.wood, 0.8), [0, 0.08, 0]);
  torso.add(diamond(0.22, 0.2), paint.gold, [0, 0.08, 0.285], METAL);
  const head = torso.joint("head", [0, 0.8, 0]);
  head.add(block(0.52, 0.48, 0.5, 0.05), paint.skin, [0, 0.23, 0]);
  const arms = SIDES.map(([name, side]) => {
    head.add(box(0.07, 0.13, 0.02), paint.iron, [side * 0.12, 0.21, 0.255]);
    const leg = body.joint(`leg_${name}`, [side * 0.19, -0.04, 0]);
    leg.add(box(0.25, 0.34, 0.27), DARK_TINT, [0, -0.16, 0], TINT);
    leg.add(box(0.29, 0.22, 0.4, 0.88), shaded(paint.wood, 0.7), [0, -0.41, 0.04]);
    const arm = torso.joint(`arm_${name}`, [side * 0.48, 0.66, 0]);
    arm.add(box(0.2, 0.46, 0.22), shaded(paint.white, 0.85), [0, -0.2, 0], TINT);
    return arm.add(box(0.21, 0.19, 0.22), paint.skin, [0, -0.52, 0]);
  });
  return { body, torso, head, arms };
}

function sword(part: Part): void {
  // Drawn upright, then laid forward from the fist.
  part.within([0, 0, 0], { turn: [Math.PI / 2, 0, 0] }, () => {
    part.add(box(0.07, 0.36, 0.07), paint.iron);
    part.add(block(0.42, 0.09, 0.14, 0.03), paint.gold, [0, 0.17, 0], METAL);
    part.within([0, 0, 0], { scale: [1, 1, 0.4] }, () =>
      part.add(
        lathe(
          [
            [0.1, 0.2],
            [0.135, 1.05],
            [0.005, 1.36],
          ],
          4,
        ),
        paint.silver,
        [0, 0, 0],
        { ...METAL, turn: [0, Math.PI / 4, 0] },
      ),
    );
  });
}

export interface Hero extends Omit<Warrior, "arms"> {
  readonly left: Part;
  readonly right: Part;
  readonly hand: Part;
  readonly cape: Part;
  readonly heightM: number;
}

/** `own` gives the part that takes what he has in an empty slot, and keeps beside the pieces named. */
export function outfitHero(own: (part: Part, slot: string, ...also: string[]) => Part): Hero {
  const { body, torso, head: skull, arms } = warrior();
  const [left, right] = arms as [Part, Part];
  const head = own(skull, "head");
  head.add(block(0.58, 0.2, 0.56, 0.06, 0.86), paint.iron, [0, 0.46, 0], METAL);
  head.add(box(0.6, 0.05, 0.58), paint.gold, [0, 0.37, 0], METAL);
  head.add(box(0.06, 0.18, 0.03), paint.iron, [0, 0.29, 0.28], METAL);
  head.add(
    lathe(
      [
        [0.2, 0.55],
        [0.05, 0.67],
        [0.01, 0.8],
      ],
      6,
    ),
    paint.iron,
    [0, 0, 0],
    METAL,
  );
  head.add(
    prism(
      [
        [0, 0],
        [0.16, 0.04],
        [0.36, -0.1],
        [0.28, 0.14],
        [0.1, 0.18],
      ],
      0.07,
    ),
    paint.white,
    [0, 0.7, 0],
    { ...TINT, turn: [0, Math.PI / 2, 0] },
  );
  own(torso, "body").add(block(0.5, 0.36, 0.08, 0.03), paint.silver, [0, 0.5, 0.26], METAL);
  const hung = torso.joint("cape", [0, 0.74, -0.29]);
  const cape = own(hung, "back", "banner");
  cape.add(
    sheet([
      [
        [-0.27, 0, 0],
        [0, 0, -0.02],
        [0.27, 0, 0],
      ],
      [
        [-0.28, -0.52, -0.04],
        [0, -0.68, -0.08],
        [0.28, -0.52, -0.04],
      ],
    ]),
    shaded(paint.white, 0.78),
    [0, 0, 0],
    TINT,
  );
  for (const turn of [0, Math.PI / 4])
    cape.add(diamond(0.34), paint.plaster, [0, -0.29, -0.07], { turn: [-0.08, Math.PI, turn] });
  for (const arm of arms)
    own(arm, "body", "mail").add(block(0.33, 0.22, 0.38, 0.07, 0.85), paint.silver, [0, 0.05, 0], METAL);
  const hand = right.joint("weapon", [0, -0.52, 0]);
  sword(own(hand, "weapon"));
  const arm = own(left, "weapon", "sword", "sabre", "axe");
  arm.within([0.12, -0.36, 0.02], { turn: [0, 0, -Math.PI / 2] }, () => {
    arm.add(
      lathe(
        [
          [0.33, 0],
          [0.33, 0.05],
        ],
        8,
      ),
      paint.gold,
      [0, 0, 0],
      METAL,
    );
    arm.add(
      lathe(
        [
          [0.27, 0.05],
          [0.08, 0.12],
        ],
        8,
      ),
      paint.white,
      [0, 0, 0],
      TINT,
    );
  });
  return { body, torso, head: skull, left, right, hand, cape: hung, heightM: 1.95 };
}

export function hero(): Model {
  const { body, heightM } = outfitHero((part) => part);
  return { parts: [body], heightM };
}

export function dummy(): Model {
  const { body, torso, head, arms } = warrior();
  head.add(box(0.56, 0.15, 0.54, 0.9), paint.white, [0, 0.43, 0], TINT);
  for (const [, side] of SIDES)
    head.add(box(0.15, 0.04, 0.02), shaded(paint.wood, 0.6), [side * 0.12, 0.29, 0.26], { turn: [0, 0, side * 0.3] });
  head.add(box(0.14, 0.03, 0.02), paint.clay, [0, 0.08, 0.255]);
  for (const arm of arms) arm.add(box(0.3, 0.17, 0.32, 0.8), DARK_TINT, [0, 0.05, 0], TINT);
  // A target on the chest says what a dummy is for.
  torso.within([0, 0.46, 0.26], { turn: [Math.PI / 2, 0, 0] }, () => {
    torso.add(
      lathe(
        [
          [0.24, 0],
          [0.24, 0.03],
        ],
        8,
      ),
      paint.plaster,
    );
    torso.add(
      lathe(
        [
          [0.15, 0],
          [0.15, 0.045],
        ],
        8,
      ),
      DARK_TINT,
      [0, 0, 0],
      TINT,
    );
    torso.add(
      lathe(
        [
          [0.07, 0],
          [0.07, 0.06],
        ],
        4,
      ),
      paint.plaster,
    );
  });
  return { parts: [body], heightM: 1.88 };
}
