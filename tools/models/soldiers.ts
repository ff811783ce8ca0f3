import { shaded, type Triple } from "../../src/scene/maths.ts";
import { DARK_TINT, GLOW, METAL, paint, Part, SIDES, TINT, type Model } from "./part.ts";
import { archOutline, box, diamond, lathe, patch, plate, prism, spike } from "./solids.ts";

export const LEATHER = shaded(paint.wood, 0.7);
/** A weapon is drawn upright, then laid forward from the fist. */
export const FORWARD = { turn: [Math.PI / 2, 0, 0] } as const;

export interface Soldier {
  readonly body: Part;
  readonly torso: Part;
  readonly head: Part;
  readonly left: Part;
  readonly right: Part;
}

/** Plain boxes, because soldiers come in hundreds. `cloth` is null for the colour of its side. */
export function soldier(width: number, cloth: Triple | null, skin = paint.skin): Soldier {
  const [colour, finish] = cloth ? [cloth, {}] : [paint.white, TINT];
  const body = new Part("body", [0, 0.56, 0]);
  const torso = body.joint("torso", [0, 0.08, 0]);
  torso.add(box(width, 0.92, 0.48, 1.1), colour, [0, 0.34, 0], finish);
  torso.trim(() => {
    torso.add(box(width + 0.07, 0.13, 0.55), LEATHER, [0, 0.1, 0]);
    torso.add(diamond(0.2), paint.gold, [0, 0.1, 0.29], METAL);
  });
  const head = torso.joint("head", [0, 0.8, 0]);
  head.add(box(0.5, 0.46, 0.48), skin, [0, 0.23, 0]);
  const [left, right] = SIDES.map(([name, side]) => {
    head.add(patch(0.08, 0.12), paint.iron, [side * 0.12, 0.2, 0.25]);
    const leg = body.joint(`leg_${name}`, [side * width * 0.27, -0.04, 0]);
    leg.add(box(0.24, 0.52, 0.26), paint.iron, [0, -0.26, 0]);
    leg.trim(() => leg.add(box(0.29, 0.22, 0.4, 0.9), LEATHER, [0, -0.41, 0.04]));
    const arm = torso.joint(`arm_${name}`, [side * (width / 2 + 0.12), 0.66, 0]);
    arm.add(box(0.18, 0.6, 0.2, 1.25), shaded(colour, 0.8), [0, -0.22, 0], finish);
    return arm.trim(() => arm.add(box(0.22, 0.18, 0.24), skin, [0, -0.53, 0]));
  }) as [Part, Part];
  return { body, torso, head, left, right };
}

export function scowl(head: Part): void {
  head.trim(() => {
    for (const [, side] of SIDES)
      head.add(patch(0.18, 0.05), paint.iron, [side * 0.12, 0.27, 0.258], { turn: [0, 0, side * 0.35] });
  });
}

export function swordsman(): Model {
  const { body, torso, head, left, right } = soldier(0.66, null);
  head.add(box(0.58, 0.24, 0.56, 0.7), paint.iron, [0, 0.45, 0], METAL);
  scowl(head);
  for (const [, side] of SIDES)
    head.add(spike(0.1, 0.44), paint.plaster, [side * 0.22, 0.44, 0], { turn: [0, 0, -side * 0.75] });
  head.trim(() => head.add(box(0.54, 0.13, 0.52), DARK_TINT, [0, 0.06, 0], TINT));
  torso.trim(() => torso.add(box(0.13, 0.86, 0.55), LEATHER, [0, 0.46, 0], { turn: [0, 0, 0.65] }));
  for (const arm of [left, right]) arm.trim(() => arm.add(box(0.34, 0.2, 0.36, 0.7), paint.iron, [0, 0.08, 0], METAL));
  const sword = right.joint("weapon", [0, -0.52, 0]);
  sword.within([0, 0, 0], FORWARD, () => {
    const scimitar = prism(
      [
        [0.06, 0.1],
        [0.13, 0.85],
        [-0.14, 1.25],
        [-0.12, 0.85],
        [-0.05, 0.1],
      ],
      0.05,
    );
    sword.add(scimitar, paint.silver, [0, 0, 0], METAL);
    sword.trim(() => sword.add(box(0.32, 0.07, 0.12), paint.gold, [0, 0.14, 0], METAL));
  });
  return { parts: [body], heightM: 1.9 };
}

/** Iron in front, and behind only a shirt with a bright patch. */
export function shieldBearer(): Model {
  const { body, torso, head, right } = soldier(0.82, paint.plaster);
  head.add(box(0.6, 0.58, 0.44, 0.85), paint.silver, [0, 0.29, 0.09], METAL);
  head.add(patch(0.4, 0.08), paint.fire, [0, 0.3, 0.312], GLOW);
  head.trim(() => head.add(box(0.1, 0.2, 0.56, 1.2), paint.white, [0, 0.66, 0.02], TINT));
  torso.add(diamond(0.56, 0.62), paint.gold, [0, 0.45, -0.275], { ...GLOW, turn: [0, Math.PI, 0] });
  torso.trim(() => {
    for (const [, side] of SIDES) torso.add(box(0.12, 0.66, 0.55), DARK_TINT, [side * 0.34, 0.49, 0], TINT);
  });
  const shield = body.joint("shield", [0.1, -0.42, 0.52]);
  shield.add(prism(archOutline(1.16, 1.5), 0.12), paint.iron, [0, 0, 0], METAL);
  shield.add(plate(archOutline(0.94, 1.26)), paint.white, [0, 0.1, 0.07], TINT);
  shield.trim(() => {
    for (const turn of [0, Math.PI / 4])
      shield.add(diamond(0.6), paint.plaster, [0, 0.62, 0.085], { turn: [0, 0, turn] });
    shield.add(spike(0.15, 0.22), paint.silver, [0, 0.62, 0.08], { ...METAL, ...FORWARD });
  });
  const mace = right.joint("weapon", [0, -0.52, 0]);
  mace.within([0, 0, 0], FORWARD, () => {
    mace.trim(() => mace.add(box(0.08, 0.8, 0.08), paint.wood, [0, 0.25, 0]));
    mace.add(box(0.28, 0.32, 0.28, 0.8), paint.silver, [0, 0.72, 0], METAL);
  });
  return { parts: [body], heightM: 1.95 };
}

export function archer(): Model {
  const { body, torso, head, left } = soldier(0.52, shaded(paint.leaf, 0.62));
  head.add(box(0.6, 0.56, 0.5), paint.white, [0, 0.25, -0.06], TINT);
  head.add(spike(0.44, 0.6), paint.white, [0, 0.42, 0], { ...TINT, turn: [-0.35, 0, 0] });
  scowl(head);
  torso.trim(() => {
    torso.add(box(0.84, 0.22, 0.62, 0.7), DARK_TINT, [0, 0.72, 0], TINT);
    torso.within([-0.1, 0.5, -0.38], { turn: [0, 0, 0.45] }, () => {
      torso.add(box(0.2, 0.7, 0.2), paint.wood);
      for (const x of [-0.07, 0.07])
        torso.add(spike(0.09, 0.42, 3), paint.white, [x, 0.75, 0], { turn: [Math.PI, 0, 0] });
    });
  });
  // It lies along z, so that it stands upright when the arm points ahead.
  const bow = left.joint("bow", [0, -0.55, 0]);
  bow.around(2, () => {
    bow.add(box(0.09, 0.09, 0.5), paint.sand, [0, -0.04, 0.24], { turn: [-0.12, 0, 0] });
    bow.add(spike(0.07, 0.56), paint.sand, [0, -0.02, 0.46], { turn: [0.95, 0, 0] });
  });
  bow.trim(() => bow.add(box(0.025, 0.025, 1.8), paint.white, [0, 0.3, 0]));
  return { parts: [body], heightM: 1.95 };
}

/** An ally: white, turbaned and with a spear, so that the team's colour does not make a second hero of him. */
export function guard(): Model {
  const { body, torso, head, left, right } = soldier(0.62, paint.white);
  head.add(
    lathe(
      [
        [0.33, 0.32],
        [0.41, 0.47],
        [0.2, 0.68],
      ],
      6,
    ),
    paint.white,
    [0, 0, 0],
    TINT,
  );
  head.trim(() => {
    head.add(diamond(0.16, 0.22), paint.gold, [0, 0.47, 0.37], METAL);
    head.add(box(0.36, 0.16, 0.08, 1.2), paint.iron, [0, 0.03, 0.24]);
  });
  torso.add(box(0.3, 0.98, 0.56), paint.white, [0, 0.32, 0], TINT);
  left.trim(() =>
    left.add(spike(0.32, 0.14, 6), paint.gold, [0.12, -0.36, 0], { ...METAL, turn: [0, 0, -Math.PI / 2] }),
  );
  const spear = right.joint("weapon", [0, -0.52, 0]);
  spear.within([0, 0, 0], FORWARD, () => {
    spear.add(box(0.06, 1.9, 0.06), paint.wood, [0, 0.45, 0]);
    spear.add(spike(0.12, 0.42), paint.silver, [0, 1.38, 0], METAL);
    spear.trim(() => spear.add(box(0.03, 0.26, 0.34), paint.white, [0, 1.2, 0.2], TINT));
  });
  return { parts: [body], heightM: 2 };
}
