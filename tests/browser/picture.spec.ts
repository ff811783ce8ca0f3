import { gzipSync } from "node:zlib";
import { linkQuery } from "../../src/game/room-link.ts";
import { roomOfMode } from "../../src/game/room.ts";
import { Adventurer } from "../../tools/browser/adventure.ts";
import { countDraws, takeDrawn } from "../../tools/browser/drawn.ts";
import { checkBudget, checkPrecache, measureFirstDownload, measurePrecache } from "../../tools/build/budget.ts";
import { content } from "../support/content.ts";
import { expect, frames, loseContext, setHidden, startDuel, test } from "./fixtures.ts";

async function expectWithinBudget(game, samples, steps) {
  expect((await takeDrawn(game.page)).programs).toBeGreaterThan(5);
  for (let sample = 0; sample < samples; sample++) {
    // In one turn of the page, so that no other frame comes between.
    const { calls, triangles, programs } = await game.page.evaluate((count) => {
      Object.assign(window.drawn, { calls: 0, triangles: 0 });
      window.castleWar.autoplay(count);
      return { ...window.drawn };
    }, steps);
    expect(calls).toBeGreaterThan(3);
    expect(calls).toBeLessThanOrEqual(40);
    expect(triangles).toBeLessThanOrEqual(100_000);
    expect(programs).toBe(0);
  }
}

test("the build keeps to its budgets for the first download and the offline copy", () => {
  expect(checkBudget(measureFirstDownload("dist"))).toContain("of 450.0 kB");
  expect(checkPrecache(measurePrecache("dist"))).toContain("of 3000.0 kB");
});

test("the courtyard runs after 450 kB", async ({ game, page }) => {
  // What the build does not count never arrives, and must not be asked for before the castle is.
  const counted = measureFirstDownload("dist").files.map(({ name }) => `/${name}`);
  const isUncounted = ({ pathname }) => pathname !== "/" && !counted.includes(pathname);
  await page.route(isUncounted, () => {});
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url())));
  let tooEarly;
  await page.route("**/models/castle.glb", (route) => {
    tooEarly = asked.filter(isUncounted).map(String);
    return route.continue();
  });
  const bodies = new Map();
  page.on("response", (response) => bodies.has(response.url()) || bodies.set(response.url(), response.body()));
  await game.open();
  await game.enterCourtyard();
  expect((await game.run(["KeyW"], 10)).hero.z).toBeLessThan(3.8);
  expect(tooEarly).toEqual([]);
  const sizes = await Promise.all(
    [...bodies].map(async ([url, body]) => ({ url, bytes: gzipSync(await body).length })),
  );
  const sum = (files) => files.reduce((total, { bytes }) => total + bytes, 0);
  expect(sum(sizes)).toBeGreaterThan(200_000);
  expect(sum(sizes)).toBeLessThanOrEqual(450_000);
});

for (const [name, bundleId] of [
  ["the courtyard"],
  ["the plain duel", "base"],
  ["the siege", "under_siege"],
  ["the eclipse", "eclipse_covenant"],
]) {
  test(`${name} draws in 40 calls and 100,000 triangles, and compiles nothing mid-fight`, async ({ game, page }) => {
    await countDraws(page);
    await game.open();
    await (bundleId === undefined ? game.enterCourtyard() : startDuel(game, bundleId));
    await expect.poll(async () => (await game.call("room")).mode).toBe(bundleId === undefined ? "courtyard" : "duel");
    await game.pictureReady();
    await expectWithinBudget(game, 12, bundleId === undefined ? 23 : 257);
  });
}

const BIG_FIGHT = { ...roomOfMode(content, "siege", 1, "under_siege"), encounter: "counterattack" };

for (const [name, query, steps] of [
  ["a battle of two sides under catapults", new URLSearchParams(linkQuery(content, BIG_FIGHT)), 331],
  [
    "the endless challenge, wave after wave,",
    new URLSearchParams(linkQuery(content, roomOfMode(content, "endless", 1))),
    997,
  ],
  ["a fight of 200", "bench=200", 67],
]) {
  test(`${name} keeps to the same budget`, async ({ game, page }) => {
    await countDraws(page);
    await game.open(`./?${query}`);
    await page.locator(".hud").waitFor();
    await game.pictureReady();
    await expectWithinBudget(game, 7, steps);
  });
}

test("a paused or hidden game draws nothing, and the first quest's fight compiles nothing", async ({ game, page }) => {
  const callsInFrames = async () => {
    await frames(page, 2);
    await takeDrawn(page);
    await frames(page, 5);
    return (await takeDrawn(page)).calls;
  };
  await countDraws(page);
  await game.open();
  await game.call("resume");
  expect(await callsInFrames()).toBeGreaterThan(0);
  await setHidden(page, true);
  expect(await callsInFrames()).toBe(0);
  await setHidden(page, false);
  await game.enterCourtyard();
  expect(await callsInFrames()).toBeGreaterThan(0);
  await page.keyboard.press("Escape");
  await expect(page.locator(".dialog.pause")).toBeVisible();
  expect(await callsInFrames()).toBe(0);

  const player = new Adventurer(game);
  await game.reload();
  await game.press(".to-adventure");
  await player.create("سالم");
  await player.followQuest();
  await game.call("resume");
  expect(await callsInFrames()).toBe(0);
  await game.call("pause");
  await game.enterBy(".talk .primary");
  await player.use(".tracker");
  await player.waitFor(".feed .spoil");
  const { calls, programs } = await takeDrawn(page);
  expect(calls).toBeGreaterThan(0);
  expect(programs).toBe(0);
});

test("entering the arena 20 times leaves as many GPU objects and elements as entering it twice", async ({
  game,
  page,
}) => {
  await game.open();
  await startDuel(game, "under_siege");
  const counts = [];
  for (let entry = 0; entry < 20; entry++) {
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "الشاشة الرئيسية" }).dispatchEvent("click");
    await page.locator(".hud").waitFor({ state: "detached" });
    await page.locator(".start .plain").dispatchEvent("click");
    await page.locator(".hud").waitFor();
    await game.pictureReady();
    await game.step(1);
    // The HUD is redrawn after the step, and its elements are counted.
    await frames(page, 2);
    const { geometries, textures, programs } = await game.call("frame");
    counts.push({ geometries, textures, programs, elements: await page.locator("*").count() });
  }
  expect(counts.at(-1)).toEqual(counts[1]);
});

test.extend({ fullPicture: true })(
  "a lost context pauses with a notice, and the picture returns",
  async ({ game, page }) => {
    await game.open();
    await game.enterCourtyard();
    const colours = () =>
      page.locator("#picture").evaluate((canvas) => {
        window.castleWar.step(0);
        const copy = new OffscreenCanvas(16, 8).getContext("2d");
        copy.drawImage(canvas, 0, 0, 16, 8);
        return [...copy.getImageData(0, 0, 16, 8).data];
      });
    const before = await colours();
    const restore = await loseContext(page);
    await restore();
    await game.enterBy(".pause .primary");
    await frames(page, 1);
    const difference = (await colours()).reduce((sum, value, index) => sum + Math.abs(value - before[index]), 0);
    expect(new Set(before).size).toBeGreaterThan(50);
    expect(difference / before.length).toBeLessThan(4);
  },
);

test("without WebGL 2 there is a clear message", async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto("./");
  await expect(page.getByRole("alert").filter({ hasText: "WebGL 2" })).toBeVisible();
});

test.describe("at a pixel ratio of 3", () => {
  test.use({ deviceScaleFactor: 3 });

  test("the picture is capped, and lighter on request", async ({ game, page }) => {
    await game.open();
    const { pixelRatio } = await game.call("frame");
    expect(pixelRatio).toBeLessThanOrEqual(2);
    await page.getByRole("button", { name: "الإعدادات" }).click();
    await page.getByRole("button", { name: "خفيفة" }).click();
    const drawnRatio = async () => {
      await game.step(0);
      return (await game.call("frame")).pixelRatio;
    };
    await expect.poll(drawnRatio).toBeLessThan(pixelRatio);
  });
});
