import { readContent } from "../../src/cli/input.ts";
import { linkQuery } from "../../src/game/room-link.ts";
import { roomOfMode } from "../../src/game/room.ts";
import { Adventurer } from "../browser/adventure.ts";
import type { Game } from "../browser/game.ts";

/** Opens a place with time standing still, and leaves the hero busy for when it runs. */
export type Scene = (game: Game, url: string) => Promise<void>;

export const content = readContent();
export const BOSS = roomOfMode(content, "duel", 1, "under_siege");

async function openRoom(game: Game, url: string, query: [string, string][]): Promise<void> {
  await game.open(`${url}?${new URLSearchParams(query).toString()}`);
  await game.page.locator(".hud").waitFor();
  await game.pictureReady();
}

async function openTown(game: Game, url: string): Promise<void> {
  await game.open(url);
  await game.press(".to-adventure");
  await new Adventurer(game).create("Salim");
}

async function runInCircles({ page }: Game): Promise<void> {
  for (const key of ["KeyW", "KeyE"]) await page.keyboard.down(key);
}

function inAutoMode(query: [string, string][]): Scene {
  return async (game, url) => {
    await openRoom(game, url, query);
    await game.page.keyboard.press("KeyR");
  };
}

export const SCENES = {
  async courtyard(game, url) {
    await openRoom(game, url, linkQuery(content, roomOfMode(content, content.game.start.mode, 1)));
    await runInCircles(game);
  },
  boss: inAutoMode(linkQuery(content, BOSS)),
  async town(game, url) {
    await openTown(game, url);
    await runInCircles(game);
  },
  "20 fighters": inAutoMode([["bench", "20"]]),
  "200 fighters": inAutoMode([["bench", "200"]]),
} satisfies Record<string, Scene>;
