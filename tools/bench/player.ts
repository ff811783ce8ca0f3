import type { Browser } from "@playwright/test";
import { countDraws } from "../browser/drawn.ts";
import { Game } from "../browser/game.ts";
import { Probe } from "./probe.ts";
import type { Scene } from "./scenes.ts";

/** Enough for V8 to have optimised what every frame runs. */
export const WARM_UP_FRAMES = 600;

/** Each frame is told that a sixtieth of a second has passed, so that it takes one step however late it comes. */
function evenFrames(): void {
  const request = requestAnimationFrame;
  let [lastMs, frames] = [0, 0];
  window.requestAnimationFrame = (callback) =>
    request((nowMs) => {
      if (nowMs !== lastMs) frames++;
      lastMs = nowMs;
      callback(frames * (1000 / 60 + 1e-6));
    });
}

async function runFrames(count: number): Promise<void> {
  const game = window.castleWar;
  const first = game?.snapshot().tick ?? NaN;
  game?.resume();
  // The first frame after a stop takes no step.
  for (let frame = 0; frame <= count; frame++) await new Promise(requestAnimationFrame);
  game?.pause();
  const steps = (game?.snapshot().tick ?? NaN) - first;
  if (steps !== count) throw new Error(`The game took ${steps} steps in ${count} frames`);
}

/** A scene that is ready to be measured. `play` lets the game's own loop run, with a step in each frame. */
export async function openScene(
  browser: Browser,
  url: string,
  scene: Scene,
): Promise<{ probe: Probe; play: (frames: number) => Promise<void> }> {
  const probe = await Probe.open(browser, "block");
  const { page } = probe;
  await countDraws(page);
  await page.addInitScript(evenFrames);
  await scene(new Game(page), url);
  await probe.hideExtras();
  await page.evaluate((frames) => {
    for (let frame = 0; frame < frames; frame++) window.castleWar?.step();
  }, WARM_UP_FRAMES);
  return { probe, play: (frames) => page.evaluate(runFrames, frames) };
}
