import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serveFolder } from "../../src/server/static-server.ts";
import { linkQuery } from "../../src/game/room-link.ts";
import { roomOfMode } from "../../src/game/room.ts";
import { Adventurer } from "../../tools/browser/adventure.ts";
import { launchOptions } from "../../tools/browser/chromium.ts";
import { content } from "../support/content.ts";
import { expect, PHONE, startDuel, storedSave, test } from "./fixtures.ts";

test.use({ ...PHONE, serviceWorkers: "allow" });

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test("after only the menu under a sub-path, everything plays with the server gone", async ({ game, page, context }) => {
  const server = await serveFolder({ folder: "dist", basePath: "/some/where/" });
  const failures = [];
  page.on("response", (response) => response.status() >= 400 && failures.push(response.url()));
  page.on("requestfailed", (request) => {
    // A reload calls off whatever the old page was still fetching.
    const { errorText } = request.failure();
    if (errorText !== "net::ERR_ABORTED") failures.push(`${request.url()}: ${errorText}`);
  });
  await game.open(server.url);
  await controlled(page);
  await server.close();
  await context.setOffline(true);

  await game.reload();
  await startDuel(game, "under_siege");
  const room = await game.call("room");
  await game.loseStandingStill();
  await page.clock.setFixedTime(new Date(2031, 5, 6, 17));
  await game.reload();
  await game.enterBy(".start .plain");
  expect(await game.call("room")).toEqual(room);
  await game.winByBot();
  await expect(page.locator(".result .grants")).toContainText("راية الصمود");
  await page.getByRole("button", { name: "شاهد" }).tap();
  await expect(page.locator(".timeline input")).toBeVisible({ timeout: 120_000 });

  await game.open(
    `${server.url}?${new URLSearchParams(linkQuery(content, roomOfMode(content, "duel", 3, "eclipse_covenant")))}`,
  );
  expect((await game.step(1)).bundleId).toBe("eclipse_covenant");
  await game.open(server.url);
  await game.press("nav button");
  await game.press("nav .round");
  await game.press(".settings .body > .choice button", -1);
  await page.locator("input[type=file]").setInputFiles("tests/fixtures/save-v1.json");
  await expect(page.getByRole("alert")).toContainText("1⁩ win");
  expect(
    await page.evaluate(async () => (await Promise.all([...document.fonts].map((font) => font.load()))).length),
  ).toBe(8);
  expect(failures).toEqual([]);
});

test("a new version waits until the fight is over, and the save is whole afterwards", async ({
  game,
  page,
}, testInfo) => {
  const folder = testInfo.outputPath("site");
  cpSync("dist", folder, { recursive: true });
  const server = await serveFolder({ folder });
  await game.open(server.url);
  await controlled(page);
  await startDuel(game, "under_siege");
  await game.step(30);

  appendFileSync(`${folder}/sw.js`, "\n// the next version");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe("installed");
  const update = page.getByRole("button", { name: "حدّث الآن" });
  expect((await game.step(1)).tick).toBe(31);
  await expect(update).toHaveCount(0);

  const player = new Adventurer(game);
  await game.press(".pause-place button");
  await page.getByRole("button", { name: "الشاشة الرئيسية" }).tap();
  await expect(update).toBeVisible();
  await game.press(".to-adventure");
  await player.create("سالم");
  await expect(update).toHaveCount(0);
  await player.goHome();
  await game.enterBy(".start .plain");

  await game.loseStandingStill();
  const save = await storedSave(page);
  await Promise.all([page.waitForEvent("load"), update.tap()]);
  await game.hold();
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
  expect(await storedSave(page)).toEqual(save);
  await expect(page.locator(".start .plain")).toContainText("تحت الحصار");
  await server.close();
});

test("the game can be installed, with an Arabic manifest and maskable icons", async ({ baseURL }, testInfo) => {
  const context = await chromium.launchPersistentContext(testInfo.outputPath("profile"), launchOptions());
  const page = await context.newPage();
  await page.goto(`${baseURL}?debug`);
  await page.evaluate(() => window.castleWar.pause());
  await controlled(page);
  const cdp = await context.newCDPSession(page);
  expect((await cdp.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
  const manifest = JSON.parse(readFileSync("dist/manifest.webmanifest", "utf8"));
  expect(manifest).toMatchObject({ name: "حرب القلاع", lang: "ar", dir: "rtl" });
  expect(manifest.icons.filter(({ purpose }) => purpose === "maskable").map(({ sizes }) => sizes)).toEqual([
    "192x192",
    "512x512",
  ]);
});
