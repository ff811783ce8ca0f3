import { Game } from "../../tools/browser/game.ts";
import { roomOfMode } from "../../src/game/room.ts";
import { createSession } from "../../src/game/session.ts";
import { botCommand } from "../../src/world/ai/bot/bot.ts";
import { content } from "../support/content.ts";
import { expect, startDuel, storedSave, test } from "./fixtures.ts";

const MONDAY_NOON = new Date(2027, 0, 4, 12);
const FRIDAY_ECLIPSE = new Date(2027, 0, 8, 17);

test("the runes show the clock, turn, and preview the bundle that entering seals", async ({ game, page }) => {
  await page.clock.setFixedTime(FRIDAY_ECLIPSE);
  await game.open();
  await game.enterCourtyard();
  await game.walkToGate();
  const card = page.locator(".bundle-card");
  await expect(page.locator(".rune .value")).toHaveText(["كسوف", "سليمة", "عادي"]);
  await expect(card).toHaveAttribute("data-bundle", "night_watch");
  await game.press(".leaves button");
  await expect(page.locator(".rune .value")).toHaveText(["نهار", "سليمة", "عادي"]);
  await game.press(".leaves button");
  await expect(card, "the arrows go round").toHaveAttribute("data-bundle", "eclipse_covenant");
  await game.press(".rune", 2);
  await game.press(".rune", 1);
  await game.press(".rune", 1);
  await expect(card).toContainText("تحت الحصار");
  await game.press(".rune", 1);
  await game.press(".rune", 2);
  await expect(card).toContainText("ختم الكسوف");
  await game.enterBy(".gate .primary");

  expect(await game.call("snapshot")).toMatchObject({ mode: "duel", tick: 0, bundleId: "eclipse_covenant" });
  expect((await storedSave(page)).progress.entries).toMatchObject([
    {
      bundleId: "eclipse_covenant",
      resolverVersion: content.resolver.version,
      context: { time_of_day: "eclipse", region_state: "ruined", mode: "cursed", liberated: false },
      seed: (await game.call("room")).seed,
    },
  ]);
});

test("mashing loses, and the bundle holds across death, reload and a changed clock until it is left", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(MONDAY_NOON);
  await game.open();
  await startDuel(game, "under_siege");
  const room = await game.call("room");
  await game.run(["KeyW"], 70);
  let state = await game.step(0);
  // The third strike is the chain's slower finisher.
  for (const steps of [21, 21, 36, 5]) {
    await page.keyboard.press("KeyJ");
    state = await game.step(steps);
  }
  await expect(page.locator(".number.capped:not([hidden]) small").last()).toHaveText(/^×0\.\d\d$/);
  await expect(page.locator(".debug tr")).toHaveCount(5);
  while (state.hero.hp > 0) {
    await page.keyboard.press("KeyJ");
    state = await game.step(30);
  }
  await game.loseStandingStill();

  await page.clock.setFixedTime(FRIDAY_ECLIPSE);
  await game.enterBy(".result .primary");
  expect(await game.call("room")).toEqual(room);
  expect(await game.call("snapshot")).toMatchObject({ tick: 0, hero: { hp: 6000 } });
  const stopped = await game.step(100);
  await game.reload();
  await game.enterBy(".start .plain");
  expect(await game.call("room")).toEqual(room);
  expect(await game.call("snapshot"), "it goes on where it stopped").toEqual(stopped);

  await game.reload();
  await game.enterCourtyard();
  await game.walkToGate();
  await expect(page.locator(".rune:disabled")).toHaveCount(3);
  await expect(page.locator(".bundle-card")).toHaveAttribute("data-bundle", "under_siege");
  await page.getByRole("button", { name: "انسحب من العهد" }).click();
  await game.confirm();
  await expect(page.locator(".rune:enabled .value").first()).toHaveText("كسوف");
  await expect
    .poll(async () => (await storedSave(page)).progress)
    .toMatchObject({ entries: [{ outcome: "left", retries: 1 }], treasury: [] });
});

test("a win grants the reward once, in the tab that went on with the fight, and shows the fight's figures", async ({
  game,
  page,
  context,
}) => {
  await game.open();
  await startDuel(game);
  const other = new Game(await context.newPage());
  await other.open();
  await other.enterBy(".start .plain");
  await expect(page.locator(".toast")).toContainText("تبويب آخر");

  await page.bringToFront();
  await game.enterBy(".start .plain");
  await expect(other.page.locator(".start")).toBeVisible();
  await game.press(".debug button");
  expect((await game.call("snapshot")).enemies[0].hp).toBe(content.cards.kern.stats.hp_max / 2);
  await game.winByBot();
  await expect(page.locator(".result .grants li")).toHaveText(["ذهب×150", "شظية نقش×1"]);
  await expect(page.locator(".result .figures dd").first()).toHaveText(/^0\d:\d\d$/);
  await expect(page.locator(".result .chart .area")).toHaveAttribute("d", /(V[^V]*){50}/);

  await other.page.close();
  await game.reload();
  await expect(page.locator("aside .grants li")).toHaveText(["ذهب×150", "شظية نقش×1"]);
});

test("a fight in the browser is the fight in Node, to the last bit", async ({ game }) => {
  await game.open();
  await startDuel(game, "eclipse_covenant");
  const { seed, bundle } = await game.call("room");
  const session = createSession(content, roomOfMode(content, "duel", seed, bundle));
  while (session.state.tick < 3000) session.step(botCommand(session));
  await game.call("autoplay", 3000);
  const [hero, kern] = session.state.fighters;
  expect(await game.call("snapshot")).toMatchObject({
    hero: { x: hero.x, y: hero.y, z: hero.z, hp: hero.hp },
    enemies: [{ x: kern.x, z: kern.z, hp: kern.hp }],
  });
});

test("Back pauses and steps out, late presses do not skip the result, and a repeat keeps the runes", async ({
  game,
  page,
}) => {
  await game.open();
  await startDuel(game, "ruined_keep");
  await page.goBack();
  await expect(page.locator(".dialog.pause")).toBeVisible();
  await page.goBack();
  await game.enterBy(".start .plain");

  await page.evaluate(() => {
    window.castleWar.autoplay(12000);
    // The result's first state is noted as it appears, however slowly the test follows.
    new MutationObserver(() => (window.firstInert ??= document.querySelector(".result")?.inert)).observe(
      document.body,
      { childList: true, subtree: true },
    );
    dispatchEvent(new KeyboardEvent("keydown", { code: "Escape", key: "Escape" }));
    window.pausedAfterWin = document.body.dataset.screen === "pause";
  });
  await game.press(".result.won .primary");
  expect(await page.evaluate(() => [window.firstInert, window.pausedAfterWin])).toEqual([true, false]);
  await expect(page.locator(".bundle-card")).toHaveAttribute("data-bundle", "ruined_keep");
});
