import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { valueOf } from "../../src/data/pack/records.ts";
import { mergeInto } from "../../src/data/pack/edit-text.ts";
import { marksOf } from "../../src/studio/editors/marks.tsx";
import { content } from "../support/content.ts";
import { openTab, sheetOf, sheets } from "./workspace-support.ts";

const TROLL = "monster_rock_troll_t3";
const ATK = ["stats", "atk"];
const troll = { kind: "cards", id: TROLL };
const textIn = (tab) => tab.sheets.value.get(`cards/${TROLL}`).text;
const atkIn = (tab) => valueOf({ syntax: "json", text: textIn(tab) }).stats.atk;
const stored = (tab) => tab.store.save(new Map());
const shippedWith = (from, to) =>
  sheets.map((one) => (one.id === TROLL && one.kind === "cards" ? { ...one, text: one.text.replace(from, to) } : one));

beforeEach(() => void (globalThis.indexedDB = new IDBFactory()));
afterEach(() => void vi.restoreAllMocks());

test("keys typed in one field are one step, and the field keeps its place", async () => {
  const tab = await openTab();
  for (const typed of [undefined, 9, 90, 900]) tab.setValue("cards", TROLL, ATK, typed, true);
  expect(textIn(tab)).toBe(sheetOf("cards", TROLL).text.replace('"atk": 780', '"atk": 900'));
  tab.setValue("configs", "duel", ["K"], 100);
  const undo = () => [...tab.step("undo").edits.keys()];
  expect([undo(), undo(), undo()]).toEqual([["configs/duel"], [`cards/${TROLL}`], []]);
  expect(tab.changes.value.size).toBe(0);
  tab.step("redo");
  expect(atkIn(tab)).toBe(900);
  tab.setValue("cards", TROLL, ATK, 780);
  expect([tab.isDrafted("cards", TROLL), tab.history.canRedo.value]).toEqual([false, false]);
});

test("a draft that does not compile is kept, and holds back no other", async () => {
  const tab = await openTab({ compiles: true });
  tab.setValue("cards", TROLL, ATK, 900);
  await tab.settle();
  tab.setText(sheetOf("cards", TROLL), "{ half a thought");
  tab.setValue("configs", "duel", ["K"], 100);
  await Promise.all([tab.settle(), stored(tab)]);
  expect([tab.content.value.cards[TROLL].stats.atk, tab.content.value.configs.duel.K]).toEqual([900, 100]);
  expect(marksOf(tab, troll)).toEqual(["changed", "broken"]);
  expect(tab.usesOf({ kind: "sounds", id: "slam" }).map(({ from }) => from)).toContainEqual(troll);

  const later = await openTab({ compiles: true });
  expect(textIn(later)).toBe("{ half a thought");
  expect([later.content.value.cards[TROLL], later.content.value.configs.duel.K]).toEqual([content.cards[TROLL], 100]);
});

test("another tab's change arrives, and this tab cannot undo over it", async () => {
  const [a, b] = [await openTab(), await openTab()];
  a.setValue("cards", TROLL, ATK, 1);
  await vi.waitFor(() => expect(atkIn(b)).toBe(1));
  b.setValue("cards", TROLL, ATK, 2);
  await vi.waitFor(() => expect(atkIn(a)).toBe(2));
  expect(a.step("undo").skipped).toEqual([`cards/${TROLL}`]);
  await stored(a);
  expect([atkIn(a), a.store.setAside.value, b.store.setAside.value]).toEqual([2, [], []]);
});

test("when two tabs change a record at once, the version that gives way is set aside", async () => {
  const [a, b] = [await openTab(), await openTab()];
  a.setValue("cards", TROLL, ATK, 1);
  b.setValue("cards", TROLL, ATK, 2);
  await vi.waitFor(() => expect([atkIn(a), atkIn(b), a.store.setAside.value.length]).toEqual([2, 2, 1]));
  const [aside] = a.store.setAside.value;
  expect(valueOf(aside.change).stats.atk).toBe(1);
  await a.store.discard(aside);
  await vi.waitFor(() => expect(b.store.setAside.value).toEqual([]));
});

test("what a full storage refused is written with the next change that fits", async () => {
  const tab = await openTab();
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  tab.setValue("cards", TROLL, ATK, 900);
  await stored(tab);
  expect([tab.store.health.value, tab.store.unsaved, atkIn(tab)]).toEqual(["full", true, 900]);
  put.mockRestore();
  tab.setValue("configs", "duel", ["K"], 100);
  await stored(tab);
  expect([tab.store.health.value, tab.store.unsaved, atkIn(await openTab())]).toEqual(["saved", false, 900]);
});

test("with storage refused, drafts live in memory", async () => {
  vi.spyOn(indexedDB, "open").mockImplementation(() => {
    throw new DOMException("", "SecurityError");
  });
  const tab = await openTab();
  tab.setValue("cards", TROLL, ATK, 900);
  await stored(tab);
  expect([tab.store.health.value, tab.store.unsaved, atkIn(tab)]).toEqual(["refused", true, 900]);
});

test("a stored draft of a newer version is never overwritten", async () => {
  await openTab();
  const newer = { format: "castle-war-drafts", version: 3, changes: [] };
  const database = await openDB("castle-war-drafts");
  await database.put("drafts", newer, `cards/${TROLL}`);
  database.close();
  const tab = await openTab();
  expect([atkIn(tab), tab.store.setAside.value[0].stored]).toEqual([780, newer]);
  tab.setValue("cards", TROLL, ATK, 900);
  await vi.waitFor(() => expect(tab.store.setAside.value).toEqual([{ slot: 1, stored: newer, change: undefined }]));
});

test("after an update, a draft merges with its changed base, or goes if the game now has it", async () => {
  const before = await openTab();
  before.setValue("cards", TROLL, ATK, 900);
  await stored(before);

  const updated = await openTab({ shipped: shippedWith('"def": 100', '"def": 140') });
  expect(marksOf(updated, troll)).toEqual(["changed", "stale"]);
  const merged = mergeInto(updated.originals.get(`cards/${TROLL}`), updated.changes.value.get(`cards/${TROLL}`));
  expect(JSON.parse(merged).stats).toMatchObject({ atk: 900, def: 140 });

  expect((await openTab({ shipped: shippedWith('"atk": 780', '"atk":   900.0') })).changes.value.size).toBe(0);
});

test("a quest that cannot be reached is caught, also when the draft that cuts it off is of another record", async () => {
  const tab = await openTab({ compiles: true });
  const errors = async () => {
    await tab.settle();
    return tab.problems.value.map(({ file, field, message }) => `${file} ${field}: ${message.en}`);
  };
  tab.setValue("quests", "road_to_the_oasis", ["after"], ["raiders"]);
  expect(await errors()).toContainEqual(expect.stringMatching(/^quests\/road_to_the_oasis.yaml after: /));
  expect(marksOf(tab, { kind: "quests", id: "road_to_the_oasis" })).toEqual(["changed", "broken"]);
  tab.step("undo");

  const { camps } = valueOf(sheetOf("regions", "oasis"));
  const others = camps.filter(({ card }) => card !== "jackal");
  tab.setValue("regions", "oasis", ["camps"], others);
  tab.setValue("cards", TROLL, ATK, 900);
  expect(await errors()).toContainEqual(expect.stringMatching(/^quests\/raiders.yaml goals\[1\]: .*jackal/));
  expect(tab.content.value.regions.oasis).toEqual(content.regions.oasis);
  expect(tab.content.value.cards[TROLL].stats.atk).toBe(900);
});
