import { linkQuery } from "../../src/game/room-link.ts";
import { roomOfMode } from "../../src/game/room.ts";
import { content } from "../support/content.ts";
import { expect, frames, PHONE, plugInGamepad, storedSave, test } from "./fixtures.ts";
import { axeFaults, faultsAtEverySize } from "./screen-checks.ts";

/** How long the trainee takes for one strike. */
const STRIKE_STEPS = 21;

async function openFight(game, mode, encounter = content.modes[mode].encounters[0]) {
  await game.open(`./?${new URLSearchParams(linkQuery(content, { ...roomOfMode(content, mode, 1), encounter }))}`);
  await game.page.addStyleTag({ content: ".debug, .notices { display: none }" });
  await game.page.locator(".hud").waitFor();
}

test("a remapped key plays after a reload, and every hint names it", async ({ game, page }) => {
  await game.open();
  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("button", { name: "Keys" }).click();
  const binding = (name) => page.locator(".bindings button", { hasText: name });
  await binding("Forward").click();
  await page.keyboard.press("F5");
  await expect(page.locator(".key-news")).toContainText("belongs to the browser");
  await page.keyboard.press("Escape");
  await expect(binding("Forward")).toHaveText("Forward W");
  await binding("Gate").click();
  await page.keyboard.press("KeyG");
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(binding("Gate")).toHaveText("Gate or talk F");
  await binding("Forward").click();
  await page.keyboard.press("KeyI");
  await binding("Strike").click();
  await page.keyboard.press("Space");
  await expect(page.locator(".key-news")).toHaveText(/Jump.* is now on .J/);
  await expect
    .poll(async () => (await storedSave(page)).settings.keys)
    .toMatchObject({ forward: "KeyI", jump: "KeyJ" });

  await game.reload();
  await game.enterCourtyard();
  await expect(page.locator(".line")).toContainText("IASD");
  await expect(page.locator(".action.strike kbd")).toHaveAttribute("data-key", "Space");
  expect((await game.run(["KeyW"], 5)).hero.z).toBe(3.8);
  expect(await game.run(["Space"], 5)).toMatchObject({ coins: 99, hero: { y: 0 } });
  expect((await game.run(["KeyI"], 15)).hero.z).toBeCloseTo(2.5, 6);
  await page.keyboard.press("Escape");
  await expect(page.locator(".keys li").first()).toHaveText("IASD Move");
});

test("auto mode fights, and a key or a gamepad takes over on that very step", async ({ game, page }) => {
  const pressOnPad = await plugInGamepad(page);
  await openFight(game, "duel");
  const auto = page.locator(".auto");
  const start = await game.step(1);
  await auto.click();
  const moved = await game.step(10);
  await expect(auto).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".line")).toContainText("نجمة واحدة");
  expect(moved.hero.z).toBeLessThan(start.hero.z - 0.3);

  expect((await game.run(["KeyS"], 1)).hero.z).toBeGreaterThan(moved.hero.z);
  await expect(auto).toHaveAttribute("aria-pressed", "false");
  const { hero } = await game.step(2);
  expect((await game.step(10)).hero).toEqual(hero);

  const [Y, LT] = [3, 6];
  await pressOnPad(Y);
  await game.step(1);
  await expect(auto).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".skill1 kbd")).toHaveAttribute("data-key", "LT");
  await pressOnPad(LT);
  await game.step(1);
  await expect(auto).toHaveAttribute("aria-pressed", "false");

  await page.keyboard.press("KeyR");
  expect((await game.step(600)).enemies[0].hp).toBeLessThan(start.enemies[0].hp);
});

test("Strike goes on while a key, the mouse or a gamepad holds it, and stops with the release", async ({
  game,
  page,
}) => {
  await plugInGamepad(page);
  const holdOnPad = async (pressed) => {
    const X = 2;
    await page.evaluate(([index, value]) => (window.pad.buttons[index].pressed = value), [X, pressed]);
    await frames(page, 2);
  };
  await game.open();
  await game.enterCourtyard();
  // Out of the dummies' reach, the coins count the strikes: each costs one.
  await game.run(["KeyS"], 40);
  await page.mouse.move(420, 150);
  for (const [hold, release] of [
    [() => page.keyboard.down("KeyJ"), () => page.keyboard.up("KeyJ")],
    [() => page.mouse.down(), () => page.mouse.up()],
    [() => holdOnPad(true), () => holdOnPad(false)],
    [() => page.keyboard.down("KeyJ"), () => page.evaluate(() => dispatchEvent(new Event("blur")))],
  ]) {
    const { coins } = await game.step(0);
    await hold();
    expect((await game.step(STRIKE_STEPS * 4 - 1)).coins).toBe(coins - 4);
    await release();
    expect((await game.step(60)).coins).toBe(coins - 4);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger that holds Strike fights on in the duel while another steers", async ({ game, fingers }) => {
    await openFight(game, "duel");
    await fingers.stick(0, -70);
    await fingers.touch(2, await fingers.centreOf(".action.strike"));
    const healths = [];
    for (let second = 0; second < 5; second++) healths.push((await game.step(60)).enemies[0].hp);
    expect(new Set(healths).size).toBeGreaterThan(2);
    await fingers.lift(2);
    const { hp } = (await game.step(45)).enemies[0];
    expect((await game.step(90)).enemies[0].hp).toBe(hp);
  });

  test("a second finger dodges and uses a skill while the stick is held", async ({ game, page, fingers }) => {
    await openFight(game, "duel");
    await fingers.stick(-70, 0);
    const ran = -(await game.step(15)).hero.x;
    await fingers.tap(".action.dodge");
    expect(-(await game.step(15)).hero.x - ran).toBeGreaterThan(ran * 1.3);
    await expect(page.locator(".action.dodge")).toHaveAttribute("data-state", "cooling");

    await game.step(20);
    const mana = async () => Number(await page.locator(".mana bdi").textContent());
    const full = await mana();
    const skill = page.locator(".skill1");
    await fingers.tap(".skill1");
    await game.step(1);
    await expect(skill).toHaveAttribute("data-state", "cooling");
    await expect.poll(mana).toBe(full - Number(await skill.locator(".cost").textContent()));
    const waitS = Number(await skill.locator(".seconds").textContent());
    await game.step(61);
    await expect(skill.locator(".seconds")).toHaveText(String(waitS - 1));
    await expect(page.locator(".skill2")).toHaveAttribute("data-state", "ready");
  });

  test(
    "the largest controls and text fit the four sizes, for either hand",
    { tag: "@tour" },
    async ({ game, page }) => {
      const { siege } = content.game.modes;
      await openFight(game, siege, content.modes[siege].encounters.at(-1));
      await game.press(".auto");
      await game.step(2);
      const faults = [];
      const check = async (screen) => faults.push(...(await faultsAtEverySize(page, screen)));
      const inSettings = async (change) => {
        await game.press(".pause-place button");
        await game.press(".pause .menu button:has-text('الإعدادات')");
        await change((name) => page.getByRole("button", { name, exact: true }).tap());
        await game.press(".settings header button");
        await game.press(".pause .primary");
        await page.locator(".boss").waitFor();
      };

      await inSettings(async (tab) => {
        await tab("الراحة");
        await page.getByLabel("حجم الأزرار").fill("0.9");
      });
      await check("smallest");
      await inSettings(async (tab) => {
        await tab("المساعدات");
        await page.getByLabel("مقياس الضغط").check();
        await tab("الراحة");
        for (const name of ["حجم الأزرار", "حجم النص"]) await page.getByLabel(name).fill("1.3");
        await check("settings");
      });
      await check("largest");
      expect((await page.locator(".action.strike").boundingBox()).width).toBeCloseTo(84 * 1.3, 0);
      await inSettings(async (tab) => {
        await tab("English");
        await tab("Comfort");
        await page.getByLabel("Left-handed").check();
      });
      await check("largest, left-handed, in English");
      expect((await page.locator(".action.strike").boundingBox()).x).toBeLessThan(30);
      faults.push(...(await axeFaults(page, "largest")));
      expect(faults).toEqual([]);
    },
  );
});
