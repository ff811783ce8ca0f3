import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { NEW_SAVE } from "../../src/session/save.ts";
import { readBackup } from "../../src/storage/backup.ts";
import * as database from "../../src/storage/database.ts";
import { openSaveStore } from "../../src/storage/save-store.ts";

const FIXTURE_TEXT = readFileSync("tests/fixtures/save-v1.json", "utf8");
const FIXTURE = JSON.parse(FIXTURE_TEXT);
const named = (name) => (save) => ({ ...save, name });
let tabs = [];

async function openTab() {
  const tab = { save: NEW_SAVE, health: { kind: "ok" } };
  tab.store = openSaveStore((save, health) => Object.assign(tab, { save, health }));
  tabs.push(tab);
  await tab.store.ready;
  return tab;
}

async function raw(work) {
  const opened = await openDB("castle-war");
  const result = await work(opened);
  opened.close();
  return result;
}

async function storeAsCurrent(value) {
  await (await openTab()).store.update(named("good"));
  await raw((opened) => opened.put("saves", value, "current"));
}

beforeEach(() => vi.stubGlobal("indexedDB", new IDBFactory()));
afterEach(() => {
  for (const tab of tabs) tab.store.close();
  tabs = [];
  vi.restoreAllMocks();
});

describe("the save", () => {
  it("shows a change at once, and is there after a reload", async () => {
    const tab = await openTab();
    const stored = tab.store.update(named("سالم"));
    expect(tab.save.name).toBe("سالم");
    await stored;
    expect((await openTab()).save).toEqual({ ...NEW_SAVE, name: "سالم" });
  });

  it("of version 1 opens whole", async () => {
    await storeAsCurrent(FIXTURE);
    expect(await openTab()).toMatchObject({ save: FIXTURE, health: { kind: "ok" } });
  });

  it("takes both tabs' changes, whichever is behind", async () => {
    const [first, second] = [await openTab(), await openTab()];
    await Promise.all([first.store.update(named("first")), second.store.update((save) => ({ ...save, team: "tony" }))]);
    expect((await openTab()).save).toMatchObject({ name: "first", team: "tony" });
  });

  it.each([
    ["damaged", { ...FIXTURE, progress: "?" }],
    ["damaged", null],
    ["newer", { ...FIXTURE, version: 99, more: true }],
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
    expect(await raw((opened) => opened.getAll("set-aside"))).toEqual([value]);
  });

  it("keeps what a full disk refused, and stores it once there is room", async () => {
    const tab = await openTab();
    const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
      throw new DOMException("full", "QuotaExceededError");
    });
    await tab.store.update(named("kept"));
    expect(tab).toMatchObject({ save: { name: "kept" }, health: { kind: "full" } });
    put.mockRestore();
    await tab.store.update((save) => ({ ...save, team: "red" }));
    expect(tab.health.kind).toBe("ok");
    expect((await openTab()).save).toMatchObject({ name: "kept", team: "red" });
  });

  it("lives in memory where there is no storage", async () => {
    vi.stubGlobal("indexedDB", undefined);
    const tab = await openTab();
    await tab.store.update(named("kept"));
    expect(tab).toMatchObject({ save: { name: "kept" }, health: { kind: "unavailable" } });
  });

  it("lets go for a newer version's upgrade, and opens the database that it leaves", async () => {
    const tab = await openTab();
    await tab.store.update(named("before"));
    (await openDB("castle-war", 2)).close();
    await tab.store.update(named("after"));
    expect(tab.health.kind).toBe("superseded");
    expect((await openTab()).save.name).toBe("before");
  });

  it("plays on while an old tab blocks the upgrade, and stores when that tab closes", async () => {
    (await openTab()).store.close();
    const oldTab = await openDB("castle-war");
    const { openDatabase } = database;
    vi.spyOn(database, "openDatabase").mockImplementation((events) => openDatabase(events, 2));
    const tab = await openTab();
    await tab.store.update(named("waiting"));
    expect(tab.health.kind).toBe("blocked");
    oldTab.close();
    await expect
      .poll(() => raw((opened) => opened.get("saves", "current")), { timeout: 60_000 })
      .toMatchObject({ name: "waiting" });
  });
});

describe("a backup", () => {
  const read = (...parts) => readBackup(new File(parts, "backup.json"));

  it("of version 1 opens whole, also after an editor has saved it", async () => {
    const utf16 = Buffer.from(`\ufeff${FIXTURE_TEXT.replaceAll("\n", "\r\n")}`, "utf16le");
    for (const data of [FIXTURE_TEXT, `\ufeff// mine\n${FIXTURE_TEXT}`, utf16]) {
      expect(await read(data)).toEqual({ kind: "ok", save: FIXTURE, unreadableHeroes: 0 });
    }
  });

  it("is refused with its cause", async () => {
    expect((await read('{ "name": "a card" }')).kind).toBe("foreign");
    expect((await read(JSON.stringify({ ...FIXTURE, version: 99 }))).kind).toBe("newer");
    expect((await read(FIXTURE_TEXT.slice(0, 200))).kind).toBe("damaged");
    expect((await read(" ".repeat(6e6), FIXTURE_TEXT)).problem.message.en).toContain("5 MB");
    expect((await read(FIXTURE_TEXT.replace('"retries": 2', '"retries": -2'))).problem.field).toBe(
      "progress.entries[0].retries",
    );
  });
});
