import { readFileSync } from "node:fs";
import { Adventurer } from "../../tools/browser/adventure.ts";
import { expect, startDuel, storedSave, test } from "./fixtures.ts";

const FIXTURE = "tests/fixtures/save-v1.json";
const SAVE = JSON.parse(readFileSync(FIXTURE, "utf8"));

async function openSaves(page) {
  await page.getByRole("button", { name: "الإعدادات" }).click();
  await page.getByRole("button", { name: "الحفظ", exact: true }).click();
}

async function downloadBy(page, name) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  return JSON.parse(readFileSync(await (await download).path(), "utf8"));
}

test("a backup is imported after a question, exported whole, and can be undone; a bad one changes nothing", async ({
  game,
  page,
}) => {
  await game.open();
  await page.getByRole("textbox").fill("قبل");
  await openSaves(page);
  const picker = page.locator("input[type=file]");
  await picker.setInputFiles({
    name: "cut.json",
    mimeType: "application/json",
    buffer: readFileSync(FIXTURE).subarray(0, 300),
  });
  await expect(page.getByRole("alert")).toContainText("cut.json:");
  await picker.setInputFiles(FIXTURE);
  await expect(page.getByRole("alert")).toContainText("نصر واحد");
  await expect.poll(async () => (await storedSave(page)).name).toBe("قبل");

  await page.getByRole("button", { name: "استبدل" }).click();
  await expect(page.getByRole("row", { name: "تحت الحصار" })).toHaveText(/12101:21$/);
  expect(await downloadBy(page, "صدّر نسخة احتياطية")).toMatchObject(SAVE);
  await page.getByRole("button", { name: "تراجع" }).click();
  await expect.poll(() => storedSave(page)).toMatchObject({ name: "قبل", progress: { entries: [] } });
});

for (const [kind, value, words] of [
  ["damaged", { ...SAVE, progress: 7 }, "تالف"],
  ["newer", { ...SAVE, version: 99 }, "إصدار أحدث"],
]) {
  test(`a ${kind} save is kept untouched, and the last good copy is on offer`, async ({ game, page }) => {
    await game.open();
    await page.getByRole("textbox").fill("سليم");
    await expect.poll(async () => (await storedSave(page))?.name).toBe("سليم");
    await storedSave(page, value);
    await game.reload();
    await expect(page.getByRole("dialog")).toContainText(words);
    expect(await downloadBy(page, "نزّل الأصل")).toEqual(value);
    await page.getByRole("button", { name: "العب دون حفظ" }).click();
    await startDuel(game);
    expect(await storedSave(page)).toEqual(value);

    await game.reload();
    await page.getByRole("button", { name: "استعد آخر نسخة سليمة" }).click();
    await expect(page.getByRole("textbox")).toHaveValue("سليم");
  });
}

for (const [kind, words, breakStorage] of [
  ["missing", "لا يسمح المتصفح بالحفظ", () => Object.defineProperty(window, "indexedDB", { value: undefined })],
  [
    "full",
    "امتلأت مساحة التخزين",
    () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    },
  ],
]) {
  test(`with storage ${kind}, there is a warning, the game plays and the backup exports`, async ({ game, page }) => {
    await page.addInitScript(breakStorage);
    await game.open();
    await page.getByRole("textbox").fill("عابر");
    await expect(page.getByRole("alert")).toContainText(words);
    await game.press(".toast button");
    await startDuel(game);
    await game.winByBot();
    await game.press(".result footer .round");
    const player = new Adventurer(game);
    await game.press(".to-adventure");
    await player.create("سالم");
    await player.followQuest();
    await game.enterBy(".talk .primary");
    await player.goHome();
    await openSaves(page);
    expect(await downloadBy(page, "صدّر نسخة احتياطية")).toMatchObject({
      name: "عابر",
      heroes: [{ name: "سالم", active: [{}] }],
      progress: { entries: [{ outcome: "won" }] },
    });
  });
}

test("when the browser will not promise to keep the save, installing or a backup is suggested", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => !(window.asked = true);
  });
  await game.open();
  await startDuel(game);
  await game.winByBot();
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await expect(page.locator(".result")).toContainText("ثبّت اللعبة أو صدّر نسخة احتياطية");
});

test("a tab that a newer version has replaced says that it is the one to close", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => void indexedDB.open("castle-war", 99));
  await expect(page.getByRole("alert")).toContainText("أغلق هذا التبويب");
});
