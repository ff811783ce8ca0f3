import { linkQuery } from "../../src/game/room-link.ts";
import { roomOfMode } from "../../src/game/room.ts";
import { Adventurer } from "../../tools/browser/adventure.ts";
import { veteran } from "../../tools/browser/veterans.ts";
import { content } from "../support/content.ts";
import { expect, PHONE, test } from "./fixtures.ts";

test.use(PHONE);

const WATCH = { name: "شاهد" };

async function pause(game) {
  await game.page.keyboard.press("Escape");
  await game.page.locator(".pause").waitFor();
}

/** Watches what the open dialog offers, and gives its length in ticks. */
async function watchedTicks(game) {
  const { page } = game;
  await page.getByRole("button", WATCH).tap();
  const ticks = Number(await page.locator(".viewer .timeline input").getAttribute("max"));
  await game.pictureReady();
  await expect(page.locator(".viewer .timeline input")).not.toHaveValue("0");
  await page.keyboard.press("Escape");
  await expect(page.locator(".viewer")).toHaveCount(0);
  await game.pictureReady();
  return ticks;
}

test("a link's fight goes on after a reload and from the start screen, until it is lost", async ({ game, page }) => {
  const link = `./?${new URLSearchParams(linkQuery(content, roomOfMode(content, "duel", 5)))}`;
  await game.open(link);
  await game.call("autoplay", 200);
  const stopped = await game.call("snapshot");
  await pause(game);
  await expect(page.locator(".pause header")).toContainText("تبقى هذه المعركة محفوظة");
  await game.reload();
  expect(await game.call("snapshot")).toEqual(stopped);

  await game.open();
  await game.enterBy(".start .quiet");
  expect(await game.call("snapshot")).toEqual(stopped);
  await game.loseStandingStill();
  await game.open(link);
  expect((await game.call("snapshot")).tick).toBe(0);
});

test("an adventurer's region and boss go on after a reload, and their fights can be watched", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2031, 5, 3, 9, 20));
  const player = new Adventurer(game);
  const hero = veteran(content, "scorpion_queen", "oasis", "سالم");
  hero.purse.keys = 3;
  const reopen = async () => {
    await pause(game);
    const stopped = await game.call("snapshot");
    await game.reload();
    await player.resume();
    expect(await game.call("snapshot")).toEqual(stopped);
    return stopped;
  };
  await game.open();
  await player.restore([hero]);
  await player.resume();
  await player.use(".tracker");
  await game.step(240);
  await reopen();

  await player.followQuest();
  await game.enterBy(".boss-gate .primary");
  await game.step(300);
  const { tick } = await reopen();
  expect((await player.standing()).hero).toMatchObject({ purse: { keys: 2 }, entry: { retries: 0 } });
  await pause(game);
  expect(await watchedTicks(game)).toBe(tick);
  await game.enterBy(".pause .primary");

  await player.waitFor(".outcome.lost");
  expect(await watchedTicks(game)).toBe((await game.call("snapshot")).tick);
  await game.reload();
  await game.press("nav .round", 1);
  await expect(page.locator(".replays li b.lost")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await player.resume();
  expect([(await game.call("snapshot")).tick, (await player.standing()).hero.entry.retries]).toEqual([0, 1]);
});
