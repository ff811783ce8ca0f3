import AxeBuilder from "@axe-core/playwright";
import { SIZES, tour } from "../../tools/screenshots/tour.ts";
import { expect, frames, PHONE, test } from "./fixtures.ts";
import { layoutFaults } from "./layout-faults.ts";

test.use(PHONE);

for (const language of ["ar", "en"]) {
  test(`every screen fits the four sizes and passes axe in ${language}`, async ({ game, page }) => {
    test.slow();
    await game.open();
    await page.addStyleTag({ content: ".debug { display: none }" });
    const faults = [];
    await tour(
      game,
      language,
      async (screen) => {
        for (const { width, height } of SIZES.toReversed()) {
          await page.setViewportSize({ width, height });
          await frames(page, 1);
          faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${screen} ${width}x${height}: ${fault}`));
        }
        const { violations } = await new AxeBuilder({ page }).analyze();
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        faults.push(...serious.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].target}`));
      },
      { scenery: false },
    );
    expect(faults).toEqual([]);
  });
}
