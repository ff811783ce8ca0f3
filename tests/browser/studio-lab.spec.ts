import { readFileSync } from "node:fs";
import { SIZES } from "../../tools/screenshots/tour.ts";
import { fight, unit } from "../sim/support.ts";
import { expect, frames, PHONE, storedSave, test } from "./fixtures.ts";
import { layoutFaults } from "./layout-faults.ts";
import { axeFaults } from "./screen-checks.ts";

test.use(PHONE);

const named = (en) => ({ name: { ar: en, en } });
/** Neither has any defence, so the ogre wins from an attack of 100. */
const DUEL = fight([unit({ atk: 100 }, named("<b>Hero"))], [unit({ atk: 80 }, named("Ogre"))]);
const fixture = (path) => readFileSync(new URL(`../${path}`, import.meta.url));

test(
  "the lab answers each question, and every page fits the four sizes and passes axe",
  { tag: "@tour" },
  async ({ game: { page } }) => {
    const faults = [];
    const press = (name, role = "button") => page.getByRole(role, { name, exact: true }).first().tap();
    const reads = (selector) =>
      expect.poll(async () => (await page.locator(selector).first().innerText()).replace(/[\u2068\u2069]/g, ""));
    const means = () => reads(".answer[aria-busy=false] .meaning");
    const open = async (button, name, buffer) => {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(button)]);
      await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(buffer) });
    };
    const saved = async (button) => {
      const [download] = await Promise.all([page.waitForEvent("download"), press(button)]);
      return readFileSync(await download.path());
    };
    const look = async (screen) => {
      await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
      for (const other of ["العربية", "English"]) {
        for (const { width, height } of SIZES) {
          await page.setViewportSize({ width, height });
          await frames(page, 2);
          // The table of duels scrolls sideways in a box of its own.
          const found = await page.evaluate(layoutFaults, { within: ".page > :not(:has(.duels))", scroller: "main" });
          if (await page.locator("main").evaluate((main) => main.scrollWidth > main.clientWidth))
            found.push("too wide");
          faults.push(...found.map((fault) => `${screen} before ${other} ${width}x${height}: ${fault}`));
        }
        if (other === "English") faults.push(...(await axeFaults(page, screen)));
        await press(other);
        await expect(page.locator("html")).toHaveAttribute("lang", other === "English" ? "en" : "ar");
      }
    };

    await page.goto("studio.html?lang=en#/run");
    await open("Open a Run Package", "duel.json", JSON.stringify(DUEL));
    await reads(".result-card").toMatch(/Win\s+at 10 s/);
    await press("Lab", "link");
    await means().toBe("The player side wins while ATK (Ogre) is 98 or less, and at no higher value tried.");
    await look("curve");
    await page.getByLabel("Step").fill("0");
    await expect(page.locator("main").getByRole("alert")).toContainText("The step must be above 0");
    for (const [field, value] of Object.entries({ From: "٥٠", To: "150", Step: "50" }))
      await page.getByLabel(field, { exact: true }).fill(value);
    await means().toContain("is 50 or less");
    expect(
      String(await saved("Export CSV"))
        .split("\n")
        .slice(1, 4)
        .map((line) => line.split(",", 2).join()),
    ).toEqual(["50,win", "100,draw", "150,lose"]);

    await press("Win map", "link");
    await means().toContain("the ATK (Ogre) that just wins");
    for (let step = 0; step < 5; step++) await page.getByRole("application").press("ArrowRight");
    await reads(".battle-point").toMatch(/105[^]+1,000[^]+Loss/);
    await look("map");

    await press("Break-even", "link");
    await means().toContain("is 99.99 or less. That is 19.99 more than the present 80.");
    await press("HP (Ogre)");
    await means().toContain("HP (Ogre) is 1,249 or less");
    await press("Use this value");
    await means().toContain("That is its present value.");
    await look("break-even");

    await press("Stat worth", "link");
    await reads(".figures-table").toMatch(/ATK\s+100 → 101\s+\+9.89/);
    await look("worth");

    await press("Cap lab", "link");
    await page.getByLabel("Exponent").fill("1");
    await expect(page.locator("main").getByRole("alert")).toContainText("cap.exponent");
    await page.getByLabel("Exponent").fill("0.5");
    await page.getByLabel("All attackers fill one window").uncheck();
    await means().toContain("a team of 4 deals 4 times what one does");
    await look("cap");
    await press("Keep as a draft");
    await expect(page.locator(".number-box.changed")).toHaveCount(0);
    await page.reload();
    await expect(page.getByLabel("Exponent")).toHaveValue("0.5");

    await press("This device", "link");
    await reads(".meaning").toContain("Nothing is recorded");
    await storedSave(page, JSON.parse(fixture("fixtures/save-v1.json")));
    await page.reload();
    await reads(".meaning").toContain("has been the hardest");
    await look("record");

    await press("Who beats whom", "link");
    await press("Hunters against monsters");
    await expect(page).toHaveURL(/field=hunters/);
    await means().toContain("is the strongest");
    await look("duels");
    await page.locator(".duels [tabindex='0']").press("ArrowDown");
    await expect(page.locator(".duels :focus")).toHaveAttribute("title", /\u2068/);
    const [, row, column] = (await page.locator(".duels :focus").getAttribute("title")).match(
      /\u2068(.+?)\u2069.+?\u2068(.+?)\u2069/,
    );
    await page.keyboard.press("Enter");
    await expect(page.locator(".entry-head option:checked")).toHaveText([row, column]);

    await press("Tests", "link");
    await means().toContain("the simulator gives every expected answer");
    await open("Open a pack", "pack.yaml", "tests: [{ id: x, expectd: {} }]");
    await expect(page.locator("main").getByRole("alert")).toContainText("pack.yaml:1");
    await open("Open a pack", "pack.yaml", fixture("cli/fixtures/pack.yaml"));
    await reads(".test").toContain("Fail");
    expect(String(await saved("CSV"))).toBe(String(fixture("cli/fixtures/v1/tests.csv")));
    await look("tests");
    expect(faults).toEqual([]);
  },
);
