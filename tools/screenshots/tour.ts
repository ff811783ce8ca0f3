import { BASE_BUNDLE } from "../../src/data/context.ts";
import type { Language } from "../../src/data/schemas/fields.ts";
import { listProblems, loadData } from "../../src/server/load-data.ts";
import type { Game } from "../browser/game.ts";

export const SIZES = [
  { width: 844, height: 390, touch: true },
  { width: 390, height: 844, touch: true },
  { width: 360, height: 640, touch: true },
  { width: 1440, height: 900, touch: false },
] as const;

export type Visit = (name: string) => Promise<void>;

/** Plays on with the bot until something shows, and then a few steps more. */
async function autoplayUntil(game: Game, selector: string, thenSteps: number): Promise<void> {
  for (let tries = 0; tries < 200 && (await game.page.locator(selector).count()) === 0; tries++)
    await game.call("autoplay", 20);
  await game.call("autoplay", thenSteps);
}

async function tourSettings(game: Game, visit: Visit): Promise<void> {
  await game.press("nav .round");
  for (const [index, tab] of ["general", "comfort", "keys", "assists", "saves"].entries()) {
    await game.press(".settings .body > .choice button", index);
    if (tab === "assists") await game.press(".settings label");
    await visit(`settings-${tab}`);
  }
  await game.press(".settings header button");
}

async function tourCourtyard(game: Game, visit: Visit): Promise<void> {
  await game.enterCourtyard();
  await game.step(1);
  await visit("courtyard");
  await autoplayUntil(game, ".number:not([hidden])", 5);
  await visit("courtyard-strike");
  await game.call("autoplay", 600);
  await visit("courtyard-gate-lit");
  await game.press(".pause-place button");
  await visit("pause");
  await game.press(".pause .menu button", 2);
}

/** From the result screen and back. */
async function tourReplay(game: Game, visit: Visit): Promise<void> {
  await game.enterBy(".result header .plain");
  await game.press(".deck .primary");
  await game.page.locator(".timeline input").fill("1500");
  await visit("replay");
  await game.press(".viewer .pause-place button");
  await game.pictureReady();
}

async function tourDuels(game: Game, visit: Visit): Promise<void> {
  await game.press(".start .plain");
  await game.pictureReady();
  await visit("gate");
  await game.enterDuel();
  await game.call("autoplay", 200);
  await visit("duel-base");
  await autoplayUntil(game, ".boss.coreOpen", 10);
  await visit("duel-core");
  await game.winByBot();
  await visit("victory");
  await tourReplay(game, visit);

  await game.press(".result .primary");
  await game.leafTo("eclipse_covenant");
  await visit("gate-eclipse");
  await game.enterBy(".gate .primary");
  await game.press(".pause-place button");
  await visit("pause-duel");
  await game.press(".pause .primary");
  await game.loseStandingStill();
  await visit("defeat");
  await game.press(".result footer .round");
  await game.pictureReady();
}

/** It starts with the duel's entry still locked. */
async function tourChallenges(game: Game, visit: Visit): Promise<void> {
  await game.press(".to-challenges");
  await game.press(".equip");
  await game.press(".pick", -1);
  await visit("skills");
  await game.press(".loadout-skills .primary");
  await game.press(".challenges .primary");
  await visit("gate-sealed");
  await game.press(".gate footer .plain");
  await game.page.locator(".dialog.confirm").waitFor();
  await visit("leave");
  await game.confirm();
  await game.press(".rune:enabled", 2);
  await visit("gate-siege");
  await game.enterBy(".gate .primary");
  await game.call("autoplay", 420);
  await visit("siege-fight");
  await game.winByBot();
  await visit("siege-victory");
  await game.press(".result footer .plain:not(.round)");
  await game.page.locator(".stop.won").waitFor();
  await visit("siege");
  await game.press(".stop", -1);
  await visit("siege-endless");
  await game.enterChallenge(-1);
  await game.clearWave();
  await visit("upgrade");
  await game.press(".pick");
  await game.loseStandingStill();
  await visit("endless-over");
  await game.press(".result footer .round");
  await game.pictureReady();
}

/** A duel in each bundle but the base one. */
async function tourBundles(game: Game, visit: Visit): Promise<void> {
  const loaded = loadData();
  if (!loaded.ok) throw new Error(listProblems(loaded.problems));
  for (const bundleId of Object.keys(loaded.value.content.bundles).filter((id) => id !== BASE_BUNDLE)) {
    await game.press(".start .plain");
    await game.leafTo(bundleId);
    await visit(`gate-${bundleId}`);
    await game.enterDuel(bundleId);
    await game.call("autoplay", 780);
    await visit(`duel-${bundleId}`);
    await game.press(".pause-place button");
    await game.press(".pause .menu button", -1);
    await game.confirm();
    await game.page.locator(".copy-link").waitFor();
    await game.press(".pause-place button");
    await game.press(".pause .menu button", 2);
  }
}

/** Walks through every screen of a freshly opened game, and calls `visit` at each. `scenery` adds stops that differ only in the picture. */
export async function tour(game: Game, language: Language, visit: Visit, { scenery = true } = {}): Promise<void> {
  if (language === "en") await game.press("nav button");
  await visit("start");
  await tourCourtyard(game, visit);
  await tourSettings(game, visit);
  await tourDuels(game, visit);
  await tourChallenges(game, visit);
  await visit("start-returning");
  await game.press("nav .round", 1);
  await game.page.locator(".replays li").first().waitFor();
  await visit("replays");
  await game.press(".replays header button");
  if (scenery) await tourBundles(game, visit);
}
