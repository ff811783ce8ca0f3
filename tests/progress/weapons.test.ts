import { expect, it } from "vitest";
import { plainDamage } from "../../src/combat/hero-growth.ts";
import { adventurerCard } from "../../src/progress/hero/card.ts";
import { content } from "../support/content.ts";
import { at, edited, ofType, run, staged } from "../support/play.ts";
import { first, post, swordsman } from "../world/cast.ts";
import { heroWith } from "./adventurer.ts";

const weapons = Object.values(content.items).filter(({ wear }) => wear?.slot === "weapon");
const styles = [...new Set(weapons.map(({ wear }) => wear.moveset))];
const armed = edited((copy) => {
  const sword = copy.items.damascus_blade;
  for (const moveset of styles) copy.items[moveset] = { ...sword, wear: { ...sword.wear, moveset } };
});
const cardWith = (slot, item) => adventurerCard(armed, heroWith({ level: 19, worn: { [slot]: { item, plus: 0 } } }));
const POST = post("post", {}, { body: { steady: true } });
const fight = (hero, places, card = POST) =>
  staged({ hero, cards: [card], encounter: { enemies: places.map(([x, z]) => at(card.id, x, z)) } });
const hitsOf = (events) => ofType(events, "hit").filter(({ attacker }) => attacker.role === "hero");

it("gives every weapon the attack of its level, and nothing else that adds damage", () => {
  for (const { level, wear } of weapons) expect(wear.effects.map(({ value }) => value)).toEqual([28 + 12 * level, 4.5]);
});

it.each(styles)("a %s deals in the arena what the sheet says, within a tenth", (style) => {
  const hero = cardWith("weapon", style);
  const hits = hitsOf(run(fight(hero, [[0, -2]]), 20 * 60, { strike: true }));
  const perSecond = hits.reduce((sum, { row }) => sum + row.appliedDamage, 0) / 20;
  expect(plainDamage(hero)).toBe(plainDamage(cardWith("weapon", "sword")));
  expect(Math.abs(perSecond / plainDamage(hero) - 1)).toBeLessThan(0.1);
});

it("lets the styles differ in whom they reach", () => {
  const reached = (style, places) =>
    hitsOf(run(fight(cardWith("weapon", style), places), 45, first({ strike: true }))).length;
  const file = [
    [0, -2],
    [0, -5],
  ];
  expect(["sword", "spear", "staff"].map((style) => reached(style, file))).toEqual([1, 2, 2]);
  expect(["spear", "bow"].map((style) => reached(style, [[0, -10]]))).toEqual([0, 1]);
  const ring = [
    [0, -2],
    [1.5, -1.5],
    [-1.5, -1.5],
    [0, 2.5],
  ];
  expect(["daggers", "sabre", "axe"].map((style) => reached(style, ring))).toEqual([1, 3, 4]);
});

it("carries a dodge further in boots or a cloak, and blocks with a shield", () => {
  const dodged = (slot, item) => {
    const session = fight(cardWith(slot, item), [[8, 8]]);
    run(session, 40, first({ dodge: true }));
    const [{ x, z }] = session.state.fighters;
    return Math.hypot(x, z);
  };
  expect(dodged("feet", "sand_boots")).toBeGreaterThan(dodged("feet", "iron_greaves") + 1);
  expect(dodged("back", "wraith_cloak")).toBeGreaterThan(dodged("back", "war_banner") + 1);
  const blocks = (item) => ofType(run(fight(cardWith("back", item), [[0, -1.8]], swordsman()), 90), "hit")[0].blocked;
  expect([blocks("stone_shield"), blocks("war_banner")]).toEqual([true, false]);
});
