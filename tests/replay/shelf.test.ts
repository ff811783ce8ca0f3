import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { replayLabelOf } from "../../src/replay/input-log.ts";
import { ReplayShelf } from "../../src/storage/replays.ts";
import { DUEL, inputLogged } from "./support.ts";

const inputLog = inputLogged(DUEL, 5);
const replay = (nth, body = new Uint8Array(10)) => ({
  id: `fight-${nth}`,
  keptAtMs: nth,
  label: replayLabelOf(inputLog),
  imported: false,
  body,
});
const listed = async (shelf) => (await shelf.list()).map(({ keptAtMs }) => keptAtMs);

beforeEach(() => void vi.stubGlobal("indexedDB", new IDBFactory()));
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("the last ten are there on the next visit, and the rest are gone from the database", async () => {
  const shelf = new ReplayShelf();
  for (let nth = 1; nth <= 13; nth++) await shelf.put(replay(nth));
  await shelf.remove("fight-12");
  expect(await listed(new ReplayShelf())).toEqual([13, 11, 10, 9, 8, 7, 6, 5, 4]);
  expect(await (await openDB("castle-war-replays")).count("replays")).toBe(9);
  expect(shelf.lasting).toBe(true);
});

test("large replays push older ones out sooner", async () => {
  const shelf = new ReplayShelf();
  for (let nth = 1; nth <= 4; nth++) await shelf.put(replay(nth, new Uint8Array(1_500_000)));
  expect(await listed(new ReplayShelf())).toEqual([4, 3]);
});

test("an input log is kept until its file takes its place", async () => {
  await new ReplayShelf().put(replay(1, inputLog));
  expect((await new ReplayShelf().list())[0].body).toEqual(inputLog);
  await new ReplayShelf().put(replay(1));
  expect(await new ReplayShelf().list()).toEqual([replay(1)]);
});

test("what is not a replay is passed over", async () => {
  const shelf = new ReplayShelf();
  await shelf.put(replay(1));
  await (await openDB("castle-war-replays")).put("replays", { ...replay(2), label: null });
  expect(await listed(shelf)).toEqual([1]);
});

function refuseWrites() {
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
}

test.each([
  ["missing", () => vi.stubGlobal("indexedDB", undefined)],
  ["full", refuseWrites],
  [
    "so nearly full that the save needs the rest",
    () => vi.stubGlobal("navigator", { storage: { estimate: async () => ({ quota: 9e6, usage: 8e6 }) } }),
  ],
])("when storage is %s, replays last for the visit", async (_, spoil) => {
  spoil();
  const shelf = new ReplayShelf();
  for (let nth = 1; nth <= 11; nth++) await shelf.put(replay(nth));
  expect(await listed(shelf)).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
  expect(shelf.lasting).toBe(false);
  expect(await listed(new ReplayShelf())).toEqual([]);
});
