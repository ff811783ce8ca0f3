import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { valueOf } from "../../src/data/pack/records.ts";
import { openTab, sheetOf, sheets, tabStorage } from "./workspace-support.ts";

const TROLL = "monster_rock_troll_t3";
const KEY = "castle-war-history";
const setAtk = (tab, atk, typing = false) => tab.setValue("cards", TROLL, ["stats", "atk"], atk, typing);
const setK = (tab, K) => tab.setValue("configs", "duel", ["K"], K);
const atkIn = (tab) => valueOf(tab.sheets.value.get(`cards/${TROLL}`)).stats.atk;
const kIn = (tab) => valueOf(tab.sheets.value.get("configs/duel")).K;
const resetAll = (tab) => tab.reset([...tab.changes.value.values()]);
const stored = (tab) => tab.store.save(new Map());

async function reloaded(tab, storage) {
  await stored(tab);
  return openTab({ storage });
}

beforeEach(() => void (globalThis.indexedDB = new IDBFactory()));

test("Undo and Redo outlast a reload, and belong to their own tab", async () => {
  const storage = tabStorage();
  let tab = await openTab({ storage });
  setAtk(tab, 900);
  setK(tab, 100);
  resetAll(tab);
  tab = await reloaded(tab, storage);
  expect((await openTab()).history.canUndo.value).toBe(false);
  tab.step("undo");
  tab.step("undo");
  expect([atkIn(tab), kIn(tab)]).toEqual([900, 200]);
  tab = await reloaded(tab, storage);
  tab.step("redo");
  expect([atkIn(tab), kIn(tab)]).toEqual([900, 100]);
});

test("Undo of a Reset all leaves what another tab has changed since, and sets that record's old draft aside", async () => {
  const [a, b] = [await openTab(), await openTab()];
  setAtk(a, 850);
  setAtk(a, 900);
  setK(a, 100);
  resetAll(a);
  await stored(a);
  setAtk(b, 5);
  await vi.waitFor(() => expect(atkIn(a)).toBe(5));

  expect(a.step("undo").skipped).toEqual([`cards/${TROLL}`]);
  await vi.waitFor(() => expect([atkIn(b), kIn(b), b.store.setAside.value.length]).toEqual([5, 100, 1]));
  expect(valueOf(b.store.setAside.value[0].change).stats.atk).toBe(900);
  a.step("redo");
  expect([atkIn(a), kIn(a)]).toEqual([5, 200]);

  // Both early edits of the troll are passed in one press.
  for (let press = 0; press < 3; press++) a.step("undo");
  expect([atkIn(a), kIn(a), a.history.canUndo.value]).toEqual([5, 200, false]);
});

test("typing on after another tab's change starts a new step, so Undo stops at that change", async () => {
  const [a, b] = [await openTab(), await openTab()];
  setAtk(a, 1, true);
  await vi.waitFor(() => expect(atkIn(b)).toBe(1));
  setAtk(b, 2);
  await vi.waitFor(() => expect(atkIn(a)).toBe(2));
  setAtk(a, 3, true);
  a.step("undo");
  expect(atkIn(a)).toBe(2);
});

test("a reset is still undone after more steps than the history holds, which fit in little room", async () => {
  const largest = sheets.reduce((one, other) => (one.text.length > other.text.length ? one : other));
  const storage = tabStorage(200_000);
  let tab = await openTab({ storage });
  setAtk(tab, 900);
  resetAll(tab);
  for (let step = 0; step < 310; step++) tab.setText(largest, `${largest.text}${" ".repeat(step + 1)}`);
  tab = await reloaded(tab, storage);
  for (let step = 0; step < 301; step++) tab.step("undo");
  expect([atkIn(tab), tab.history.canUndo.value]).toEqual([900, false]);
});

test("any run of edits, with reloads between, is undone and redone text for text", async () => {
  let seed = 7;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const records = [sheetOf("cards", TROLL), sheetOf("configs", "duel"), { kind: "cards", id: "new", syntax: "json" }];
  const storage = tabStorage();
  let tab = await openTab({ storage });
  const texts = () => records.map(({ kind, id }) => tab.sheets.value.get(`${kind}/${id}`)?.text);
  const seen = [texts()];
  while (seen.length < 60) {
    const index = below(records.length);
    const text = texts()[index] ?? "";
    const at = below(text.length + 1);
    const edited = `${text.slice(0, at)}${["😀", "😁", "ض", "aa"][below(4)]}${text.slice(at + below(3))}`;
    if (below(8) === 0) resetAll(tab);
    else tab.setText(records[index], below(8) === 0 ? null : edited);
    if (String(texts()) !== String(seen.at(-1))) seen.push(texts());
  }
  for (const [way, states] of Object.entries({ undo: seen.toReversed(), redo: seen })) {
    for (const [index, state] of states.entries()) {
      if (index % 20 === 0) tab = await reloaded(tab, storage);
      expect(texts()).toEqual(state);
      tab.step(way);
    }
  }
});

test("steps that the browser will not store last for the page, and the history says so", async () => {
  const tab = await openTab({ storage: tabStorage(10) });
  setAtk(tab, 900);
  tab.history.load();
  expect(tab.history.lasting.value).toBe(false);
  tab.step("undo");
  expect(atkIn(tab)).toBe(780);
});

test("a stored history of version 1 is read, and one that is damaged or newer is an empty one", async () => {
  const text = readFileSync("tests/fixtures/history-v1.json", "utf8");
  const opened = (written) => {
    const storage = tabStorage();
    storage.setItem(KEY, written);
    return openTab({ storage });
  };
  const spoilt = [{ version: 2 }, { texts: [] }, { texts: [[1, 0, 0, ""], ""] }];
  for (const written of [
    text.slice(0, -9),
    ...spoilt.map((part) => JSON.stringify({ ...JSON.parse(text), ...part })),
  ]) {
    expect((await opened(written)).history.canUndo.value).toBe(false);
  }
  const tab = await opened(text);
  tab.step("undo");
  expect(tab.sheets.value.get("cards/ogre").text).toBe('{ "id": "ogre", "type": "monster" }');
});

test("a dropped connection is opened again at once, and the draft is stored", async () => {
  const opening = vi.spyOn(indexedDB, "open");
  const tab = await openTab();
  opening.mock.results[0].value.result.close();
  setAtk(tab, 900);
  await vi.waitFor(() => expect(tab.store.health.value).not.toBe("saving"));
  expect([tab.store.health.value, atkIn(await openTab())]).toEqual(["saved", 900]);
});

test("drafts that a page had no time to write are written by the tab's next page, but not over later work", async () => {
  const storage = tabStorage();
  const tab = await openTab({ storage });
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "AbortError");
  });
  setAtk(tab, 900);
  setK(tab, 100);
  await tab.store.close();
  put.mockRestore();
  const other = await openTab();
  setK(other, 5);
  await stored(other);

  const next = await openTab({ storage });
  const [aside] = next.store.setAside.value;
  expect([atkIn(next), kIn(next), valueOf(aside.change).K]).toEqual([900, 5, 100]);
  const again = await openTab({ storage });
  expect([atkIn(again), again.store.setAside.value.length]).toEqual([900, 1]);
});
