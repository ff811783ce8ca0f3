import { expect, frames, setHidden, test, wayToNearest } from "./fixtures.ts";

test.beforeEach(async ({ game }) => {
  await game.open();
  await game.enterCourtyard();
});

test("keys and the mouse clear the courtyard and reach the gate", async ({ game, page }) => {
  expect((await game.run(["ArrowUp"], 30)).hero.z).toBeCloseTo(1.2, 6);
  await page.keyboard.press("Space");
  expect((await game.step(21)).hero.y).toBeCloseTo(1.39, 1);
  await game.step(30);

  let state = await game.step(0);
  for (let strike = 0; strike < 30 && state.enemies.length > 0; strike++) {
    const { right, down } = wayToNearest(state);
    await game.run([...(Math.abs(right) > 0.5 ? [right > 0 ? "KeyD" : "KeyA"] : []), down > 0 ? "KeyS" : "KeyW"], 4);
    await (strike % 2 ? page.keyboard.press("KeyJ") : page.mouse.click(420, 150));
    const before = state;
    state = await game.step(21);
    expect(state.coins).toBe(before.coins - 1 + 15 * (before.enemies.length - state.enemies.length));
  }
  expect(state).toMatchObject({ enemies: [], hero: { hp: 100 } });
  await expect(page.locator(".vitals")).toContainText(String(state.coins));
  await expect(page.getByText("أضاءت بوابة النقوش")).toBeVisible();

  const prompt = page.getByRole("button", { name: "افتح البوابة" });
  for (let stride = 0; stride < 20 && (await prompt.count()) === 0; stride++) {
    state = await game.run(Math.abs(state.hero.x) > 1 ? ["KeyW", state.hero.x > 0 ? "KeyA" : "KeyD"] : ["KeyW"], 10);
  }
  await expect(prompt).toBeVisible();
  await page.keyboard.press("KeyF");
  await expect(page.getByRole("dialog", { name: "بوابة النقوش" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator(".hud")).toBeVisible();
});

test("an Arabic layout steers alike", async ({ game, page, context }) => {
  const cdp = await context.newCDPSession(page);
  await cdp.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "ص", text: "ص" });
  expect((await game.step(15)).hero.z).toBeCloseTo(2.5, 6);
});

test("a right drag turns the camera without striking, and forward turns with it", async ({ game, page }) => {
  await page.mouse.move(300, 150);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(560, 150, { steps: 2 });
  await page.mouse.up({ button: "right" });
  const { coins, hero } = await game.run(["KeyW"], 20);
  expect(coins).toBe(100);
  expect(hero.x).toBeGreaterThan(1.5);
});

test("losing the focus lets go of a held key", async ({ game, page }) => {
  await page.keyboard.down("KeyD");
  const { hero } = await game.step(5);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  expect((await game.step(20)).hero).toEqual(hero);
  await page.keyboard.up("KeyD");
  expect((await game.run(["KeyA"], 5)).hero.x).toBeLessThan(hero.x);
});

test("the game runs by itself, pauses in a hidden tab, and goes on where it was", async ({ game, page }) => {
  await game.call("resume");
  await page.waitForFunction(() => window.castleWar.snapshot().tick > 10);
  await setHidden(page, true);
  await expect(page.locator(".dialog.pause")).toBeVisible();
  const paused = await game.call("snapshot");
  await frames(page, 3);
  await setHidden(page, false);
  await frames(page, 3);
  expect(await game.call("snapshot")).toEqual(paused);
  await page.getByRole("button", { name: "تابع اللعب" }).click();
  await page.waitForFunction((tick) => window.castleWar.snapshot().tick > tick, paused.tick);
  expect((await game.call("snapshot")).hero).toEqual(paused.hero);
});
