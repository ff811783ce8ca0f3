import type { DebugApi } from "../../src/app/debug.tsx";
import type { Language } from "../../src/data/schemas/fields.ts";
import { NEW_SAVE } from "../../src/game/save/save.ts";
import type { Game } from "./game.ts";

type Standing = NonNullable<ReturnType<DebugApi["adventure"]>>;

const TURN_STEPS = 60;

/** Plays the adventure on a page that a `Game` has opened. */
export class Adventurer {
  readonly #game: Game;

  constructor(game: Game) {
    this.#game = game;
  }

  async standing(): Promise<Standing> {
    const standing = await this.#game.call("adventure");
    if (!standing) throw new Error("The adventure is not being played");
    return standing;
  }

  /** From the start screen: imports a backup that holds these heroes, in place of the save. */
  async restore(heroes: readonly unknown[], language: Language = "ar"): Promise<void> {
    const game = this.#game;
    const save = { ...NEW_SAVE, heroes, settings: { ...NEW_SAVE.settings, language } };
    const file = { name: "heroes.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(save)) };
    await game.press("nav .round");
    await game.press(".settings .body > .choice button", -1);
    await game.page.locator("input[type=file]").setInputFiles(file);
    await game.press(".settings [role=alert] .primary");
    await game.press(".toast .round");
    await game.press(".settings header button");
  }

  /** From the form for a new hero, past the story's opening. */
  async create(name: string): Promise<void> {
    await this.#game.page.locator("input[name=hero]").fill(name);
    await this.#game.press(".new-hero .primary");
    await this.#game.enterBy(".tale header button");
  }

  /** From the start screen. */
  async resume(nth = 0): Promise<void> {
    await this.#game.press(".to-adventure");
    await this.#game.enterBy(`.heroes li:nth-child(${nth + 1}) .hero-card`);
  }

  /** Presses a button of the HUD, which acts with the next step. */
  async use(selector: string): Promise<void> {
    await this.#game.pictureReady();
    await this.#game.press(selector);
    await this.#game.call("step", 1);
  }

  /** Lets time run until something shows. What is on the page when this is called must not match. */
  async waitFor(selector: string, mostSeconds = 240): Promise<void> {
    const { page } = this.#game;
    for (let steps = 0; (await page.locator(selector).count()) === 0; steps += TURN_STEPS) {
      if (steps > mostSeconds * 60) throw new Error(`No ${selector} after ${mostSeconds} s of play`);
      await this.#game.pictureReady();
      await this.#game.call("step", TURN_STEPS);
    }
  }

  /** Taps the tracker, and waits for the dialog at the end of the walk. */
  async followQuest(): Promise<void> {
    await this.use(".tracker");
    await this.waitFor(".dialog");
  }

  /** By the map's list of places. */
  async walkTo(spotKey: string): Promise<void> {
    await this.use(".minimap");
    // The map is a dialog too, so it must be gone before the next one is waited for.
    await this.#game.enterBy(`.places [data-spot="${spotKey}"]`);
    await this.waitFor(".dialog");
  }

  /** From the HUD to the start screen. */
  async goHome(): Promise<void> {
    await this.use(".to-menu");
    await this.#game.press(".hero-menu .tabs + button");
    await this.#game.press(".pause .menu button", 2);
    await this.#game.page.locator(".to-adventure").waitFor();
    await this.#game.pictureReady();
  }

  async close(): Promise<void> {
    await this.#game.enterBy(".dialog > header > button:last-child");
  }
}
