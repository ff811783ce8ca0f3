import fc from "fast-check";
import { forceCloseDatabase } from "fake-indexeddb";
import { openDB, unwrap } from "idb";
import { describe, expect, it, vi } from "vitest";
import { allEntries, PAGE_SIZE } from "../../src/progress/archive.ts";
import { recordOf } from "../../src/progress/records.ts";
import { NEW_SAVE, wholeSave } from "../../src/game/save/save.ts";
import * as database from "../../src/storage/database.ts";
import { deleteEarlierSave, earlierSaveKeys, readEarlierSave } from "../../src/storage/earlier-saves.ts";
import {
  named,
  openTab,
  raw,
  SAVE,
  saveOfSize,
  useFreshStorage,
  VERSION_1,
  version1Database,
  withOneMoreEntry,
} from "./support.ts";

useFreshStorage();

const reloaded = async () => wholeSave((await openTab()).save);
const withHeroes = (change) => (save) => ({ ...save, heroes: change(save.heroes) });
const levelUp = (place) => withHeroes((all) => all.with(place, { ...all[place], level: all[place].level + 1 }));

async function storeAsCurrent(value) {
  await (await openTab()).store.update(named("good"));
  await raw((opened) => opened.put("saves", value, "current"));
}

async function earlierSaves({ store }) {
  const all = await Promise.all((await earlierSaveKeys(store)).map((key) => readEarlierSave(store, key)));
  return all.map((each) => (each.kind === "ok" ? wholeSave(each.save) : each.original));
}

function refuseWrites() {
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
}

describe("the save", () => {
  it("shows a change at once, and is there after a reload", async () => {
    const tab = await openTab();
    const stored = tab.store.update(named("سالم"));
    expect(tab.save.name).toBe("سالم");
    await stored;
    expect(await reloaded()).toEqual({ ...NEW_SAVE, name: "سالم" });
  });

  it("takes every change of two tabs, whichever is behind", () => {
    const step = fc.tuple(fc.nat(1), fc.constantFrom("entries", "add", "remove", "level"), fc.nat(9));
    const property = fc.asyncProperty(fc.array(step, { minLength: 5, maxLength: 20 }), async (steps) => {
      vi.stubGlobal("indexedDB", new IDBFactory());
      let expected = saveOfSize(30, 3);
      const tabs = [await openTab(), await openTab()];
      await tabs[0].store.replace(expected);
      for (const [nth, [tab, kind, number]] of steps.entries()) {
        const change = {
          entries: (save) => Array.from({ length: number }).reduce(withOneMoreEntry, save),
          add: withHeroes((all) => [...all, { ...SAVE.heroes[0], id: `added-${nth}` }]),
          remove: withHeroes((all) => all.toSpliced(number % 4, 1)),
          level: (save) => (save.heroes.length > 0 ? levelUp(number % save.heroes.length)(save) : save),
        }[kind];
        expected = change(expected);
        await tabs[tab].store.update(change);
        expect(wholeSave(tabs[tab].save)).toEqual(expected);
        expect(recordOf(tabs[tab].save.progress, {})).toEqual(recordOf(expected.progress, {}));
      }
      expect(await reloaded()).toEqual(expected);
      for (const { store } of tabs) store.close();
    });
    vi.spyOn(BroadcastChannel.prototype, "postMessage").mockImplementation(() => undefined);
    return fc.assert(property, { seed: 13, numRuns: 25 });
  });

  it("reads and writes no more for a change when it is large, in this tab or another", async () => {
    vi.spyOn(BroadcastChannel.prototype, "postMessage").mockImplementation(() => undefined);
    const costAt = async (pages, heroes) => {
      const [tab, other] = [await openTab(), await openTab()];
      await tab.store.replace(saveOfSize(10 + pages * PAGE_SIZE, heroes));
      await other.store.update(named("caught up"));
      const spies = [
        vi.spyOn(IDBObjectStore.prototype, "put"),
        vi.spyOn(IDBObjectStore.prototype, "getAll"),
        vi.spyOn(IDBIndex.prototype, "getAll"),
      ];
      for (let round = 0; round < PAGE_SIZE; round++) await tab.store.update(withOneMoreEntry);
      await tab.store.update(levelUp(1));
      await tab.store.update(withHeroes((all) => all.slice(1)));
      await other.store.update(named("again"));
      const [put, ...reads] = spies;
      const cost = {
        written: put.mock.calls.length,
        read: reads.flatMap(({ mock }) => mock.results.flatMap(({ value }) => value.result)).length,
        characters: JSON.stringify(put.mock.calls).length,
      };
      for (const spy of spies) spy.mockRestore();
      return cost;
    };
    const [small, large] = [await costAt(0, 2), await costAt(200, 200)];
    expect(large).toMatchObject({ written: small.written, read: 3 });
    // The entries' ids and seeds have more digits.
    expect(large.characters).toBeLessThan(small.characters * 1.05);
  });

  it.each([
    ["damaged", { ...SAVE, progress: "?" }],
    ["damaged", null],
    ["newer", { ...SAVE, version: 99, more: true }],
  ])("that is %s stays untouched, with the last good copy on offer", async (kind, value) => {
    await storeAsCurrent(value);
    const tab = await openTab();
    await tab.store.update(named("in memory"));
    expect(tab).toMatchObject({
      save: { name: "in memory" },
      health: { kind, stored: value, lastGood: { name: "good" } },
    });
    expect(await raw((opened) => opened.get("saves", "current"))).toEqual(value);

    await tab.store.replace(tab.health.lastGood);
    expect(await openTab()).toMatchObject({ save: { name: "good" }, health: { kind: "ok" } });
    expect(await earlierSaves(tab)).toEqual([value]);
  });

  it("with a damaged page is reported, and all the rest is on offer", async () => {
    const save = saveOfSize(60, 2);
    await (await openTab()).store.replace(save);
    await raw(async (opened) => opened.put("pages", "?", (await opened.getAllKeys("pages"))[1]));
    const { health } = await openTab();
    expect(health).toMatchObject({
      kind: "damaged",
      stored: { heroes: save.heroes },
      lastGood: { heroes: save.heroes },
    });
    expect(health.stored.progress.entries).toEqual(save.progress.entries.toSpliced(PAGE_SIZE, PAGE_SIZE, "?"));
    expect(allEntries(health.lastGood.progress)).toEqual(save.progress.entries.toSpliced(PAGE_SIZE, PAGE_SIZE));
  });

  it("keeps what a full disk refused, and stores it once there is room", async () => {
    const tab = await openTab();
    const put = refuseWrites();
    await tab.store.update(named("kept"));
    expect(tab).toMatchObject({ save: { name: "kept" }, health: { kind: "full" } });
    put.mockRestore();
    await tab.store.update((save) => ({ ...save, team: "red" }));
    expect(tab.health.kind).toBe("ok");
    expect(await reloaded()).toMatchObject({ name: "kept", team: "red" });
  });

  it("lives in memory where there is no storage, and runs each change once", async () => {
    vi.stubGlobal("indexedDB", undefined);
    const tab = await openTab();
    const change = vi.fn(named("kept"));
    for (let times = 0; times < 5; times++) await tab.store.update(change);
    expect(tab).toMatchObject({ save: { name: "kept" }, health: { kind: "unavailable" } });
    expect(change).toHaveBeenCalledTimes(5);
  });

  it("lets go for a newer version's upgrade, and opens the database that it leaves", async () => {
    const tab = await openTab();
    await tab.store.update(named("before"));
    (await openDB("castle-war", 99)).close();
    await tab.store.update(named("after"));
    expect(tab.health.kind).toBe("superseded");
    expect((await reloaded()).name).toBe("before");
  });
});

describe("a dropped connection", () => {
  it("is opened again at once, with no warning", async () => {
    const opening = vi.spyOn(database, "openDatabase");
    const tab = await openTab();
    forceCloseDatabase(unwrap(await opening.mock.results[0].value));
    await tab.store.update(named("stored"));
    expect([tab.health.kind, (await reloaded()).name]).toEqual(["ok", "stored"]);
  });

  it("does not repeat a change that was stored before the word of it was lost", async () => {
    const tab = await openTab();
    const { transact } = database;
    vi.spyOn(database, "transact").mockImplementationOnce(async (...given) => {
      await transact(...given);
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    });
    await tab.store.update(withOneMoreEntry);
    expect([tab.health.kind, (await reloaded()).progress.entries.length]).toEqual(["ok", 1]);
  });

  it("that took the database with it loses nothing of an open page's save", async () => {
    const opening = vi.spyOn(database, "openDatabase");
    const tab = await openTab();
    await tab.store.replace(saveOfSize(50, 2));
    forceCloseDatabase(unwrap(await opening.mock.results[0].value));
    vi.stubGlobal("indexedDB", new IDBFactory());
    await tab.store.update(named("still here"));
    expect(await reloaded()).toEqual({ ...saveOfSize(50, 2), name: "still here" });
  });
});

describe("the database of version 1", () => {
  it("opens whole, with what it had set aside, and keeps the copy that version 1 can read", async () => {
    (await version1Database([{ ...VERSION_1, name: "earlier" }, "damaged"])).close();
    const tab = await openTab();
    expect([tab.save, tab.health, await reloaded()]).toEqual([SAVE, { kind: "ok" }, SAVE]);
    expect(await earlierSaves(tab)).toEqual(["damaged", { ...SAVE, name: "earlier" }]);
    expect(await raw((opened) => opened.get("saves", "last-good-1"))).toEqual(VERSION_1);
  });

  it("plays whole and stays as it is when the disk has no room for the migration", async () => {
    (await version1Database()).close();
    refuseWrites();
    expect(await openTab()).toMatchObject({ save: SAVE, health: { kind: "full" } });
    expect(await raw((opened) => opened.get("saves", "current"))).toEqual(VERSION_1);
  });

  it("offers its own last good copy when its save is damaged", async () => {
    const old = await version1Database();
    await old.put("saves", { ...VERSION_1, progress: 7 }, "current");
    old.close();
    expect((await openTab()).health).toMatchObject({ kind: "damaged", lastGood: SAVE });
  });

  it("is waited for while an old tab holds it, and the game plays on", async () => {
    const oldTab = await version1Database();
    const tab = await openTab();
    await tab.store.update(named("waiting"));
    expect(tab.health.kind).toBe("blocked");
    oldTab.close();
    await expect.poll(reloaded, { timeout: 60_000 }).toEqual({ ...SAVE, name: "waiting" });
  });

  it("does not take the place of the newer save when a page of version 1 restores it", async () => {
    (await version1Database()).close();
    await (await openTab()).store.replace(saveOfSize(50, 3));
    // This is what version 1 does with a newer save when the player asks for the last good copy.
    await raw(async (opened) => {
      await opened.add("set-aside", await opened.get("saves", "current"));
      await opened.put("saves", VERSION_1, "current");
    });
    const tab = await openTab();
    expect([wholeSave(tab.save), await earlierSaves(tab)]).toEqual([saveOfSize(50, 3), [SAVE, SAVE]]);
    expect(await reloaded()).toEqual(saveOfSize(50, 3));
  });
});

describe("an earlier save", () => {
  it("is kept for each replacement, with every change that came before it", async () => {
    const tab = await openTab();
    const [first, second] = [saveOfSize(40, 2), saveOfSize(70, 1)];
    void tab.store.update(named("mine"));
    void tab.store.replace(first);
    void tab.store.update(levelUp(1));
    await tab.store.replace(second);
    expect(await reloaded()).toEqual(second);
    expect(await earlierSaves(tab)).toEqual([levelUp(1)(first), { ...NEW_SAVE, name: "mine" }]);
  });

  it("changes places with the current one when restored, and leaves no parts behind when deleted", async () => {
    const tab = await openTab();
    await tab.store.replace(saveOfSize(40, 2));
    const restores = await tab.store.replace(saveOfSize(70, 3));
    const key = await tab.store.replace((await readEarlierSave(tab.store, restores)).save, { restores });
    expect(await earlierSaves(tab)).toEqual([saveOfSize(70, 3)]);
    await deleteEarlierSave(tab.store, key);
    expect([await reloaded(), await earlierSaves(tab)]).toEqual([saveOfSize(40, 2), []]);
    expect(await raw((opened) => Promise.all([opened.count("pages"), opened.count("heroes")]))).toEqual([2, 2]);
  });
});
