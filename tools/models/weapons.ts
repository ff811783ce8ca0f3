import { shaded, type Triple } from "../../src/scene/maths.ts";
import { horn, limb, turned } from "./anatomy.ts";
import { GLOW, METAL, ORIGIN, paint, SIDES, TINT, type Finish, type Part } from "./part.ts";
import { FORWARD, LEATHER } from "./soldiers.ts";
import { block, box, gem, prism, type Pair } from "./solids.ts";

/** What a weapon's head is made of. */
export type Stuff = readonly [Triple, Finish];
export const STEEL: Stuff = [paint.silver, METAL];
export const DYED: Stuff = [paint.white, TINT];

/** Draws a weapon upright, with the fist at the origin. */
export type Weapon = (part: Part, stuff: Stuff) => void;

export function wield(hand: Part, weapon: Weapon, stuff: Stuff): void {
  hand.within(ORIGIN, FORWARD, () => weapon(hand, stuff));
}

export function handOf(arm: Part): Part {
  return arm.joint("weapon", [0, -0.52, 0]);
}

function outline(...xy: number[]): Pair[] {
  return xy.flatMap((x, at) => (at % 2 ? [] : [[x, xy[at + 1] ?? 0] as const]));
}

function hilt(part: Part, width: number): void {
  part.add(box(0.07, 0.38, 0.07), LEATHER);
  part.add(box(width, 0.08, 0.13, 1.15), paint.gold, [0, 0.17, 0], METAL);
}

export const sword: Weapon = (part, [colour, finish]) => {
  hilt(part, 0.44);
  part.within(ORIGIN, { scale: [1, 1, 0.4] }, () =>
    part.add(turned(4, 0.13, 0.2, 0.14, 1.15, 0.005, 1.48), colour, ORIGIN, { ...finish, turn: [0, Math.PI / 4, 0] }),
  );
};

export const sabre: Weapon = (part, [colour, finish]) => {
  hilt(part, 0.3);
  part.add(
    prism(outline(-0.06, 0.7, -0.05, 0.2, 0.07, 0.2, 0.14, 0.7, 0.06, 1.12, -0.3, 1.45, -0.16, 1.05), 0.08),
    colour,
    ORIGIN,
    finish,
  );
};

export const dagger: Weapon = (part, [colour, finish]) => {
  hilt(part, 0.24);
  part.add(prism(outline(-0.06, 0.48, -0.07, 0.2, 0.08, 0.2, 0.1, 0.52, -0.14, 0.86), 0.08), colour, ORIGIN, finish);
};

export const spear: Weapon = (part, [colour, finish]) => {
  limb(part, [0, -0.75, 0], [0, 1.5, 0], [0.07], paint.wood);
  part.add(gem(0.17, 0.7), colour, [0, 1.7, 0], finish);
  horn(part, [0, 1.42, 0], [0, 1.05, 0], 0.15, paint.gold);
};

export const hammer: Weapon = (part, [colour, finish]) => {
  limb(part, [0, -0.35, 0], [0, 1.1, 0], [0.09], paint.wood);
  part.add(block(0.44, 0.44, 0.76, 0.07), colour, [0, 1.15, 0], finish);
  part.add(box(0.48, 0.48, 0.14), paint.gold, [0, 1.15, 0], METAL);
};

export const axe: Weapon = (part, [colour, finish]) => {
  limb(part, [0, -0.25, 0], [0, 1.25, 0], [0.08], paint.wood);
  part.around(2, () =>
    part.add(prism(outline(0, 0.88, 0.36, 0.64, 0.5, 0.98, 0.36, 1.32, 0, 1.08), 0.07), colour, ORIGIN, finish),
  );
};

export const staff: Weapon = (part, [colour, finish]) => {
  limb(part, [0, -0.75, 0], [0, 1.05, 0], [0.06, 0.09], LEATHER);
  for (const [, side] of SIDES) {
    limb(part, [0, 1, 0], [side * 0.24, 1.26, 0], [0.08], paint.gold, METAL);
    horn(part, [side * 0.24, 1.22, 0], [side * 0.14, 1.66, 0], 0.07, paint.gold, METAL);
  }
  part.add(gem(0.17, 0.46), colour, [0, 1.36, 0], finish);
  part.add(gem(0.06, 0.16), paint.white, [0, 1.74, 0], GLOW);
};

/** It lies along z, so that it stands upright when the arm points ahead. Drawn, it has an arrow and a bent string. */
export function bow(part: Part, [colour, finish]: Stuff): void {
  const slack = part.joint("beam", [0, 0.22, 0]);
  const drawn = part.joint("load", ORIGIN);
  slack.add(box(0.025, 0.025, 1.6), paint.white);
  for (const [, side] of SIDES) {
    limb(part, [0, -0.06, 0], [0, -0.04, side * 0.42], [0.11, 0.09], colour, finish);
    limb(part, [0, -0.05, side * 0.4], [0, 0.24, side * 0.82], [0.09, 0.05], shaded(colour, 0.8), finish);
    horn(drawn, [0, 0.62, 0], [0, 0.22, side * 0.84], 0.025, paint.white);
  }
  horn(drawn, [0, 0.62, 0], [0, -0.4, 0], 0.04, paint.plaster);
  horn(drawn, [0, -0.26, 0], [0, -0.52, 0], 0.09, paint.silver, METAL);
}
