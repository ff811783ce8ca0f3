import { chromium, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { serveFolder } from "../../src/server/static-server.ts";
import type { Save } from "../../src/game/save/save.ts";
import { launchOptions } from "../browser/chromium.ts";

const SIZES = [
  [10, 1],
  [10, 1000],
  [10_000, 1],
  [100_000, 1000],
] as const;
const CHANGES = Number(process.argv[3] ?? 100);
const sample = JSON.parse(readFileSync("tests/fixtures/save-v1.json", "utf8")) as Save;

/** Stores a save of this size as the first release did, so that the first opening also shows what migrating costs. */
async function seed(page: Page, entries: number, heroes: number): Promise<void> {
  await page.evaluate(`(async () => {
    const sample = ${JSON.stringify(sample)};
    const won = sample.progress.entries.find(({ outcome }) => outcome === "won");
    const copies = (length, one) => Array.from({ length }, (_, nth) => ({ ...structuredClone(one), id: String(nth) }));
    const progress = { ...sample.progress, entries: copies(${entries}, won) };
    const save = { ...sample, progress, heroes: copies(${heroes}, sample.heroes[0]) };
    const request = indexedDB.open("castle-war", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("saves").put(save, "current");
      request.result.createObjectStore("set-aside", { autoIncrement: true });
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  })()`);
}

/** Chooses another team, and waits each time until that is stored: a later transaction waits for an earlier one. */
const CHANGE_TEAM = `(async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("castle-war"));
  const team = document.querySelector("select[name=team]");
  for (let change = 0; change < ${CHANGES}; change++) {
    team.selectedIndex = (team.selectedIndex + 1) % team.length;
    team.dispatchEvent(new Event("change"));
    await new Promise((resolve) => setTimeout(resolve));
    await done(database.transaction("saves").objectStore("saves").count());
  }
  database.close();
})()`;

console.log("| entries | heroes | migrating, ms | opening, ms | a change, ms |\n| --- | --- | --- | --- | --- |");
const server = await serveFolder({ folder: process.argv[2] ?? "dist" });
const browser = await chromium.launch(launchOptions());
try {
  for (const [entries, heroes] of SIZES) {
    const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
    // Without the picture, the page's thread does nothing but keep the save and draw the menu.
    await page.route("**/assets/stage-*.js", (route) => route.abort());
    await page.goto(`${server.url}favicon.svg`);
    await seed(page, entries, heroes);
    const devtools = await page.context().newCDPSession(page);
    /** The thread's own CPU time since the page was loaded, which other work on the machine does not stretch. */
    const busyMs = async (): Promise<number> => {
      const { metrics } = await devtools.send("Performance.getMetrics");
      return 1000 * (metrics.find((metric) => metric.name === "TaskDuration")?.value ?? NaN);
    };
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const open = async (): Promise<number> => {
      await page.goto(`${server.url}?debug`);
      await page.evaluate("castleWar.pause()");
      await page.locator(".grants").waitFor({ timeout: 120_000 });
      return busyMs();
    };
    const [migratingMs, openingMs] = [await open(), await open()];
    await page.evaluate(CHANGE_TEAM);
    const changeMs = ((await busyMs()) - openingMs) / CHANGES;
    console.log(
      `| ${[entries, heroes, migratingMs.toFixed(), openingMs.toFixed(), changeMs.toFixed(1)].join(" | ")} |`,
    );
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
