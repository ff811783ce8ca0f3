import { readFileSync } from "node:fs";
import { runCommand } from "../../src/net/api/admin-gm.ts";
import { sendChat } from "../../src/net/api/chat.ts";
import { getGuild, joinGuild, listGuilds } from "../../src/net/api/guild.ts";
import { skipDrawing } from "../../tools/browser/no-drawing.ts";
import { Citizen } from "../../tools/browser/realm.ts";
import { veteran } from "../../tools/browser/veterans.ts";
import { PASSWORD, spawnRealm } from "../realm/support.ts";
import { content } from "../support/content.ts";
import { expect, PHONE, setHidden, test as base } from "./fixtures.ts";
import { axeFaults, faultsAtEverySize } from "./screen-checks.ts";

/** A fight in real time. It only ends a hang. */
const LONG = { timeout: 150_000 };

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  realm: async ({}, use) => {
    const realm = await spawnRealm();
    await use(realm);
    await realm.close();
  },
  /** Each player has a browser's context, and so cookies, of his own. */
  citizen: async ({ browser, viewport }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (name, touch) => {
      const context = await browser.newContext({ ...(touch && PHONE), viewport, serviceWorkers: "block" });
      contexts.push(context);
      await skipDrawing(context);
      context.on("weberror", (fault) => faults.push(`${name}: ${fault.error().stack}`));
      await context.addInitScript(() =>
        addEventListener("securitypolicyviolation", ({ blockedURI, sourceFile }) =>
          reportError(new Error(`The policy refused ${blockedURI} in ${sourceFile}`)),
        ),
      );
      return new Citizen(name, await context.newPage(), touch);
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

/** Once no room holds him, makes a hero one who has long outgrown the oasis and stands in it. */
async function makeVeteran({ db }, { name }) {
  const stored = () => db.selectFrom("heroes").selectAll().where("name", "=", name).executeTakeFirstOrThrow();
  await expect.poll(async () => (await stored()).lease_room).toBeNull();
  const { id, team } = JSON.parse((await stored()).document);
  const hero = { ...veteran(content, "hold_the_wall", "oasis", name), id, team };
  hero.purse.keys = 5;
  await db
    .updateTable("heroes")
    .set({ document: JSON.stringify(hero), level: hero.level })
    .where("id", "=", id)
    .execute();
}

test(
  "two players register, form a guild, chat, beat a boss together and fight each other",
  { tag: "@tour" },
  async ({ realm, citizen }) => {
    // A fight in real time.
    test.slow();
    const salim = await citizen("سالم", true);
    const layla = await citizen("Layla", false);
    const both = (act) => Promise.all([salim, layla].map(act));

    await test.step("one registers, and his party's link brings the other through registering", async () => {
      await salim.open(realm.url);
      await salim.game.press(".to-realm.here");
      await salim.sign("up", PASSWORD);
      await salim.adventurer.create(salim.name);
      await salim.openTab("party");
      await salim.game.press(".social-party .primary");
      await layla.open(await salim.page.locator(".party-link input").inputValue());
      await expect(layla.page.locator(".sign-in")).toContainText("دُعيت");
      await layla.page.reload();
      await layla.sign("up", PASSWORD);
      await layla.adventurer.create(layla.name);
      await expect(layla.page.locator(".frames.mates")).toHaveText(salim.name);
      await expect(layla.page.locator(".tag.player:not([hidden])")).toHaveText(`1${salim.name}`);
    });

    await test.step("a guild and its chat", async () => {
      await salim.game.press("[data-tab=guild]");
      await salim.page.getByRole("textbox", { name: "اسم النقابة" }).fill("حرّاس الميناء");
      await salim.game.press(".social-guild .primary");
      await expect(layla.page.locator(".tag.player:not([hidden])")).toContainText("حرّاس الميناء");
      await layla.openTab("guild");
      await layla.game.press(".social-guild .slip button");
      await expect(salim.page.locator(".social-guild")).toContainText(layla.name);
      await salim.adventurer.close();
      await layla.adventurer.close();

      await expect(layla.page.locator(".to-chat")).toBeVisible();
      const before = await layla.game.call("snapshot");
      await layla.page.keyboard.press("KeyC");
      await expect(layla.page.locator(".text-form input")).toBeFocused();
      await layla.page.keyboard.type("<b>we swarm</b>\n", { delay: 20 });
      await expect(salim.page.locator(".chatter")).toHaveText("Layla: <b>we swarm</b>");
      await expect.poll(async () => (await layla.game.call("snapshot")).tick).toBeGreaterThan(before.tick);
      const after = await layla.game.call("snapshot");
      expect(after.hero.x).toBeCloseTo(before.hero.x, 1);
      expect(after.hero.z).toBeCloseTo(before.hero.z, 1);
      await layla.adventurer.close();

      await salim.openTab("chat");
      await salim.game.press("[data-channel=guild]");
      await salim.say("إلى الواحة");
      await expect(layla.page.locator(".chatter .guild")).toContainText("إلى الواحة");
      await expect(layla.page.locator(".to-chat .waits")).toBeVisible();
      await salim.adventurer.close();
    });

    await test.step("a boss, beaten together", async () => {
      await both(async (player) => {
        await player.leave();
        await makeVeteran(realm, player);
        await player.game.enterBy(".hero-card");
      });
      await salim.walkToGate("oasis");
      await expect(salim.page.locator(".boss-gate .primary")).toContainText("فرقتك");
      await salim.game.press(".boss-gate .primary");
      await expect(layla.page.locator(".summons")).toContainText(salim.name);
      await expect(layla.page.locator(".summons")).toContainText(/أمّ العقارب|Scorpion Queen/);
      await layla.page.keyboard.press("KeyY");
      await both(({ page }) => expect(page.locator(".hud:not(.roaming):has(.boss) .frames.mates")).toBeVisible());
      // The fight is shown at once, and the hero only when he has been stored.
      const ownHero = async () => (await layla.adventurer.standing()).hero;
      await expect.poll(async () => (await ownHero()).entry).toBeTruthy();
      const hero = await ownHero();

      await layla.page.reload();
      await expect(layla.page.locator(".hud:not(.roaming):has(.boss) .frames.mates")).toHaveText(salim.name);
      await expect.poll(async () => (await ownHero()).entry).toEqual(hero.entry);
      await both((player) => player.setAuto(true));
      await both(({ page }) => expect(page.locator(".outcome.won .goods")).toBeVisible(LONG));
      await salim.page.getByRole("button", { name: "شاهد" }).tap();
      await expect(salim.page.locator(".viewer .timeline input")).not.toHaveValue("0");
      await salim.game.press(".viewer .pause-place button");
      await both(({ game }) => game.enterBy(".outcome:not([inert]) .primary"));
      await expect.poll(async () => (await ownHero()).purse.gold).toBeGreaterThan(hero.purse.gold);
    });

    await test.step("a match", async () => {
      await both((player) => player.setAuto(false));
      await both(async (player) => {
        await player.openTab("arena");
        await player.game.press(".social-arena .primary");
      });
      await expect(salim.page.locator(".frames.rivals")).toHaveText(layla.name);
      await expect(layla.page.locator(".frames.rivals")).toHaveText(salim.name);
      await expect(layla.page.locator(".potion")).toHaveCount(0);
      await layla.game.pictureReady();
      await layla.page.keyboard.press("Escape");
      await layla.page.locator(".pause").getByRole("button", { name: "انسحب" }).click();
      await expect(layla.page.locator(".confirm")).toContainText("تصنيفك");
      await layla.game.press(".confirm .danger");
      await expect(salim.page.locator(".contest-outcome.won")).toBeVisible();
      await expect(salim.page.locator(".contest-outcome .rating")).toContainText("+16");
      await expect(salim.page.locator(".contest-outcome .goods")).toContainText("800");
      await salim.game.enterBy(".outcome:not([inert]) .primary");
      await both(({ page }) => expect(page.locator(".minimap")).toBeVisible());
      await layla.openTab("arena");
      await expect(layla.page.locator(".social-arena .detail")).toContainText("984");
    });
  },
);

test("a player is told of every refusal and every end, and keeps his account", async ({ realm, citizen }) => {
  const staff = await realm.signUp("Warden", "gm");
  const hind = await citizen("عبد الرحمن الهاشمية", true);
  const { page, game } = hind;
  const faults = [];
  const check = async (screen) =>
    faults.push(...(await faultsAtEverySize(page, screen)), ...(await axeFaults(page, screen)));
  const alert = page.locator(".dialog [role=alert]");

  await hind.open(`${realm.url}#realm`);
  await hind.sign("in", PASSWORD);
  await expect(alert).toHaveText("الاسم أو كلمة المرور غير صحيحة.");
  await hind.sign("up", "short");
  await expect(alert).toContainText("طول كلمة المرور");
  await check("register");
  await hind.sign("up", PASSWORD);
  await page.locator("input[name=hero]").fill("warden");
  await game.press(".new-hero .primary");
  await expect(alert).toContainText("مأخوذ");
  await hind.adventurer.create(hind.name);
  await setHidden(page, true);
  await setHidden(page, false);
  await expect(page.locator(".hud")).toBeVisible();
  expect((await hind.adventurer.standing()).hero.name).toBe(hind.name);
  await check("hud");
  await game.press(".to-menu");
  await page.locator(".hero-menu .turn").waitFor();
  await check("menu");
  await hind.adventurer.close();

  await test.step("text is never cut, a blocked player is reported, and a leader leaves", async () => {
    const asStaff = (endpoint, input) => staff.call(endpoint, { heroId: staff.heroId, ...input });
    const press = (name) => page.locator(".social").getByRole("button", { name, exact: true }).tap();
    const word = page.locator(".desk-word");
    await asStaff(sendChat, { channel: "world", text: "كلام سيئ" });
    await hind.openTab("chat");
    await hind.say("🇸🇦".repeat(201));
    await expect(page.locator(".text-form [role=alert]")).toContainText("201");
    await check("long line");
    await hind.say("🇸🇦".repeat(200));
    await expect(page.locator(".chat-line.own .said")).toHaveText("🇸🇦".repeat(200));

    await game.press("button.chat-line");
    await press("احجب");
    await game.press("[data-channel=blocked]");
    for (const answer of ["وصل بلاغك", "سبق أن أبلغت"]) {
      await press("أبلغ");
      await game.press(".blocked-lines .chat-line");
      await press("إساءة");
      await expect(word).toContainText(answer);
    }
    await check("report");

    const name = "فُرْسَانُ الْقَلْعَةِ الْحَمْرَاءِ".normalize("NFKC");
    await game.press("[data-tab=guild]");
    await page.getByRole("textbox", { name: "اسم النقابة" }).pressSequentially(name);
    await game.press(".social-guild .primary");
    await expect(page.locator(".succession")).toContainText("عضوها الوحيد");
    const [card] = await asStaff(listGuilds, { search: "" });
    expect(card.name).toBe(name);
    await asStaff(joinGuild, { guildId: card.id });
    await expect(page.locator(".succession")).toContainText(staff.name);
    await check("guild");
    await press("غادر");
    await game.press(".sure[data-asked=true]");
    await expect.poll(async () => (await asStaff(getGuild)).rank).toBe("leader");
    await hind.adventurer.close();
  });

  expect(await staff.call(runCommand, { line: `/kick ${hind.name}` })).toMatchObject({ ok: true });
  await expect(alert).toContainText("المشرفين");
  await game.enterBy(".parting:not([inert]) .primary");
  await realm.kill();
  await expect(page.locator(".line-down")).toBeVisible();
  await realm.restart();
  await expect(page.locator(".line-down")).toBeHidden();
  await hind.leave();

  await game.press(".heroes header .button");
  await expect(page.locator(".sessions li")).toHaveCount(1);
  await game.press(".account .choice button", 1);
  await page.locator("[autocomplete=current-password]").fill(PASSWORD);
  await page.locator("[autocomplete=new-password]").fill("كلمة سر جديدة");
  await check("password");
  await game.press(".account .primary");
  await expect(page.locator(".notices")).toContainText("تغيّرت");
  await game.press(".account .choice button", 2);
  const download = page.waitForEvent("download");
  await game.press(".account .body > .button");
  expect(readFileSync(await (await download).path(), "utf8")).toContain(hind.name);
  await game.press(".account header .button");
  await hind.sign("in", "كلمة سر جديدة");
  await game.press(".heroes header .button");
  await game.press(".account .choice button", 3);
  await page.locator("[autocomplete=current-password]").fill("كلمة سر جديدة");
  await game.press(".account .danger");
  await expect(page.locator(".sign-in")).toBeVisible();
  expect(await realm.db.selectFrom("heroes").select("name").execute()).toEqual([{ name: "Warden" }]);
  expect(faults).toEqual([]);
});

test("a page that no realm serves explains realms, and fetches none of their code unasked", async ({ game, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await game.open();
  await game.press(".to-realm:not(.here)");
  await page.locator("input[name=address]").fill("javascript:alert(1)");
  await game.press(".about-realms .primary");
  await expect(page.locator(".about-realms [role=alert]")).toBeVisible();
  expect(asked.filter((url) => /\/api\/|\/realm-[\w-]+\.js/.test(url))).toEqual([]);
});
