import { blend, shaded, type Triple } from "../../src/scene/maths.ts";
import { rune } from "./masonry.ts";
import { DARK_TINT, EMBER, GLOW, METAL, paint, Part, SIDES, TINT, type Model } from "./part.ts";
import { soldier } from "./soldiers.ts";
import { block, box, diamond, gem, lathe, patch, sheet, spike } from "./solids.ts";

const ROBE = shaded(paint.violet, 0.72);
const SPARK = blend(paint.violet, paint.white, 0.45);

function staff(arm: Part, gripM: number, light: Triple): Part {
  const part = arm.joint("staff", [0, -gripM, 0.08]);
  part.add(box(0.07, 1.7, 0.07), shaded(paint.wood, 0.8), [0, 0.2, 0]);
  return part.add(gem(0.19, 0.5), light, [0, 1.3, 0], GLOW);
}

/** A great mask under a fan of feathers, and a green light: the one to fell first. */
export function shaman(): Model {
  const { body, torso, head, right } = soldier(0.52, paint.clay, paint.clay);
  body.add(
    lathe(
      [
        [0.52, -0.34],
        [0.3, 0.14],
      ],
      6,
    ),
    paint.leaf,
  );
  head.add(box(0.4, 0.72, 0.1, 1.6), paint.plaster, [0, 0.2, 0.29]);
  for (const [, side] of SIDES) head.add(diamond(0.2, 0.15), paint.iron, [side * 0.14, 0.32, 0.385]);
  head.trim(() => head.add(patch(0.09, 0.3), paint.white, [0, 0.06, 0.375], TINT));
  for (const lean of [-2, -1, 0, 1, 2])
    head.within([0, 0.3, 0.12], { turn: [-0.15, 0, lean * 0.5] }, () =>
      head.around(2, () =>
        head.add(diamond(0.26, 0.8), lean % 2 ? paint.life : paint.white, [0, 0.48, 0], lean % 2 ? {} : TINT),
      ),
    );
  torso.trim(() => {
    for (const x of [-0.16, 0, 0.16]) torso.add(diamond(0.11, 0.22), paint.plaster, [x, 0.46 + Math.abs(x) / 2, 0.275]);
  });
  const rod = staff(right, 0.52, paint.life);
  rod.trim(() => {
    for (const [, side] of SIDES)
      rod.add(spike(0.06, 0.5, 3), paint.plaster, [0, 0.98, 0], { turn: [0, 0, side * 0.7] });
  });
  return { parts: [body], heightM: 1.9 };
}

export function arcanist(): Model {
  const body = new Part("body", [0, 0.56, 0]);
  body.add(
    lathe(
      [
        [0.52, -0.5],
        [0.3, 0.2],
      ],
      6,
    ),
    ROBE,
  );
  body.trim(() =>
    body.add(
      lathe(
        [
          [0.55, -0.52],
          [0.51, -0.38],
        ],
        6,
      ),
      paint.gold,
      [0, 0, 0],
      METAL,
    ),
  );
  const torso = body.joint("torso", [0, 0.08, 0]);
  torso.add(box(0.48, 0.72, 0.4, 1.3), ROBE, [0, 0.4, 0]);
  torso.trim(() => {
    torso.add(box(0.56, 0.14, 0.5), paint.white, [0, 0.14, 0], TINT);
    torso.add(box(0.98, 0.2, 0.6, 0.6), DARK_TINT, [0, 0.74, 0], TINT);
  });
  const head = torso.joint("head", [0, 0.8, 0]);
  head.add(box(0.44, 0.42, 0.42), paint.shadow, [0, 0.2, 0]);
  head.add(spike(0.6, 0.2, 6), paint.violet, [0, 0.38, 0], { turn: [-0.15, 0, 0] });
  head.add(spike(0.3, 0.85, 5), paint.violet, [0, 0.42, 0], { turn: [-0.25, 0, 0] });
  head.trim(() => head.add(spike(0.17, 0.46), paint.white, [0, 0.1, 0.2], { turn: [Math.PI - 0.2, 0, 0] }));
  for (const [name, side] of SIDES) {
    head.add(patch(0.11, 0.08), paint.gold, [side * 0.1, 0.23, 0.22], GLOW);
    const arm = torso.joint(`arm_${name}`, [side * 0.4, 0.66, 0]);
    arm.add(box(0.3, 0.56, 0.32, 0.55), paint.violet, [0, -0.24, 0]);
    if (side < 0) staff(arm, 0.52, SPARK);
  }
  return { parts: [body], heightM: 2 };
}

/** He floats. The runes of his robe light from the hem up, and then the shards of his halo. */
export function archArcanist(): Model {
  const night = blend(paint.shadow, paint.violet, 0.3);
  const body = new Part("body", [0, 1.7, 0]);
  body.add(
    lathe(
      [
        [0.2, -1.5],
        [0.95, -1.15],
        [0.78, -0.4],
        [0.46, 0.25],
      ],
      8,
    ),
    night,
  );
  body.add(
    lathe(
      [
        [0.99, -1.2],
        [0.95, -1.02],
      ],
      8,
    ),
    paint.gold,
    [0, 0, 0],
    METAL,
  );
  body.add(
    lathe(
      [
        [0.58, 0.05],
        [0.52, 0.3],
      ],
      8,
    ),
    paint.white,
    [0, 0, 0],
    TINT,
  );
  body.around(8, (face) =>
    body.within([0, -0.7, 0.8], { turn: [-0.21, 0, 0] }, () =>
      rune(body, face % 5, [0, 0, 0], 0.42, face % 2 ? 0.4 : 0.15),
    ),
  );
  const torso = body.joint("torso", [0, 0.2, 0]);
  torso.add(block(0.85, 1.15, 0.62, 0.1, 1.35), ROBE, [0, 0.55, 0]);
  torso
    .joint("core", [0, 0.6, 0])
    .add(gem(0.52, 0.95), paint.gold, [0, 0, 0], { ...GLOW, scale: [0.8, 1, 1.5], turn: [0, 0, 0] });
  torso
    .joint("cape", [0, 1.05, -0.45])
    .add(
      sheet([
        [
          [-0.65, 0, 0],
          [-0.3, 0, -0.08],
        ],
        [
          [-1.15, -2.1, -0.35],
          [-0.45, -1.8, -0.55],
        ],
      ]),
      paint.violet,
    )
    .add(
      sheet([
        [
          [0.3, 0, -0.08],
          [0.65, 0, 0],
        ],
        [
          [0.45, -1.8, -0.55],
          [1.15, -2.1, -0.35],
        ],
      ]),
      paint.violet,
    );
  const head = torso.joint("head", [0, 1.15, 0.05]);
  head.add(block(0.6, 0.62, 0.56, 0.08), paint.shadow, [0, 0.3, 0]);
  head.add(spike(0.27, 0.55), paint.white, [0, 0.16, 0.26], { turn: [Math.PI - 0.35, 0, 0] });
  head.add(
    lathe(
      [
        [0.36, 0.52],
        [0.6, 0.72],
        [0.56, 0.95],
        [0.2, 1.2],
        [0.01, 1.55],
      ],
      10,
      0.1,
    ),
    paint.plaster,
  );
  head.add(gem(0.16, 0.42), paint.turquoise, [0, 0.78, 0.56], EMBER);
  const halo = torso.joint("halo", [0, 1.5, -0.62]);
  for (let shard = 0; shard < 8; shard++)
    halo.within([0, 0, 0], { turn: [0, 0, (shard * Math.PI) / 4] }, () => {
      halo.add(box(0.86, 0.07, 0.07), paint.gold, [0, 1.02, 0], METAL);
      halo.add(gem(0.15, 0.6), paint.turquoise, [0, 1.36, 0], {
        surface: "rune",
        alpha: () => (shard % 2 ? 0.95 : 0.7),
      });
    });
  for (const [name, side] of SIDES) {
    head.add(patch(0.17, 0.09), paint.turquoise, [side * 0.14, 0.36, 0.29], { ...EMBER, turn: [0, 0, side * 0.3] });
    const door = torso.joint(`door_${name}`, [side * 0.22, 0.6, 0]);
    door.add(block(0.42, 0.8, 1.02, 0.12), paint.gold, [0, 0, 0], METAL);
    door.around(2, () => rune(door, side + 2, [0, 0, 0.52], 0.34, 0.55));
    const arm = torso.joint(`arm_${name}`, [side * 0.78, 0.98, 0]);
    arm.add(block(0.56, 1, 0.6, 0.06, 0.5), ROBE, [0, -0.48, 0]);
    arm.add(spike(0.36, 0.8), paint.gold, [-side * 0.15, -0.02, 0], { ...METAL, turn: [0, 0, -side * 1.05] });
    arm.add(box(0.22, 0.24, 0.24), SPARK, [0, -1.08, 0], GLOW);
    arm.joint(`fury_${name}`, [side * 0.5, 0.75, 0]).add(gem(0.2, 0.9), paint.turquoise, [0, 0, 0], EMBER);
    if (side < 0) {
      const rod = arm.joint("staff", [0, -1.08, 0.1]);
      rod.add(box(0.1, 3, 0.1), paint.gold, [0, 0.3, 0], METAL).add(gem(0.3, 0.85), SPARK, [0, 2.25, 0], GLOW);
      rod.around(3, () => rod.add(spike(0.09, 0.75), paint.gold, [0, 1.7, 0], { ...METAL, turn: [0.6, 0, 0] }));
    }
  }
  return { parts: [body], heightM: 4.1 };
}
