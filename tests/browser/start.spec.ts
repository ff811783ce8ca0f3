import { expect, plugInGamepad, storedSave, test } from "./fixtures.ts";

test("the start panel is the brief's, and the HUD follows it", async ({ game, page }) => {
  await game.open();
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await expect(page.getByRole("heading")).toHaveText("⚔️ حرب القلاع");
  await expect(page.getByText("اختر اسمك وفريقك، ثم ادخل ساحة القلعة.")).toBeVisible();
  await expect(page.getByRole("textbox")).toHaveValue("لاعب_شجاع");
  await expect(page.getByRole("option")).toHaveText([
    "🟢 تيم ماريو",
    "🔵 تيم مارتن",
    "🟡 تيم توني",
    "🔴 الفريق الأحمر",
  ]);
  await expect(page.locator("option:checked")).toHaveText("🟢 تيم ماريو");
  await expect(page.getByRole("button", { name: "متابعة" })).toHaveCount(0);

  await page.getByRole("button", { name: "إنشاء غرفة والدخول" }).click();
  await expect(page.locator(".start")).toHaveCount(0);
  await expect.poll(() => page.locator(".vitals").textContent()).toBe("🪙 100\u3000❤️ 100");
  await expect(page.getByRole("timer")).toHaveText("الوقت: 05:00");
  await expect(page.getByText("الغرفة المحلية جاهزة — اللاعبون الآخرون محاكاة")).toBeVisible();
  for (const name of ["📋 نسخ رابط الغرفة", "قفز", "ضرب"])
    await expect(page.getByRole("button", { name, exact: true })).toBeVisible();

  await game.step(65 * 60);
  await expect(page.getByRole("timer")).toHaveText("الوقت: 03:55");
  await game.step(240 * 60);
  await expect(page.getByRole("timer")).toHaveText("الوقت: 00:00");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("name, team, language and settings are remembered, and the name stays text", async ({ game, page }) => {
  await game.open();
  const name = page.getByRole("textbox");
  const families = "👨‍👩‍👧".repeat(18);
  await name.fill(families);
  await name.blur();
  await expect(name).toHaveValue(families);
  await name.fill("");
  await name.pressSequentially("عبد الرحمن الهاشمية");
  await game.press(".start .primary");
  await expect(name).toHaveValue("عبد الرحمن الهاشمية");
  await expect(page.getByRole("alert")).toContainText(/19.*18/);
  expect(await game.call("save")).toMatchObject({ name: families, hasPlayed: false });
  await name.fill("");
  await name.pressSequentially("<b>wasd\u202e j</b>");
  await page.getByRole("combobox").selectOption({ index: 2 });
  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("button", { name: "Comfort" }).click();
  await page.getByLabel("Left-handed controls").check();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await game.enterCourtyard();
  expect(await game.step(5)).toMatchObject({ coins: 100, hero: { x: 0, y: 0, z: 3.8 } });
  const sideOf = async (selector) => (await page.locator(selector).boundingBox()).x;
  expect(await sideOf(".stick")).toBeGreaterThan(await sideOf(".action.jump"));

  await expect.poll(async () => (await storedSave(page)).hasPlayed).toBe(true);
  await game.reload();
  await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
  await expect(name).toHaveValue("<b>wasd j</b>");
  await expect(page.locator("option:checked")).toHaveText("🟡 Team Tony");
  await game.press(".start .plain");
  await game.enterDuel();
  await game.winByBot();
  await expect(page.locator(".result header")).toContainText("<b>wasd j</b>");
  await expect(page.locator("b")).toHaveCount(0);
});

test("settings can be reached while the scene is still on its way", async ({ page }) => {
  await page.route("**/assets/stage-*.js", () => {});
  await page.goto("./", { waitUntil: "commit" });
  await page.getByRole("button", { name: "الإعدادات" }).click();
  await page.getByRole("button", { name: "خفيفة" }).click();
  await expect.poll(async () => (await storedSave(page))?.settings.quality).toBe("low");
});

test("a gamepad works the menus and the hero", async ({ game, page }) => {
  const press = await plugInGamepad(page);
  const [A, X, START, UP, DOWN] = [0, 2, 9, 12, 13];
  await game.open();
  for (const button of [DOWN, UP, DOWN, A]) await press(button);
  await game.pictureReady();
  await page.evaluate(() => (window.pad.axes[1] = -1));
  await press(X);
  const { coins, hero } = await game.step(10);
  expect([coins, hero.z.toFixed(3)]).toEqual([99, (3.8 - 5.2 / 6).toFixed(3)]);
  await press(START);
  await expect(page.locator(".pause")).toBeVisible();
});
