// The studio loses no work, and keeps nothing in force that it does not show.
import { readFileSync } from "node:fs";
import { content } from "../support/content.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { layoutFaults } from "./layout-faults.ts";
import { axeFaults } from "./screen-checks.ts";

const TROLL = "edit/cards/monster_rock_troll_t3";

/** Without the marks that keep names and numbers in order. */
const reads = (locator) =>
  expect.poll(async () => (await locator.allInnerTexts()).join("\n").replace(/[\u2068\u2069]/g, ""));
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const field = (page, name) => page.locator(`[name="${name}"]`);
/** The studio drops `lang` from its address, so each visit loads the page anew. */
const visit = (page, place) => page.goto(`studio.html?lang=en#/${place}`);
const drafts = (page) => page.locator(".draft");

async function resetAll(page) {
  await visit(page, "drafts");
  await press(page.locator(".drafts-page"), "Reset all");
  await expect(page.getByRole("dialog")).toContainText("until you close this tab");
  await press(page.getByRole("dialog"), "Reset all");
  await expect(page.getByText("You have changed nothing yet.")).toBeVisible();
}

/** Leaves the record's JSON unreadable. */
async function breakText(page, place) {
  await visit(page, `${place}?view=text`);
  await page.locator(".cm-content").press("Control+Home");
  await page.keyboard.insertText("]");
  await expect(page.locator(".problem-bar.error summary")).toBeVisible();
}

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1440, height: 900 } });

  test("Undo of Reset all works after Play this and a reload, and spares another tab's edit", async ({ game }) => {
    const { page } = game;
    await visit(page, `${TROLL}?tab=stats`);
    await field(page, "stats.atk").fill("900");
    await visit(page, "edit/cards/shaman?tab=stats");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Shaman");
    await field(page, "stats.atk").fill("77");
    await resetAll(page);

    await visit(page, "run");
    await press(page, "Play this");
    await page.locator(".hud").waitFor();
    await visit(page, "drafts");
    await press(page, "Undo");
    await expect(drafts(page)).toHaveText([/Rock Troll.*900/, /Shaman.*77/]);
    await press(page, "Redo");
    await expect(drafts(page)).toHaveCount(0);

    const other = await page.context().newPage();
    await visit(other, `${TROLL}?tab=stats`);
    await field(other, "stats.atk").fill("555");
    await expect(drafts(page)).toHaveText([/Rock Troll.*555/]);
    await page.reload();
    await press(page, "Undo");
    await expect(drafts(page)).toHaveText([/Rock Troll.*555/, /Shaman.*77/]);
    await reads(page.locator(".toast")).toContain("because of a later change: cards/monster_rock_troll_t3");
    await press(page, "Use that version");
    await expect(field(other, "stats.atk")).toHaveValue("900");
  });

  test("Delete names a user whose draft has an error, also after a reload", async ({ game: { page } }) => {
    const copy = async (place, id) => {
      await visit(page, place);
      await expect(page.locator(".record-title code")).toHaveText(place.split("/").at(-1));
      await press(page, "Duplicate");
      await field(page, "id").fill(id);
      await press(page, "Create");
      await expect(page.locator(".record-title code")).toHaveText(id);
    };
    await copy("edit/configs/duel", "spare");
    await press(page, "Delete");
    await expect(page.getByRole("dialog")).toContainText("Nothing uses it");
    await press(page, "Keep it");

    await copy(`edit/encounters/${Object.keys(content.encounters)[0]}`, "user");
    await field(page, "config").selectOption("spare");
    await breakText(page, "edit/encounters/user");
    await page.reload();
    await visit(page, "edit/configs/spare");
    await expect(page.locator(".record-title code")).toHaveText("spare");
    await press(page, "Delete");
    await expect(page.getByRole("dialog")).toContainText("It is in use");
    await expect(page.getByRole("dialog").getByRole("link")).toHaveText(/Encounters.*Its draft has an error/);
  });

  test("Keep as a draft writes only the numbers in force, and says which it could not write", async ({ game }) => {
    const { page } = game;
    const [note, attack] = [page.locator(".tweaks"), page.getByLabel("Rock Troll: ATK")];
    await visit(page, "run");
    await page.getByLabel("Shaman: ATK").fill("77");
    await attack.fill("900");
    await page.locator(".side.of-enemy select").nth(1).selectOption("archer");
    await reads(note).toContain("1 number is changed");
    await press(page, "Keep as a draft");
    await expect(note).toHaveCount(0);
    await visit(page, "drafts");
    await expect(drafts(page)).toHaveText([/Rock Troll.*900/]);

    await breakText(page, TROLL);
    await visit(page, "run");
    await attack.fill("950");
    await press(page, "Keep as a draft");
    await reads(page.locator(".matchup").getByRole("alert")).toMatch(/^Not kept[^]+Mend Rock Troll/);
    await expect(attack).toHaveValue("950");
    await press(page, "Undo");
    await expect(page.locator(".matchup").getByRole("alert")).toHaveCount(0);
    await press(page, "Keep as a draft");
    await expect(note).toHaveCount(0);
    await visit(page, "drafts");
    await expect(drafts(page)).toHaveText([/Rock Troll.*950/]);

    const capped = Object.values(content.cards).find(({ cap }) => cap).id;
    await breakText(page, `edit/cards/${capped}`);
    await visit(page, `lab/cap?card=${capped}`);
    await page.getByLabel("Exponent").fill("0.123");
    await press(page, "Keep as a draft");
    await expect(page.locator("main").getByRole("alert")).toContainText("Not kept");
    await expect(page.locator(".number-box.changed input")).toHaveValue("0.123");
  });

  test("typing 1,200 names the cause, and leaves no 1 in force", async ({ game: { page } }) => {
    const [attack, result] = [page.getByLabel("Rock Troll: ATK"), page.locator(".result-sides")];
    const settled = () => expect(page.locator(".run-report")).toHaveAttribute("aria-busy", "false");
    await visit(page, "run");
    await settled();
    const shipped = await result.textContent();
    await attack.fill("900");
    await attack.blur();
    await expect(result).not.toHaveText(shipped);
    const with900 = await result.textContent();
    await attack.fill("1");
    await expect(result).not.toHaveText(with900);
    await attack.pressSequentially(",200");
    await attack.blur();
    await expect(result).toHaveText(with900);
    await expect(attack).toHaveValue("1,200");
    await reads(page.locator(".number-fault")).toMatch(/could be read in two ways.*ATK is still 900/);

    await attack.press("Escape");
    await attack.press("End");
    for (const left of ["90", "9", ""]) {
      await attack.press("Backspace");
      await expect(attack).toHaveValue(left);
    }
    await attack.blur();
    await expect(attack).toHaveValue("900");
    await press(page, "Keep as a draft");
    await expect(page.locator(".tweaks")).toHaveCount(0);

    await visit(page, `${TROLL}?tab=stats`);
    await field(page, "stats.atk").fill("1");
    await expect(page.locator(".portrait .atk dd")).toHaveText("1");
    await field(page, "stats.atk").pressSequentially(",200");
    await expect(field(page, "stats.atk")).toHaveAccessibleDescription(/could be read in two ways/);
    await page.getByRole("link", { name: "Battle", exact: true }).click();
    await expect(attack).toHaveValue("900");
    await expect(result).toHaveText(with900);
  });
});

test.describe("under a finger", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("a scenario's own config and method are shown, folded or not, until they are ended", async ({ game }) => {
    const { page } = game;
    const tap = (name) => page.getByRole("button", { name }).tap();
    const [summary, result] = [page.locator(".run-setup summary"), page.locator(".result-card")];
    const { sides } = JSON.parse(readFileSync("src/studio/run/matchup/opening.json", "utf8"));
    const scenario = { config: { ...content.configs.poison_mist, K: 55 }, sides, method: "hits" };
    const open = async () => {
      const buffer = Buffer.from(JSON.stringify(scenario));
      await page.locator(".run-head [type=file]").setInputFiles({ name: "mist.json", mimeType: "text/plain", buffer });
      await expect(summary.locator(".badge")).toHaveText([/cards/, /config/, "Hit by hit"]);
    };
    await visit(page, "run");
    await open();
    await summary.tap();
    await tap("Use the studio’s cards");
    await reads(page.locator(".override span")).toMatch(/^This config came with.*\nThe scenario asks .* hit by hit/);
    await reads(page.locator(".matchup option:checked").first()).toBe("The scenario’s own: The Poison Mist");
    await page.getByLabel("Rock Troll: HP").fill("1,200");
    await expect(page.locator(".number-fault")).toBeVisible();
    const faults = await page.evaluate(layoutFaults, { within: ".run-setup", scroller: "main" });
    expect([...faults, ...(await axeFaults(page, "notes"))]).toEqual([]);

    await tap(/Use the studio’s .?The Poison Mist/);
    await expect(page.getByLabel("Battle config: K")).toHaveValue("200");
    await expect(result).toContainText("Solved hit by hit");
    await tap("Solve it the usual way");
    await expect(result).toContainText("Solved by windows");
    await expect(page.locator(".override")).toHaveCount(0);

    await summary.tap();
    await open();
    await visit(page, "edit/cards/shaman");
    await tap("Run this battle");
    await expect(result).toContainText("Solved by windows");
  });
});
