import { shaded, type Triple } from "../../src/scene/maths.ts";
import { horn, limb, turned } from "./anatomy.ts";
import { DARK_TINT, GLOW, METAL, ORIGIN, paint, SIDES, TINT, type Model, type Part } from "./part.ts";
import { LEATHER } from "./soldiers.ts";
import { block, box, diamond, gem, patch, sheet, spike } from "./solids.ts";
import { outfitHero, type Hero } from "./warriors.ts";
import { axe, bow, dagger, DYED, hammer, handOf, sabre, spear, staff, sword, wield } from "./weapons.ts";

const BEHIND = { turn: [0, Math.PI, 0] } as const;

/** A joint that shows only while its slot holds one of the pieces. `own` stands for an empty slot. */
function worn(part: Part, slot: string, ...pieces: string[]): Part {
  return part.joint([slot, ...pieces].join(":"), ORIGIN);
}

function weapons({ torso, left, hand }: Hero): void {
  for (const [name, weapon] of Object.entries({ sword, sabre, spear, hammer, axe, staff, daggers: dagger }))
    wield(worn(hand, "weapon", name), weapon, DYED);
  wield(worn(handOf(left), "weapon", "daggers"), dagger, DYED);
  bow(worn(left.joint("bow", [0, -0.55, 0]), "weapon", "bow"), DYED);
  const quiver = worn(torso, "weapon", "bow");
  limb(quiver, [-0.44, -0.2, 0.1], [-0.44, 0.15, -0.4], [0.16, 0.2], LEATHER);
  horn(quiver, [-0.44, 0.32, -0.64], [-0.44, 0.1, -0.33], 0.13, paint.white);
}

function armour({ torso, left, right }: Hero): void {
  const vest = worn(torso, "body", "vest");
  vest.add(box(0.8, 0.64, 0.3, 1.06), paint.white, [0, 0.51, -0.15], TINT);
  const coat = worn(torso, "body", "coat");
  coat.add(box(0.78, 0.68, 0.56, 1.08), paint.white, [0, 0.49, 0], TINT);
  coat.add(box(1, 0.46, 0.74, 0.8), paint.white, [0, -0.2, 0], TINT);
  coat.add(box(0.12, 0.68, 0.62), paint.gold, [0, 0.5, 0], METAL);
  coat.add(box(1.02, 0.07, 0.76), paint.gold, [0, -0.41, 0], METAL);
  const mail = worn(torso, "body", "mail");
  for (const [row, y] of [0.72, 0.5, 0.28, -0.08, -0.24].entries())
    mail.add(
      box(row < 3 ? 0.88 - row * 0.02 : 0.8 + row * 0.04, 0.22, 0.64 + (row > 3 ? 0.05 : 0), 0.9),
      shaded(paint.white, row % 2 ? 0.78 : 1),
      [0, y, 0],
      TINT,
    );
  const plate = worn(torso, "body", "plate");
  plate.add(block(0.8, 0.68, 0.66, 0.13, 1.14), paint.white, [0, 0.5, 0], TINT);
  plate.add(box(0.98, 0.3, 0.7, 0.82), DARK_TINT, [0, -0.13, 0], TINT);
  plate.add(diamond(0.3, 0.36), paint.gold, [0, 0.52, 0.375], METAL);
  for (const [name, side] of SIDES) {
    const arm = name === "left" ? left : right;
    vest.add(box(0.28, 0.64, 0.3, 1.1), paint.white, [side * 0.26, 0.51, 0.15], TINT);
    vest.add(patch(0.05, 0.62), paint.gold, [side * 0.14, 0.51, 0.325], METAL);
    worn(arm, "body", "coat", "mail").add(box(0.3, 0.44, 0.32, 0.9), shaded(paint.white, 0.85), [0, -0.1, 0], TINT);
    const guard = worn(arm, "body", "plate");
    guard.add(box(0.46, 0.28, 0.52, 0.6), paint.white, [side * 0.05, 0.1, 0], TINT);
    guard.add(box(0.48, 0.06, 0.54), paint.gold, [side * 0.05, -0.05, 0], METAL);
    guard.add(box(0.26, 0.24, 0.28), DARK_TINT, [0, -0.36, 0], TINT);
  }
}

function headgear({ head }: Hero): void {
  const turban = worn(head, "head", "turban");
  turban.add(turned(7, 0.35, 0.32, 0.45, 0.48, 0.36, 0.66, 0.12, 0.74), paint.white, ORIGIN, TINT);
  turban.add(gem(0.1, 0.22), paint.gold, [0, 0.5, 0.42], METAL);
  horn(turban, [0, 0.55, 0.38], [0, 1, 0.24], 0.08, paint.white);
  turban.add(box(0.26, 0.46, 0.06, 1.3), DARK_TINT, [0.08, 0.16, -0.3], TINT);
  const helm = worn(head, "head", "helm");
  helm.add(turned(8, 0.38, 0.33, 0.34, 0.56, 0.1, 0.76), paint.white, ORIGIN, TINT);
  helm.add(box(0.68, 0.4, 0.44, 0.9), DARK_TINT, [0, 0.17, -0.1], TINT);
  helm.add(box(0.08, 0.34, 0.05), paint.gold, [0, 0.33, 0.34], METAL);
  helm.add(spike(0.08, 0.34), paint.gold, [0, 0.74, 0], METAL);
  const crown = worn(head, "head", "crown");
  crown.add(box(0.56, 0.42, 0.44), shaded(LEATHER, 0.6), [0, 0.31, -0.07]);
  crown.add(box(0.62, 0.14, 0.6, 1.05), paint.white, [0, 0.43, 0], TINT);
  crown.around(8, (nth) =>
    horn(
      crown,
      [0, 0.48, nth % 2 ? 0.36 : 0.27],
      [0, nth % 2 ? 0.7 : 0.84, nth % 2 ? 0.44 : 0.33],
      0.11,
      paint.white,
      TINT,
    ),
  );
  crown.add(diamond(0.14, 0.18), paint.turquoise, [0, 0.45, 0.33], GLOW);
}

/** Cloth that hangs from the shoulders, in folds. `rags` tears every other one short, and soils it all. */
export function cloak(part: Part, width: number, length: number, rags = 0): void {
  const rows = [
    [0.38, 0, -0.08],
    [0.46, -0.5, -0.16],
    [0.56, -1, -0.2],
  ] as const;
  for (const fold of [0, 1, 2, 3, 4]) {
    const [from, to] = [fold * 0.4 - 1, fold * 0.4 - 0.6];
    const strip = rows.map(([spread, y, z]) =>
      [from, to].map((x): Triple => [
        x * spread * width,
        y * length * (y < -0.9 ? 1 - (fold % 2) * rags : 1),
        (z + x * x * 0.14) * width,
      ]),
    );
    part.add(sheet(strip), shaded(paint.white, (fold % 2 ? 0.8 : 1) * (1 - rags * 2)), ORIGIN, TINT);
  }
}

function backs({ torso, cape }: Hero): void {
  const mantle = worn(cape, "back", "cloak");
  cloak(mantle, 1, 1.1);
  mantle.add(diamond(0.26, 0.34), paint.gold, [0, -0.4, -0.2], { ...METAL, ...BEHIND });
  worn(torso, "back", "cloak").add(box(0.78, 0.14, 0.72, 0.8), DARK_TINT, [0, 0.82, -0.03], TINT);
  const shield = worn(torso, "back", "shield");
  shield.within([0, 0.42, -0.34], { turn: [-Math.PI / 2, 0, 0] }, () => {
    shield.add(turned(8, 0.52, 0, 0.52, 0.06), paint.gold, ORIGIN, METAL);
    shield.add(spike(0.45, 0.14, 8), paint.white, [0, 0.06, 0], TINT);
    shield.add(spike(0.14, 0.16), paint.silver, [0, 0.14, 0], METAL);
  });
  const banner = worn(torso, "back", "banner");
  limb(banner, [0.2, 0, -0.38], [0.2, 2.2, -0.42], [0.06], LEATHER);
  banner.add(gem(0.08, 0.24), paint.gold, [0.2, 2.28, -0.42], METAL);
  banner.add(
    sheet([
      [
        [0.23, 2.15, -0.42],
        [0.55, 2.12, -0.56],
        [0.95, 2.15, -0.6],
      ],
      [
        [0.23, 1.85, -0.42],
        [0.55, 1.82, -0.56],
        [0.72, 1.85, -0.56],
      ],
      [
        [0.23, 1.55, -0.41],
        [0.55, 1.52, -0.56],
        [0.95, 1.55, -0.6],
      ],
    ]),
    paint.white,
    ORIGIN,
    TINT,
  );
}

/** The hero with all that he can wear at once, so that any number of heroes in any attire are one mesh. */
export function attire(): Model {
  const hero = outfitHero((part, slot, ...also) => worn(part, slot, "own", ...also));
  for (const build of [weapons, armour, headgear, backs]) build(hero);
  return { parts: [hero.body], heightM: hero.heightM };
}
