import { readFileSync } from "node:fs";
import { serveFolder } from "../../src/server/static-server.ts";
import { expect, storedSave, test } from "./fixtures.ts";
import { axeFaults, faultsAtEverySize } from "./screen-checks.ts";

test.use({ serviceWorkers: "allow" });

/** A name inside a sentence stands between invisible direction marks. */
const startingWith = (text) =>
  new RegExp(`^\u2068?${[...text].map((letter) => letter.replace(/[()]/, "\\$&")).join("[\u2068\u2069]?")}`);

test(
  "offline, a designer makes a monster win, plays it, and gets the same battle from its pack",
  { tag: "@tour" },
  async ({ game }) => {
    const { page } = game;
    const press = (name, role = "button") =>
      page
        .getByRole(role, { name: startingWith(name) })
        .first()
        .click();
    const field = (name) => page.locator(`[name="${name}"]`);
    const reads = (selector) =>
      expect.poll(async () => (await page.locator(selector).first().innerText()).replace(/[\u2068\u2069]/g, ""));
    const saved = async (button) => {
      const [download] = await Promise.all([page.waitForEvent("download"), press(button)]);
      return readFileSync(await download.path());
    };
    const openDuel = async (verb) => {
      await press("Lab", "link");
      await press("Who beats whom", "link");
      await page.locator(`.duels [title^="\u2068Rock Troll (copy)\u2069 ${verb} \u2068Kern"]`).click();
    };

    const server = await serveFolder({ folder: "dist", basePath: "/some/where/" });
    await page.goto(`${server.url}studio.html?lang=en`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await server.close();

    await test.step("copy the troll, give it an ability, and be told of a mistake", async () => {
      await press("Start with Rock Troll", "link");
      await press("Duplicate");
      await field("id").fill("ogre");
      await page.keyboard.press("Enter");
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Rock Troll (copy)");
      await press("Abilities", "tab");
      await press("Add to Abilities");
      await field("abilities[1].name.ar").fill("جلد الصخر");
      await field("abilities[1].name.en").fill("Stone Skin");
      await field("abilities[1].cooldown_s").fill("8");
      await page.locator(".effect-line").click();
      await page.getByRole("dialog").getByLabel("Operation").selectOption("mitigate");
      const value = field("abilities[1].effects[0].value");
      await value.fill("20%");
      await expect(value).toHaveAccessibleDescription(/is a percentage/);
      await value.fill("0.2");
      await press("Done");
      await expect(page.locator(".problem-bar summary")).toBeHidden();
    });

    await test.step("find the attack at which it wins", async () => {
      await openDuel("loses to");
      await reads(".result-card").toMatch(/^Loss/);
      await reads("main").toContain("Stone Skin");
      await press("Lab", "link");
      await press("Break-even", "link");
      await page.getByRole("combobox", { name: "The number to change" }).selectOption("entities.ogre.stats.atk");
      await reads(".meaning").toMatch(/wins once ATK \(Rock Troll \(copy\)\) reaches .+ more than the present 780/);
      await press("Use this value");
      await reads(".meaning").toContain("That is its present value");
      await press("Battle", "link");
      await reads(".result-card").toMatch(/^Win/);
    });

    await test.step("play it", async () => {
      await press("Play this");
      await page.locator(".hud").waitFor();
      await expect(page.locator(".room-status")).toHaveText("Draft content · no rewards");
      await game.open(page.url());
      await page.addStyleTag({ content: ".debug { display: none }" });
      const [unhurt] = (await game.run(["KeyW"], 160)).enemies;
      for (let blow = 0; blow < 4; blow++) await game.run(["KeyW", "KeyJ"], 70);
      expect((await game.step(1)).enemies[0].hp).toBeLessThan(unhurt.hp);
      const faults = await faultsAtEverySize(page, "fight");
      await page.keyboard.press("Escape");
      await expect(page.locator(".pause button")).toHaveText([/Settings/, /End/, /studio/, /Restart/, /Resume/]);
      faults.push(...(await faultsAtEverySize(page, "pause")));
      await press("End and compare");
      await reads(".result:not([inert]) .forecast").toMatch(/Win\s+Stopped/);
      await press("Let the bot play");
      await game.pictureReady();
      await game.step(1);
      await game.call("autoplay", 60 * 601, "ended");
      await game.step(120);
      await reads(".result:not([inert]) .forecast").toMatch(/with the bot\s+Result\s+Win\s+(Win|Loss|Draw)/);
      faults.push(...(await faultsAtEverySize(page, "result")), ...(await axeFaults(page, "result")));
      expect(faults).toEqual([]);
      expect((await storedSave(page)).progress).toMatchObject({ entries: [], treasury: [] });
      await press("Back to the studio");
      await reads(".played").toMatch(/Result\s+Win\s+\w+\s+Stopped[^]+Why they may differ/);
    });

    await test.step("export, wipe storage, import, and get the same result", async () => {
      const before = await saved("Run Package");
      await press("Drafts", "link");
      const buffer = await saved("Export a pack");
      await page.evaluate(() => {
        sessionStorage.clear();
        history.replaceState(null, "", "?lang=en#/drafts");
      });
      const devtools = await page.context().newCDPSession(page);
      const { origin } = new URL(server.url);
      await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb,local_storage" });
      await page.reload();
      await expect(page.getByText("You have changed nothing yet.")).toBeVisible();
      await page.locator("[type=file]").setInputFiles({ name: "pack.json", mimeType: "text/plain", buffer });
      await press("Import all");
      await expect(page.locator(".draft")).toHaveCount(1);
      await openDuel("beats");
      await reads(".result-card").toMatch(/^Win/);
      await expect(page.locator(".played")).toHaveCount(0);
      expect((await saved("Run Package")).equals(before)).toBe(true);
    });
  },
);
