import { serveFolder } from "../../src/server/static-server.ts";
import { linkQuery } from "../../src/game/room-link.ts";
import { roomOfMode } from "../../src/game/room.ts";
import { Adventurer } from "../../tools/browser/adventure.ts";
import { Game } from "../../tools/browser/game.ts";
import { skipDrawing } from "../../tools/browser/no-drawing.ts";
import { launchOptions } from "../../tools/browser/chromium.ts";
import { content } from "../support/content.ts";
import { expect, startDuel, storedSave, test } from "./fixtures.ts";

const ROOM = roomOfMode(content, "duel", 42, "eclipse_covenant");
const linkTo = (room, of = content) => `./?${new URLSearchParams(linkQuery(of, room))}`;
const options = launchOptions();

// A name that leads to loopback but is no secure context stands in for a phone on the local network.
test.use({
  launchOptions: {
    ...options,
    args: [...options.args, "--host-resolver-rules=MAP castle.test 127.0.0.1", "--no-proxy-server"],
  },
});

test("a copied link opens the same room on another device, at the address that it can reach", async ({
  game,
  page,
  context,
  browser,
}) => {
  const server = await serveFolder({ folder: "dist", basePath: "/games/castle/", shareHost: "castle.test" });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open(server.url);
  await game.enterCourtyard();
  await page.getByRole("button", { name: "📋 نسخ رابط الغرفة" }).click();
  await expect(page.locator(".toast", { hasText: "نسخة محلية وليست شبكة أونلاين حقيقية" })).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain(`http://castle.test:${server.port}/games/castle/?room=1&`);

  const device = await browser.newContext();
  await skipDrawing(device);
  const guest = new Game(await device.newPage());
  await guest.open(link);
  expect(await guest.call("room")).toEqual(await game.call("room"));
  await expect(guest.page.locator(".room-status")).toContainText("بلا مكافآت");

  // Plain HTTP has no clipboard and no service worker, but the link can be copied by hand, and saves work.
  expect(await guest.page.evaluate(() => isSecureContext)).toBe(false);
  await guest.press(".copy-link button");
  await expect(guest.page.getByRole("textbox", { name: "رابط الغرفة" })).toHaveValue(link);
  await guest.open(link.split("?")[0]);
  await startDuel(guest, "under_siege");
  await guest.reload();
  await expect(guest.page.locator(".start .plain")).toContainText("تحت الحصار");
  const player = new Adventurer(guest);
  await guest.press(".to-adventure");
  await player.create("سالم");
  await expect.poll(async () => (await storedSave(guest.page)).heroes).toMatchObject([{ name: "سالم" }]);
  await guest.page.goto(`${link.split("?")[0]}studio.html?lang=en#/run`);
  await guest.page.getByRole("button", { name: "Copy link" }).click();
  await expect(guest.page.locator(".share-bar input")).toHaveValue(/^http:\/\/castle.test:.*scenario=1\./);
  await device.close();
  await server.close();
});

test("a linked room gives no rewards, and leaves the locked entry alone", async ({ game, page }) => {
  await game.open();
  await startDuel(game, "under_siege");
  const before = await storedSave(page);
  await game.open(linkTo(ROOM));
  expect(await game.call("room")).toEqual(ROOM);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await game.loseStandingStill();
  await game.enterBy(".result .primary");
  await game.winByBot();
  await expect(page.locator(".spoils")).toHaveText("لا مكافآت في غرف الروابط");
  expect(await storedSave(page)).toEqual(before);
});

test("a link warns of different content, and a damaged one leads to the start screen", async ({ game, page }) => {
  await game.open(linkTo(ROOM, { ...content, hash: "0123456789abcdef" }));
  await expect(page.getByRole("alert")).toContainText("يختلف");
  expect((await game.call("snapshot")).bundleId).toBe("eclipse_covenant");

  await game.open(linkTo(ROOM).replace("seed=42", "seed=4"));
  await expect(page.getByRole("alert")).toContainText("تالف");
  await expect(page.locator(".start")).toBeVisible();

  await game.open(linkTo({ ...ROOM, bundle: "<img src=x>" }));
  await expect(page.getByRole("alert")).toContainText("<img src=x>");
  await expect(page.locator("img")).toHaveCount(0);
});
