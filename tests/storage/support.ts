import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { afterEach, beforeEach, vi } from "vitest";
import { leaveEntry, lockedEntry, sealEntry } from "../../src/progress/entries.ts";
import { NEW_SAVE } from "../../src/game/save/save.ts";
import { openSaveStore } from "../../src/storage/save-store.ts";

export const VERSION_1_TEXT = readFileSync("tests/fixtures/save-v1.json", "utf8");
export const VERSION_1 = JSON.parse(VERSION_1_TEXT);
/** The fixture as today's game holds it. */
export const SAVE = { ...VERSION_1, version: 2 };
export const named = (name) => (save) => ({ ...save, name });

const WON = SAVE.progress.entries.find(({ outcome }) => outcome === "won");

export function saveOfSize(entries, heroes = 1) {
  return {
    ...SAVE,
    progress: {
      ...SAVE.progress,
      entries: Array.from({ length: entries }, (_, nth) => ({ ...WON, id: `${nth + 1}-${nth}`, seed: nth })),
    },
    heroes: Array.from({ length: heroes }, (_, nth) => ({ ...SAVE.heroes[0], id: `hero-${nth}` })),
  };
}

/** Seals an entry and leaves it. */
export function withOneMoreEntry(save) {
  const seal = Object.fromEntries(Object.entries(WON).filter(([field]) => field !== "id"));
  const sealed = sealEntry(save.progress, seal);
  return { ...save, progress: leaveEntry(sealed, lockedEntry(sealed).id) };
}

let stores = [];

/** Gives each test of a file an empty IndexedDB. */
export function useFreshStorage() {
  beforeEach(() => void vi.stubGlobal("indexedDB", new IDBFactory()));
  afterEach(() => {
    for (const store of stores) store.close();
    stores = [];
    vi.restoreAllMocks();
  });
}

export async function openTab() {
  const tab = { save: NEW_SAVE, health: { kind: "ok" } };
  tab.store = openSaveStore((save, health) => Object.assign(tab, { save, health }));
  stores.push(tab.store);
  await tab.store.ready;
  return tab;
}

export async function raw(work) {
  const opened = await openDB("castle-war");
  const result = await work(opened);
  opened.close();
  return result;
}

/** The database as the first release left it. The connection stays open. */
export async function version1Database(setAside = []) {
  const database = await openDB("castle-war", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("saves");
      fresh.createObjectStore("set-aside", { autoIncrement: true });
    },
  });
  for (const key of ["current", "last-good-1"]) await database.put("saves", VERSION_1, key);
  for (const value of setAside) await database.add("set-aside", value);
  return database;
}

export function replayOf(nth) {
  const name = { ar: "مبارزة", en: "Duel" };
  const label = { encounter: name, bundle: name, ticks: 600, status: "won", usedAuto: false, playedAtMs: nth };
  const body = Uint8Array.from({ length: 256 }, (_, byte) => byte + nth);
  return { id: `fight-${nth}`, keptAtMs: nth, imported: false, label, body };
}
