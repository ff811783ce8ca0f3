import { readFileSync } from "node:fs";
import { Adventurer } from "../../tools/browser/adventure.ts";
import { content } from "../support/content.ts";
import { expect, frames, PHONE, startDuel, storedSave, test } from "./fixtures.ts";
import { faultsAtEverySize } from "./screen-checks.ts";

const SAVE = JSON.parse(readFileSync("tests/fixtures/save-v1.json", "utf8"));

async function openSaves(page) {
  await page.getByRole("button", { name: "الإعدادات" }).click();
  await page.getByRole("button", { name: "الحفظ", exact: true }).click();
}

async function downloadBy(page, name) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  return JSON.parse(readFileSync(await (await download).path(), "utf8"));
}

/** What a notice lies over, of the controls that are in sight. */
async function controlsUnderNotices(page) {
  await frames(page, 2);
  return page.locator(".notices .toast").evaluateAll((toasts) =>
    toasts.flatMap((toast) => {
      const { left, top, width, height } = toast.getBoundingClientRect();
      const covered = new Set();
      for (let x = left + 1; x < left + width; x += 8)
        for (let y = top + 1; y < top + height; y += 8)
          for (const part of document.elementsFromPoint(x, y))
            if (part.matches("button, a, input, select, .stick") && !part.closest(".notices, .debug"))
              covered.add(part);
      return [...covered].map((part) => `${part.className} ${part.textContent}`);
    }),
  );
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const undo = (page) => page.getByRole("button", { name: "تراجع" });

function pick(page, text) {
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.locator("input[type=file]").setInputFiles(file);
}

async function importSave(page, save) {
  await pick(page, JSON.stringify(save));
  await press(page, "استبدل");
  await expect(page.locator(".toast")).toContainText(save.name);
}

test.describe(() => {
  test.use({ timezoneId: "Asia/Riyadh" });

  test("a backup is imported after a question, exported whole, and can be undone; a bad one changes nothing", async ({
    game,
    page,
  }) => {
    await page.clock.setFixedTime("2027-01-03T22:30:00Z");
    await game.open();
    await page.getByRole("textbox").fill("قبل");
    await openSaves(page);
    await expect(page.locator("input[type=file]")).not.toHaveAttribute("accept");
    await pick(page, JSON.stringify(SAVE).slice(0, 300));
    await expect(page.getByRole("alert")).toContainText("ناقصة من آخرها");
    await pick(page, JSON.stringify(SAVE));
    await expect(page.getByRole("alert")).toContainText(/نصر واحد.*ليلى.*المستوى.*2/);
    await expect.poll(async () => (await storedSave(page)).name).toBe("قبل");

    await press(page, "استبدل");
    await expect(page.getByRole("row", { name: "تحت الحصار" })).toHaveText(/12101:2\d/);
    const download = page.waitForEvent("download");
    expect(await downloadBy(page, "صدّر نسخة احتياطية")).toEqual({ ...SAVE, version: 2 });
    expect((await download).suggestedFilename()).toBe("castle-war-2027-01-04.json");
    expect(await game.call("save")).toEqual({ ...SAVE, version: 2 });

    await importSave(page, { ...SAVE, name: "ثانٍ" });
    await undo(page).click();
    await expect(page.locator(".toast")).toContainText(SAVE.name);
    await undo(page).click();
    await expect.poll(() => storedSave(page)).toMatchObject({ name: "قبل", progress: { entries: [] } });
  });
});

test("an Undo ends when play goes on, an earlier save is restored, and a backup carries the replays", async ({
  game,
  page,
}) => {
  await game.open();
  await page.getByRole("textbox").fill("قبل");
  await game.enterCourtyard();
  await game.press(".pause-place button");
  await openSaves(page);
  await importSave(page, { ...SAVE, progress: { entries: [], treasury: [] } });
  await game.press(".settings header button");
  await game.enterBy(".pause .primary");
  await game.walkToGate();
  await game.enterDuel();
  await game.winByBot();
  await expect(undo(page)).toHaveCount(0);

  await game.press(".result footer .round");
  await openSaves(page);
  const backup = await downloadBy(page, "صدّر نسخة احتياطية");
  expect(backup).toMatchObject({
    progress: { entries: [{ outcome: "won" }] },
    replays: [{ label: { status: "won" } }],
  });
  await press(page, "المحفوظات السابقة");
  await press(page, "استعد");
  await press(page, "استبدل");
  await expect(page.locator(".earlier-saves > ul > li")).toHaveText([/نصر واحد.*ليلى/]);
  await expect.poll(() => storedSave(page)).toMatchObject({ name: "قبل", heroes: [] });

  await press(page, "رجوع");
  await importSave(page, { ...backup, replays: [{ ...backup.replays[0], id: "from another device" }] });
  await game.press(".toast .round");
  await game.press(".settings header button");
  await press(page, "التسجيلات");
  for (const left of [2, 1]) {
    await expect(page.locator(".replays li:not(.deleted)")).toHaveCount(left);
    await game.press(".replays li .quiet");
  }
  for (const left of [2, 1]) {
    await expect(undo(page)).toHaveCount(left);
    await undo(page).first().click();
  }
  await expect(page.locator(".replays li:not(.deleted)")).toHaveCount(2);
  await game.press(".replays li .primary");
  await expect(page.locator(".timeline input")).toBeVisible();
});

test.describe("on iOS", () => {
  const userAgent = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1";
  test.use({ userAgent, permissions: ["clipboard-read", "clipboard-write"] });

  test("the browser leads to installing, and the installed game takes the save with one tap", async ({
    game,
    page,
    context,
  }) => {
    await game.open();
    await expect(page.locator(".toast")).toContainText("ثبّت اللعبة قبل أن تلعب");
    const treasury = Object.keys(content.rewards).map((reward) => ({ reward, amount: 120 }));
    const save = { ...SAVE, version: 2, progress: { ...SAVE.progress, treasury } };
    await storedSave(page, save);
    await game.reload();
    await expect(page.locator(".toast")).toContainText("انقله إلى اللعبة المثبّتة");
    expect(await faultsAtEverySize(page, "start")).toEqual([]);
    await expect(page.locator(".grants li").last()).toBeInViewport({ ratio: 0.99 });
    expect(await controlsUnderNotices(page)).toEqual([]);
    await press(page, "أرني كيف");
    await press(page, "انسخ حفظي");
    await expect(page.getByRole("dialog")).toContainText("نُسخ حفظك");

    await page.goto("favicon.svg");
    await page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase("castle-war").onsuccess = resolve)));
    await context.addInitScript(() => (navigator.standalone = true));
    await game.open();
    await press(page, "الصق حفظي");
    await expect.poll(() => storedSave(page)).toEqual(save);

    await page.evaluate(() => navigator.clipboard.writeText("مرحبًا"));
    await openSaves(page);
    await press(page, "الصق حفظي");
    await expect(page.getByRole("alert")).toContainText("ما نسخته ليس حفظًا");
  });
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

test.describe(() => {
  test.use(PHONE);

  test("a tab that a newer version has replaced says that it is the one to close, clear of every control", async ({
    game,
    page,
  }) => {
    const expectClear = async (screen) => {
      await expect(page.locator(screen)).toBeVisible();
      expect.soft(await controlsUnderNotices(page), screen).toEqual([]);
    };
    await game.open();
    await page.evaluate(() => void indexedDB.open("castle-war", 99));
    await expect(page.getByRole("alert")).toContainText("أغلق هذا التبويب");
    await expectClear(".start");
    await game.enterCourtyard();
    await expectClear(".hud");
    await game.walkToGate();
    await expectClear(".dialog.gate");
    await game.enterDuel();
    await expectClear(".hud .auto");
    await game.winByBot();
    await expectClear(".result");
    await game.press(".result footer .round");
    await game.press(".to-adventure");
    await new Adventurer(game).create("سالم");
    await expectClear(".stick");
  });
});
