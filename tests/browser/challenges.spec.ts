import { content } from "../support/content.ts";
import { expect, PHONE, plugInGamepad, storedSave, test } from "./fixtures.ts";

const [FIRST, SECOND] = content.modes.siege.encounters;

test.use(PHONE);

test("an encounter is sealed with its loadout, and its stars and best time outlast a reload", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  await game.open();
  await game.press(".to-challenges");
  await expect(page.locator(".stop:enabled")).toHaveCount(9);
  await game.press(".loadout .choice button", 0);
  await game.press(".equip");
  await game.press(".pick[aria-pressed=false]");
  await game.press(".loadout-skills .primary");
  await game.press(".challenges .primary");
  await game.enterDuel();
  const room = await game.call("room");
  expect(room).toMatchObject({ mode: "siege", encounter: FIRST, difficulty: "easy" });
  expect(room.skills).toEqual(["barrier", ...content.presets.duelist.skills.slice(1)]);

  // Another fight does not take the lock from this one.
  await game.reload();
  await game.press(".to-challenges");
  await game.press(".stop", 1);
  await game.press(".challenges .primary");
  await expect(page.locator(".gate header")).toContainText(content.encounters[FIRST].name.ar);
  await game.enterBy(".gate .primary");
  expect(await game.call("room")).toEqual(room);

  await game.winByBot();
  await expect(page.locator(".new-record")).toBeVisible();
  await expect(page.locator(".shares.dealtTo li").first()).toHaveText(/\d+%$/);
  const stars = await page.locator(".verdict .stars").getAttribute("data-stars");
  const time = await page.locator(".verdict .figures dd").first().textContent();
  expect(Number(stars)).toBeGreaterThan(1);
  await game.press(".result .primary");
  await expect(page.locator(".gate header")).toContainText(content.encounters[SECOND].name.ar);

  await game.reload();
  await game.press(".to-challenges");
  await expect(page.locator(".brief h3")).toHaveText(content.encounters[SECOND].name.ar);
  await game.press(".stop", 0);
  await expect(page.locator(".brief .stars")).toHaveAttribute("data-stars", stars);
  await expect(page.locator(".fact bdi")).toHaveText(time);
  await game.press(".loadout .choice button", 1);
  await expect(page.locator(".brief .stars")).toHaveAttribute("data-stars", "0");
});

test("the endless challenge has the day's seed, upgrades by touch, key and gamepad, and a record that auto mode cannot set", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 8, 12));
  const press = await plugInGamepad(page);
  const [A, DOWN] = [0, 13];
  const byGamepad = async () => {
    // A jump that is still being pressed chooses nothing.
    for (const button of [A, DOWN, DOWN]) await press(button);
    await expect(page.locator(".pick").nth(1)).toBeFocused();
    await press(A);
  };
  await game.open();
  await game.press(".to-challenges");
  await game.enterChallenge(-1);
  expect((await game.call("room")).seed).toBe(20270108);
  for (const choose of [() => game.press(".pick", 1), () => page.keyboard.press("Digit3"), byGamepad]) {
    await game.clearWave();
    await expect(page.locator(".pick")).toHaveCount(3);
    await choose();
    await page.locator(".hud").waitFor();
  }
  await game.loseStandingStill();
  await expect(page.locator(".wave-reached strong")).toHaveText("4");
  await expect(page.locator(".new-record")).toBeVisible();

  await game.press(".result .primary");
  await game.enterBy(".gate .primary");
  await game.agreeToAuto();
  await game.step(60 * 60);
  await expect(page.locator(".upgrade")).toHaveCount(0);
  await game.press(".pause-place button");
  await game.press(".pause .menu button", -1);
  await game.confirm();
  await expect(page.locator(".fact bdi")).toHaveText(["8 يناير", "4", "4"]);
  await expect
    .poll(async () => (await storedSave(page)).progress.entries)
    .toMatchObject([
      { outcome: "fell", waves: [4] },
      { outcome: "left", waves: [] },
    ]);
});

test("?debug&bench=200 starts 200 fighters by itself", async ({ game, page }) => {
  await game.open("./?bench=200");
  await page.locator(".hud").waitFor();
  expect((await game.call("snapshot")).enemies).toHaveLength(100);
});
