import type { Browser, Page } from "@playwright/test";
import { linkQuery } from "../../src/game/room-link.ts";
import { toSteps } from "../../src/world/time.ts";
import { rounded } from "./figures.ts";
import { inBrowser, Probe } from "./probe.ts";
import { BOSS, content } from "./scenes.ts";

const MINUTES = 30;
const EVERY_MINUTES = 5;
const STEPS_A_FRAME = 60;

/**
 * Runs in the page. It presses what a player would to go on: a dialog's main button, or else its last, and the
 * tracked quest whenever the hero stands idle. It gives the number of those presses.
 */
async function playOn([steps, stepsAFrame]: readonly [number, number]): Promise<number> {
  const game = window.castleWar;
  let presses = 0;
  for (let taken = 0, idle = 0; taken < steps;) {
    if (!game || ++idle > 2000) throw new Error(`The bot is stuck at: ${document.body.innerText}`);
    await new Promise((resolve) => setTimeout(resolve, idle > 1 ? 10 : 0));
    if (document.body.dataset.picture !== "ready") continue;
    const adventure = game.adventure();
    const dialog = document.querySelector(adventure ? ".dialog" : ".result:not([inert])");
    if (dialog) {
      const button = dialog.querySelector(".primary:enabled") ?? dialog.querySelector("header > button:last-child");
      if (button instanceof HTMLElement) button.click();
      if (idle === 1) presses++;
      continue;
    }
    if (adventure && !adventure.walk) {
      const code = adventure.auto ? "KeyT" : "KeyR";
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
    }
    if (adventure) game.step(stepsAFrame);
    else game.autoplay(stepsAFrame);
    taken += stepsAFrame;
    idle = 0;
  }
  return presses;
}

/** Runs in the page. Once the picture and the element are there, it does that deed to it, or types that text. */
async function use([selector, deed]: readonly [string, "see" | "press" | { text: string }]): Promise<void> {
  for (let tries = 0; tries < 6000; tries++) {
    window.castleWar?.pause();
    const element = document.querySelector<HTMLElement>(`body[data-picture=ready] ${selector}`);
    if (element) {
      if (deed === "press") element.click();
      else if (deed !== "see")
        Object.assign(element, { value: deed.text }).dispatchEvent(new Event("input", { bubbles: true }));
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`No ${selector} at: ${document.body.innerText}`);
}

/** No play uses a locator, for which Playwright would put over 1 MB of its own scripts in the page's heap. */
type Play = (page: Page, url: string) => Promise<void>;

const PLAYS: Record<string, Play> = {
  async "the boss, again and again"(page, url) {
    await page.goto(`${url}?${new URLSearchParams(linkQuery(content, BOSS)).toString()}&debug`);
    await page.evaluate(use, [".hud", "see"] as const);
  },
  async "the story, from a new hero"(page, url) {
    await page.goto(`${url}?debug`);
    await page.evaluate(use, [".to-adventure", "press"] as const);
    await page.evaluate(use, ["input[name=hero]", { text: "Salim" }] as const);
    await page.evaluate(use, [".new-hero .primary:enabled", "press"] as const);
    await page.evaluate(use, [".tale header button", "press"] as const);
    await page.evaluate(use, [".hud", "see"] as const);
  },
};

async function soak(browser: Browser, url: string, play: Play): Promise<void> {
  const probe = await Probe.open(browser, "block");
  await play(probe.page, url);
  await probe.hideExtras();
  const rows: Record<string, Record<string, number>> = {};
  let dialogs = 0;
  for (let minute = EVERY_MINUTES; minute <= MINUTES; minute += EVERY_MINUTES) {
    dialogs += await probe.page.evaluate(playOn, [toSteps(EVERY_MINUTES * 60), STEPS_A_FRAME] as const);
    const codeMB = await probe.codeMB();
    const { heapMB, buffersMB } = await probe.memory();
    const { nodes, jsEventListeners } = await probe.devtools.send("Memory.getDOMCounters");
    rows[`${minute} minutes`] = {
      dialogs,
      "heap, MB": rounded(heapMB, 1),
      "compiled code": rounded(codeMB, 1),
      "all else": rounded(heapMB - codeMB, 1),
      "buffers, MB": rounded(buffersMB, 1),
      "DOM nodes": nodes,
      listeners: jsEventListeners,
    };
  }
  console.table(rows);
  await probe.close();
}

console.log(`The heap after a full collection, while the bot plays for ${MINUTES} minutes of the game's time on one page. The
game is stepped as fast as it goes, with a frame for every ${STEPS_A_FRAME} steps. The target is 18 MB, and flat. Compiled code is
what a heap snapshot counts as code: it grows until V8 has compiled all that the game runs often.`);
await inBrowser(["dist"], async (browser, [url = ""]) => {
  for (const [name, play] of Object.entries(PLAYS)) {
    console.log(`\n${name}`);
    await soak(browser, url, play);
  }
});
