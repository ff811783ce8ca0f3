import { test as base, expect } from "@playwright/test";
import { Game } from "../../tools/browser/game.ts";
import { skipDrawing } from "../../tools/browser/no-drawing.ts";

export { expect };

/** Real fingers, several at once. */
class Fingers {
  down = new Map();

  constructor(cdp, page) {
    this.cdp = cdp;
    this.page = page;
  }

  async centreOf(selector) {
    const { x, y, width, height } = await this.page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Puts a finger down, or moves it. */
  async touch(id, { x, y }) {
    const type = this.down.has(id) ? "touchMove" : "touchStart";
    this.down.set(id, { id, x, y });
    await this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints: [...this.down.values()] });
    // The browser hands moves to the page with its next frame.
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async lift(id) {
    await this.cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [this.down.get(id)] });
    this.down.delete(id);
  }

  async cancel() {
    this.down.clear();
    await this.cdp.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  }

  async tap(selector) {
    await this.touch(9, await this.centreOf(selector));
    await this.lift(9);
  }

  /**
   * Two taps on one spot, 150 ms apart. The page's animation clock, which the guard against double taps goes by, stands
   * still meanwhile, so a busy machine cannot stretch the gap. Needs `hasTouch`.
   */
  async doubleTap(locator) {
    await locator.tap({ trial: true });
    const { x, y, width, height } = await locator.boundingBox();
    const tap = () => this.page.touchscreen.tap(x + width / 2, y + height / 2);
    await this.cdp.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await tap();
    await frames(this.page, 9);
    await tap();
    await frames(this.page, 2);
    await this.cdp.send("Animation.setPlaybackRate", { playbackRate: 1 });
    await expect(this.page.locator(".tap-shield")).toHaveCount(0);
  }

  /** Pushes the stick by this many pixels from its centre. */
  async stick(right, down) {
    const { x, y } = await this.centreOf(".stick");
    if (!this.down.has(1)) await this.touch(1, { x, y });
    await this.touch(1, { x: x + right, y: y + down });
  }
}

export const test = base.extend({
  // Tests of the service worker switch it back on.
  serviceWorkers: "block",
  /** Software WebGL is slow, so the picture stays blank and still unless a test is about it. */
  fullPicture: [false, { option: true }],
  context: async ({ context, fullPicture }, use) => {
    if (!fullPicture) await skipDrawing(context);
    await use(context);
  },
  /** Every test also checks that the page throws nothing and asks no other origin for anything. */
  game: async ({ page, hasTouch }, use) => {
    // Rooms get their seeds in a fixed order, so that every run plays the same fights.
    await page.context().addInitScript(() => {
      let seed = 0;
      crypto.getRandomValues = (values) => values.fill(++seed);
    });
    const faults = [];
    const origins = new Set();
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const { origin } = new URL(request.url());
      if (request.isNavigationRequest()) origins.add(origin);
      else if (request.url().startsWith("http") && !origins.has(origin)) faults.push(request.url());
    });
    await use(new Game(page, hasTouch));
    expect(faults).toEqual([]);
  },
  fingers: async ({ page, context }, use) => use(new Fingers(await context.newCDPSession(page), page)),
});

export const PHONE = { hasTouch: true, isMobile: true };

export { storedSave } from "./stored-save.ts";

export async function setHidden(page, hidden) {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Puts a gamepad at `window.pad` in pages that open from now on, and gives the way to press its buttons. */
export async function plugInGamepad(page) {
  await page.addInitScript(() => {
    window.pad = {
      connected: true,
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    };
    navigator.getGamepads = () => [window.pad];
  });
  return async (button) => {
    for (const pressed of [true, false]) {
      await page.evaluate(
        ([index, value]) => {
          window.pad.buttons[index].pressed = value;
          return new Promise(requestAnimationFrame);
        },
        [button, pressed],
      );
    }
  };
}

/** A key of an Arabic layout, which types no Latin letter. `modifiers` is 2 for Ctrl. */
export async function pressArabicKey(page, code, key, modifiers = 0) {
  const cdp = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) await cdp.send("Input.dispatchKeyEvent", { type, code, key, modifiers });
}

/** Gives the way to bring the picture back. */
export async function loseContext(page) {
  const switchOf = await page
    .locator("#picture")
    .evaluateHandle((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context"));
  await switchOf.evaluate((context) => context.loseContext());
  await expect(page.getByRole("alert")).toContainText("انقطعت الصورة");
  await expect(page.locator(".pause")).toBeVisible();
  return async () => {
    await switchOf.evaluate((context) => context.restoreContext());
    await expect(page.getByRole("alert")).toHaveCount(0);
  };
}

export async function frames(page, count) {
  for (let frame = 0; frame < count; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** From the start screen into a duel in a bundle. */
export async function startDuel(game, bundleId = undefined) {
  await game.enterCourtyard();
  await game.walkToGate();
  await game.enterDuel(bundleId);
}

/** The way on the screen to the nearest enemy, while the camera faces about north. */
export function wayToNearest({ hero, enemies }) {
  const ways = enemies.map(({ x, z }) => ({
    x: x - hero.x,
    z: z - hero.z,
    metres: Math.hypot(x - hero.x, z - hero.z),
  }));
  const [{ x, z, metres }] = ways.sort((a, b) => a.metres - b.metres);
  return { right: x / metres, down: z / metres };
}
