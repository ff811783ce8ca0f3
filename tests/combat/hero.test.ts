import { expect, it } from "vitest";
import { heroCard } from "../../src/combat/hero.ts";
import written from "../../src/data/content/hero.json";
import { gear, heroTables, preset } from "../../src/data/schemas/hero.ts";
import { cardWith, name } from "./cards.ts";

const tables = heroTables.parse(written);

function hero(build, ...pieces) {
  const worn = pieces.map((piece) => gear.parse({ id: "piece", name, ...piece }));
  return heroCard(cardWith(), tables, preset.parse({ id: "p", card: "unit", build }).build, worn);
}

const six = ({ stats }) => [stats.atk, stats.def, stats.hp_max, stats.aim, stats.eva, stats.rate];
const near = (numbers) => numbers.map((value) => expect.closeTo(value, 9));

it("gives level 1 its known stats", () => {
  expect(six(hero({ level: 1 }))).toEqual(near([40, 20, 1325, 0.615, 0.21, 0.28]));
});

it("adds a point to each attribute a level, and the free points", () => {
  const card = hero({ level: 11, points: { STR: 10, VIT: 5, AGI: 15 } });
  expect(six(card)).toEqual(near([120, 50, 2650, 0.69, 0.26, 0.43]));
});

it("holds the three caps, with gear too", () => {
  expect(six(hero({ level: 140, points: { AGI: 417 } })).slice(3)).toEqual([0.95, 0.6, 2.5]);
  const effects = ["ACC", "EVA", "AS"].map((affects) => ({ affects, op: "mul", value: 50 }));
  expect(six(hero({ level: 1 }, { effects })).slice(3)).toEqual([0.95, 0.6, 2.5]);
});

it("takes health bonuses, effects, hit rate and range from gear", () => {
  const sword = { weapon: { hit_interval_s: 0.35, range_m: 4.2 }, effects: [{ affects: "ATK", op: "add", value: 10 }] };
  const { stats } = hero({ level: 1 }, sword, { hp_bonus: 0.5, hp_flat_bonus: 25 });
  expect(stats).toMatchObject({ atk: 50, hp_max: 1800, HPS: 1 / 0.35, range_m: 4.2 });
});

it("turns intelligence into mana and luck into criticals", () => {
  const [plain, gifted] = [hero({ level: 5 }), hero({ level: 5, points: { INT: 6, LCK: 6 } })];
  const per = tables.coefficients;
  expect(gifted.stats.mana.mc - plain.stats.mana.mc).toBeCloseTo(6 * per.mana_per_intelligence);
  expect(gifted.stats.mana.mr - plain.stats.mana.mr).toBeCloseTo(6 * per.mana_refill_per_intelligence);
  expect(gifted.critical.share - plain.critical.share).toBeCloseTo(6 * per.critical_share_per_luck, 9);
});
