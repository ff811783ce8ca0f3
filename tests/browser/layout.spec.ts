import { tour } from "../../tools/screenshots/tour.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { axeFaults, faultsAtEverySize } from "./screen-checks.ts";

test.use(PHONE);

for (const language of ["ar", "en"]) {
  test(`every screen fits the four sizes and passes axe in ${language}`, { tag: "@tour" }, async ({ game, page }) => {
    test.slow();
    await game.open();
    await page.addStyleTag({ content: ".debug { display: none }" });
    const faults = [];
    const check = async (screen) => {
      faults.push(...(await faultsAtEverySize(page, screen)), ...(await axeFaults(page, screen)));
    };
    await tour(game, language, check, { scenery: false });
    expect(faults).toEqual([]);
  });
}
