import { CURRENCIES } from "../../src/data/schemas/goods.ts";
import { SLOTS } from "../../src/data/schemas/item.ts";
import { questStatus } from "../../src/progress/hero/quests.ts";
import { bagPrice, upgradeCost } from "../../src/progress/hero/services.ts";
import { stack } from "./adventurer.ts";

const chestsOf = (content) => Object.values(content.regions).flatMap((region) => region.chests);

/** Commands that are likely to go through for this hero, and some that never do. */
export function commandOf(content, hero, now, kind, a, b) {
  const quests = Object.values(content.quests);
  const pick = (list, n = a) => list[n % list.length];
  const { item = "nothing", plus = 0 } = pick([...hero.bag, ...hero.waiting, ...Object.values(hero.worn)]) ?? {};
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
    discard: { item, plus, count },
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
    open_chest: { chest: pick(chestsOf(content)).id },
    travel: { region: pick(Object.keys(content.regions)) },
    seal: { region: "oasis", cursed: b % 2 === 0 },
    retry: {},
    win: { entryId: hero.entry?.id ?? "x" },
  };
  const type = pick(Object.keys(commands), kind);
  return { type, ...commands[type] };
}

export function holdings({ purse, bag, waiting, worn }) {
  const all = { ...purse };
  for (const { item, count = 1 } of [...bag, ...waiting, ...Object.values(worn)]) all[item] = (all[item] ?? 0) + count;
  return all;
}

/** What the hero must hold afterwards: what he held, what the news says he got, less the command's price. */
export function expectedHoldings(content, hero, command, news) {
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
    discard: () => ({ [command.item]: command.count }),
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
    open_chest: () => ({ keys: chestsOf(content).find(({ id }) => id === command.chest).keys }),
    follow: () => ({ keys: content.regions[command.entry.region].gate.keys }),
    seal: () => ({ keys: content.regions[command.region].gate.keys }),
  };
  for (const [name, amount] of Object.entries(prices[command.type]?.() ?? {})) add(name, -amount);
  return Object.fromEntries(Object.entries(all).filter(([name, amount]) => amount !== 0 || CURRENCIES.includes(name)));
}
