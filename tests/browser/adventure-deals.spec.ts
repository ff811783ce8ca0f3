import { freePoints } from "../../src/progress/hero/levels.ts";
import { Adventurer } from "../../tools/browser/adventure.ts";
import { Game } from "../../tools/browser/game.ts";
import { veteran } from "../../tools/browser/veterans.ts";
import { content } from "../support/content.ts";
import { expect, PHONE, storedSave, test } from "./fixtures.ts";
import { axeFaults, faultsAtEverySize } from "./screen-checks.ts";

const stack = (item, count = 1, plus = 0) => ({ item, plus, count });
const RICH = { gold: 500_000, mana_stones: 50_000, jewels: 50_000, keys: 3 };

test.use(PHONE);
test.beforeEach(({ page }) => page.clock.setFixedTime(new Date(2031, 5, 3, 9, 20)));

async function play(game, hero) {
  const player = new Adventurer(game);
  await game.open();
  await game.page.addStyleTag({ content: ".debug { display: none }" });
  await player.restore([hero]);
  await player.resume();
  return { player, hero: async () => (await player.standing()).hero };
}

async function expectNoFaults(page, screen) {
  expect([...(await faultsAtEverySize(page, screen)), ...(await axeFaults(page, screen))]).toEqual([]);
}

test("a double tap acts once in a talk, the shop, the forge, the tailor's, the bag, the sheet and the belt", async ({
  game,
  page,
  fingers,
}) => {
  const start = veteran(content, "iron_for_hind", "harbour", "سالم");
  const { player, hero } = await play(game, {
    ...start,
    level: 20,
    purse: RICH,
    bag: [
      stack("stone_tonic", 2),
      stack("eclipse_seal"),
      stack("cardamom_coffee", 2),
      stack("scrap_iron", 3),
      stack("hide", 9),
    ],
    belt: ["cardamom_coffee", null],
    // So the smith has another quest to offer, under the button that hands the first one in.
    done: { ...start.done, venom: 0 },
  });
  const twice = (selector) => fingers.doubleTap(page.locator(selector));
  const held = async (id) => (await hero()).bag.find(({ item }) => item === id)?.count ?? 0;
  const receipt = page.locator(".receipt");
  const visit = async (npc, service) => {
    await player.walkTo(`npc:${npc}`);
    await page.locator(".talk").getByRole("button", { name: service }).tap();
  };

  await player.followQuest();
  await twice(".talk .primary");
  await expect(page.locator(".talk .primary")).toHaveText("أقبل المهمة");
  expect((await hero()).active).toEqual([]);
  await player.close();

  await visit("merchant", "المتجر");
  await game.press(".ware[data-id=small_potion]");
  const potions = await held("small_potion");
  await twice(".stepper button:last-of-type");
  await expect(page.locator(".stepper output")).toHaveText("3");
  await twice("[data-order=buy]");
  await expect(receipt).toContainText(content.items.small_potion.name.ar);
  expect(await held("small_potion")).toBe(potions + 3);
  await player.close();

  await visit("smith", "المتجر");
  await twice("[data-order=buy]");
  const bought = await page.locator(".ware[aria-pressed=true]").getAttribute("data-id");
  await expect(receipt).toContainText(content.items[bought].name.ar);
  await expectNoFaults(page, "receipt");
  expect(await held(bought)).toBe(1);
  await twice(".receipt button");
  await expect(receipt).toContainText("جهّزتَ");
  expect((await hero()).worn.weapon).toEqual({ item: bought, plus: 0 });
  await player.close();

  await player.use(".interact");
  await page.locator(".talk").getByRole("button", { name: "الحدادة" }).tap();
  await twice("[data-order=upgrade]");
  await expect(receipt).toContainText("+1");
  expect((await hero()).worn.weapon).toEqual({ item: bought, plus: 1 });
  await player.close();

  await visit("tailor", "الخياطة");
  await twice("[data-order=buy_outfit]");
  await expect(receipt).toContainText("ولبستَه");
  await game.press(".ware[data-id=bag]");
  await twice("[data-order=buy_bag]");
  await expect(receipt).toContainText("اتّسعت");
  expect(await hero()).toMatchObject({ bagSteps: 1, outfits: [expect.any(String)], outfit: expect.any(String) });
  await player.close();

  await twice(".potion1");
  await game.step(2);
  await expect(page.locator(".boost")).toHaveText(["01:00"]);
  expect(await held("cardamom_coffee")).toBe(1);

  await player.use(".to-menu");
  await twice("[data-attribute=luck] button:last-child");
  await expect(page.locator(".free-points b")).toHaveText(String(freePoints(content, await hero()) - 2));
  await page.getByRole("button", { name: "اقترح" }).tap();
  await game.press("[data-order=spend_points]");
  await twice(".hero-sheet .detail-actions .quiet");
  await expect(page.locator("[data-order=reset_points]")).toBeVisible();
  expect((await hero()).points.strength).toBeGreaterThan(0);

  await game.press("[data-tab=bag]");
  await game.press(".tile[data-id=eclipse_seal]");
  await twice("[data-order=use]");
  await expect(receipt).toContainText(content.items.eclipse_seal.name.ar);
  expect([await held("eclipse_seal"), await held("stone_tonic")]).toEqual([0, 2]);
  const spare = content.adventure.start.worn[0];
  await game.press(`.tiles .tile[data-id=${spare}]`);
  await twice("[data-order=equip]");
  await expect(page.locator("[data-order=unequip]")).toBeVisible();
  expect((await hero()).worn.weapon.item).toBe(spare);
});

test("a full bag shows what waits and gives way to it, and a boost outlasts a reload", async ({ game, page }) => {
  const junk = Array.from({ length: content.adventure.bag.slots - 1 }, (_, plus) => stack("padded_vest", 1, plus + 1));
  const quest = content.quests.iron_for_hind;
  const { player, hero } = await play(game, {
    ...veteran(content, quest.id, "harbour", "سالم"),
    bag: [...junk, stack("eclipse_seal", 2)],
    waiting: [stack("scrap_iron", quest.goals[0].count)],
    belt: ["eclipse_seal", null],
  });
  await player.followQuest();
  await game.press(".talk .primary");
  await expect(page.locator(".waiting-note")).toContainText(content.items.reed_spear.name.ar);
  await expect(page.locator(".gear-offer")).toBeVisible();
  await expectNoFaults(page, "waiting-reward");
  await player.close();
  await player.use(".potion1");
  await game.step(30 * 60);
  await expect(page.locator(".boost")).toHaveText(["02:30"]);
  await expect(page.locator(".overflow-count")).toHaveText("+2");
  await expectNoFaults(page, "boost");

  await player.use(".to-menu");
  await game.press("[data-tab=bag]");
  await game.press(".tile[data-id=eclipse_seal]");
  await expectNoFaults(page, "full-bag");
  const discard = page.locator(".detail").getByRole("button", { name: "ارمِه" });
  await discard.tap();
  await expect(page.locator(".confirm")).toContainText(content.items.eclipse_seal.name.ar);
  await expectNoFaults(page, "discard");
  await page.keyboard.press("Escape");
  await expect(page.locator(".detail h3").first()).toHaveText(content.items.eclipse_seal.name.ar);
  await discard.tap();
  await game.press(".confirm .danger");
  await expect(page.locator(".overflow .tile")).toHaveCount(1);
  await expect(page.locator(".receipt")).toContainText("صار في حقيبتك");
  await expectNoFaults(page, "moved-in");

  await expect.poll(async () => (await storedSave(page)).heroes[0]).toEqual(await hero());
  await game.reload();
  await player.resume();
  await expect(page.locator(".boost")).toHaveText(["02:30"]);
});

test("dialogs follow the clock, a second tab returns to the fight, and Retreat asks first", async ({
  game,
  page,
  context,
}) => {
  await page.clock.setFixedTime(new Date(2031, 5, 3, 18, 59, 55));
  const { player, hero } = await play(game, { ...veteran(content, "scorpion_queen", "oasis", "سالم"), purse: RICH });
  await player.followQuest();
  await expect(page.locator(".bundle-card")).toHaveAttribute("data-bundle", "base");
  await page.clock.setFixedTime(new Date(2031, 5, 3, 19, 0, 1));
  await expect(page.locator(".bundle-card")).toHaveAttribute("data-bundle", "night_watch");

  const other = new Game(await context.newPage(), true);
  const twin = new Adventurer(other);
  await other.open();
  await twin.resume();
  await twin.followQuest();
  await other.enterBy(".boss-gate .primary");
  await expect(page.locator(".boss-gate .primary")).toHaveText("عُد إلى المعركة");
  await other.page.close();
  await game.enterBy(".boss-gate .primary");
  await expect(page.locator(".hud:not(.roaming)")).toBeVisible();
  expect(await hero()).toMatchObject({ purse: { keys: 2 }, entry: { bundleId: "night_watch" } });

  await page.keyboard.press("Escape");
  const retreat = page.locator(".pause").getByRole("button", { name: "انسحب" });
  await expect(retreat).toBeVisible();
  await expectNoFaults(page, "boss-pause");
  await retreat.tap();
  await expect(page.locator(".confirm")).toContainText(content.bundles.night_watch.name.ar);
  await expect(page.locator(".confirm")).toContainText("المفتاح");
  await expectNoFaults(page, "retreat");
  await game.press(".confirm .primary");
  await expect(retreat).toBeVisible();
  expect((await hero()).entry).not.toBeNull();
  await retreat.tap();
  await game.enterBy(".confirm .danger");
  await expect(page.locator(".hud.roaming")).toBeVisible();
  expect((await hero()).entry).toBeNull();

  await player.use(".to-menu");
  await game.press("[data-tab=rewards]");
  await game.press("[data-order=claim_gift]");
  await expect(page.locator("[data-order=claim_gift]")).toHaveCount(0);
  await page.clock.setFixedTime(new Date(2031, 5, 4, 0, 0, 1));
  await expect(page.locator("[data-order=claim_gift]")).toBeVisible();
});
