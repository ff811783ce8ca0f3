import AxeBuilder from "@axe-core/playwright";
import { SIZES } from "../../tools/screenshots/tour.ts";
import { frames } from "./fixtures.ts";
import { layoutFaults } from "./layout-faults.ts";

/** The layout's faults at each of the four sizes. It leaves the page at 844×390. */
export async function faultsAtEverySize(page, screen, where = {}) {
  const faults = [];
  for (const { width, height } of SIZES.toReversed()) {
    await page.setViewportSize({ width, height });
    await frames(page, 1);
    faults.push(...(await page.evaluate(layoutFaults, where)).map((fault) => `${screen} ${width}x${height}: ${fault}`));
  }
  return faults;
}

/** What axe finds serious or critical. */
export async function axeFaults(page, screen) {
  // The usual mode opens a second page for every run, which only frames from other origins need.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].target}`);
}
