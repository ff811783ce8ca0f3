import { readFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { createServer, type ViteDevServer } from "vite";
import { scratchData } from "../support/scratch-data.ts";
import { expect, test as base } from "./fixtures.ts";

const DUMMY = "cards/dummy.json";
const HEALTH = ["stats", "hp_max"];

/** The dev server, as `npm run dev` starts it, on a copy of the data. */
const test = base.extend<{ data: ReturnType<typeof scratchData>; openDev: (address?: string) => Promise<void> }>({
  // eslint-disable-next-line no-empty-pattern
  async data({}, use) {
    const data = scratchData();
    await use(data);
    data.remove();
  },
  async openDev({ data, page }, use) {
    let server: ViteDevServer | undefined;
    process.env.CASTLE_WAR_DATA = data.dataDir;
    await use(async (address = "?debug") => {
      server = await createServer({
        logLevel: "error",
        cacheDir: path.resolve("node_modules/.vite-designer-test"),
        server: { host: "127.0.0.1", port: 0 },
      });
      await server.listen();
      await page.goto(`${server.resolvedUrls?.local[0]}${address}`);
    });
    delete process.env.CASTLE_WAR_DATA;
    await page.close();
    await server?.close();
  },
});

const panelOf = (page: Page) => page.locator("castle-war-problems").getByRole("alert");
const enterButton = (page: Page) => page.locator("button[type=submit]");
const roomOf = (page: Page) => page.evaluate(() => window.castleWar!.room());

async function expectDummyHealth(page: Page, hp: number) {
  await page.waitForFunction((hp) => {
    const snapshot = window.castleWar?.snapshot();
    return snapshot?.mode === "courtyard" && snapshot.enemies[0]?.hp === hp;
  }, hp);
  await page.evaluate(() => window.castleWar!.pause());
}

test("a saved change reloads into the same room; a mistake is shown while the game plays on", async ({
  page,
  data,
  openDev,
}) => {
  data.set(DUMMY, HEALTH, 5);
  await openDev();
  await enterButton(page).click();
  await expectDummyHealth(page, 5);
  const room = await roomOf(page);

  data.set(DUMMY, HEALTH, 7);
  await expectDummyHealth(page, 7);
  expect(await roomOf(page)).toEqual(room);

  const before = await page.evaluate(() => window.castleWar!.snapshot());
  const line = data.set(DUMMY, HEALTH, "<b>1,200");
  await expect(panelOf(page)).toContainText(`cards/dummy.json:${line}:`);
  await expect(panelOf(page)).toContainText("stats.hp_max");
  await expect(panelOf(page)).toContainText("يحتمل <b>1,200 قراءتين");

  await panelOf(page).getByRole("button", { name: "إغلاق" }).click();
  await expect(panelOf(page)).toHaveCount(0);
  await page.keyboard.down("KeyD");
  await page.evaluate(() => window.castleWar!.step(20));
  await page.keyboard.up("KeyD");
  const after = await page.evaluate(() => window.castleWar!.snapshot());
  expect(after).toMatchObject({ tick: before.tick + 20, coins: before.coins });
  expect(after.hero.x).toBeGreaterThan(before.hero.x);

  await page.reload();
  await expect(panelOf(page)).toContainText("stats.hp_max");
  await enterButton(page).click();
  await expectDummyHealth(page, 7);
  const secondRoom = await roomOf(page);

  data.set(DUMMY, HEALTH, 9);
  await expectDummyHealth(page, 9);
  expect(await roomOf(page)).toEqual(secondRoom);
  await expect(panelOf(page)).toHaveCount(0);
});

test("a server started on broken data shows the problems, then the game", async ({ page, data, openDev }) => {
  data.set(DUMMY, HEALTH, 0);
  await openDev();
  await expect(panelOf(page)).toContainText("ستبدأ اللعبة بعد إصلاح");
  await page.evaluate(() => (document.documentElement.lang = "en"));
  await expect(panelOf(page)).toContainText("0 is too small. It must be above 0.");

  data.set(DUMMY, HEALTH, 3);
  await expect(enterButton(page)).toBeVisible();
  await expect(panelOf(page)).toHaveCount(0);
});

test("the studio saves a draft into its file, and then holds it as the game's own", async ({ page, data, openDev }) => {
  const file = data.pathOf("quests/2-oasis.yaml");
  const before = readFileSync(file, "utf8");
  const gold = page.locator('[name="rewards.gold"]');
  await openDev("studio.html?lang=en#/edit/quests/raiders?field=rewards.gold");
  await gold.fill("444");
  await page.getByRole("link", { name: /^Drafts/ }).click();
  await page.getByRole("button", { name: "Save to project" }).click();
  await expect(page.getByText("You have changed nothing yet.")).toBeVisible();
  expect(readFileSync(file, "utf8")).toBe(before.replace("gold: 390", "gold: 444"));
  await page.goBack();
  await expect(gold).toHaveValue("444");
});
