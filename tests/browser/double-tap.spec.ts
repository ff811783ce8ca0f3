import { expect, PHONE, startDuel, test } from "./fixtures.ts";

test.use(PHONE);

test("a double tap acts once, by finger or mouse, and the next tap works", async ({ game, page, fingers }) => {
  await game.open();
  const switchLanguage = page.getByRole("button", { name: /English|العربية/ });
  await fingers.doubleTap(switchLanguage);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await switchLanguage.tap();
  await expect(page.locator("html")).toHaveAttribute("lang", "ar");

  await page.getByRole("button", { name: "الإعدادات" }).tap();
  const toggle = page.getByRole("switch").first();
  const wasOn = await toggle.isChecked();
  await fingers.doubleTap(toggle);
  await expect(toggle).toBeChecked({ checked: !wasOn });
  await fingers.cdp.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await toggle.dblclick();
  await expect(toggle).toBeChecked({ checked: wasOn });
});

test("a mouse's first click on a button of the HUD leaves the guard its whole time", async ({
  game,
  page,
  fingers,
}) => {
  await game.open();
  await startDuel(game);
  await fingers.cdp.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const { x, y } = await fingers.centreOf(".hud .auto");
  await page.mouse.click(x, y);
  const spentMs = await page.locator(".tap-shield").evaluate((shield) => shield.getAnimations()[0].currentTime);
  expect(spentMs).toBe(0);
});
