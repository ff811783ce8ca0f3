import { blend, shaded, type Triple } from "../../src/scene/maths.ts";
import { horn, limb, turned } from "./anatomy.ts";
import { cloak } from "./attire.ts";
import { TAN } from "./outlaws.ts";
import { DARK_TINT, GLOW, METAL, ORIGIN, paint, Part, SIDES, TINT, type Finish, type Model } from "./part.ts";
import { FORWARD, LEATHER, soldier, type Soldier } from "./soldiers.ts";
import { block, box, diamond, gem, lump, patch, sheet, spike } from "./solids.ts";
import { bow, handOf, spear, staff, STEEL, wield, type Weapon } from "./weapons.ts";

const HAIR = shaded(LEATHER, 0.5);

/** Builds on a soldier with a smile, in the NPC's tint unless `cloth` is given. */
function person(width: number, cloth: Triple | null, skin: Triple, dress: (who: Soldier) => void): () => Model {
  return () => {
    const who = soldier(width, cloth, skin);
    who.head.add(patch(0.14, 0.03), paint.clay, [0, 0.08, 0.25]);
    dress(who);
    return { parts: [who.body], heightM: 2, rig: "folk" };
  };
}

function robe({ body }: Soldier, width: number, hem = paint.gold): void {
  body.add(box(width + 0.26, 0.6, 0.74, 0.76), paint.white, [0, -0.2, 0], TINT);
  body.add(box(width + 0.28, 0.08, 0.76), hem, [0, -0.47, 0]);
}

function scarf({ head, torso }: Soldier, colour: Triple, finish?: Finish): void {
  head.add(block(0.66, 0.62, 0.56, 0.12, 0.92), colour, [0, 0.26, -0.06], finish);
  head.add(box(0.54, 0.14, 0.14), colour, [0, 0.42, 0.22], finish);
  torso.add(box(0.78, 0.24, 0.66, 0.7), colour, [0, 0.72, 0], finish);
}

function beard({ head }: Soldier, colour: Triple, length: number): void {
  head.add(box(0.54, 0.1, 0.36), colour, [0, 0, 0.1]).add(box(0.24, 0.035, 0.03), colour, [0, 0.115, 0.25]);
  head.add(box(0.2, length, 0.06, 2.3), colour, [0, -0.04 - length / 2, 0.26]);
  for (const [, side] of SIDES) head.add(box(0.07, 0.3, 0.2), colour, [side * 0.235, 0.19, 0.16]);
}

function hold({ right }: Soldier, tool: Weapon): void {
  wield(handOf(right), tool, STEEL);
}

export const FOLK: Readonly<Record<string, () => Model>> = {
  elder: person(0.56, null, TAN, (who) => {
    robe(who, 0.56);
    scarf(who, paint.white);
    who.head.add(box(0.56, 0.05, 0.16), paint.gold, [0, 0.37, 0.23], METAL);
    who.torso.add(diamond(0.2, 0.26), paint.turquoise, [0, 0.5, 0.28], GLOW);
    hold(who, (cane) =>
      limb(cane, [0, -0.82, 0], [0, 0.2, 0], [0.06], LEATHER).add(gem(0.11, 0.2), paint.gold, [0, 0.24, 0], METAL),
    );
  }),
  captain: person(0.72, null, paint.skin, (who) => {
    const { head, torso, left, right } = who;
    head.add(turned(8, 0.36, 0.32, 0.3, 0.54, 0.04, 0.74), paint.silver, ORIGIN, METAL);
    head.add(box(0.6, 0.34, 0.36), paint.granite, [0, 0.18, -0.12], METAL);
    horn(head, [0, 1, -0.22], [0, 0.66, 0.02], 0.16, paint.white);
    beard(who, HAIR, 0.06);
    torso.add(block(0.76, 0.54, 0.62, 0.1, 1.1), paint.silver, [0, 0.5, 0], METAL);
    torso.add(diamond(0.26), paint.gold, [0, 0.52, 0.345], METAL);
    for (const arm of [left, right]) arm.add(box(0.36, 0.2, 0.4, 0.7), paint.gold, [0, 0.1, 0], METAL);
    cloak(torso.joint("cape", [0, 0.76, -0.3]), 1, 1.15);
    hold(who, spear);
  }),
  merchant: person(0.86, null, TAN, (who) => {
    const { head, torso, left } = who;
    robe(who, 0.86);
    torso
      .add(block(0.5, 0.6, 0.4, 0.12, 0.8), paint.plaster, [0, 0.42, 0.17])
      .add(box(0.96, 0.2, 0.78), paint.tile, [0, 0.1, 0.02]);
    head.add(turned(7, 0.34, 0.32, 0.52, 0.52, 0.4, 0.76, 0.1, 0.84), paint.white);
    head.add(gem(0.11, 0.24), paint.danger, [0, 0.54, 0.48], METAL);
    beard(who, HAIR, 0.14);
    left.add(lump(2, 0.1, 5), LEATHER, [0, -0.76, 0], { scale: [0.18, 0.2, 0.18] });
    hold(who, (scales) => {
      scales
        .add(box(0.04, 0.6, 0.04), paint.gold, [0, 0.3, 0], METAL)
        .add(box(0.56, 0.04, 0.04), paint.gold, [0, 0.58, 0], METAL);
      for (const [, side] of SIDES) scales.add(spike(0.13, 0.26, 5), paint.gold, [side * 0.26, 0.32, 0], METAL);
    });
  }),
  smith: person(0.7, null, TAN, (who) => {
    const { head, torso, left, right } = who;
    head.add(block(0.58, 0.24, 0.56, 0.07), paint.white, [0, 0.43, 0], TINT);
    head.add(box(0.56, 0.36, 0.3), HAIR, [0, 0.18, -0.14]);
    limb(head, [0.24, 0.15, 0], [0.3, -0.42, 0.33], [0.15, 0.09], HAIR);
    torso.add(box(0.66, 1.05, 0.08, 0.7), LEATHER, [0, 0.18, 0.28]);
    for (const arm of [left, right]) arm.add(box(0.27, 0.3, 0.29), paint.iron, [0, -0.48, 0]);
    hold(who, (mallet) =>
      limb(mallet, [0, -0.2, 0], [0, 0.6, 0], [0.07], paint.wood).add(
        block(0.46, 0.26, 0.26, 0.04),
        paint.silver,
        [0, 0.62, 0],
        METAL,
      ),
    );
  }),
  tailor: person(0.5, null, paint.skin, (who) => {
    const { head, torso, left } = who;
    robe(who, 0.62, paint.turquoise);
    scarf(who, blend(paint.violet, paint.white, 0.55));
    head.add(gem(0.1, 0.16), paint.turquoise, [0.26, 0.46, 0.22]);
    for (const [, side] of SIDES) torso.add(patch(0.07, 0.55), paint.white, [side * 0.14, 0.38, 0.275]);
    [paint.tile, paint.violet].forEach((colour, nth) =>
      left.add(turned(6, 0.12, -0.45, 0.12, 0.45), colour, [0.16, -0.42 + nth * 0.22, 0.05], FORWARD),
    );
    hold(who, (shears) => {
      for (const [, side] of SIDES)
        horn(shears, [-side * 0.08, 0, 0], [side * 0.16, 0.62, 0], 0.06, paint.silver, METAL);
    });
  }),
  sage: person(0.56, null, paint.skin, (who) => {
    robe(who, 0.56, paint.plaster);
    who.head
      .add(turned(7, 0.33, 0.32, 0.42, 0.44, 0.3, 0.58), paint.white)
      .add(spike(0.29, 0.55, 7), DARK_TINT, [0, 0.56, 0], TINT);
    beard(who, paint.white, 0.42);
    who.left
      .add(box(0.12, 0.42, 0.34), LEATHER, [0.04, -0.56, 0.16])
      .add(box(0.07, 0.38, 0.36), paint.plaster, [0.04, -0.56, 0.17]);
    wield(handOf(who.right), staff, [paint.turquoise, GLOW]);
  }),
  caravaneer: person(0.54, paint.plaster, TAN, (who) => {
    const { head, torso } = who;
    robe(who, 0.54, paint.clay);
    scarf(who, paint.white, TINT);
    head.add(box(0.3, 0.22, 0.06, 1.7), DARK_TINT, [0, 0.02, 0.26], TINT);
    torso.add(block(0.6, 0.62, 0.36, 0.08), LEATHER, [0, 0.38, -0.44]);
    torso.add(turned(6, 0.15, -0.5, 0.15, 0.5), paint.clay, [0, 0.84, -0.48], { turn: [0, 0, Math.PI / 2] });
    hold(who, (crook) => {
      limb(crook, [0, -0.8, 0], [0, 1.3, 0], [0.06], paint.wood);
      limb(crook, [0, 1.28, 0], [-0.3, 1.42, 0], [0.06], paint.wood).add(
        spike(0.13, 0.24, 5),
        paint.gold,
        [-0.3, 1.16, 0],
        METAL,
      );
    });
  }),
  foreman: person(0.9, null, TAN, (who) => {
    const { head, torso } = who;
    head
      .add(box(0.74, 0.56, 0.5, 0.76), paint.plaster, [0, 0.26, -0.08])
      .add(box(0.62, 0.08, 0.6), paint.iron, [0, 0.42, 0]);
    beard(who, paint.silver, 0.14);
    torso.add(box(0.8, 0.5, 0.06), paint.stone, [0, -0.1, 0.28]);
    hold(who, (pick) => {
      limb(pick, [0, -0.5, 0], [0, 0.95, 0], [0.08], paint.wood);
      for (const [, side] of SIDES) horn(pick, [0, 0.9, 0], [side * 0.55, 0.74, 0], 0.11, paint.silver, METAL);
    });
  }),
  scout: person(0.48, LEATHER, paint.skin, (who) => {
    const { head, torso, left } = who;
    scarf(who, paint.white, TINT);
    horn(head, [0, 0.36, -0.24], [0, 0.3, -0.78], 0.26, paint.white, TINT);
    horn(head, [0.28, 0.4, 0.05], [0.46, 0.9, -0.15], 0.07, paint.danger);
    cloak(torso.joint("cape", [0, 0.74, -0.26]), 0.85, 0.9);
    bow(left.joint("bow", [0, -0.55, 0]), [paint.wood, {}]);
    hold(who, (spyglass) => spyglass.add(turned(6, 0.05, -0.1, 0.1, 0.5), paint.gold, ORIGIN, METAL));
  }),
};

/** The cloth is a chain of joints, down which the wind runs. */
export function keepBanner(): Model {
  const base = new Part("body", ORIGIN);
  base.add(turned(6, 0.9, 0, 0.8, 0.3), paint.stone_dark).add(turned(6, 0.5, 0.3, 0.36, 0.7), paint.stone);
  const pole = base.joint("torso", [0, 0.6, 0]);
  limb(pole, ORIGIN, [0, 3.1, 0], [0.14, 0.1], LEATHER).add(gem(0.18, 0.5), paint.gold, [0, 3.25, 0], METAL);
  let cloth = pole;
  for (const nth of [0, 1, 2, 3]) {
    cloth = cloth.joint("coil", nth ? [0.5, 0, 0] : [0.05, 2.35, 0]);
    const row = (y: number, end: number): Triple[] => [
      [0, y, 0],
      [end, y, 0],
    ];
    cloth.add(
      sheet([row(0.62, nth < 3 ? 0.5 : 0.8), row(0, nth < 3 ? 0.5 : 0.15), row(-0.62, nth < 3 ? 0.5 : 0.8)]),
      paint.white,
      ORIGIN,
      TINT,
    );
    for (const y of [-0.66, 0.66])
      cloth.add(box(nth < 3 ? 0.5 : 0.8, 0.09, 0.03), paint.gold, [nth < 3 ? 0.25 : 0.4, y, 0], METAL);
    if (nth === 1)
      for (const turn of [0, Math.PI / 4])
        cloth.add(box(0.44, 0.44, 0.08), paint.gold, [0.25, 0, 0], { ...GLOW, turn: [0, 0, turn] });
  }
  return { parts: [base], heightM: 4, rig: "flag" };
}

/** Thin and empty-handed, in sacking, with a cut chain at each wrist. */
export function captive(): Model {
  const who = soldier(0.46, blend(paint.plaster, paint.sand, 0.4), TAN);
  const { body, torso, head, left, right } = who;
  head.add(box(0.56, 0.2, 0.54), HAIR, [0, 0.46, -0.02]).add(box(0.58, 0.09, 0.56), paint.white, [0, 0.36, 0], TINT);
  beard(who, HAIR, 0.12);
  torso.add(patch(0.16, 0.16), paint.clay, [0.1, 0.5, 0.27]);
  body.around(5, () => horn(body, [0, 0.05, 0.2], [0, -0.3, 0.27], 0.14, paint.sand));
  for (const arm of [left, right]) {
    arm.add(box(0.27, 0.12, 0.29), paint.iron, [0, -0.4, 0], METAL);
    limb(arm, [0, -0.42, 0.12], [0, -0.8, 0.2], [0.07], paint.silver, METAL);
  }
  return { parts: [body], heightM: 2 };
}
