import { readFileSync } from "node:fs";
import { expect, PHONE, startDuel, test } from "./fixtures.ts";

test.use(PHONE);

/** Android's Back is a close request that sends the page no key. On a desk, so is an Escape that the page cannot hear. */
function hideEscape() {
  const hide = (event) => window.escapeIsBack && event.stopImmediatePropagation();
  addEventListener("keydown", hide, { capture: true });
}

/** Counts the wake locks that are held, since a browser without a screen refuses them. */
function countWakeLocks() {
  window.locks = [];
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => void (lock.released = true) };
    window.locks.push(lock);
    return lock;
  };
}

test("Android's Back steps out one screen at a time with no tap between, and adds no history", async ({
  game,
  page,
}) => {
  const back = async () => {
    await page.evaluate(() => (window.escapeIsBack = true));
    await page.keyboard.press("Escape");
    await page.evaluate(() => (window.escapeIsBack = false));
  };
  const entry = () => page.evaluate(() => navigation.currentEntry.key);
  await page.addInitScript(hideEscape);
  await game.open();
  const first = await entry();
  await game.enterCourtyard();
  const spare = await entry();

  // The key itself must not count twice.
  await page.keyboard.press("Escape");
  await page.locator(".pause").getByRole("button", { name: "الإعدادات" }).tap();
  await expect(page.locator(".settings")).toBeVisible();
  await back();
  await expect(page.locator(".settings")).toBeHidden();
  await game.enterBy(".pause .primary");

  await back();
  await expect(page.locator(".dialog.pause")).toBeVisible();
  expect(await entry()).toBe(spare);
  await back();
  await expect(page.locator(".start")).toBeVisible();
  // Nothing is left to swallow the next press, which leaves the game.
  await expect.poll(entry).toBe(first);
});

test("the screen stays awake in auto mode and in a replay, and a held touch calls up no magnifier", async ({
  game,
  page,
  fingers,
}) => {
  const locks = () => page.evaluate(() => window.locks.filter(({ released }) => !released).length);
  await page.addInitScript(countWakeLocks);
  await game.open();
  await startDuel(game);

  await page.evaluate(() => {
    window.touches = [];
    addEventListener("touchstart", (event) => window.touches.push(event.defaultPrevented));
  });
  for (const held of ["#picture", ".stick", ".action.strike", ".action.jump", ".action.dodge"]) await fingers.tap(held);
  await expect.poll(() => page.evaluate(() => window.touches)).toEqual([true, true, true, true, true]);

  await game.step(30);
  expect(await locks()).toBe(0);
  await game.agreeToAuto();
  await expect.poll(locks).toBe(1);
  await page.keyboard.press("Escape");
  await expect.poll(locks).toBe(0);

  await page.getByRole("button", { name: "الشاشة الرئيسية" }).tap();
  await expect(page.locator(".start")).toBeVisible();
  await game.press("nav .round", 1);
  const buffer = readFileSync("tests/fixtures/replay-v1.cwreplay");
  await page.locator(".replays input").setInputFiles({ name: "fight.cwreplay", mimeType: "text/plain", buffer });
  await game.press(".replays li .primary");
  await expect.poll(locks).toBe(1);
  await page.keyboard.press("Escape");
  await expect.poll(locks).toBe(0);
});

test.describe("on an iPad", () => {
  test.use({ viewport: { width: 1194, height: 834 } });

  test("the HUD keeps clear of the status bar and the home indicator", async ({ game, page, context }) => {
    const insets = { top: 32, bottom: 25, left: 30, right: 0 };
    await (await context.newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
    await game.open();
    await game.enterCourtyard();
    expect(await page.locator(".hud").boundingBox()).toEqual({ x: 30, y: 32, width: 1194 - 60, height: 834 - 57 });
  });
});
