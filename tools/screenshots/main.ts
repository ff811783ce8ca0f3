import { chromium } from "@playwright/test";
import { serveFolder } from "../../src/server/static-server.ts";
import { launchOptions } from "../browser/chromium.ts";
import { Game } from "../browser/game.ts";
import { tourAdventure } from "./adventure-tour.ts";
import { SIZES, tour } from "./tour.ts";

const FOLDER = "screenshots";
/** Words such as `ar` or `844x390` keep to the tours whose names hold them all. */
const wanted = process.argv.slice(2);

const server = await serveFolder({ folder: "dist" });
const browser = await chromium.launch(launchOptions());
try {
  for (const { width, height, touch } of SIZES) {
    for (const language of ["ar", "en"] as const) {
      const name = `${language}-${width}x${height}`;
      if (!wanted.every((word) => name.includes(word))) continue;
      const context = await browser.newContext({
        viewport: { width, height },
        hasTouch: touch,
        isMobile: touch,
        serviceWorkers: "block",
      });
      const game = new Game(await context.newPage(), touch);
      await game.open(server.url);
      await game.page.addStyleTag({ content: ".debug { display: none }" });
      const shoot = async (screen: string): Promise<void> => {
        await game.page.screenshot({ path: `${FOLDER}/${name}/${screen}.png`, animations: "disabled" });
      };
      await tour(game, language, shoot);
      await tourAdventure(game, language, (screen) => shoot(`adventure-${screen}`));
      await context.close();
      console.log(`Wrote ${FOLDER}/${name}/`);
    }
  }
} finally {
  await browser.close();
  await server.close();
}
