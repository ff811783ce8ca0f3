import { readFileSync } from "node:fs";
import { STAGES } from "../../src/data/schemas/level.ts";
import { serveFolder } from "../../src/server/static-server.ts";
import { Adventurer } from "../../tools/browser/adventure.ts";
import { veteran } from "../../tools/browser/veterans.ts";
import { tourAdventure } from "../../tools/screenshots/adventure-tour.ts";
import { content } from "../support/content.ts";
import { expect, loseContext, PHONE, pressArabicKey, setHidden, storedSave, test } from "./fixtures.ts";
import { axeFaults, faultsAtEverySize } from "./screen-checks.ts";

const FIRST = content.quests.jackals_at_the_gate;

const storedHero = async (page) => (await storedSave(page)).heroes[0];

test.use(PHONE);
// Events and gifts go by the clock.
test.beforeEach(({ page }) => page.clock.setFixedTime(new Date(2031, 5, 3, 9, 20)));

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a new hero plays the first quest by touch, and the town's siege is lifted", async ({
    game,
    page,
    context,
    fingers,
  }) => {
    const player = new Adventurer(game);
    const server = await serveFolder({ folder: "dist", basePath: "/some/where/" });
    await game.open(server.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await server.close();
    await context.setOffline(true);
    await game.reload();

    await game.press(".to-adventure");
    await player.create("<b>سالم</b>");
    const start = await game.step(1);
    await expect(page.locator(".proclamation")).toContainText("تحت الحصار");
    await player.waitFor(".coach .line", 10);
    await expect(page.locator(".coach")).toContainText("المس المهمة");
    await fingers.stick(0, -50);
    await game.step(2);
    await fingers.cancel();
    expect((await game.step(2)).hero).toEqual((await game.step(10)).hero);
    await fingers.stick(0, -50);
    for (let turn = 0; turn < 20 && !(await player.standing()).near; turn++) await game.step(8);
    // A second finger talks, and its tap must not fall through to the dialog.
    await expect(page.locator(".interact")).toContainText(content.npcs.elder.name.ar);
    await fingers.tap(".interact");
    const talking = await game.step(60);
    await fingers.cancel();
    expect(talking.hero.z).toBeLessThan(start.hero.z - 2);
    await expect(page.locator(".talk")).toContainText(FIRST.offer[0].ar);
    expect((await game.step(60)).tick).toBe(talking.tick);
    // Her name is hidden under a dialog, but still follows her head.
    const name = page.locator(".tag.spot", { hasText: content.npcs.elder.name.ar });
    const headX = () => name.evaluate(({ style }) => new DOMMatrix(style.transform).e);
    await expect.poll(headX).toBeLessThan((await page.locator(".talk").boundingBox()).x - 40);
    await game.enterBy(".talk .primary");

    await expect(page.locator(".tracker")).toContainText("0/3");
    await player.use(".tracker");
    await expect(page.locator(".tracker")).toHaveAttribute("aria-pressed", "true");
    await setHidden(page, true);
    await setHidden(page, false);
    await game.enterBy(".pause .primary");
    const restore = await loseContext(page);
    await restore();
    await game.enterBy(".pause .primary");
    await player.waitFor(".talk");
    await expect(page.locator(".talk")).toContainText(FIRST.thanks[0].ar);
    await game.press(".talk .primary");
    await expect(page.locator(".talk")).not.toContainText(FIRST.thanks[0].ar);
    await player.close();
    await player.waitFor(".proclamation :text('عاد إليها الأمان')", 20);
    expect((await game.step(1)).enemies).toEqual([]);
    await expect(page.locator(".tracker")).toContainText(content.quests.iron_for_hind.name.ar);

    const { hero } = await player.standing();
    expect(hero).toMatchObject({ name: "<b>سالم</b>", level: 2, stages: { harbour: "intact" } });
    await expect.poll(() => storedHero(page)).toEqual(hero);
  });
});

/** The next write of the save puts its data and then never commits, as if the page had died in the middle of it. */
function hangNextWrite(page) {
  return page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    const keepOpen = (store) => (store.get("current").onsuccess = () => keepOpen(store));
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      if (this.name === "saves") request.addEventListener("success", () => (window.hanging = keepOpen(this)));
      return request;
    };
  });
}

test("a page that closes in the middle of a hand-in or a purchase loses and doubles nothing", async ({
  game,
  page,
}) => {
  const player = new Adventurer(game);
  await game.open();
  await game.press(".to-adventure");
  await player.create("سالم");
  await player.followQuest();
  await game.enterBy(".talk .primary");
  await player.followQuest();

  const deals = [
    { reach: () => player.followQuest(), button: ".talk .primary" },
    {
      async reach() {
        await player.walkTo("npc:merchant");
        await game.press(".talk footer button");
        await game.press(".ware[data-id=small_potion]");
      },
      button: "[data-order=buy]",
    },
  ];
  const held = ({ purse, bag, exp, level, done, active, stages }) => ({ purse, bag, exp, level, done, active, stages });
  const reopen = async () => {
    await game.reload();
    await player.resume();
    return held((await player.standing()).hero);
  };
  await expect.poll(() => storedHero(page)).toEqual((await player.standing()).hero);
  for (const { reach, button } of deals) {
    const before = await reopen();
    await reach();
    await hangNextWrite(page);
    await game.press(button);
    await page.waitForFunction(() => window.hanging);
    const after = held((await player.standing()).hero);
    expect(after.purse.gold).not.toBe(before.purse.gold);
    expect(after.bag).not.toEqual(before.bag);
    expect(await reopen()).toEqual(before);

    await reach();
    await game.press(button);
    await expect.poll(async () => held(await storedHero(page))).toEqual(after);
    expect(await reopen()).toEqual(after);
  }
});

test.describe("at a desk", () => {
  test.use({ hasTouch: false, isMobile: false });

  test("several heroes are played by keys, deleted after a question, and come back from a backup", async ({
    game,
    page,
  }) => {
    const player = new Adventurer(game);
    const key = async (code) => {
      await page.keyboard.press(code);
      await game.step(1);
    };
    await page.addInitScript(() => (navigator.storage.persist = async () => false));
    await game.open();
    await game.press(".to-adventure");
    await player.create("سالم");
    await pressArabicKey(page, "KeyT", "ف");
    await player.waitFor(".talk");
    await expect(page.locator(".talk .primary")).toBeFocused();
    await key("Enter");
    await expect(page.locator(".tracker")).toContainText("0/3");
    await key("KeyM");
    await expect(page.locator(".map-tab")).toBeVisible();
    await key("KeyM");
    await expect(page.locator(".hud")).toBeVisible();
    await key("KeyR");
    expect((await player.standing()).auto).toBe(true);
    await key("Escape");
    await expect(page.locator(".pause")).toContainText("ثبّت اللعبة أو صدّر نسخة احتياطية");
    await page.locator(".pause").getByRole("button", { name: "الأبطال" }).click();
    await page.getByRole("button", { name: "بطل جديد" }).click();
    await game.press(".swatches button", 1);
    // Each of these letters is a key in play.
    await page.locator("input[name=hero]").pressSequentially("wtrmb");
    await expect(page.locator("input[name=hero]")).toHaveValue(/wtrmb/);
    const tooLong = "عبد الرحمن الهاشمية";
    await page.locator("input[name=hero]").fill(tooLong);
    await game.press(".new-hero .primary");
    await expect(page.locator(".new-hero [role=alert]")).toContainText("18");
    await expect(page.locator("input[name=hero]")).toHaveValue(tooLong);
    await player.create("ليلى");
    await game.step(1);
    expect(await player.standing()).toMatchObject({ auto: false, walk: null });
    expect((await player.standing()).hero).toMatchObject({ name: "ليلى", team: "martin", active: [] });
    await player.goHome();

    await game.press("nav .round");
    await game.press(".settings .body > .choice button", -1);
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "صدّر نسخة احتياطية" }).click();
    const { heroes } = JSON.parse(readFileSync(await (await download).path(), "utf8"));
    await key("Escape");

    await game.press(".to-adventure");
    await game.press(".heroes li .round");
    await expect(page.locator(".delete-hero .primary")).toBeFocused();
    await key("Enter");
    await expect(page.locator(".delete-hero")).toHaveCount(0);
    await expect(page.locator(".hero-card bdi")).toHaveText(["سالم", "ليلى"]);
    await game.press(".heroes li .round");
    await game.press(".delete-hero .danger");
    await expect(page.locator(".hero-card bdi")).toHaveText(["ليلى"]);
    await expect.poll(async () => (await storedSave(page)).heroes).toEqual([heroes[1]]);
    await key("Escape");

    await player.restore(heroes);
    await player.resume(0);
    expect((await player.standing()).hero).toMatchObject({ name: "سالم", active: [{ quest: FIRST.id }] });
  });
});

test(
  "the town and each region, in every stage, take at most 40 draw calls and 100,000 triangles, and leave nothing behind",
  { tag: "@tour" },
  async ({ game }) => {
    const player = new Adventurer(game);
    const quests = {
      harbour: "jackals_at_the_gate",
      oasis: "the_caravan",
      quarry: "the_marid",
      old_keep: "hold_the_wall",
    };
    await game.open();
    const heroes = Object.values(content.regions).flatMap(({ id, starts }) =>
      STAGES.slice(STAGES.indexOf(starts)).map((stage) => {
        const hero = veteran(content, quests[id], id, id);
        return { ...hero, id: `${id}-${stage}`, stages: { ...hero.stages, [id]: stage } };
      }),
    );
    await player.restore(heroes);
    const heldIn = async (nth) => {
      await player.resume(nth);
      await game.step(1);
      const { geometries, textures, programs } = await game.call("frame");
      return { geometries, textures, programs };
    };
    const held = [];
    for (const [nth, { id }] of heroes.entries()) {
      held.push(await heldIn(nth));
      await player.use(".tracker");
      await game.step(120);
      const { drawCalls, triangles } = await game.call("frame");
      expect(drawCalls, id).toBeGreaterThan(5);
      expect(drawCalls, id).toBeLessThanOrEqual(40);
      expect(triangles, id).toBeLessThanOrEqual(100_000);
      await player.goHome();
    }
    // Models are kept once loaded, so it is the last region that can be compared: after another one, it holds as much.
    await heldIn(0);
    await player.goHome();
    expect(await heldIn(heroes.length - 1)).toEqual(held.at(-1));
  },
);

for (const language of ["ar", "en"]) {
  test(
    `the adventure's screens fit the four sizes and pass axe in ${language}`,
    { tag: "@tour" },
    async ({ game, page }) => {
      test.slow();
      await game.open();
      await page.addStyleTag({ content: ".debug { display: none }" });
      if (language === "en") await game.press("nav button");
      const faults = [];
      const check = async (screen) => {
        faults.push(...(await faultsAtEverySize(page, screen)), ...(await axeFaults(page, screen)));
      };
      await tourAdventure(game, language, check, { scenery: false });
      expect(faults).toEqual([]);
    },
  );
}
