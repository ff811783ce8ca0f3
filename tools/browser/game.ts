import type { Page } from "@playwright/test";
import type { DebugApi } from "../../src/app/debug.tsx";
import { BASE_BUNDLE } from "../../src/data/context.ts";

export type Snapshot = ReturnType<DebugApi["snapshot"]>;

/** From the last blow to the result screen. */
const RESULT_STEPS = 120;

/** Runs before the page's own code, so that a room which opens by itself takes no step before it is held. */
function holdFromTheStart(): void {
  Object.defineProperty(window, "castleWar", {
    configurable: true,
    set(value: DebugApi) {
      Object.defineProperty(window, "castleWar", { value });
      value.pause();
    },
  });
}

/** Plays a page that was opened with `?debug`, by steps, so that nothing depends on how fast it draws. */
export class Game {
  readonly page: Page;
  readonly #touch: boolean;

  constructor(page: Page, touch = false) {
    this.page = page;
    this.#touch = touch;
  }

  /** Taps on a touch screen, and clicks elsewhere. */
  async press(selector: string, nth = 0): Promise<void> {
    const control = this.page.locator(selector).nth(nth);
    await (this.#touch ? control.tap() : control.click());
  }

  /** Opens the game with time standing still. `address` may carry a room link. */
  async open(address = "./"): Promise<void> {
    await this.#load(() => this.page.goto(`${address}${address.includes("?") ? "&" : "?"}debug`));
  }

  async reload(): Promise<void> {
    await this.#load(() => this.page.reload());
  }

  async #load(navigate: () => Promise<unknown>): Promise<void> {
    const script = await this.page.addInitScript(holdFromTheStart);
    await navigate();
    await script.dispose();
    await this.hold();
  }

  async hold(): Promise<void> {
    await this.page.waitForFunction(() => window.castleWar !== undefined);
    await this.call("pause");
    await this.page.locator(".splash").waitFor({ state: "detached" });
    await this.pictureReady();
  }

  call<K extends keyof DebugApi>(method: K, ...values: Parameters<DebugApi[K]>): Promise<ReturnType<DebugApi[K]>> {
    return this.page.evaluate(([name, given]) => (window.castleWar?.[name] as (...all: unknown[]) => never)(...given), [
      method,
      values as unknown[],
    ] as const);
  }

  async step(steps: number): Promise<Snapshot> {
    await this.call("step", steps);
    return this.call("snapshot");
  }

  async pictureReady(): Promise<void> {
    await this.page.locator("body[data-picture=ready]").waitFor();
  }

  /** Presses a button that leads into a room, and waits for the room. */
  async enterBy(selector: string): Promise<void> {
    await this.press(selector);
    await this.page.locator(".hud").waitFor();
    await this.pictureReady();
    // A raw touch or click does not wait, as `press` does, for the guard against double taps to lift.
    await this.page.waitForFunction(() => !document.querySelector(".tap-shield"));
  }

  /** Says yes to the question before something is given up. */
  async confirm(): Promise<void> {
    await this.press(".dialog.confirm .danger");
  }

  /** Turns auto mode on in a sealed fight, which asks first, and takes its first step. */
  async agreeToAuto(): Promise<void> {
    await this.press(".hud .auto");
    await this.step(1);
    await this.enterBy(".dialog.confirm .danger");
    await this.step(1);
  }

  async enterCourtyard(): Promise<void> {
    await this.enterBy(".start .primary");
  }

  /** Holds keys for some steps. */
  async run(keys: readonly string[], steps: number): Promise<Snapshot> {
    for (const key of keys) await this.page.keyboard.down(key);
    const snapshot = await this.step(steps);
    for (const key of keys) await this.page.keyboard.up(key);
    return snapshot;
  }

  /** From the courtyard's spawn, between the dummies and into the gate. */
  async walkToGate(): Promise<void> {
    await this.run(["KeyW", "KeyA"], 16);
    await this.run(["KeyW"], 130);
    await this.page.locator(".dialog.gate").waitFor();
  }

  /** At the open gate: leafs through the bundles until its card shows this one. */
  async leafTo(bundleId: string): Promise<void> {
    const seen = new Set<string | null>();
    const card = ".gate .bundle-card";
    for (let shown; (shown = await this.page.locator(card).getAttribute("data-bundle")) !== bundleId;) {
      if (seen.has(shown)) throw new Error(`The gate does not offer ${bundleId}.`);
      seen.add(shown);
      await this.press(".leaves button", -1);
      await this.page.locator(`${card}:not([data-bundle="${String(shown)}"])`).waitFor();
    }
  }

  async enterDuel(bundleId = BASE_BUNDLE): Promise<void> {
    await this.leafTo(bundleId);
    await this.enterBy(".gate .primary");
  }

  /** On the map of the challenges: chooses a stop, counted from the end if negative, and goes through the gate. */
  async enterChallenge(stop: number): Promise<void> {
    await this.press(".stop", stop);
    await this.press(".challenges .primary");
    await this.enterBy(".gate .primary");
  }

  /** The bot fights a wave of the endless challenge, and leaves the choice of upgrade to the player. */
  async clearWave(): Promise<void> {
    await this.call("autoplay", 60 * 200, "offer");
    await this.step(60);
    await this.page.locator(".dialog.upgrade").waitFor();
  }

  /** The bot plays until the result is shown. */
  async winByBot(): Promise<void> {
    await this.call("autoplay", 60 * 400, "ended");
    await this.step(RESULT_STEPS);
    await this.page.locator(".result.won:not([inert])").waitFor();
  }

  async loseStandingStill(): Promise<void> {
    for (let turn = 0; turn < 12 && (await this.step(60 * 20)).hero.hp > 0; turn++);
    await this.step(RESULT_STEPS);
    await this.page.locator(".result:not(.won, [inert])").waitFor();
  }
}
