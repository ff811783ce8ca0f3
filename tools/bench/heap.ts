import type { Browser } from "@playwright/test";
import { linkQuery } from "../../src/session/room-link.ts";
import { toSteps } from "../../src/world/time.ts";
import { Game } from "../browser/game.ts";
import { inBrowser, Probe } from "./probe.ts";
import { BOSS, content, openRoom, openTown, type Scene } from "./scenes.ts";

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

const PLAYS: Record<string, Scene> = {
  "the boss, again and again": (game, url) => openRoom(game, url, linkQuery(content, BOSS)),
  "the story, from a new hero": openTown,
};

async function soak(browser: Browser, url: string, scene: Scene): Promise<void> {
  const probe = await Probe.open(browser, "block");
  await scene(new Game(probe.page), url);
  await probe.hideExtras();
  let dialogs = 0;
  for (let minute = EVERY_MINUTES; minute <= MINUTES; minute += EVERY_MINUTES) {
    dialogs += await probe.page.evaluate(playOn, [toSteps(EVERY_MINUTES * 60), STEPS_A_FRAME] as const);
    const { heapMB } = await probe.memory();
    console.log(`  after ${minute} minutes and ${dialogs} dialogs: ${heapMB.toFixed(1)} MB`);
  }
  await probe.close();
}

console.log(`The heap after a full collection, while the bot plays for ${MINUTES} minutes of the game's time on one page. The
game is stepped as fast as it goes, with a frame for every ${STEPS_A_FRAME} steps. The target is 18 MB, and flat.`);
await inBrowser(["dist"], async (browser, [url = ""]) => {
  for (const [name, scene] of Object.entries(PLAYS)) {
    console.log(`\n${name}`);
    await soak(browser, url, scene);
  }
});
