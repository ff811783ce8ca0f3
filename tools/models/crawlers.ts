import { blend, shaded, type Triple } from "../../src/scene/maths.ts";
import { enlarged, glare, heart, horn, limb, turned } from "./anatomy.ts";
import { rune } from "./masonry.ts";
import { EMBER, GLOW, METAL, ORIGIN, paint, Part, SIDES, type Model } from "./part.ts";
import { block, box, gem, lump, type Chunk } from "./solids.ts";

/** Rows take turns at being `leg_*` and `hind_*`, so that half of the feet are always down. */
function legs(body: Part, x: number, rows: readonly number[], width: number, colour: Triple): void {
  for (const [name, side] of SIDES)
    rows.forEach((z, row) => {
      const leg = body.joint(`${row % 2 ? "hind" : "leg"}_${name}`, [side * x, -0.04, z]);
      const knee: Triple = [side * 0.34, 0.18, z * 0.4];
      horn(leg, knee, [-side * 0.2, -0.1, -z * 0.2], width, colour);
      horn(leg, knee, [side * 0.56, 0.02 - body.pivot[1], z * 0.85], width, shaded(colour, 0.75));
    });
}

const TAIL: readonly Triple[] = [
  [0, 0.22, -0.35],
  [0, 0.38, -0.1],
  [0, 0.32, 0.2],
  [0, 0.15, 0.35],
];

interface Arachnid {
  readonly body: Part;
  readonly head: Part;
  readonly tail: readonly Part[];
  readonly claws: readonly { name: string; side: number; claw: Part }[];
}

function arachnid(shell: Triple, edge: Triple, chunk: Chunk, rows: readonly number[]): Arachnid {
  const body = new Part("body", [0, 0.36, 0]);
  body.add(chunk(0.76, 0.34, 0.62, 0.8), shell, [0, 0.03, 0.02]);
  body.add(chunk(0.58, 0.28, 0.4, 0.8), edge, [0, 0.03, -0.42]);
  legs(body, 0.34, rows, 0.08, edge);
  const head = body.joint("head", [0, 0, 0.3]);
  head.add(chunk(0.54, 0.28, 0.34, 0.85), edge, [0, 0.01, 0.13]);
  glare(head, [0.11, 0.06, 0.305], 0.14, paint.life);
  const tail: Part[] = [];
  TAIL.forEach((to, nth) => {
    const link = tail.at(-1)?.joint("coil", TAIL[nth - 1] ?? ORIGIN) ?? body.joint("tail", [0, 0.08, -0.55]);
    tail.push(limb(link, shaded(to, -0.15), to, [0.18 - nth * 0.02, 0.27 - nth * 0.03], nth % 2 ? edge : shell));
    if (nth < TAIL.length - 1) return;
    const sting = link.joint("coil", to).add(gem(0.21, 0.36), paint.life, [0, 0, 0.08], GLOW);
    horn(sting, [0, 0, 0.14], [0, -0.2, 0.55], 0.09, paint.plaster);
  });
  const claws = SIDES.map(([name, side]) => {
    const arm = body.joint(`arm_${name}`, [side * 0.28, 0, 0.34]);
    limb(arm, ORIGIN, [side * 0.36, 0.06, 0.16], [0.12, 0.15], edge);
    const claw = arm.joint(`forearm_${name}`, [side * 0.36, 0.06, 0.14]);
    claw.add(chunk(0.32, 0.24, 0.36, 0.85), shell, [0, 0, 0.15]);
    horn(claw, [side * 0.09, 0, 0.3], [side * 0.02, 0, 0.76], 0.12, shell);
    horn(claw, [-side * 0.09, 0, 0.3], [-side * 0.2, 0, 0.62], 0.08, paint.plaster);
    return { name, side, claw };
  });
  return { body, head, tail, claws };
}

export function scorpion(): Model {
  const shell = blend(paint.ember, paint.shadow, 0.42);
  const { body } = arachnid(shell, blend(shell, paint.shadow, 0.55), box, [0.2, -0.04, -0.28]);
  return { parts: [body], heightM: 1.6, rig: "crawler" };
}

const QUEEN_SCALE = 2.5;

/** Her runes light from the claws to the sting. The core is on her back. */
export function scorpionQueen(): Model {
  const shell = blend(paint.violet, paint.shadow, 0.5);
  const chunk: Chunk = (width, height, depth, taper) => block(width, height, depth, 0.06, taper);
  const { body, head, tail, claws } = arachnid(
    shell,
    blend(paint.iron, paint.shadow, 0.3),
    chunk,
    [0.24, 0.04, -0.16, -0.36],
  );
  heart(body, [0, 0.12, 0], 0.36, 0.2, blend(shell, paint.plaster, 0.25), -1.3);
  head.add(box(0.46, 0.06, 0.26), paint.gold, [0, 0.16, 0.14], METAL);
  for (const x of [-2, -1, 0, 1, 2])
    horn(head, [x * 0.085, 0.16, 0.22], [x * 0.15, 0.5 - Math.abs(x) * 0.08, 0.22], 0.06, paint.gold, METAL);
  glare(head, [0.19, 0, 0.305], 0.06, paint.life);
  tail.forEach((link, nth) => {
    const [, y, z] = TAIL[nth] ?? ORIGIN;
    link.within([0, y * 0.6, z * 0.6], { turn: [Math.atan2(z, y), 0, 0] }, () => {
      link.around(4, (face) => rune(link, nth + face, [0, 0, 0.135 - nth * 0.013], 0.13, 0.45 + nth * 0.17));
      link.add(box(0.29 - nth * 0.03, 0.04, 0.29 - nth * 0.03), paint.gold, [0, 0.14, 0], METAL);
      for (const [, side] of SIDES) horn(link, [side * 0.08, 0.1, 0], [side * 0.3, 0.24, -0.05], 0.05, paint.plaster);
    });
  });
  for (const { name, side, claw } of claws) {
    claw.within([0, 0.128, 0.16], { turn: [-Math.PI / 2, 0, 0] }, () => rune(claw, side + 2, ORIGIN, 0.17, 0.2));
    claw.add(box(0.33, 0.26, 0.05, 0.85), paint.gold, [0, 0, 0.02], METAL);
    horn(claw, [side * 0.12, 0.04, 0.12], [side * 0.36, 0.16, 0], 0.06, paint.plaster);
    horn(head, [side * 0.12, -0.07, 0.26], [side * 0.05, -0.14, 0.48], 0.05, paint.plaster);
    const fury = body.joint(`fury_${name}`, [side * 0.24, 0.12, -0.32]);
    for (const lean of [0.1, 0.4])
      horn(fury, ORIGIN, [side * lean, 0.55 - lean * 0.5, -0.1], 0.07, paint.turquoise, EMBER);
  }
  return { parts: [enlarged(body, QUEEN_SCALE)], heightM: 1.68 * QUEEN_SCALE, rig: "crawler" };
}

/** A slab of stone in front, and a soft, bright belly behind. */
export function rockBeetle(): Model {
  const body = new Part("body", [0, 0.48, 0]);
  const wing = shaded(paint.tile, 0.55);
  body.add(turned(6, 0.56, -0.2, 0.62, 0.14, 0.34, 0.5), wing, [0, 0, -0.05], { ...METAL, scale: [1, 1, 1.05] });
  body.add(lump(4, 0.05, 5), blend(paint.gold, paint.fire, 0.4), [0, 0.12, -0.56], {
    ...GLOW,
    scale: [0.42, 0.36, 0.42],
  });
  body.trim(() => body.add(box(0.06, 0.42, 1.1, 0.55), paint.iron, [0, 0.32, -0.05]));
  legs(body, 0.42, [0.3, -0.02, -0.34], 0.11, paint.iron);
  const head = body.joint("head", [0, 0, 0.5]);
  head.add(block(1.2, 0.95, 0.36, 0.14, 0.8), paint.granite, [0, 0.16, 0.06]);
  glare(head, [0.27, 0.14, 0.245], 0.2, paint.fire);
  limb(head, [0, -0.12, 0.15], [0, 0.12, 0.62], [0.3, 0.2], paint.stone);
  horn(head, [0, 0.04, 0.58], [0, 0.85, 0.66], 0.17, paint.stone);
  for (const [, side] of SIDES) horn(head, [side * 0.34, 0.5, 0.05], [side * 0.62, 0.9, 0.16], 0.16, paint.stone);
  return { parts: [body], heightM: 1.45, rig: "crawler" };
}
