import { blend, shaded, type Triple } from "../../src/scene/maths.ts";
import { glare, horn, limb, turned } from "./anatomy.ts";
import { DARK_TINT, GLOW, METAL, ORIGIN, paint, Part, SIDES, TINT, type Model } from "./part.ts";
import { soldier, type Soldier } from "./soldiers.ts";
import { archOutline, box, diamond, gem, patch, prism, spike } from "./solids.ts";
import { bow, handOf, spear, STEEL, sword, wield } from "./weapons.ts";

const BONE = blend(paint.plaster, paint.white, 0.5);
export const ASH = blend(paint.iron, paint.stone_dark, 0.15);

/** With a soldier's joints, so that it can hold what he holds. */
function skeleton(): Soldier {
  const body = new Part("body", [0, 0.66, 0]);
  body.add(box(0.54, 0.26, 0.34, 0.8), DARK_TINT, [0, -0.04, 0], TINT);
  const torso = body.joint("torso", [0, 0.08, 0]);
  torso.add(box(0.1, 0.8, 0.1), BONE, [0, 0.38, -0.06]);
  for (const rib of [0, 1, 2])
    torso.add(box(0.36 + rib * 0.13, 0.09, 0.26 + rib * 0.04), BONE, [0, 0.28 + rib * 0.18, 0]);
  const head = torso.joint("head", [0, 0.78, 0]);
  head.add(box(0.46, 0.36, 0.44), BONE, [0, 0.28, 0]).add(box(0.28, 0.14, 0.3), BONE, [0, 0.04, 0.06]);
  glare(head, [0.11, 0.25, 0.235], 0.08, paint.fire);
  const [left, right] = SIDES.map(([name, side]) => {
    head.add(patch(0.16, 0.16), paint.shadow, [side * 0.11, 0.25, 0.227]);
    const leg = body.joint(`leg_${name}`, [side * 0.16, -0.06, 0]);
    limb(leg, ORIGIN, [0, -0.58, 0], [0.12, 0.08], BONE);
    leg.trim(() => horn(leg, [0, -0.55, -0.06], [0, -0.58, 0.28], 0.1, BONE));
    return limb(torso.joint(`arm_${name}`, [side * 0.38, 0.64, 0]), ORIGIN, [0, -0.58, 0], [0.11, 0.08], BONE);
  }) as [Part, Part];
  return { body, torso, head, left, right };
}

export function boneGuard(): Model {
  const { body, head, left, right } = skeleton();
  head.add(spike(0.42, 0.5, 6), blend(paint.tile, paint.iron, 0.55), [0, 0.38, 0], METAL);
  left.add(spike(0.38, 0.16, 6), paint.white, [0.08, -0.36, 0], { ...TINT, turn: [0, 0, -Math.PI / 2] });
  wield(handOf(right), spear, STEEL);
  return { parts: [body], heightM: 2.05, rig: "spear" };
}

export function boneArcher(): Model {
  const { body, torso, head, left } = skeleton();
  head.add(box(0.58, 0.56, 0.46, 0.85), DARK_TINT, [0, 0.28, -0.07], TINT);
  horn(head, [0, 0.38, -0.2], [0, 0.5, -0.75], 0.26, DARK_TINT, TINT);
  torso.trim(() => limb(torso, [0.15, 0.15, -0.24], [-0.3, 0.95, -0.3], [0.16], paint.wood));
  bow(left.joint("bow", [0, -0.55, 0]), [paint.wood, {}]);
  return { parts: [body], heightM: 2.05, rig: "bow" };
}

function spectre(shroud: Triple, pale: Triple, crown?: (head: Part) => void): Model {
  const body = new Part("body", [0, 1.05, 0]);
  const rags = body.joint("swirl", ORIGIN);
  rags.around(5, (nth) => horn(rags, [0, 0.15, 0.13], [0.1, -0.6 - (nth % 2) * 0.25, 0.3], 0.2, shaded(shroud, 0.75)));
  horn(body, ORIGIN, [0, -0.9, -0.3], 0.18, pale, GLOW);
  const torso = body.joint("torso", ORIGIN);
  torso.add(turned(6, 0.26, 0, 0.46, 0.55, 0.2, 0.72), shroud, ORIGIN, { scale: [1, 1, 0.75] });
  torso.add(gem(0.1, 0.26), pale, [0, 0.42, 0.32], GLOW);
  const head = torso.joint("head", [0, 0.66, 0.04]);
  head.add(box(0.54, 0.52, 0.5, 0.75), shroud, [0, 0.24, 0]);
  horn(head, [0, 0.42, 0], [0, 0.72, -0.55], 0.26, shroud);
  head.add(prism(archOutline(0.38, 0.44), 0.06), shaded(paint.shadow, 0.4), [0, 0.02, 0.235]);
  glare(head, [0.09, 0.22, 0.275], 0.12, pale);
  crown?.(head);
  for (const [name, side] of SIDES) {
    const arm = torso.joint(`arm_${name}`, [side * 0.44, 0.52, 0]);
    limb(arm, ORIGIN, [0, -0.55, 0], [0.14, 0.32], shaded(shroud, 0.85));
    for (const z of [-0.09, 0, 0.09]) horn(arm, [0, -0.52, z * 0.6], [0, -0.95, z * 1.8], 0.05, pale, GLOW);
  }
  return { parts: [body], heightM: 2.3, rig: "spirit" };
}

export function wraith(): Model {
  return spectre(blend(paint.frost, paint.violet, 0.45), blend(paint.turquoise, paint.white, 0.55));
}

/** A queen in a white shroud, with streaming hair and a mouth that never shuts. */
export function wailer(): Model {
  const glow = blend(paint.violet, paint.white, 0.35);
  return spectre(BONE, glow, (head) => {
    head.add(diamond(0.1, 0.14), glow, [0, 0.09, 0.28], GLOW);
    head.around(6, () => horn(head, [0, 0.46, 0.18], [0, 0.85, 0.3], 0.08, paint.gold, METAL));
    for (const strand of [-1, -0.4, 0.4, 1])
      horn(head, [strand * 0.24, 0.36, -0.12], [strand * 0.75, -0.55, -0.6], 0.15, paint.iron);
  });
}

/** Black plate behind a tall shield. The ember that moves it shows at its back. */
export function ashKnight(): Model {
  const { body, torso, head, left, right } = soldier(0.8, ASH, ASH);
  head.add(box(0.58, 0.62, 0.58, 0.85), paint.granite, [0, 0.29, 0], METAL);
  head
    .add(patch(0.4, 0.08), paint.fire, [0, 0.32, 0.285], GLOW)
    .add(patch(0.08, 0.26), paint.fire, [0, 0.18, 0.295], GLOW);
  torso.add(diamond(0.52, 0.62), paint.fire, [0, 0.45, -0.275], { ...GLOW, turn: [0, Math.PI, 0] });
  for (const [name, side] of SIDES) {
    limb(head, [side * 0.22, 0.45, 0], [side * 0.48, 0.58, 0], [0.14, 0.11], paint.stone, METAL);
    horn(head, [side * 0.46, 0.53, 0], [side * 0.4, 1.02, 0.05], 0.09, paint.stone);
    (name === "left" ? left : right).add(box(0.46, 0.3, 0.54, 0.6), paint.granite, [side * 0.04, 0.12, 0], METAL);
  }
  const shield = body.joint("shield", [0.22, 0.85, 0.52]);
  shield.within(ORIGIN, { turn: [0, 0, Math.PI] }, () => {
    shield.add(prism(archOutline(0.95, 1.35), 0.1), paint.granite, ORIGIN, METAL);
    shield.add(prism(archOutline(0.75, 1.12), 0.13), shaded(ASH, 0.7), [0, 0.09, 0]);
    shield.add(diamond(0.34, 0.7), paint.ember, [0, 0.58, 0.075], GLOW);
  });
  wield(handOf(right), sword, [paint.fire, GLOW]);
  return { parts: [body], heightM: 2.3 };
}
