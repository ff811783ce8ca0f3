import { blend, shaded, type Triple } from "../../src/scene/maths.ts";
import { glare, horn, limb, turned } from "./anatomy.ts";
import { DARK_TINT, METAL, ORIGIN, paint, Part, SIDES, TINT, type Model } from "./part.ts";
import { LEATHER } from "./soldiers.ts";
import { block, box, gem, lump, patch } from "./solids.ts";

/** Four legs that reach the ground from the body's pivot. The hind ones bend at the hock. */
function legs(body: Part, [x, y, z]: Triple, width: number, upper: Triple, lower: Triple): void {
  const drop = body.pivot[1] + y;
  for (const [name, side] of SIDES)
    for (const end of [1, -1]) {
      const leg = body.joint(`${end > 0 ? "leg" : "hind"}_${name}`, [side * x, y, end * z]);
      const knee: Triple = [0, -drop * 0.5, end > 0 ? 0.02 : -drop * 0.16];
      limb(leg, [0, width * 0.5, 0], knee, [width * (end > 0 ? 1.5 : 1.9), width * 0.85], upper);
      limb(leg, knee, [0, -drop, 0.01], [width * 0.75, width], lower);
    }
}

export function jackal(): Model {
  const coat = shaded(blend(paint.clay, paint.ember, 0.15), 0.8);
  const body = new Part("body", [0, 0.56, 0]);
  limb(body, [0, 0.04, -0.48], [0, 0.02, 0.38], [0.25, 0.38], coat);
  limb(body, [0, 0.13, -0.5], [0, 0.15, 0.22], [0.2, 0.3], paint.iron);
  horn(body, [0, 0.08, 0.36], [0, -0.3, 0.4], 0.2, paint.plaster);
  legs(body, [0.13, -0.04, 0.34], 0.09, coat, shaded(coat, 0.55));
  const head = body.joint("head", [0, 0.16, 0.38]);
  head.add(box(0.36, 0.3, 0.32, 0.9), coat, [0, 0.1, 0.1]);
  limb(head, [0, 0.07, 0.24], [0, 0.04, 0.52], [0.17, 0.09], coat);
  head.trim(() => head.add(gem(0.06, 0.1), paint.iron, [0, 0.07, 0.53]));
  glare(head, [0.1, 0.18, 0.262], 0.1, paint.gold);
  limb(head.joint("jaw", [0, -0.03, 0.18]), ORIGIN, [0, -0.01, 0.3], [0.13, 0.06], paint.plaster);
  for (const [, side] of SIDES) horn(head, [side * 0.1, 0.2, 0.05], [side * 0.2, 0.58, 0.03], 0.12, shaded(coat, 0.6));
  const tail = body.joint("tail", [0, 0.1, -0.46]);
  limb(tail, ORIGIN, [0, -0.1, -0.3], [0.07, 0.18], coat);
  horn(tail, [0, -0.1, -0.3], [0, -0.18, -0.62], 0.14, paint.iron);
  return { parts: [body], heightM: 1.15, rig: "hound" };
}

export function camel(): Model {
  const coat = blend(paint.wood, paint.clay, 0.3);
  const body = new Part("body", [0, 1.4, 0]);
  body.add(block(0.8, 0.72, 1.6, 0.18), coat, [0, 0.08, 0]);
  body.add(turned(6, 0.5, 0.36, 0.36, 0.72, 0.14, 0.88), coat, [0, 0, -0.05], { scale: [0.8, 1, 1.1] });
  body.add(box(0.94, 0.6, 0.86, 0.8), paint.white, [0, 0.3, -0.05], TINT);
  body.add(box(0.97, 0.08, 0.89), paint.gold, [0, 0, -0.05], METAL);
  legs(body, [0.26, -0.15, 0.58], 0.17, coat, shaded(coat, 0.85));
  const neck = body.joint("torso", [0, 0.05, 0.7]);
  limb(neck, [0, 0, -0.1], [0, 0.05, 0.55], [0.42, 0.3], coat);
  limb(neck, [0, -0.05, 0.46], [0, 0.9, 0.72], [0.3, 0.22], coat);
  neck.add(box(0.32, 0.1, 0.34), DARK_TINT, [0, 0.4, 0.59], TINT);
  neck.add(gem(0.09, 0.18), paint.gold, [0, 0.28, 0.8], METAL);
  const head = neck.joint("head", [0, 0.92, 0.7]);
  head.add(box(0.32, 0.28, 0.36, 0.9), coat, [0, 0.06, 0.04]);
  limb(head, [0, 0.06, 0.2], [0, 0.03, 0.5], [0.22, 0.2], blend(coat, paint.plaster, 0.5));
  head.add(box(0.25, 0.25, 0.05), paint.white, [0, 0.05, 0.29], TINT);
  limb(head.joint("jaw", [0, -0.07, 0.15]), ORIGIN, [0, -0.02, 0.32], [0.14, 0.1], coat);
  for (const [, side] of SIDES) {
    head.add(patch(0.07, 0.07), paint.iron, [side * 0.158, 0.11, 0.13], { turn: [0, (side * Math.PI) / 2, 0] });
    horn(head, [side * 0.12, 0.16, -0.08], [side * 0.26, 0.32, -0.14], 0.06, coat);
    body.add(box(0.32, 0.46, 0.5), paint.olive, [side * 0.58, 0.2, 0.16], { turn: [0, 0, side * 0.15] });
    body.add(box(0.35, 0.5, 0.08), LEATHER, [side * 0.58, 0.2, 0.16], { turn: [0, 0, side * 0.15] });
    body.add(lump(side + 3, 0.1, 5), paint.plaster, [side * 0.56, 0.16, -0.38], { scale: [0.24, 0.36, 0.26] });
  }
  body.add(turned(6, 0.15, -0.55, 0.15, 0.55), paint.tile, [0, 0.62, -0.6], { turn: [0, 0, Math.PI / 2] });
  limb(body.joint("tail", [0, 0.25, -0.78]), ORIGIN, [0, -0.6, -0.14], [0.06, 0.12], LEATHER);
  return { parts: [body], heightM: 2.6, rig: "camel" };
}
