import { readFileSync } from "node:fs";
import { readReplay } from "../../src/replay/read.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { Game } from "../../tools/browser/game.ts";
import { content } from "../support/content.ts";
import { expect, PHONE, storedSave, test } from "./fixtures.ts";

test.use(PHONE);

const CONTINUE = ".start .plain";
const lockedOf = async (page) => (await storedSave(page)).progress.entries.at(-1);

/** Into a new run, and through so many waves by hand. It ends a few seconds into the next. */
async function playWaves(game, waves) {
  await game.press(".to-challenges");
  await game.enterChallenge(-1);
  for (let wave = 0; wave < waves; wave++) {
    await game.clearWave();
    await game.enterBy(".pick >> nth=0");
  }
  await game.call("autoplay", 400);
}

/** Reads the stored snapshot's step, and changes the name of its build if one is given. */
function storedSnapshotTick(page, build = undefined) {
  return page.evaluate(async (other) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("castle-war-fights"));
    const store = database.transaction("snapshots", "readwrite").objectStore("snapshots");
    const snapshot = await done(store.get("entry"));
    if (other) await done(store.put({ ...snapshot, build: other }, "entry"));
    database.close();
    return snapshot.state.tick;
  }, build);
}

test("a run outlasts the start screen, a reload, a second tab and an update, and so does its replay", async ({
  game,
  page,
  context,
}) => {
  await game.open();
  await playWaves(game, 2);
  const stopped = await game.call("snapshot");
  await game.press(".pause-place button");
  await expect(page.locator(".pause header")).toContainText("تبقى جولتك محفوظة");
  await page.getByRole("button", { name: "الشاشة الرئيسية" }).tap();
  await game.enterBy(CONTINUE);
  expect(await game.step(30), "it waits for the player").toEqual(stopped);
  await expect(page.locator(".goal strong").first()).toHaveText("3");

  await game.call("autoplay", 50);
  const paused = await game.call("snapshot");
  await game.press(".pause-place button");
  await expect.poll(() => storedSnapshotTick(page)).toBe(paused.tick);
  await game.reload();
  await game.enterBy(CONTINUE);
  expect(await game.call("snapshot")).toEqual(paused);

  // The first tab gets no word that it is to stop, as a page that is killed gets none.
  await game.call("autoplay", 200);
  await expect.poll(() => storedSnapshotTick(page)).toBeGreaterThan(paused.tick);
  const other = new Game(await context.newPage(), true);
  await other.open();
  await other.enterBy(CONTINUE);
  expect((await other.call("snapshot")).tick).toBeGreaterThanOrEqual(paused.tick + 180);
  await expect(page.locator(".toast")).toContainText("تبويب آخر");
  await expect(page.locator(".start")).toBeVisible();

  await other.call("autoplay", 100);
  const { tick } = await other.call("snapshot");
  await other.press(".pause-place button");
  const [download] = await Promise.all([other.page.waitForEvent("download"), other.press(".pause header button")]);
  const { value: replay } = await readReplay("run", readFileSync(await download.path()), content);
  expect(replay.film.ticks).toBe(tick);
  expect(verifyReplay("run", replay, content).value).toEqual({ rules: null, content: { kind: "same" } });
  await other.page.close();

  await storedSnapshotTick(page, "an earlier build");
  const { checkpoint } = await lockedOf(page);
  expect(checkpoint).toMatchObject({ wave: 3, upgrades: [expect.any(String), expect.any(String)] });
  await game.reload();
  await game.enterBy(CONTINUE);
  await expect(page.locator(".toast.info")).toContainText("من بداية الموجة");
  await expect(page.locator(".toast.warning")).toContainText("حُدِّثت اللعبة");
  expect((await game.call("snapshot")).hero.hp).toBeCloseTo(checkpoint.hpShare * 6000, 6);
  await game.clearWave();
  await game.enterBy(".pick >> nth=0");
  await expect
    .poll(() => lockedOf(page))
    .toMatchObject({
      retries: 0,
      checkpoint: { wave: 4, upgrades: [...checkpoint.upgrades, expect.any(String)] },
    });
});

test("Auto, Restart and Leave ask first, and the waves reached by hand stay on the record of their own day", async ({
  game,
  page,
  fingers,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 7, 23, 59, 50));
  await game.open();
  await playWaves(game, 1);
  const [auto, pause] = [
    await page.locator(".hud .auto").boundingBox(),
    await page.locator(".pause-place").boundingBox(),
  ];
  expect(auto.x - (pause.x + pause.width)).toBeGreaterThan(24);

  const before = await game.call("snapshot");
  const question = page.locator(".dialog.confirm");
  await game.press(".hud .auto");
  await game.step(1);
  await expect(question).toContainText("التي بلغتها بنفسك");
  await game.enterBy(".confirm .primary");
  await game.press(".pause-place button");
  for (const name of ["ابدأ من جديد", "انسحب من العهد"]) {
    await fingers.doubleTap(page.getByRole("button", { name }));
    await expect(question).toContainText("تنتهي جولتك");
    await page.keyboard.press("Escape");
  }
  await game.enterBy(".pause .primary");
  expect(await game.call("snapshot")).toEqual(before);

  await game.agreeToAuto();
  await game.step(60 * 45);
  await expect.poll(async () => (await lockedOf(page)).checkpoint.wave).toBeGreaterThan(2);
  await page.clock.setFixedTime(new Date(2027, 0, 8, 0, 5));
  await game.reload();
  await game.enterBy(CONTINUE);
  await game.loseStandingStill();
  await expect(page.locator(".by-auto")).toContainText("بنفسك");
  await expect(page.locator(".verdict .figures div").nth(2)).toHaveText(/7 يناير.*2$/);
  expect(await lockedOf(page)).toMatchObject({ outcome: "fell", waves: [2] });
});

test("the map and the gate follow the clock, and a double tap seals nothing unseen", async ({
  game,
  page,
  fingers,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 18, 59, 55));
  await game.open();
  await game.press(".to-challenges");
  await fingers.doubleTap(page.locator(".challenges .primary"));
  const sky = page.locator(".gate .rune .value").first();
  await expect(sky).toHaveText("نهار");
  await page.clock.setFixedTime(new Date(2027, 0, 4, 19, 0, 5));
  await expect(sky).toHaveText("ليل");
  expect((await storedSave(page)).progress.entries).toEqual([]);

  await page.keyboard.press("Escape");
  await game.press(".stop", -1);
  await expect(page.locator(".fact bdi").first()).toHaveText("4 يناير");
  await page.clock.setFixedTime(new Date(2027, 0, 5, 23, 59, 55));
  await expect(page.locator(".fact bdi").first()).toHaveText("5 يناير");
  await game.press(".challenges .primary");
  await game.press(".rune", 0);
  await expect(sky).toHaveText("كسوف");
  await page.clock.setFixedTime(new Date(2027, 0, 6, 0, 0, 5));
  await expect(page.locator(".gate .bundle-card")).toContainText("6 يناير");
  await expect(sky, "a rune that the player has turned stays").toHaveText("كسوف");
  await game.enterBy(".gate .primary");
  expect((await game.call("room")).seed).toBe(20270106);

  await game.loseStandingStill();
  await expect(page.locator(".wave-reached strong")).toHaveText("1");
  await expect(page.locator(".new-record")).toHaveCount(0);
});
