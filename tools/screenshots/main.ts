import { chromium } from "@playwright/test";
import type { Language } from "../../src/data/schemas/fields.ts";
import { serveFolder } from "../../src/server/static-server.ts";
import { launchOptions } from "../browser/chromium.ts";
import { Game } from "../browser/game.ts";
import { tourAdventure } from "./adventure-tour.ts";
import { SIZES, tour, type Visit } from "./tour.ts";

const FOLDER = "screenshots";
const TOURS: Record<string, (game: Game, language: Language, visit: Visit) => Promise<void>> = {
  castle: tour,
  async adventure(game, language, visit) {
    if (language === "en") await game.press("nav button");
    await tourAdventure(game, language, visit);
  },
};
/** Words such as `castle`, `ar` or `844x390` keep to the tours whose names have them all. */
const wanted = process.argv.slice(2);
const trips = SIZES.flatMap((size) =>
  (["ar", "en"] as const).flatMap((language) =>
    Object.entries(TOURS).map(([name, walk]) => ({
      ...size,
      language,
      walk,
      words: [name, language, `${size.width}x${size.height}`],
    })),
  ),
);
const chosen = trips.filter(({ words }) => wanted.every((word) => words.includes(word)));
if (chosen.length === 0) {
  const known = new Set(trips.flatMap(({ words }) => words));
  throw new Error(`No tour is "${wanted.join(" ")}". The words are: ${[...known].sort().join(", ")}.`);
}

const server = await serveFolder({ folder: "dist" });
const browser = await chromium.launch(launchOptions());
try {
  for (const { width, height, touch, language, walk, words } of chosen) {
    const folder = `${FOLDER}/${words.join("-")}`;
    const context = await browser.newContext({
      viewport: { width, height },
      hasTouch: touch,
      isMobile: touch,
      serviceWorkers: "block",
    });
    const game = new Game(await context.newPage(), touch);
    await game.open(server.url);
    await game.page.addStyleTag({ content: ".debug { display: none }" });
    await walk(game, language, async (screen) => {
      await game.page.screenshot({ path: `${folder}/${screen}.png`, animations: "disabled" });
    });
    await context.close();
    console.log(`Wrote ${folder}/`);
  }
} finally {
  await browser.close();
  await server.close();
}
