import AxeBuilder from "@axe-core/playwright";
import { readFileSync } from "node:fs";
import { parseWith } from "../../src/sim/parse.ts";
import { exportsOf } from "../../src/sim/reports/run-package.ts";
import { simulate } from "../../src/sim/simulate.ts";
import { SIZES } from "../../tools/screenshots/tour.ts";
import { ability, effect, fight, load, unit } from "../sim/support.ts";
import { expect, frames, PHONE, test } from "./fixtures.ts";
import { layoutFaults } from "./layout-faults.ts";

const named = (en) => ({ name: { ar: en, en } });
const rage = ability([effect("self", "attack.atk", "mul", 2, 0, 2)], named("Rage"));
const hero = unit({ atk: 100 }, { ...named("<b>Hero"), abilities: [rage] });
const DUEL = fight([hero], [unit({ atk: 120 }, named("Ogre"))]);

/** Without the marks that keep names and numbers in order. */
const reads = (locator) => expect.poll(async () => (await locator.innerText()).replace(/[\u2068\u2069]/g, ""));
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function open(page, name, data) {
  const chosen = page.waitForEvent("filechooser");
  await press(page, "Open a Run Package");
  await (await chosen).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(data) });
}

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1440, height: 900 } });

  test("a designer changes a number, reads why, compares, exports, shares and stops a long run", async ({ game }) => {
    const { page } = game;
    const result = page.getByRole("region", { name: "Result" });
    await page.goto("studio.html?lang=en#/run");
    await reads(result).toContain("damage a second");

    await open(page, "duel.json", JSON.stringify(DUEL).replace('"atk"', '"atck"'));
    await expect(page.locator(".run-page").getByRole("alert")).toContainText("duel.json");
    await open(page, "duel.json", JSON.stringify(DUEL));
    await reads(result).toContain("It hangs on Rage (<b>Hero). Without it: Loss at 8.33 s.");

    await press(page, "Log");
    await press(page, "Hits only");
    await reads(page.locator(".working")).toMatch(/Rage \(<b>Hero\)\s+ATK ×2 → 200 · \+100 damage a second/);
    await page.getByRole("grid").press("ArrowDown");
    await expect(page.locator('[data-step="DPS_final"] strong')).toHaveText("120");
    await press(page, "Windows");
    await page.getByRole("row", { name: /Objective/ }).click();
    await expect(page.getByRole("row", { name: /^ATK/ })).toHaveText(/100120$/);

    await press(page, "Past runs");
    await expect(page.locator(".past-runs li").first()).toContainText("Ogre");
    await page.getByLabel("Ogre: ATK").fill("٢٥٠");
    await reads(result).toContain("It fell while the enemy still had 400 HP (40%).");
    await reads(page.locator(".comparison")).toMatch(/ATK \(Ogre\)\s+120\s+250\s+\+130/);
    await page.getByLabel("Ogre: HP").fill("0");
    await expect(page.locator(".run-page").getByRole("alert")).toContainText("card_1.stats.hp_max");
    await page.getByLabel("Ogre: HP").fill("1000");
    await expect(page.locator(".run-report:not(.stale)")).toHaveAttribute("aria-busy", "false");

    const saving = page.waitForEvent("download");
    await press(page, "Run Package");
    const zip = readFileSync(await (await saving).path());
    const changed = load(fight([hero], [unit({ atk: 250 }, named("Ogre"))]));
    expect(zip.equals(exportsOf(changed, simulate(changed))["run_package.zip"])).toBe(true);
    expect(parseWith({ cards: {}, configs: {} }, zip)).toEqual(changed);

    await press(page, "Copy link");
    await expect(page.locator(".share-bar input")).toHaveValue(/scenario=/);
    const link = await page.locator(".share-bar input").inputValue();
    await press(page, "Reset");
    await page.goto(link.slice(0, -9));
    await expect(page.locator(".run-page").getByRole("alert")).toContainText("cut short");
    await reads(result).toMatch(/Win\s+at 8 s/);
    await page.goto(link);
    await reads(result).toMatch(/Loss\s+at 4 s/);
    await page.reload();
    await reads(result).toMatch(/Loss\s+at 4 s/);
    await press(page, "Past runs");
    await expect(page.locator(".past-runs li", { hasText: "Ogre" })).toHaveCount(2);

    const blink = ability([effect("self", "stats.def", "add", 1, 0, 0.1)], { cooldown_s: 0.2 });
    const crowd = (count) => fight([unit({}, { abilities: [blink] })], [unit({ atk: 0.0001 }, {}, { count })]);
    await open(page, "long.json", JSON.stringify(crowd(16)));
    await press(page, "Log");
    await reads(page.locator(".row-count")).toMatch(/of 1\d\d,\d\d\d$/);
    await page.getByRole("grid").press("End");
    await expect(page.getByRole("row", { selected: true })).toContainText("Decision");
    await expect(page.getByRole("row", { selected: true })).toBeInViewport();
    expect(await page.getByRole("grid").getByRole("row").count()).toBeLessThan(50);

    await open(
      page,
      "longest.json",
      JSON.stringify({ ...crowd(9999), config: { ...DUEL.config, time_limit_s: 3600 } }),
    );
    await page.locator(".run-status").getByRole("button", { name: "Cancel" }).click();
    await expect(page.locator(".run-status")).toContainText("Cancelled");
    await open(page, "run_package.zip", zip);
    await reads(result).toMatch(/Loss\s+at 4 s/);
  });

  test("a number that was tried out is kept as a draft, and what is unpublished is listed on request", async ({
    game: { page },
  }) => {
    const attack = page.getByLabel("Rock Troll: ATK");
    const shaman = page.locator(".side.of-enemy select").first().locator("[value=shaman]");
    await page.goto("studio.html?lang=en#/edit/cards/shaman?tab=meta");
    await press(page, "Unpublished");
    await expect(page.getByRole("link", { name: /^Drafts/ })).toContainText("1");
    await page.getByRole("link", { name: "Battle", exact: true }).click();
    await attack.fill("900");
    await expect(shaman).toHaveCount(0);
    await page.getByRole("switch", { name: "List unpublished drafts too" }).click();
    await expect(shaman).toHaveText(/Shaman.? \(draft\)/);

    await page.getByLabel("Battle config: K").fill("150");
    await press(page, "Keep as a draft");
    await expect(page.locator(".tweaks")).toHaveCount(0);
    await expect(attack).toHaveValue("900");
    await page.getByRole("link", { name: /^Drafts/ }).click();
    await expect(page.locator(".draft")).toHaveText([/Shaman/, /Rock Troll.*780.*900/, /Poison Mist.*200.*150/]);
    await page.keyboard.press("Control+z");
    await expect(page.locator(".draft")).toHaveText([/Shaman/]);
  });
});

test.describe("under a finger", () => {
  test.use(PHONE);

  test(
    "every view of a battle fits the four sizes in both languages, and passes axe",
    { tag: "@tour" },
    async ({ game: { page } }) => {
      await page.goto("studio.html?lang=ar#/run");
      await page.locator(".run-setup summary").tap();
      await page.locator(".entry-head button").first().tap();
      const faults = [];
      for (const [view, ready] of [".what-ifs table", ".constants", ".working", ".side-by-side"].entries()) {
        await page.locator(".run-views > .choice button").nth(view).tap();
        if (ready === ".side-by-side") {
          await page.locator(".past-runs li").waitFor();
          await page.locator(".entry-head input").first().fill("2");
        }
        await page.locator(ready).waitFor();
        for (const { width, height } of SIZES) {
          await page.setViewportSize({ width, height });
          for (const turn of [1, 2]) {
            if (turn === 2) await page.locator(".top-bar button:has([lang])").dispatchEvent("click");
            await frames(page, 1);
            const found = await page.evaluate(layoutFaults, { within: "main", scroller: "main" });
            if (await page.locator("main").evaluate((main) => main.scrollWidth > main.clientWidth))
              found.push("too wide");
            faults.push(...found.map((fault) => `${ready} ${width}x${height}: ${fault}`));
          }
        }
        const { violations } = await new AxeBuilder({ page }).analyze();
        faults.push(...violations.map(({ id, nodes }) => `${ready}: ${id} at ${nodes[0].target}`));
      }
      expect(faults).toEqual([]);
    },
  );
});
