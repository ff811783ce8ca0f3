import { forceCloseDatabase } from "fake-indexeddb";
import { beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { Replacements } from "../../src/app/backups/replacements.ts";
import { connectSaves } from "../../src/app/saves.ts";
import { wholeSave } from "../../src/game/save/save.ts";
import { earlierSaveKeys, readEarlierSave } from "../../src/storage/earlier-saves.ts";
import { ReplayShelf } from "../../src/storage/replays.ts";
import { listTrials } from "../../src/storage/trials.ts";
import { loadTexts } from "../../src/ui/i18n.ts";
import { createModel } from "../../src/ui/model.ts";
import { content } from "../support/content.ts";
import { named, openTab, replayOf, saveOfSize, useFreshStorage, withOneMoreEntry } from "./support.ts";

useFreshStorage();
beforeEach(() => loadTexts({ ar: {}, en: {} }));

const [MINE, FIRST, SECOND] = [saveOfSize(25, 2), saveOfSize(40, 1), saveOfSize(3, 0)];

async function openPage() {
  const model = createModel(content);
  const store = connectSaves(model);
  onTestFinished(() => store.close());
  await store.replace(MINE);
  const shelf = new ReplayShelf();
  const replacements = new Replacements(model, store, () => shelf);
  const offers = () => model.notices.value.filter(({ action }) => action);
  return {
    model,
    store,
    shelf,
    offers,
    save: () => wholeSave(model.save.value),
    replayIds: async () => (await shelf.list()).map(({ id }) => id),
    bring: (save, replays = []) => replacements.replace({ save, replays }),
    undo() {
      offers()[0].action.run();
      return replacements.settled;
    },
  };
}

it.each(["works", "is missing"])("undoes two imports, the later first, where storage %s", async (storage) => {
  if (storage !== "works") vi.stubGlobal("indexedDB", undefined);
  const page = await openPage();
  await page.bring(FIRST);
  await page.bring(SECOND);
  await page.undo();
  expect(page.save()).toEqual(FIRST);
  await page.undo();
  expect([page.save(), page.offers()]).toEqual([MINE, []]);
});

it("keeps the name and the settings that were chosen after the import", async () => {
  const page = await openPage();
  await page.bring({ ...FIRST, team: "theirs", settings: { ...FIRST.settings, textSize: 1.3 } });
  await page.store.update((save) => ({ ...named("since")(save), settings: { ...save.settings, volume: 0.1 } }));
  await page.undo();
  expect(page.save()).toEqual({ ...MINE, name: "since", settings: { ...MINE.settings, volume: 0.1 } });
});

it.each([
  ["play goes on", ({ model }) => (model.screen.value = { name: "play" })],
  ["a fight is entered", ({ store }) => store.update(withOneMoreEntry)],
  ["another tab deletes a hero", async () => (await openTab()).store.update((save) => ({ ...save, heroes: [] }))],
])("offers no Undo once %s, and the earlier save is still there", async (_, moveOn) => {
  const page = await openPage();
  await page.bring(FIRST);
  expect(page.offers()).toHaveLength(1);
  await moveOn(page);
  await expect.poll(page.offers, { timeout: 60_000 }).toEqual([]);
  expect(await earlierSaveKeys(page.store)).toHaveLength(1);
});

it("makes room for a backup's replays, and an Undo brings back those that made it", async () => {
  const page = await openPage();
  for (let nth = 11; nth <= 20; nth++) await page.shelf.put(replayOf(nth));
  const own = await page.replayIds();
  await page.bring(FIRST, [replayOf(2), replayOf(1)]);
  expect(await page.replayIds()).toEqual(["fight-2", "fight-1", ...own.slice(0, 8)]);
  await page.undo();
  expect(await page.replayIds()).toEqual(own);
});

it("pushes out no replay on a full disk, until there is room to set it aside", async () => {
  const page = await openPage();
  for (let nth = 11; nth <= 20; nth++) await page.shelf.put(replayOf(nth));
  const own = await page.replayIds();
  const full = vi.spyOn(IDBObjectStore.prototype, "add").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
  await page.bring(FIRST, [replayOf(1)]);
  expect([page.model.saveHealth.value.kind, await page.replayIds()]).toEqual(["full", own]);

  full.mockRestore();
  await page.store.update(named("later"));
  await expect.poll(page.replayIds, { timeout: 60_000 }).toEqual(["fight-1", ...own.slice(0, 9)]);
  const [key] = await earlierSaveKeys(page.store);
  expect((await readEarlierSave(page.store, key)).replays).toMatchObject([{ id: own.at(-1) }]);
});

it("opens the replays and the trials again at once when a connection is dropped", async () => {
  const open = vi.spyOn(indexedDB, "open");
  const shelf = new ReplayShelf();
  await shelf.put(replayOf(1));
  forceCloseDatabase(open.mock.results[0].value.result);
  await shelf.put(replayOf(2));
  expect([shelf.lasting, (await new ReplayShelf().list()).length]).toEqual([true, 2]);

  open.mockImplementationOnce(() => {
    throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
  });
  expect(await listTrials()).toEqual([]);
});
