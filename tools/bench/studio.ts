import { chromium } from "@playwright/test";
import { deserialize, serialize } from "node:v8";
import { readContent } from "../../src/cli/input.ts";
import { serveFolder } from "../../src/server/static-server.ts";
import { parseWith } from "../../src/sim/parse.ts";
import { simulate } from "../../src/sim/simulate.ts";
import { packLink } from "../../src/studio/run/matchup/link.ts";
import { launchOptions } from "../browser/chromium.ts";

const ROUNDS = 7;

const name = { ar: "مقاتل", en: "Fighter" };
const card = (id: string, atk: number, more: object = {}): object => {
  return { id, type: "monster", name, stats: { hp_max: 1e6, atk, def: 50 }, ...more };
};
const effects = [{ target: "self", affects: "attack.atk", op: "mul", value: 1.2, window: { duration_s: 0.1 } }];
const scenario = parseWith(readContent(), {
  config: { K: 200, objective: "clear_all" },
  entities: [card("caster", 100, { abilities: [{ name, cooldown_s: 0.2, effects }] }), card("brute", 20)],
  sides: { player: [{ entity_uid: "caster", count: 4 }], enemy: [{ entity_uid: "brute", count: 7 }] },
});
const { log, windows } = simulate(scenario);

function report(step: string, times: number[]): void {
  times.sort((a, b) => a - b);
  console.log(`| ${[step, times[times.length >> 1]?.toFixed(1), times.at(-1)?.toFixed(1)].join(" | ")} |`);
}

console.log(`${log.length} rows, ${windows.length} windows\n| step | median ms | worst ms |\n| --- | --- | --- |`);
const server = await serveFolder({ folder: process.argv[2] ?? "dist" });
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${server.url}studio.html?lang=en#/run?view=log&scenario=${await packLink(scenario)}`);
  await page.locator(".row-count", { hasText: log.length.toLocaleString("en") }).waitFor();
  const devtools = await page.context().newCDPSession(page);
  // The thread's own CPU time, which other work on the machine does not stretch.
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async (): Promise<number> => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find((metric) => metric.name === "TaskDuration")?.value ?? NaN);
  };
  /** Times the page's thread from `script` until nothing is being worked out and a frame has been drawn. */
  const measure = async (step: string, script: (round: number) => string): Promise<void> => {
    const times: number[] = [];
    for (let round = 1; round <= ROUNDS; round++) {
      const beforeMs = await busyMs();
      await page.evaluate(`(async () => {
        ${script(round)};
        do await new Promise((resolve) => setTimeout(resolve, 100));
        while (document.querySelector("[aria-busy=true]"));
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      })()`);
      times.push((await busyMs()) - beforeMs);
    }
    report(step, times);
  };
  const typing = (selector: string) => (round: number) =>
    `Object.assign(document.querySelector("${selector}"), { value: ${100 + round} }).dispatchEvent(new Event("input"))`;
  await measure("a typed number, until the new rows are drawn", typing(".dials input"));
  await measure("a change of filter", typing(".time-range input"));
  await measure("a scroll of three rows", () => `document.querySelector(".rows").scrollTop += 96`);
  await measure("a jump that replaces every row", () => `document.querySelector(".rows").scrollTop += 300000`);
} finally {
  await browser.close();
  await server.close();
}

const message = serialize({ log, windows });
const asObjects = Array.from({ length: 3 }, () => {
  const before = process.cpuUsage();
  deserialize(message);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
});
report("only taking in the same rows as objects, in Node", asObjects);
