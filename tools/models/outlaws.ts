import { blend, shaded, type Triple } from "../../src/scene/maths.ts";
import { glare, horn, limb, turned } from "./anatomy.ts";
import { rune } from "./masonry.ts";
import { DARK_TINT, GLOW, METAL, ORIGIN, paint, Part, SIDES, TINT, type Model } from "./part.ts";
import { LEATHER, scowl, soldier, type Soldier } from "./soldiers.ts";
import { box, diamond, gem, lump, patch, spike } from "./solids.ts";
import { handOf, sabre, STEEL, wield } from "./weapons.ts";

export const TAN = blend(paint.skin, paint.clay, 0.45);

function bandit(cloth: Triple): Soldier {
  const who = soldier(0.62, cloth, TAN);
  const { torso, head, right } = who;
  head.add(turned(6, 0.34, 0.3, 0.43, 0.44, 0.2, 0.66), paint.white, ORIGIN, TINT);
  head.add(box(0.56, 0.2, 0.54), DARK_TINT, [0, 0.04, 0], TINT);
  scowl(head);
  horn(torso.joint("cape", [0.1, 1.1, -0.3]), ORIGIN, [0.1, -0.85, -0.1], 0.18, paint.white, TINT);
  torso.add(box(0.76, 0.2, 0.58), paint.white, [0, 0.12, 0], TINT);
  wield(handOf(right), sabre, STEEL);
  return who;
}

export function raider(): Model {
  return { parts: [bandit(blend(paint.iron, paint.frost, 0.15)).body], heightM: 2.05 };
}

/** The Hawk: a beak on his turban, a fan of feathers, and a mantle like folded wings. */
export function raiderChief(): Model {
  const { body, torso, head, left, right } = bandit(paint.plaster);
  horn(head, [0, 0.5, 0.3], [0, 0.36, 0.72], 0.14, paint.gold, METAL);
  for (const lean of [-1, 0, 1]) horn(head, [lean * 0.1, 0.55, 0], [lean * 0.36, 1.15, -0.25], 0.1, paint.white);
  torso.add(diamond(0.34, 0.42), paint.gold, [0, 0.52, 0.28], METAL);
  for (const [name, side] of SIDES) {
    (name === "left" ? left : right).add(box(0.36, 0.18, 0.42, 0.7), paint.gold, [0, 0.1, 0], METAL);
    for (const feather of [0, 1, 2])
      horn(
        torso,
        [side * 0.2, 0.78, -0.3],
        [side * (0.45 + feather * 0.3), -0.3 + feather * 0.42, -0.55],
        0.2,
        shaded(LEATHER, 0.7 + feather * 0.25),
      );
  }
  return { parts: [body], heightM: 2.05 };
}

export function slinger(): Model {
  const { body, torso, head, right } = soldier(0.48, paint.plaster, TAN);
  head.add(spike(0.62, 0.34, 6), shaded(paint.olive, 0.65), [0, 0.4, 0]);
  head.add(spike(0.26, 0.3, 6), paint.white, [0, 0.55, 0], TINT);
  scowl(head);
  torso.add(box(0.2, 0.95, 0.56), paint.white, [0, 0.42, 0], { ...TINT, turn: [0, 0, 0.5] });
  torso.trim(() => torso.add(lump(2, 0.1, 4), LEATHER, [0.32, -0.02, 0.2], { scale: [0.22, 0.24, 0.22] }));
  const sling = right.joint("swirl", [0, -0.56, 0]);
  limb(sling, ORIGIN, [0, -0.2, 0.55], [0.04], LEATHER);
  sling.add(gem(0.15, 0.26), paint.granite, [0, -0.22, 0.6]);
  return { parts: [body], heightM: 2.05, rig: "sling" };
}

function whipper(cloth: Triple): Soldier {
  const who = soldier(0.92, cloth, TAN);
  const { torso, head, left, right } = who;
  head.add(box(0.6, 0.56, 0.58, 0.85), paint.iron, [0, 0.24, 0]);
  head.add(spike(0.36, 0.36), paint.iron, [0, 0.52, 0]);
  glare(head, [0.12, 0.26, 0.285], 0.14, paint.fire);
  torso.add(box(1.04, 0.44, 0.62, 0.95), DARK_TINT, [0, 0, 0], TINT);
  for (const [, side] of SIDES)
    torso.add(box(0.13, 0.95, 0.56), paint.iron, [0, 0.48, 0], { turn: [0, 0, side * 0.85] });
  torso.trim(() => {
    for (const x of [0.2, 0.34])
      horn(torso, [0.27, 0.16, 0.33], [x * 1.6 - 0.15, -0.26, 0.36], 0.07, paint.gold, METAL);
  });
  horn(left, [0, 0.05, 0], [0.3, 0.42, 0], 0.2, paint.silver, METAL);
  let link = handOf(right);
  limb(link, [0, 0, -0.15], [0, 0, 0.4], [0.1], paint.wood);
  for (let nth = 0; nth < 6; nth++) {
    link = link.joint("coil", [0, 0, nth ? 0.8 : 0.4]);
    limb(
      link,
      ORIGIN,
      [0, 0, 0.82],
      [0.12 - nth * 0.008],
      nth < 5 ? shaded(LEATHER, 0.6) : paint.white,
      nth < 5 ? {} : TINT,
    );
  }
  return who;
}

export function jailer(): Model {
  return { parts: [whipper(TAN).body], heightM: 2.2, rig: "whip" };
}

/** A jailer in brass, with a bull's horns and the key of the pit on his back. */
export function overseer(): Model {
  const { body, torso, head, left, right } = whipper(paint.granite);
  head.add(box(0.66, 0.12, 0.64), paint.gold, [0, 0.44, 0], METAL);
  for (const [name, side] of SIDES) {
    limb(head, [side * 0.26, 0.42, 0], [side * 0.58, 0.5, 0], [0.17, 0.13], paint.plaster);
    horn(head, [side * 0.56, 0.45, 0], [side * 0.62, 0.98, 0.15], 0.11, paint.plaster);
    (name === "left" ? left : right).add(box(0.5, 0.28, 0.56, 0.65), paint.gold, [side * 0.05, 0.1, 0], METAL);
  }
  limb(torso, [-0.35, 0, -0.36], [0.25, 0.9, -0.36], [0.12], paint.gold, METAL);
  limb(torso, [-0.3, 0.1, -0.36], [-0.05, -0.06, -0.36], [0.12], paint.gold, METAL);
  torso.add(gem(0.24, 0.44), paint.gold, [0.3, 0.98, -0.36], METAL);
  return { parts: [body], heightM: 2.2, rig: "whip" };
}

export function fireThrower(): Model {
  const { body, torso, head, right } = soldier(0.6, LEATHER, TAN);
  head.add(box(0.58, 0.56, 0.56, 0.8), paint.white, [0, 0.27, 0], TINT);
  for (const [, side] of SIDES) head.add(patch(0.15, 0.15), paint.gold, [side * 0.12, 0.27, 0.275], GLOW);
  horn(head, [0, 0.12, 0.24], [0, -0.05, 0.55], 0.14, paint.iron);
  torso.add(turned(6, 0.2, 0, 0.44, 0.5, 0.2, 1.05, 0.3, 1.2), paint.clay, [0, 0.2, -0.58]);
  torso.add(spike(0.26, 0.62, 5), paint.fire, [0, 1.4, -0.58], GLOW);
  torso.trim(() => horn(torso, [0.06, 1.4, -0.44], [0.14, 1.78, -0.42], 0.14, paint.gold, GLOW));
  const pot = right.joint("load", [0, -0.72, 0]);
  pot.add(gem(0.24, 0.4), paint.clay).add(gem(0.17, 0.5), paint.fire, [0, -0.22, 0], GLOW);
  return { parts: [body], heightM: 2 };
}

/** Quarried blocks, held together by the seal in its chest. */
export function golem(): Model {
  const stone = blend(paint.clay, paint.granite, 0.45);
  const body = new Part("body", [0, 0.9, 0]);
  body.add(box(0.9, 0.45, 0.7), paint.iron);
  const torso = body.joint("torso", [0, 0.2, 0]);
  torso.add(box(1.05, 1.35, 0.85, 1.45), stone, [0, 0.7, 0]);
  torso.add(box(0.66, 0.66, 1.14), paint.iron, [0, 0.82, 0], { turn: [0, 0, Math.PI / 4] });
  torso.around(2, () => rune(torso, 2, [0, 0.82, 0.585], 0.48, 0));
  const head = torso.joint("head", [0, 1.32, 0.2]);
  head.add(box(0.62, 0.55, 0.6, 0.9), paint.granite, [0, 0.25, 0]);
  head.trim(() => head.add(box(0.74, 0.16, 0.7), paint.stone, [0, 0.5, 0.04]));
  glare(head, [0.15, 0.28, 0.3], 0.18, paint.turquoise);
  for (const [name, side] of SIDES) {
    body.joint(`leg_${name}`, [side * 0.38, -0.1, 0]).add(box(0.62, 0.8, 0.74, 0.7), stone, [0, -0.4, 0]);
    const arm = torso.joint(`arm_${name}`, [side * 1, 1.1, 0]);
    arm.add(box(0.7, 0.62, 0.78, 0.85), paint.stone, [0, 0.14, 0], { turn: [0, 0, -side * 0.3] });
    arm.add(box(0.34, 0.6, 0.36), paint.iron, [0, -0.4, 0]);
    const fore = arm.joint(`forearm_${name}`, [0, -0.65, 0]);
    fore.add(box(0.8, 0.95, 0.8, 0.7), paint.granite, [0, -0.48, 0]);
    fore.trim(() => fore.add(box(0.74, 0.14, 0.74), paint.white, [0, -0.36, 0], TINT));
  }
  return { parts: [body], heightM: 3 };
}
