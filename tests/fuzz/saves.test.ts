import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { MAX_BYTES } from "../../src/data/read/decode.ts";
import { leaveEntry, lockedEntry, reachWave, retryEntry, winEntry } from "../../src/progress/entries.ts";
import { bagSlots } from "../../src/progress/hero/bag.ts";
import { clockHold } from "../../src/progress/hero/clock.ts";
import { suggestedPoints } from "../../src/progress/hero/levels.ts";
import { buildUp } from "../../src/progress/hero/sheet.ts";
import { recordOf, recordSetBy } from "../../src/progress/records.ts";
import { roomOfEntry } from "../../src/game/entry.ts";
import { applyToHero, heroIn, readHeroes } from "../../src/game/save/heroes.ts";
import { fitName } from "../../src/game/save/player-name.ts";
import { readBackup } from "../../src/storage/backup.ts";
import { openSaveStore } from "../../src/storage/save-store.ts";
import { readSave } from "../../src/storage/stored-save.ts";
import { MONDAY } from "../progress/adventurer.ts";
import { content } from "../support/content.ts";
import { anyIndex, changesTo, damageTo, spoiled, withChanges } from "./spoil.ts";
import { fuzz, withoutHanging } from "./support.ts";
import { giveEveryCommand, playAdventure, playRoom } from "./uses.ts";

const { save: SAVE } = readSave(JSON.parse(readFileSync("tests/fixtures/save-v1.json", "utf8")));
const importOf = (data) => readBackup(new File([data], "backup.json"));
const inHero = ([top]) => top === "heroes";

/** Whatever the locked entry comes to, the save can be read again. */
function useProgress(save) {
  const { progress } = save;
  const entry = lockedEntry(progress);
  recordOf(progress, {});
  if (!entry) return;
  playRoom(content, roomOfEntry(content, entry).room, 2, save.settings.assists);
  const run = { attempt: entry.retries, wave: 3, usedAuto: false };
  const won = { timeS: 60, stars: 3, usedAuto: false };
  const rewards = progress.treasury.map(({ reward }) => ({ reward, amount: 5 }));
  for (const next of [
    reachWave(retryEntry(progress, entry.id, false), entry.id, run),
    winEntry(progress, entry.id, won, rewards),
    leaveEntry(progress, entry.id),
  ]) {
    recordSetBy(next, entry.id);
    expect(readSave({ ...save, progress: next }).kind).toBe("ok");
  }
}

/** His sheet can be drawn, he can be played, and nothing that he does makes him unreadable. */
function useHero(first, { id }, salt) {
  let save = first;
  const heroStore = {
    hero: () => heroIn(save, id),
    now: () => MONDAY,
    apply(command) {
      const outcome = applyToHero(content, save, id, command, MONDAY);
      save = outcome.save;
      expect(heroIn(save, id), `He is lost after ${JSON.stringify(command)}`).toBeDefined();
      return outcome.applied;
    },
  };
  const hero = heroStore.hero();
  buildUp(content, hero);
  suggestedPoints(content, hero);
  expect(bagSlots(content, hero)).toBeLessThan(20_000);
  expect(new Date(clockHold(hero, MONDAY)?.untilMs ?? 0).getTime()).not.toBeNaN();
  playAdventure(content, heroStore, 2);
  giveEveryCommand(heroStore, salt);
}

function use(save, salt = 0) {
  fitName(save.name ?? "");
  useProgress(save);
  for (const hero of readHeroes(save).heroes.slice(0, 1)) useHero(save, hero, salt);
}

test("a spoiled backup is refused with its cause, or can be played on and exported again", () =>
  fuzz(80, [damageTo(SAVE)], async (damage) => {
    const reading = await importOf(spoiled(SAVE, damage));
    if (reading.kind === "damaged") expect(reading.field).not.toBe("");
    if (reading.kind === "garbled") expect(reading.line).toBeGreaterThan(0);
    if (reading.kind !== "ok") return;
    withoutHanging(() => useProgress(reading.save));
    expect((await importOf(JSON.stringify(reading.save))).kind).toBe("ok");
  }));

test("a spoiled hero is set aside as he is, or can be played without being lost", () =>
  fuzz(40, [changesTo(SAVE, 2, inHero), anyIndex], (changes, salt) => {
    const { save } = readSave(withChanges(SAVE, changes));
    if (!save) return;
    const { heroes, unreadable } = readHeroes(save);
    expect(heroes.length + unreadable.length).toBe(save.heroes.length);
    use(save, salt);
  }));

test.each([
  [["heroes", 0, "level"]],
  [["heroes", 0, "bagSteps"]],
  [["heroes", 0, "latestMin"]],
  [["heroes", 0, "purse", "gold"]],
  [["heroes", 0, "points", "luck"]],
  [["heroes", 0, "vipPoints"]],
  [["heroes", 0, "exp"]],
  [["progress", "treasury", 0, "amount"]],
  [["progress", "entries", SAVE.progress.entries.length - 1, "retries"]],
])("the largest whole number in %j does no harm", (path) => {
  const { save } = readSave(withChanges(SAVE, [{ path, set: Number.MAX_SAFE_INTEGER }]));
  expect(save?.format ?? "refused").toMatch(path.includes("retries") ? "refused" : "castle-war-save");
  if (save) withoutHanging(() => use(save));
});

test("a backup of megabytes is refused or opens, whatever fills it", async () => {
  const withName = await importOf(JSON.stringify({ ...SAVE, name: "مُّ".repeat(MAX_BYTES / 8) }));
  expect(withoutHanging(() => fitName(withName.save.name))).toBe("مُّ".repeat(18));
  const crowd = await importOf(JSON.stringify({ ...SAVE, heroes: Array(1001).fill(0) }));
  expect(crowd.field).toBe("heroes");
});

async function storeHolding(value) {
  vi.stubGlobal("indexedDB", new IDBFactory());
  const tab = {};
  tab.store = openSaveStore((save, health) => Object.assign(tab, { save, health }));
  await tab.store.replace(SAVE);
  const raw = await openDB("castle-war");
  await raw.put("saves", value, "current");
  tab.reloaded = async () => {
    let loaded;
    const store = openSaveStore((save) => (loaded = save));
    await store.ready;
    store.close();
    return loaded;
  };
  tab.stored = (key) => raw.get("saves", key);
  tab.close = () => [tab.store, raw].forEach((each) => each.close());
  return tab;
}

test("whatever is stored is opened or left untouched, with the last good copy on offer", () => {
  const unlikeJson = fc.constantFrom(NaN, Infinity, undefined, new Date(0), new Map(), new Uint8Array(2));
  const changes = fc
    .tuple(changesTo(SAVE, 1), fc.option(unlikeJson, { freq: 2 }))
    .map(([[change], set]) => [set === null ? change : { path: change.path, set }]);
  return fuzz(30, [changes], async (made) => {
    const value = withChanges(SAVE, made);
    const tab = await storeHolding(value);
    await tab.store.update((save) => ({ ...save, team: "changed" }));
    if (tab.health.kind === "ok")
      expect(await tab.reloaded()).toEqual({ ...value, version: SAVE.version, team: "changed" });
    else expect([await tab.stored("current"), tab.health.lastGood]).toEqual([value, SAVE]);
    tab.close();
  });
});

test("a change that would leave the save unreadable is never stored", async () => {
  const tab = await storeHolding(SAVE);
  await tab.store.update((save) => ({ ...save, settings: { ...save.settings, volume: NaN } }));
  await tab.store.update((save) => ({ ...save, team: "changed" }));
  expect([tab.health.kind, await tab.reloaded()]).toEqual(["ok", { ...SAVE, team: "changed" }]);
  tab.close();
});
