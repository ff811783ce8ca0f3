import { readFileSync } from "node:fs";
import { noteEntry } from "../../src/server/realm/admin/for-rooms.ts";
import { signIn as signInToGame, whoAmI } from "../../src/net/api/accounts.ts";
import { report, sendChat } from "../../src/net/api/chat.ts";
import { createGuild, getGuild, joinGuild } from "../../src/net/api/guild.ts";
import { getMail, redeemCode } from "../../src/net/api/mail.ts";
import { PASSWORD, spawnRealm } from "../realm/support.ts";
import { expect, test } from "./fixtures.ts";
import { axeFaults, faultsAtEverySize } from "./screen-checks.ts";

const GUILD = "فُرْسَانُ الْقَلْعَةِ الْحَمْرَاءِ".normalize("NFKC");
const LINE = '<img src="x"> يا جبان';

test("on a host with no realm the admin panel says so, and it is not stored for offline use", async ({ page }) => {
  await page.goto("admin.html");
  await expect(page.getByText("ولا مملكة فيه تُدار")).toBeVisible();
  const worker = await (await page.request.get("sw.js")).text();
  expect(worker).toContain("studio.html");
  expect(worker).not.toMatch(/admin[./]/);
});

test("an operator handles a report, sends a gift, moderates a guild, edits an item and issues codes", async ({
  page,
}) => {
  const realm = await spawnRealm();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const check = async (screen, within = "#admin") => {
    faults.push(...(await faultsAtEverySize(page, screen, { within, scroller: "main, .body" })));
    faults.push(...(await axeFaults(page, screen)));
  };
  const press = (name, holder = page) => holder.getByRole("button", { name, exact: true }).click();
  /** It waits for the new page, so that nothing is found on the one before. */
  const go = async (label) => {
    await page.getByRole("combobox", { name: /Sections|الأقسام/ }).selectOption({ label });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(label);
  };
  const dialog = page.getByRole("dialog");
  const told = (text) => expect(page.getByRole("status")).toContainText(text);
  /** The next request to this route arrives, and its answer does not. */
  const loseAnswerOf = (name) =>
    page.route(`**/api/${name}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const asGame = async ({ name }, data) => (await page.request.post(`${realm.url}api/${name}`, { data })).json();
  try {
    const admin = await realm.signUp("Sultana", "admin");
    const player = await realm.signUp("أبو زيد");
    const { heroId } = player;
    const member = await realm.signUp("Sam");
    await player.call(createGuild, { heroId, name: "اسم سيئ", open: true });
    await member.call(joinGuild, { heroId: member.heroId, guildId: (await player.call(getGuild, { heroId })).id });
    await asGame(signInToGame, { name: member.name, password: PASSWORD });
    const { line } = await player.call(sendChat, { heroId, channel: "world", text: LINE });
    await admin.call(report, { heroId: admin.heroId, lineId: line.id, reason: "abuse" });
    for (const what of ["entered", "entered", "completed"]) {
      await noteEntry(
        { db: realm.db, now: () => ({ ms: Date.now() }) },
        { heroId, region: "oasis", bundleId: "base", what },
      );
    }

    await page.goto(`${realm.url}admin.html`);
    const signIn = async (name) => {
      await page.getByLabel("اسم الحساب").fill(name);
      await page.getByLabel("كلمة المرور").fill(PASSWORD);
      await page.keyboard.press("Enter");
    };
    await signIn(player.name);
    await expect(page.getByText("هذا حساب لاعب")).toBeVisible();
    await signIn(admin.name);
    await page.getByRole("link", { name: "بلاغات مفتوحة" }).click();
    await expect(page.locator("blockquote")).toHaveText(LINE);
    await check("reports");
    await press("اكتم");
    await press("اكتم", dialog);
    await expect(page.getByText("لا بلاغات تنتظر.")).toBeVisible();
    expect((await player.call(whoAmI, {})).mutedUntil).not.toBeNull();

    await press("English");
    await go("Commands");
    await page.getByRole("textbox", { name: "Command" }).fill("/unmute أبو زيد");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("log")).toContainText("may chat again");

    await go("Players");
    await page.getByRole("searchbox").fill("ابو");
    await expect(page.locator("tbody tr")).toHaveCount(1);
    await page.locator("tbody a").first().click();
    await expect(page.getByText("Worn sword")).toBeVisible();
    await page.getByRole("link", { name: "Send a gift" }).click();
    await expect(page.getByRole("button", { name: /^Remove .*أبو زيد/ })).toBeVisible();
    await page.getByRole("textbox", { name: "Gold", exact: true }).fill("٢٥٠");
    await page.getByLabel("Add an item…").selectOption("reed_spear");
    await check("gifts");
    await loseAnswerOf("admin/gifts/send");
    await press("Review");
    await press("Send a gift", dialog);
    await expect(dialog.getByRole("alert")).toContainText("does not answer");
    await press("Cancel", dialog);
    await press("Review");
    await press("Send a gift", dialog);
    await told("Sent.");
    const goods = { gold: 250, items: [{ item: "reed_spear", count: 1 }] };
    expect(await player.call(getMail, { heroId })).toMatchObject([{ goods }]);

    await go("Guilds");
    await page.getByRole("link", { name: "اسم سيئ" }).click();
    await press("Rename");
    await dialog.getByRole("textbox").fill("ب".repeat(25));
    await expect(dialog.getByRole("alert")).toContainText("24");
    await dialog.getByRole("textbox").fill(GUILD);
    await press("Rename", dialog);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(GUILD);
    await press("Hand over");
    await press("Hand over", dialog);
    await expect(page.locator("tbody tr").first()).toContainText(member.name);
    await check("guild");
    await press("Remove the guild");
    await press("Remove the guild", dialog);
    await expect(page.getByText("Nobody has founded a guild.")).toBeVisible();

    await go("Items");
    for (const [search, found] of [
      ["فاس", /axe/i],
      ["مطرقه", /hammer|mallet/],
      ["spear reed", /Reed spear/],
    ]) {
      await page.getByRole("searchbox").fill(search);
      await expect(page.locator(".item-tiles li").first()).toContainText(found);
    }
    await page.getByRole("link", { name: "Reed spear" }).click();
    const price = page.locator("[name=price]");
    await price.fill("-4");
    await expect(price).toHaveAttribute("aria-invalid", "true");
    await expect(page.getByRole("button", { name: "Save" })).toBeDisabled();
    await price.fill("40");
    await expect(page.locator("ins")).toHaveText("40");
    await press("Save");
    await expect(page.getByText("Edited", { exact: true })).toBeVisible();

    await go("Recharge codes");
    await press("Issue codes");
    await expect(dialog).toBeVisible();
    await check("issuing", ".modal");
    await loseAnswerOf("admin/codes/issue");
    await press("Issue", dialog);
    await expect(dialog.getByRole("alert")).toContainText("does not answer");
    await press("Issue", dialog);
    const downloading = page.waitForEvent("download");
    await press("Download CSV");
    const [, code] = /\n"([^"]+)"/.exec(readFileSync(await (await downloading).path(), "utf8"));
    expect((await player.call(redeemCode, { heroId, code })).jewels).toBe(100);
    expect(await realm.db.selectFrom("codes").select("id").execute()).toHaveLength(10);
    await press("I have kept them");
    await page.getByRole("tab", { name: "Ledger" }).click();
    await expect(page.getByRole("table", { name: "Ledger" })).toContainText(code.slice(-4));
    await expect(page.getByText(code)).toHaveCount(0);

    await go("Results");
    await expect(page.locator(".rate")).toHaveText("50%");
    await go("Logs");
    const audited = [
      "Codes issued",
      "Item edited",
      "Guild removed",
      "Guild handed over",
      "Guild renamed",
      "Gift sent",
      "Unmuted",
      "Muted",
      "Report closed",
    ];
    await expect(page.locator("tbody .badge")).toHaveText(audited);
    await check("logs");
    await press("Sign out");
    await expect(page.getByLabel("Password")).toBeVisible();
    expect((await asGame(whoAmI, {})).name).toBe(member.name);
    expect(faults).toEqual([]);
  } finally {
    await realm.close();
  }
});
