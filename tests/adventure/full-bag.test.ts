import { expect, test } from "vitest";
import { playing, stack } from "../progress/adventurer.ts";
import { content } from "../support/content.ts";
import { begin } from "./support.ts";

const [common, epic] = [
  "reed_spear",
  Object.values(content.items).find((item) => item.wear && item.rarity === "epic").id,
];
const junk = Array.from({ length: content.adventure.bag.slots - 1 }, (_, plus) => stack("padded_vest", 1, plus + 1));
const full = { level: 40, bag: [...junk, stack("small_potion")], waiting: [stack(common), stack(epic)] };

test.each([
  ["sell", { npc: "merchant", item: "small_potion", count: 1 }],
  ["use", { item: "small_potion" }],
  ["discard", { item: "padded_vest", plus: 3, count: 1 }],
])("the slot that `%s` frees goes to the rarest thing that waits", (type, fields) => {
  const player = playing(full);
  expect(player.does(type, fields).at(-1)).toEqual({ type: "moved_in", ...stack(epic) });
  expect([player.hero.bag.at(-1), player.hero.waiting]).toEqual([stack(epic), [stack(common)]]);
});

test("slots that are bought take in all that waits", () => {
  const player = playing({ ...full, purse: { gold: 0, mana_stones: 0, jewels: 9999, keys: 0 } });
  player.does("buy_bag", { npc: "tailor" });
  expect([player.hero.bag.slice(-2), player.hero.waiting]).toEqual([[stack(epic), stack(common)], []]);
});

test("a hero who was stored with room for what waits has it in his bag when he comes into play", () => {
  const { hero } = begin({ bag: [], waiting: [stack(epic)] }).adventure;
  expect(hero).toMatchObject({ bag: [stack(epic)], waiting: [] });
});

test("gear that waits can be put on, and what it replaces waits in its turn", () => {
  const player = playing(full);
  const before = player.hero.worn.weapon;
  player.does("equip", { item: common });
  expect(player.hero).toMatchObject({ worn: { weapon: { item: common } }, waiting: [stack(epic), stack(before.item)] });
});

test("a discard pays nothing, takes no more than is there, and spares what a quest needs", () => {
  const need = content.quests.iron_for_hind.goals[0].count;
  const player = playing({ bag: [stack("scrap_iron", need + 2)], active: [{ quest: "iron_for_hind", counts: {} }] });
  const { purse } = player.hero;
  expect(player.refuses("discard", { item: "scrap_iron", count: 3 })).toBe("needed_for_quest");
  expect(player.refuses("discard", { item: "hide", count: 1 })).toBe("too_few_items");
  expect(player.refuses("discard", { item: "scrap_iron", count: -1 })).toBe("bad_command");
  player.does("discard", { item: "scrap_iron", count: 2 });
  expect(player.hero).toMatchObject({ bag: [stack("scrap_iron", need)], purse, sold: [] });
});
