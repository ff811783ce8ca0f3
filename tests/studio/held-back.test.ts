import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { beforeEach, expect, test, vi } from "vitest";
import { valueOf } from "../../src/data/pack/records.ts";
import { fieldName } from "../../src/data/read/problem.ts";
import { keepTweaks } from "../../src/studio/run/matchup/keep-tweaks.ts";
import { matchup, tweaksInForce } from "../../src/studio/run/matchup/matchup.ts";
import { content } from "../support/content.ts";
import { openTab, sheetOf } from "./workspace-support.ts";

const TROLL = "monster_rock_troll_t3";
const ATK = ["stats", "atk"];
const troll = sheetOf("cards", TROLL);
const opening = matchup.value;
const atkInForce = (tab) => tab.content.value.cards[TROLL].stats.atk;
const atkOf = (card, value) => ({ card, path: ATK, value });

beforeEach(() => void (globalThis.indexedDB = new IDBFactory()));

test("a draft with an error still uses what it names, be it new, unreadable or stored before a reload", async () => {
  const before = await openTab();
  const spare = { kind: "configs", id: "spare", syntax: "json" };
  before.setText(spare, JSON.stringify({ ...valueOf(sheetOf("configs", "duel")), id: "spare" }));
  const add = (id, text) => before.setText({ kind: "encounters", id, syntax: "json" }, text);
  add("wrong", '{ "id": "wrong", "config": " spare", "oops": 1 }');
  add("unreadable", '{ "id": "unreadable", "config": "spare" ]]');
  add("spare", '{ "id": "spare", "level": "spare", "config": "spare_2" }');
  add("other", '{ "config": "spare_2" ]]');
  before.setText(troll, "{ half a thought");
  await before.store.save(new Map());

  const tab = await openTab({ compiles: true });
  const uses = tab.usesOf(spare).map(({ from, path }) => `${from.id} ${fieldName(path)}`);
  expect(uses.sort()).toEqual(["unreadable ", "wrong config"]);
  expect(tab.usesOf({ kind: "sounds", id: "slam" }).map(({ from }) => from.id)).toContain(TROLL);
});

test.each([
  ["a field", (tab, text) => tab.setValue("cards", TROLL, ATK, /^\d+$/.test(text) ? Number(text) : text, true)],
  ["the text", (tab, text) => tab.setText(troll, troll.text.replace('"atk": 780', `"atk": ${text}`), true)],
])("the first digit of 1,200 typed in %s stays in force in no tab", async (_, type) => {
  const tabs = [await openTab({ compiles: true }), await openTab({ compiles: true })];
  const typed = async (text) => {
    type(tabs[0], text);
    await vi.waitFor(() => expect(tabs[1].changes.value).toEqual(tabs[0].changes.value), 20_000);
    await Promise.all(tabs.map((tab) => tab.settle()));
    return tabs.map(atkInForce);
  };
  await typed("900");
  for (const tab of tabs) tab.typing.end();
  expect(await typed("1")).toEqual([1, 1]);
  expect(await typed("1,200")).toEqual([900, 900]);
});

test("numbers of a fighter who was swapped out do not count, also while the match-up has a mistake", () => {
  const tweaks = [atkOf(TROLL, 1), atkOf("kern", 2), { card: null, path: ["K"], value: 3 }];
  for (const config of [opening.config, "missing"]) {
    expect(tweaksInForce({ ...opening, config, tweaks }, content).map(({ value }) => value)).toEqual([1, 3]);
  }
});

test.each([
  ["cannot be read", "{ half a thought"],
  ["has a wrong value", troll.text.replace('"def": 100', '"def": -1')],
  ["deletes it", null],
])("a number is not kept in a record whose draft %s, and stays in the match-up", async (_, text) => {
  const tab = await openTab({ compiles: true });
  tab.setText(troll, text);
  const tweaks = [atkOf(TROLL, 900), atkOf("shaman", 77)];
  matchup.value = { ...opening, tweaks };
  expect(await keepTweaks(tab, tweaks)).toEqual([{ kind: "cards", id: TROLL }]);
  expect(matchup.value.tweaks).toEqual([tweaks[0]]);
  expect([tab.changes.value.get(`cards/${TROLL}`).text, tab.content.value.cards.shaman.stats.atk]).toEqual([text, 77]);
});
