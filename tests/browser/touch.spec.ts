import { expect, frames, PHONE, test, wayToNearest } from "./fixtures.ts";

test.use(PHONE);
test.beforeEach(async ({ game }) => {
  await game.open();
  await game.enterCourtyard();
});

test("the stick is analogue, and a second finger acts while it is held", async ({ game, fingers }) => {
  await fingers.stick(0, -30);
  const gentle = 3.8 - (await game.step(10)).hero.z;
  await fingers.stick(0, -70);
  const { hero } = await game.step(10);
  expect(3.8 - gentle - hero.z).toBeCloseTo(5.2 / 6, 2);
  expect(gentle).toBeGreaterThan(0.2);
  expect(gentle).toBeLessThan(0.6);

  await fingers.tap(".action.strike");
  await fingers.tap(".action.jump");
  const after = await game.step(10);
  expect(after.coins).toBe(99);
  expect(after.hero.y).toBeGreaterThan(0.5);
  expect(hero.z - after.hero.z).toBeCloseTo(5.2 / 6, 2);
});

test("thumbs clear the courtyard and enter the duel", async ({ game, page, fingers }) => {
  let state = await game.step(0);
  for (let strike = 0; strike < 30 && state.enemies.length > 0; strike++) {
    const { right, down } = wayToNearest(state);
    await fingers.stick(right * 22, down * 22);
    await fingers.tap(".action.strike");
    state = await game.step(21);
  }
  expect(state.enemies).toEqual([]);
  expect(state.coins).toBeGreaterThan(125);
  for (let stride = 0; stride < 20 && (await page.locator(".stick").count()) > 0; stride++) {
    await fingers.stick(-30 * state.hero.x, -70);
    state = await game.step(15);
  }
  await fingers.lift(1);
  await expect(page.locator(".dialog.gate")).toBeVisible();
  await game.enterDuel();
  expect(await game.step(5)).toMatchObject({ mode: "duel", hero: { x: 0, z: 5 } });
});

test("a cancelled touch or a lost focus stops the hero, and the next touch works", async ({ game, page, fingers }) => {
  for (const interrupt of [() => fingers.cancel(), () => page.evaluate(() => dispatchEvent(new Event("blur")))]) {
    await fingers.stick(70, 0);
    const { hero } = await game.step(5);
    expect(hero.x).toBeGreaterThan(0.3);
    await interrupt();
    expect((await game.step(10)).hero).toEqual(hero);
    if (fingers.down.has(1)) await fingers.lift(1);
    await fingers.stick(-70, 0);
    expect((await game.step(5)).hero.x).toBeLessThan(hero.x - 0.3);
    await fingers.lift(1);
  }
});

test("a tap on the picture does not strike, and a drag looks around", async ({ game, fingers }) => {
  await fingers.tap("#picture");
  await fingers.touch(2, { x: 600, y: 150 });
  await fingers.touch(2, { x: 340, y: 150 });
  await fingers.lift(2);
  await fingers.stick(0, -70);
  const { coins, hero } = await game.step(20);
  expect(coins).toBe(100);
  expect(hero.x).toBeLessThan(-1.5);
});

test("turning the phone refits the picture, and the stick's centre is still zero", async ({ game, page, fingers }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const shape = () => page.locator("#picture").evaluate((canvas) => canvas.width / canvas.height);
  // The stick is made anew when the page hears of the turn, which is before the picture is drawn again.
  await expect.poll(async () => (await game.step(0), shape())).toBeCloseTo(390 / 844, 2);
  await frames(page, 2);
  await fingers.stick(0, 0);
  expect((await game.step(10)).hero).toMatchObject({ x: 0, z: 3.8 });
  await fingers.stick(0, -70);
  expect((await game.step(15)).hero.z).toBeCloseTo(2.5, 2);
});
