import fc from "fast-check";
import { expect, it } from "vitest";
import { deepFreeze } from "../../src/data/freeze.ts";
import { CURRENCIES } from "../../src/data/schemas/goods.ts";
import { SLOTS } from "../../src/data/schemas/item.ts";
import { applyCommand } from "../../src/progress/hero/apply.ts";
import { bagSlots, usedSlots } from "../../src/progress/hero/bag.ts";
import { adventurerCard } from "../../src/progress/hero/card.ts";
import { dayOf } from "../../src/progress/hero/clock.ts";
import { playerCommand } from "../../src/progress/hero/commands.ts";
import { hero as heroSchema } from "../../src/progress/hero/hero.ts";
import { questStatus } from "../../src/progress/hero/quests.ts";
import { bagPrice, upgradeCost } from "../../src/progress/hero/services.ts";
import { edited } from "../support/play.ts";
import { DAY, heroWith, later, MINUTE, stack } from "./adventurer.ts";

// A bag this small overflows all the time.
const content = edited((copy) => Object.assign(copy.adventure.bag, { slots: 5, step: 1 }));
const quests = Object.values(content.quests);
const chests = Object.values(content.regions).flatMap((region) => region.chests);

/** Commands that are likely to go through for this hero, and some that never do. */
function commandOf(hero, now, kind, a, b) {
  const pick = (list, n = a) => list[n % list.length];
  const { item = "nothing", plus = 0 } = pick([...hero.bag, ...Object.values(hero.worn)]) ?? {};
  const count = 1 + (b % 3);
  const quest = pick(hero.active)?.quest ?? "nothing";
  const goal = pick(content.quests[quest]?.goals ?? [], b) ?? {};
  const sale = pick(hero.sold) ?? stack("nothing");
  const offered = () => pick(quests.filter((one) => questStatus(content, hero, one, now) === "offered"))?.id ?? "x";
  const commands = {
    spend_points: { points: { luck: count } },
    reset_points: {},
    equip: { item, plus },
    unequip: { slot: pick(SLOTS) },
    sort: {},
    use: { item },
    set_belt: { slot: b % 2, item },
    claim: {},
    raise_skill: { skill: pick(content.adventure.skills.learned).skill },
    set_skills: { skills: [pick(content.adventure.skills.learned).skill] },
    wear_outfit: { outfit: pick([null, ...hero.outfits]) },
    claim_gift: {},
    check_in: {},
    reset_clock: {},
    accept: { quest: offered() },
    hand_in: { quest },
    abandon: { quest },
    track: { quest },
    leave_entry: {},
    buy: { npc: "merchant", item: pick(content.shops.bazaar.stock).item, count },
    sell: { npc: "merchant", item, plus, count },
    buy_back: { npc: "smith", item: sale.item, plus: sale.plus, count: sale.count },
    upgrade: { npc: "smith", item, plus },
    buy_outfit: { npc: "tailor", outfit: pick(Object.keys(content.outfits)) },
    buy_bag: { npc: "tailor" },
    kill: b % 2 ? { card: goal.card ?? pick(Object.keys(content.loot)) } : { card: "dune_ghoul", event: "ghoul_rises" },
    reach: { place: goal.place ?? "x" },
    survive: { setPiece: goal.set_piece ?? "x" },
    find: { item: goal.item ?? "x" },
    open_chest: { chest: pick(chests).id },
    travel: { region: pick(Object.keys(content.regions)) },
    seal: { region: "oasis", cursed: b % 2 === 0 },
    retry: {},
    win: { entryId: hero.entry?.id ?? "x" },
  };
  const type = pick(Object.keys(commands), kind);
  return { type, ...commands[type] };
}

function holdings({ purse, bag, waiting, worn }) {
  const all = { ...purse };
  for (const { item, count = 1 } of [...bag, ...waiting, ...Object.values(worn)]) all[item] = (all[item] ?? 0) + count;
  return all;
}

/** What the hero must hold afterwards: what he held, what the news says he got, less the command's price. */
function expected(hero, command, news) {
  const all = holdings(hero);
  const add = (name, amount) => (all[name] = (all[name] ?? 0) + amount);
  for (const { type, goods, item, count, gold } of news) {
    if (type === "gained") {
      for (const currency of CURRENCIES) add(currency, goods[currency]);
      for (const one of goods.items) add(one.item, one.count);
    }
    const way = { bought: 1, sold: -1 }[type];
    if (way)
      for (const [name, amount] of [
        [item, count],
        ["gold", -gold],
      ])
        add(name, way * amount);
  }
  const prices = {
    use: () => ({ [command.item]: 1 }),
    reset_points: () => ({ gold: 200 * hero.level }),
    raise_skill() {
      const raised = (hero.skillRanks[command.skill] ?? 1) - 1;
      return { mana_stones: 150 + 100 * raised + 25 * raised ** 2 };
    },
    hand_in: () =>
      Object.fromEntries(
        content.quests[command.quest].goals.filter(({ item }) => item).map(({ item, count }) => [item, count]),
      ),
    upgrade() {
      const { gold, mana_stones, material, materials } = upgradeCost(
        content,
        content.items[command.item],
        command.plus,
      );
      return { gold, mana_stones, [material]: materials };
    },
    buy_outfit: () => ({ jewels: content.outfits[command.outfit].jewels }),
    buy_bag: () => ({ jewels: bagPrice(content, hero) }),
    open_chest: () => ({ keys: chests.find(({ id }) => id === command.chest).keys }),
    seal: () => ({ keys: content.regions.oasis.gate.keys }),
  };
  for (const [name, amount] of Object.entries(prices[command.type]?.() ?? {})) add(name, -amount);
  return Object.fromEntries(Object.entries(all).filter(([name, amount]) => amount !== 0 || CURRENCIES.includes(name)));
}

const jump = fc.oneof(
  { weight: 8, arbitrary: fc.constant(null) },
  {
    weight: 1,
    arbitrary: fc.tuple(fc.integer({ min: -3, max: 4 }), fc.nat(23), fc.constantFrom(0, -720, 180, 345, 840)),
  },
);
const index = fc.noBias(fc.nat(9999));

it("keeps its books over random commands, deeds and jumps of the clock", () => {
  const passed = new Set();
  const steps = fc.array(fc.tuple(index, index, index, jump), { minLength: 150, maxLength: 150 });
  const property = fc.property(index, steps, (seed, script) => {
    const done = Object.fromEntries(
      quests.filter((one, i) => !one.daily && i % 3 !== seed % 4).map(({ id }) => [id, 0]),
    );
    let hero = heroWith({
      random: seed,
      level: 1 + (seed % 30),
      done,
      bag: [stack("hide", 5), stack("reed_spear", 2)],
    });
    let now = later(15 * MINUTE);
    const paid = new Set();
    for (const [kind, a, b, leap] of script) {
      if (leap) now = later(leap[0] * DAY + (15 + leap[1] * 60) * MINUTE, leap[2]);
      const command = commandOf(hero, now, kind, a, b);
      // Frozen, so that a refusal or a success that touched the hero passed in would throw.
      const applied = applyCommand(content, deepFreeze(hero), command, now);
      if (!applied.ok) continue;
      passed.add(command.type);
      expect(holdings(applied.hero)).toEqual(expected(hero, command, applied.news));
      hero = applied.hero;
      expect(heroSchema.safeParse(hero).error).toBeUndefined();
      expect(usedSlots(content, hero)).toBeLessThanOrEqual(bagSlots(content, hero));
      const once = ["claim_gift", "check_in"].includes(command.type)
        ? `${command.type} ${dayOf(now)}`
        : command.event && `boss ${hero.beaten[command.event]}`;
      expect(paid.has(once)).toBe(false);
      if (once) paid.add(once);
    }
    expect(adventurerCard(content, hero).stats.hp_max).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 6, numRuns: 30 });
  const types = playerCommand.def.options.map(({ shape }) => shape.type.def.values[0]);
  expect([...types, "kill", "find", "open_chest", "seal", "win"].filter((type) => !passed.has(type))).toEqual([]);
});

it("never gives one day's gift twice, however the clock is moved and put right", () => {
  const moves = fc.array(fc.tuple(fc.nat(12), fc.constantFrom(0, -720, 840), fc.boolean()), { minLength: 25 });
  const property = fc.property(moves, (script) => {
    let hero = heroWith();
    const days = [];
    for (const [day, offsetMin, resets] of script) {
      const now = later(day * DAY, offsetMin);
      const applied = applyCommand(content, hero, { type: resets ? "reset_clock" : "claim_gift" }, now);
      if (applied.ok && !resets) days.push(dayOf(now));
      hero = applied.hero ?? hero;
    }
    expect(days).toEqual([...new Set(days)]);
  });
  fc.assert(property, { seed: 6, numRuns: 100 });
});
