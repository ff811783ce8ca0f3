import type { Language } from "../../src/data/schemas/fields.ts";
import { listProblems, loadData } from "../../src/server/load-data.ts";
import { Adventurer } from "../browser/adventure.ts";
import type { Game } from "../browser/game.ts";
import { veteran } from "../browser/veterans.ts";
import type { Visit } from "./tour.ts";

const NAMES = {
  ar: ["سالم", "ليلى", "عنترة بن شدّاد", "زرقاء", "مهنّد", "سندباد"],
  en: ["Salim", "Layla", "Antara ibn Shaddad", "Zarqa", "Muhannad", "Sindbad"],
};
/** A quest and a region for each hero of the tour. */
const VETERANS = [
  ["the_caravan", "oasis"],
  ["scorpion_queen", "oasis"],
  ["the_marid", "quarry"],
  ["hold_the_wall", "old_keep"],
  ["homecoming", "harbour"],
] as const;
/** Several events run at once. */
const BUSY_EVENING = new Date(2031, 5, 6, 18, 35);
const BANNER_STEPS = 170;

async function tourFirstQuest(game: Game, player: Adventurer, visit: Visit): Promise<void> {
  await game.press(".new-hero .primary");
  await game.pictureReady();
  await visit("opening");
  await player.close();
  await game.step(BANNER_STEPS + 60);
  await visit("town");
  await player.followQuest();
  await visit("offer");
  await game.enterBy(".talk .primary");
  await player.use(".tracker");
  await game.step(60);
  await player.waitFor(".feed .spoil");
  await visit("fight");
  await player.waitFor(".talk");
  await visit("hand-in");
  await game.press(".talk .primary");
  await player.close();
  await game.step(30);
  await visit("quest-done");
}

async function tourTown(game: Game, player: Adventurer, visit: Visit): Promise<void> {
  await player.use(".to-menu");
  for (const tab of ["sheet", "bag", "skills", "quests", "rewards", "map"]) {
    await game.press(`[data-tab=${tab}]`);
    await visit(tab);
  }
  await game.press(".map-tab .choice button", 1);
  await visit("island");
  await game.press(".hero-menu .tabs + button");
  await visit("pause");
  await game.enterBy(".pause .primary");
  for (const [npc, service] of Object.entries({ merchant: "shop", smith: "forge", tailor: "tailor" })) {
    await player.walkTo(`npc:${npc}`);
    await game.press(".talk footer button");
    await visit(service);
    await player.close();
  }
  await player.goHome();
}

async function tourVeterans(game: Game, player: Adventurer, visit: Visit): Promise<void> {
  await game.press(".to-adventure");
  await game.page.locator(".heroes").waitFor();
  await visit("heroes");
  await game.press(".heroes li .round");
  await visit("delete");
  await game.press(".delete-hero .primary");
  await game.enterBy(".hero-card");
  await player.use(".tracker");
  await player.waitFor(".set-piece");
  await game.step(BANNER_STEPS);
  await visit("set-piece");
  await player.goHome();

  await player.resume(1);
  await player.followQuest();
  await visit("gate");
  await game.enterBy(".boss-gate .primary");
  await player.use(".auto");
  await game.step(400);
  await visit("boss");
  await player.waitFor(".outcome");
  await game.page.locator(".outcome:not([inert])").waitFor();
  await visit("boss-result");
  await game.enterBy(".outcome footer .primary");
  await player.goHome();
}

async function tourFarLands(game: Game, player: Adventurer, visit: Visit): Promise<void> {
  for (const [nth, [, region]] of [...VETERANS.entries()].slice(2, -1)) {
    await player.resume(nth);
    await player.use(".tracker");
    await game.step(BANNER_STEPS);
    await visit(region);
    await player.goHome();
  }
  await player.resume(VETERANS.length - 1);
  await player.followQuest();
  await game.press(".talk .primary");
  await game.press(".talk header button");
  await game.pictureReady();
  await visit("ending");
}

/** Walks through the adventure's screens, from the start screen of a save that has no hero. */
export async function tourAdventure(
  game: Game,
  language: Language,
  visit: Visit,
  { scenery = true } = {},
): Promise<void> {
  const loaded = loadData();
  if (!loaded.ok) throw new Error(listProblems(loaded.problems));
  const player = new Adventurer(game);
  await game.page.clock.setFixedTime(BUSY_EVENING);
  await game.press(".to-adventure");
  await game.page.locator("input[name=hero]").fill(NAMES[language][0] ?? "");
  await visit("new-hero");
  await tourFirstQuest(game, player, visit);
  await tourTown(game, player, visit);
  await player.restore(
    VETERANS.map(([quest, region], nth) =>
      veteran(loaded.value.content, quest, region, NAMES[language][nth + 1] ?? ""),
    ),
    language,
  );
  await tourVeterans(game, player, visit);
  if (scenery) await tourFarLands(game, player, visit);
}
