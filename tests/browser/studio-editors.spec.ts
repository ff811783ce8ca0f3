import AxeBuilder from "@axe-core/playwright";
import { expect, test as base } from "@playwright/test";
import { readFileSync } from "node:fs";
import { serveFolder } from "../../src/server/static-server.ts";
import { pressArabicKey } from "./fixtures.ts";
import { layoutFaults } from "./layout-faults.ts";

const TROLL = "edit/cards/monster_rock_troll_t3";

const test = base.extend({
  page: async ({ page }, use) => {
    const thrown = [];
    page.on("pageerror", (error) => thrown.push(error.message));
    await use(page);
    expect(thrown).toEqual([]);
  },
});

const go = (page, place) => page.evaluate((hash) => (location.hash = hash), `#/${place}`);
/** A name inside a sentence stands between invisible direction marks. */
const named = (text) => new RegExp(`^${[...text].join("[\u2068\u2069]?")}\u2069?$`);
const press = (page, name) => page.getByRole("button", { name: named(name) }).click();
const field = (page, name) => page.locator(`[name="${name}"]`);

test("a designer edits offline under a sub-path, is told of mistakes, and moves the drafts in a pack", async ({
  page,
  context,
}) => {
  const server = await serveFolder({ folder: "dist", basePath: "/games/castle/" });
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.addInitScript(() => (navigator.storage.persist = async () => false));
  await page.goto(`${server.url}studio.html?lang=en`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.close();
  await page.reload();

  await page.getByRole("link", { name: named("Start with Rock Troll") }).click();
  await press(page, "Duplicate");
  await field(page, "id").fill("ogre");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Rock Troll (copy)");
  await page.getByRole("tab", { name: "Stats" }).click();
  await field(page, "stats.atk").clear();
  await field(page, "stats.atk").pressSequentially("٩٠٠٫٥");
  await expect(page.locator(".portrait .atk dd")).toHaveText("900.5");
  await field(page, "stats.eva").fill("25%");
  await expect(field(page, "stats.eva")).toHaveAccessibleDescription(/is a percentage/);
  await page.keyboard.press("Control+z");
  await expect(field(page, "stats.eva")).toHaveValue("0.05");
  await field(page, "stats.eva").fill("0.5");
  await pressArabicKey(page, "KeyZ", "ئ", 2);
  await expect(field(page, "stats.eva")).toHaveValue("0.05");

  await page.getByRole("tab", { name: "Abilities" }).click();
  await press(page, "Add to Effects");
  await page.getByRole("dialog").getByLabel("Operation").selectOption("mitigate");
  await page.getByRole("dialog").getByLabel("Value").fill("3");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.getByRole("tab", { name: "Basics" }).click();
  await page.locator(".problem-bar summary").click();
  await page.getByRole("link", { name: /Effects › 3 › Value/ }).click();
  await expect(field(page, "abilities[0].effects[2].value")).toBeFocused();
  await field(page, "abilities[0].effects[2].value").fill("0.3");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("30%");
  await press(page, "Done");

  await press(page, "JSON");
  await page.locator(".cm-line", { hasText: '"def": 100' }).click();
  await page.keyboard.press("End");
  await page.keyboard.insertText(' "K": 5,');
  await expect(page.locator(".cm-editor .fault")).toContainText("K");
  await page.reload();
  await expect(page.locator(".cm-editor .fault")).toContainText("K");
  await press(page, "Form");
  await page.getByRole("tab", { name: "Stats" }).click();
  await press(page, "Remove: stats.K");
  await expect(page.locator(".problem-bar summary")).toBeHidden();

  await page.getByLabel("Against").selectOption("kern");
  await press(page, "Run this battle");
  await expect(page.getByLabel(/Rock Troll \(copy\): ATK/)).toHaveValue("900.5");
  await expect(page.locator(".side.of-player select").first()).toHaveValue("kern");
  await expect(page.locator(".result-card")).toContainText("damage a second");

  await go(page, "edit/configs/duel");
  await expect(page.locator(".record-title code")).toHaveText("duel");
  await press(page, "Delete");
  await expect(page.getByRole("dialog").getByRole("link").first()).toContainText("Encounters › Battle config");
  await press(page, "Keep it");

  const other = await context.newPage();
  await other.goto(`${server.url}studio.html#/edit/resolver`);
  await other.getByRole("button", { name: /^6 Night Watch/ }).click();
  await other.getByLabel("Bundle", { exact: true }).selectOption("base");
  await expect(other.getByText(/No context leads to.*Night Watch/)).toBeVisible();
  await go(page, "drafts");
  await expect(page.locator(".draft h2")).toHaveText(["Rock Troll (copy)", "Bundle resolver"]);
  await expect(page.getByText("The browser may clear your drafts")).toBeVisible();
  await other.close();

  const exported = async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export a pack")]);
    return readFileSync(await download.path());
  };
  const offer = (buffer) =>
    page.locator("[type=file]").setInputFiles({ name: "pack.json", mimeType: "text/plain", buffer });
  const pack = await exported();
  await press(page, "Reset all");
  await press(page.getByRole("dialog"), "Reset all");
  await offer(pack.subarray(0, -40));
  await expect(page.getByRole("dialog")).toContainText("Nothing has changed");
  await press(page, "Done");
  await offer(pack);
  await expect(page.getByRole("dialog")).toContainText("Rows › 6 › Bundle");
  await expect(page.locator(".draft")).toHaveCount(0);
  await press(page, "Import all");
  await expect(page.locator(".draft")).toHaveCount(2);
  expect(await exported()).toEqual(pack);
  await expect(page.getByRole("button", { name: "Save to project" })).toHaveCount(0);
});

test.describe(() => {
  test.use({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });

  test("a designer adds a quest, cuts it off and is told, and moves a camp on the plan", async ({ page }) => {
    const story = page.locator(".quest-panel");
    await page.goto("studio.html?lang=en#/edit/quests");
    await press(page, "New");
    await expect(field(page, "id")).toBeFocused();
    await page.keyboard.press("Enter");
    await page.getByRole("tab", { name: "Goals" }).click();
    await expect(story).toContainText("A player can reach this quest");
    await field(page, "goals[0].card").selectOption("dummy");
    await expect(story).toContainText(/No player can finish.*New quest › Goals › 1/);
    await field(page, "goals[0].kind").selectOption("reach");
    await field(page, "goals[0].place").selectOption("spring");
    await expect(story).toContainText("A player can reach this quest");
    await press(page, "YAML");
    await expect(page.locator(".cm-content")).toContainText("place: spring");

    await go(page, "edit/regions/oasis");
    const camp = page.locator('[data-spot="camps[0].at"]');
    const [x, z] = [field(page, "camps[0].at.x"), field(page, "camps[0].at.z")];
    await camp.click();
    await expect(x).toBeFocused();
    const before = [await x.inputValue(), await z.inputValue()];
    await camp.dragTo(page.locator(".plan-frame"), { force: true });
    for (const axis of [x, z]) await expect(axis).toHaveValue("0");
    await z.fill("14");
    await expect(camp, "it stands in the lake").toHaveClass(/wrong/);
    await press(page, "Undo");
    await expect(z).toHaveValue("0");
    await press(page, "Undo");
    await expect(x).toHaveValue(before[0]);
    await expect(z).toHaveValue(before[1]);
  });
});

/** Each place, something that the place before it does not have, what to press there, and what that opens. */
const SCREENS = [
  ["", ".home"],
  ["edit/cards", ".records h1", ".search button", ".list-filters"],
  [`${TROLL}?tab=stats`, '[name="stats.def"]'],
  [`${TROLL}?tab=abilities`, ".effect-line", ".effect-line", ".modal"],
  [`${TROLL}?view=text`, ".cm-editor"],
  ["edit/configs/swarm?tab=environment", ".item-opener", ".item-opener", ".item-opener[aria-expanded=true]"],
  ["edit/resolver", ".resolver-grid"],
  ["edit/quests/raiders?tab=goals", ".quest-panel", ".quest-panel summary", ".quest-panel [open]"],
  ["edit/regions/oasis?tab=dwellers", ".plan-frame"],
  ["drafts", ".draft"],
];

for (const [language, width, height] of [
  ["ar", 360, 640],
  ["en", 844, 390],
]) {
  test.describe(() => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true, serviceWorkers: "block" });

    test(`the editors fit ${width}×${height} in ${language}, and pass axe`, async ({ page }) => {
      await page.goto(`studio.html?lang=${language}#/${TROLL}?tab=stats`);
      await field(page, "stats.def").fill("-1");
      await expect(page.locator(".fault").first()).toBeVisible();
      const faults = [];
      for (const [place, ready, control, opened] of SCREENS) {
        await go(page, place);
        await expect(page.locator(ready).first()).toBeVisible();
        if (control) {
          const target = page.locator(control).first();
          // At the foot of the screen, the problem bar would take the tap.
          await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
          await target.tap();
          await expect(page.locator(opened).first()).toBeAttached();
        }
        const found = [];
        for (const within of opened === ".modal" ? [".modal"] : [".top-bar", "main"]) {
          found.push(...(await page.evaluate(layoutFaults, { within, scroller: "main, .body" })));
        }
        const { violations } = await new AxeBuilder({ page }).analyze();
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        found.push(...serious.map(({ id, nodes }) => `${id} at ${nodes[0].target}`));
        faults.push(...found.map((fault) => `${place}: ${fault}`));
        await page.keyboard.press("Escape");
      }
      expect(faults).toEqual([]);
    });
  });
}
