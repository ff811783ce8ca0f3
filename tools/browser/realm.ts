import type { Page } from "@playwright/test";
import { Adventurer } from "./adventure.ts";
import { Game } from "./game.ts";

/** Plays in a realm. Its time cannot be held, so this waits for what shows and never counts steps. */
export class Citizen {
  readonly name: string;
  readonly page: Page;
  readonly game: Game;
  readonly adventurer: Adventurer;

  constructor(name: string, page: Page, touch: boolean) {
    this.name = name;
    this.page = page;
    this.game = new Game(page, touch);
    this.adventurer = new Adventurer(this.game);
  }

  /** `address` may be a party's link. */
  async open(address: string): Promise<void> {
    await this.page.goto(Object.assign(new URL(address), { search: "debug" }).href);
  }

  /** On the form at the realm's gate. */
  async sign(way: "in" | "up", password: string): Promise<void> {
    await this.game.press(".sign-in .choice button", way === "in" ? 0 : 1);
    await this.page.locator("[autocomplete=username]").fill(this.name);
    await this.page.locator(`[autocomplete=${way === "in" ? "current" : "new"}-password]`).fill(password);
    await this.game.press(".sign-in .primary");
  }

  /** From the HUD to one of the realm's tabs. */
  async openTab(tab: string): Promise<void> {
    await this.game.press(".to-chat");
    await this.game.press(`[data-tab=${tab}]`);
  }

  async say(text: string): Promise<void> {
    await this.page.locator(".hero-menu .text-form input").fill(text);
    await this.game.press(".hero-menu .text-form .send");
  }

  /** From the HUD to the list of heroes. On a touch screen, the tap is the first after a key. */
  async leave(): Promise<void> {
    await this.game.pictureReady();
    await this.page.keyboard.press("Escape");
    await this.game.press(".pause .menu button", 1);
    await this.page.locator(".heroes").waitFor();
  }

  /** By the map, to the gate's screen. */
  async walkToGate(region: string): Promise<void> {
    await this.game.pictureReady();
    await this.game.press(".minimap");
    await this.game.press(`.places [data-spot="gate:${region}"]`);
    await this.page.locator(".boss-gate").waitFor();
  }

  async setAuto(on: boolean): Promise<void> {
    await this.game.pictureReady();
    await this.game.press(`.auto[aria-pressed=${String(!on)}]`);
    await this.page.locator(`.auto[aria-pressed=${String(on)}]`).waitFor();
  }
}
