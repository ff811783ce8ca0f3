import { blend, shaded } from "../../src/scene/maths.ts";
import { glare, heart, horn, limb, turned } from "./anatomy.ts";
import { cloak } from "./attire.ts";
import { rune } from "./masonry.ts";
import { DARK_TINT, EMBER, GLOW, METAL, ORIGIN, paint, Part, SIDES, TINT, type Model } from "./part.ts";
import { FORWARD } from "./soldiers.ts";
import { block, box, gem, lump, spike } from "./solids.ts";
import { ASH } from "./undead.ts";

/** They grow from the second phase on. */
function flames(parent: Part, name: string, side: number, y: number, length: number): void {
  const fury = parent.joint(`fury_${name}`, [side * 0.1, y, 0]);
  for (const lean of [0.1, 0.55])
    horn(fury, ORIGIN, [side * lean * length, length * (1.1 - lean * 0.7), -0.2], length * 0.2, paint.turquoise, EMBER);
}

/** A giant of the air, who rises from a whirl of sand and quarry stone. A chain hangs from his shackle. */
export function marid(): Model {
  const skin = blend(paint.frost, paint.shadow, 0.32);
  const body = new Part("body", [0, 2.3, 0]);
  const whirl = body.joint("swirl", ORIGIN);
  for (const tier of [0, 1, 2, 3]) {
    const [radius, y] = [1 - tier * 0.21, -0.55 - tier * 0.52];
    whirl.add(
      turned(6, radius * 0.55, 0, radius, 0.6),
      blend(skin, tier % 2 ? paint.white : paint.shadow, 0.35),
      [Math.sin(tier * 2) * 0.12, y, Math.cos(tier * 2) * 0.1],
      { turn: [0.1, tier, 0] },
    );
    whirl.within(ORIGIN, { turn: [0, tier * 2.4, 0] }, () =>
      whirl.add(block(0.5, 0.38, 0.4, 0.07), paint.granite, [0, y + 0.3, radius + 0.55], { turn: [tier, 0, 0.5] }),
    );
  }
  body.add(turned(8, 1.02, -0.1, 1.08, 0.15, 0.9, 0.42), paint.white, ORIGIN, { ...TINT, scale: [1, 1, 0.85] });
  body.add(gem(0.34, 0.6), paint.gold, [0, 0.15, 0.85], METAL);
  const torso = body.joint("torso", [0, 0.3, 0]);
  torso.add(block(1.4, 2, 1, 0.24, 1.7), skin, [0, 1, 0]);
  torso.around(2, () => [-0.3, 0.3].forEach((x, nth) => rune(torso, nth * 2, [x, 0.38, 0.58], 0.34, 0.2)));
  heart(torso, [0, 1.25, 0], 0.85, 1.6, paint.stone_dark);
  const head = torso.joint("head", [0, 2, 0.2]);
  head.add(block(0.95, 1, 0.92, 0.14), skin, [0, 0.48, 0]);
  head.add(turned(8, 0.58, 0.78, 0.76, 1.05, 0.52, 1.4, 0.12, 1.52), paint.plaster);
  head.add(gem(0.2, 0.46), paint.gold, [0, 1.06, 0.7], METAL);
  horn(head, [0, 1.15, 0.62], [0, 2, 0.35], 0.16, paint.white, TINT);
  horn(head, [0, 0.16, 0.36], [0, -0.5, 0.8], 0.3, paint.plaster);
  glare(head, [0.22, 0.58, 0.47], 0.27, paint.turquoise, EMBER);
  for (const [name, side] of SIDES) {
    horn(head, [side * 0.42, 0.48, 0], [side * 0.95, 0.8, -0.15], 0.17, skin);
    horn(head, [0, 0.32, 0.48], [side * 0.68, 0.22, 0.58], 0.1, paint.plaster);
    const arm = torso.joint(`arm_${name}`, [side * 1.45, 1.65, 0]);
    arm.add(lump(side + 5, 0.06), skin, [0, 0.05, 0], { scale: [0.62, 0.6, 0.62] });
    arm.add(block(0.6, 1.1, 0.64, 0.12), shaded(skin, 0.85), [0, -0.6, 0]);
    arm.add(box(0.68, 0.16, 0.72), paint.gold, [0, -0.62, 0], METAL);
    flames(arm, name, side, 0.4, 1.3);
    const fore = arm.joint(`forearm_${name}`, [0, -1.05, 0]);
    fore.add(block(0.84, 0.75, 0.84, 0.08), paint.iron, [0, -0.42, 0], METAL);
    fore.around(4, (face) => rune(fore, face + side + 1, [0, -0.42, 0.435], 0.46, side > 0 ? 0.5 : 0.95));
    fore.add(block(0.74, 0.66, 0.78, 0.16), skin, [0, -1.08, 0]);
    if (side > 0) continue;
    fore.joint("load", [0, -1.9, 0]).add(block(1.7, 1.1, 1.3, 0.14), paint.stone);
    let link = fore;
    for (let nth = 0; nth < 6; nth++) {
      link = link.joint("coil", [0, nth ? -0.62 : -1.3, 0]);
      link.add(box(0.5, 0.72, 0.2), nth % 2 ? paint.iron : paint.silver, [0, -0.3, 0], {
        ...METAL,
        turn: [0, nth * 1.57, 0],
      });
    }
  }
  return { parts: [body], heightM: 6.1, rig: "djinn" };
}

function greatsword(hand: Part): void {
  hand.within(ORIGIN, FORWARD, () => {
    hand.add(box(0.16, 1, 0.16), paint.iron).add(gem(0.18, 0.34), paint.gold, [0, -0.55, 0], METAL);
    hand.add(box(0.9, 0.18, 0.26, 1.25), paint.gold, [0, 0.42, 0], METAL);
    hand.add(box(0.34, 2.4, 0.16, 1.1), ASH, [0, 1.7, 0], METAL);
    hand.within(ORIGIN, { scale: [1, 1, 0.16] }, () =>
      hand.add(turned(4, 0.28, 0.5, 0.36, 2.9, 0.01, 3.55), paint.fire, ORIGIN, { ...GLOW, turn: [0, Math.PI / 4, 0] }),
    );
    hand.around(2, () => [1, 1.7, 2.4].forEach((y, nth) => rune(hand, nth, [0, y, 0.1], 0.26, 0.3 + nth * 0.3)));
  });
}

/** Burnt armour with nothing in it but fire, under a crown and a dead sun. */
export function ashKing(): Model {
  const plate = blend(ASH, paint.stone, 0.22);
  const body = new Part("body", [0, 1.8, 0]);
  body.add(turned(6, 0.98, -0.75, 0.62, 0.25), ASH, ORIGIN, { ...METAL, scale: [1, 1, 0.8] });
  body.add(box(0.42, 1.3, 0.08, 1.3), DARK_TINT, [0, -0.45, 0.62], { ...TINT, turn: [-0.22, 0, 0] });
  body.add(box(1.2, 0.2, 0.95), paint.gold, [0, 0.24, 0], METAL);
  const torso = body.joint("torso", [0, 0.3, 0]);
  torso.add(box(0.8, 0.4, 0.6), paint.fire, [0, 0.15, 0], GLOW);
  torso.add(block(1.1, 1.35, 0.85, 0.18, 1.45), ASH, [0, 0.88, 0], METAL);
  heart(torso, [0, 0.92, 0], 0.62, 1.15, plate);
  cloak(torso.joint("cape", [0, 1.5, -0.68]), 2.1, 3.2, 0.2);
  const halo = torso.joint("halo", [0, 2.25, -0.6]);
  halo.add(turned(12, 0.92, 0, 0.92, 0.05), paint.fire, ORIGIN, { ...GLOW, ...FORWARD });
  halo.add(turned(12, 0.8, -0.04, 0.8, 0.09), shaded(paint.shadow, 0.5), ORIGIN, FORWARD);
  halo.within(ORIGIN, FORWARD, () =>
    halo.around(12, (nth) => horn(halo, [0, 0.02, 0.88], [0, 0.02, nth % 2 ? 1.15 : 1.4], 0.1, paint.ember, GLOW)),
  );
  const head = torso.joint("head", [0, 1.55, 0.08]);
  head.add(block(0.66, 0.78, 0.68, 0.1), paint.stone, [0, 0.38, 0]);
  head.add(box(0.54, 0.22, 0.04), shaded(paint.shadow, 0.4), [0, 0.44, 0.34]);
  glare(head, [0.14, 0.44, 0.37], 0.18, paint.fire);
  for (const x of [-0.18, 0, 0.18]) horn(head, [x, 0.2, 0.3], [x * 0.8, x ? -0.2 : -0.42, 0.55], 0.13, paint.plaster);
  head.add(turned(8, 0.44, 0.62, 0.48, 0.8), paint.gold, ORIGIN, METAL);
  head.around(8, (nth) => horn(head, [0, 0.78, 0.38], [0, nth % 2 ? 1.1 : 1.38, 0.5], 0.11, paint.gold, METAL));
  head.add(spike(0.26, 0.6, 5), paint.fire, [0, 0.8, 0], GLOW);
  for (const [name, side] of SIDES) {
    const leg = body.joint(`leg_${name}`, [side * 0.4, -0.1, 0]);
    leg.add(block(0.5, 1.5, 0.56, 0.1, 0.85), plate, [0, -0.8, 0], METAL);
    leg.add(box(0.56, 0.3, 0.9, 0.75), ASH, [0, -1.55, 0.12], METAL);
    rune(leg, side + 2, [0, -1.05, 0.285], 0.3, 0.12);
    const arm = torso.joint(`arm_${name}`, [side * 1.02, 1.25, 0]);
    arm.add(block(0.85, 0.55, 0.95, 0.14, 0.7), plate, [side * 0.08, 0.18, 0], METAL);
    arm.add(box(0.88, 0.09, 0.98), paint.gold, [side * 0.08, -0.08, 0], METAL);
    horn(arm, [side * 0.25, 0.3, 0], [side * 0.85, 0.8, 0], 0.2, ASH, METAL);
    arm.add(box(0.28, 0.6, 0.3), paint.fire, [0, -0.4, 0], GLOW);
    arm.add(block(0.46, 0.95, 0.48, 0.08, 1.2), ASH, [0, -1, 0], METAL);
    arm.around(4, (face) => rune(arm, face, [0, -0.9, 0.285], 0.28, 0.5));
    flames(arm, name, side, 0.35, 1.1);
    if (side < 0) greatsword(arm.joint("weapon", [0, -1.35, 0]));
  }
  return { parts: [body], heightM: 5 };
}

/** Half hyena: all mane, jaws and claws. */
export function duneGhoul(): Model {
  const hide = blend(paint.granite, paint.olive, 0.4);
  const mane = blend(paint.shadow, paint.iron, 0.4);
  const body = new Part("body", [0, 1.35, 0]);
  body.add(box(1.1, 0.6, 0.85, 0.8), DARK_TINT, [0, -0.05, 0], TINT);
  horn(body.joint("tail", [0, 0.1, -0.35]), ORIGIN, [0, -0.4, -1.1], 0.22, mane);
  const torso = body.joint("torso", [0, 0.15, 0]);
  torso.add(block(0.85, 1.75, 0.7, 0.16, 1.9), hide, [0, 0.88, 0]);
  heart(torso, [0, 0.85, 0], 0.55, 1.1, paint.plaster);
  for (const x of [-2, -1, 0, 1, 2])
    for (const z of [-0.45, -0.05])
      horn(torso, [x * 0.24, 1.55, z], [x * 0.42, 2.55 - Math.abs(x) * 0.16 + z * 0.5, z * 1.8 - 0.45], 0.24, mane);
  const head = torso.joint("head", [0, 1.65, 0.5]);
  head.add(block(0.85, 0.72, 0.8, 0.14, 0.9), hide, [0, 0.25, 0.15]);
  head.add(block(0.52, 0.32, 0.6, 0.08, 0.85), mane, [0, 0.14, 0.75]);
  glare(head, [0.21, 0.42, 0.55], 0.22, paint.gold);
  const jaw = head.joint("jaw", [0, -0.08, 0.3]);
  jaw
    .add(box(0.48, 0.16, 0.75), blend(hide, paint.plaster, 0.4), [0, -0.08, 0.35])
    .add(box(0.32, 0.04, 0.55), paint.ember, [0, 0.01, 0.35]);
  for (const [name, side] of SIDES) {
    horn(head, [side * 0.3, 0.5, 0], [side * 0.72, 1.15, -0.05], 0.25, shaded(hide, 0.75));
    for (const z of [0.42, 0.66]) horn(jaw, [side * 0.22, 0, z], [side * 0.3, z * 0.5, z + 0.05], 0.06, paint.white);
    const leg = body.joint(`leg_${name}`, [side * 0.45, -0.1, 0]);
    limb(leg, [0, 0.1, 0], [side * 0.15, -0.55, 0.35], [0.55, 0.36], hide);
    limb(leg, [side * 0.15, -0.45, 0.35], [side * 0.15, -1.15, -0.1], [0.32, 0.22], shaded(hide, 0.75));
    leg.add(box(0.42, 0.22, 0.66, 0.7), mane, [side * 0.15, -1.14, 0.08]);
    const arm = torso.joint(`arm_${name}`, [side * 0.98, 1.45, 0.05]);
    arm.add(lump(side + 8, 0.1), hide, ORIGIN, { scale: [0.42, 0.42, 0.42] });
    limb(arm, ORIGIN, [0, -0.95, 0], [0.38, 0.26], hide);
    flames(arm, name, side, 0.25, 0.9);
    const fore = arm.joint(`forearm_${name}`, [0, -0.9, 0]);
    fore.add(block(0.5, 0.85, 0.5, 0.08, 0.7), shaded(hide, 0.75), [0, -0.42, 0]);
    fore.add(box(0.42, 0.1, 0.42), paint.gold, [0, -0.1, 0], METAL);
    fore.around(4, (face) => rune(fore, face, [0, -0.52, 0.25], 0.28, side > 0 ? 0.35 : 0.95));
    for (const z of [-0.17, 0, 0.17]) horn(fore, [0, -0.8, z], [-side * 0.18, -1.45, z * 1.9], 0.1, paint.plaster);
  }
  return { parts: [body], heightM: 3.8, rig: "ghoul" };
}
